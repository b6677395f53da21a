"""Running a lesson's searches, to find each page's step, its figures and its answer."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from core.board import Board
from core.search.events import BaseStep, Kind, Work
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from core.words import format_cost, join_words
from puzzles.api import load, loads
from puzzles.files.sources import bundled_name
from puzzles.lessons.questions import ASKINGS, Quiz
from puzzles.lessons.reading import Located, Page, Script, not_one_of
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.timeline import Timeline
from puzzles.shared.errors import BoardError
from puzzles.shared.option import weight

PANELS = "why", "map", "code", "tree", "frontier", "solution", "stats"
MOST_EVENTS, MOST_SECONDS = 2_000_000, 30
_FIGURE = re.compile(r"\{\{(.*?)\}\}")
_FIGURES = [
    f"{whose}{what}"
    for whose in ("", "rival ")
    for what in ("expanded", "pruned", "duplicates", "length", "cost")
]
_EVENT = re.compile(r"(?:(?:the )?([1-9][0-9]{0,5})(?:st|nd|rd|th) )?(.*)")
_COUNTED_OTHERWISE = re.compile(r"^(the )?(first|second|third|\w+th) |[0-9]")
NO_BOARD = "none"


@dataclass(frozen=True)
class Stage:
    """A page, ready to show."""

    title: str
    text: str
    board: Board | None = None
    """None for a page of text alone."""
    preferences: Preferences = field(default_factory=Preferences)
    strategies: Sequence[Strategy[Any]] = ()
    """One, or the two of a race."""
    panel: str | None = None
    position: int | None = 0
    """None lets a race run."""
    quiz: Quiz | None = None
    revealed_at: float = 0
    """The position to show once the quiz has been answered."""


class Lesson(NamedTuple):
    title: str
    stages: list[Stage]


class _MistakeError(Exception):
    """Carries a line and a message."""


@contextmanager
def _blaming(setting: Located) -> Iterator[str]:
    try:
        yield setting.text.lower()
    except ValueError as error:
        raise _MistakeError(setting.line, str(error)) from None


def stage_lesson(script: Script) -> Work[Lesson]:
    """Adds what it finds wrong to the script's mistakes."""
    director, stages = _Director(script), []
    for page in script.pages:
        try:
            if stage := (yield from director.stage(page)):
                stages.append(stage)
        except _MistakeError as mistake:
            script.blame(*mistake.args)
    script.mistakes.sort(key=lambda mistake: mistake.line or 0)
    return Lesson(script.title, stages)


class _Director:
    """A page keeps the board, the strategy and the step of the page before, unless it sets them."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._board: Board | None = None
        self._settings: dict[str, Located] = {}
        self._timeline: Timeline[Any] | None = None
        self._position, self._has_begun = 0, False

    def stage(self, page: Page) -> Work[Stage | None]:
        """None after a mistake in an earlier page's board, which has been blamed already."""
        settings = page.settings
        if self._is_text_alone(page):
            timelines = [self._timeline] if self._timeline is not None else []
            return Stage(page.title, (yield from _text_of(page, timelines)))
        panel = self._panel(settings.get("panel"), is_race="rival" in settings)
        if "board" in settings or page.drawn_board or not self._has_begun:
            self._has_begun = True
            self._board, self._settings, self._timeline = None, {}, None
            self._board = self._read_board(page)
        if not (board := self._board):
            return None
        if changes := {
            k: v for k, v in settings.items() if k in ("strategy", "heuristic", "weight")
        }:
            self._settings, self._timeline = self._settings | changes, None
        try:
            preferences, strategy = self._strategy(board)
        except _MistakeError:
            self._settings = {}
            raise
        if self._timeline is None:
            self._timeline, self._position = puzzle_of(board).timeline(board, strategy), 0
        timelines = [self._timeline]
        if rival := settings.get("rival"):
            with _blaming(rival) as name:
                if name == strategy.name:
                    raise ValueError(f"{name} cannot race against itself. Name another strategy.")
                timelines.append(
                    puzzle_of(board).timeline(board, preferences.strategy(name, board))
                )
        position, quiz, revealed_at = yield from self._moment(page, timelines)
        text = yield from _text_of(page, timelines)
        strategies = [each.strategy for each in timelines]
        return Stage(
            page.title, text, board, preferences, strategies, panel, position, quiz, revealed_at
        )

    def _is_text_alone(self, page: Page) -> bool:
        settings = {name: each for name, each in page.settings.items() if name != "format"}
        if page.drawn_board:
            return False
        if "board" not in settings or settings["board"].text.lower() != NO_BOARD:
            return not (settings or self._has_begun)
        for name in settings.keys() - {"board"}:
            self._script.blame(settings[name].line, f"{name} needs a board. Remove this line.")
        return True

    def _panel(self, setting: Located | None, *, is_race: bool) -> str | None:
        if not setting:
            return None
        if (name := setting.text.lower()) not in (known := ("map",) if is_race else PANELS):
            what = f"a panel{' of a race' if is_race else ''}"
            self._script.blame(setting.line, not_one_of(name, what, known))
        return name.title()

    def _read_board(self, page: Page) -> Board:
        named, drawn = page.settings.get("board"), page.drawn_board
        if drawn and named:
            raise _MistakeError(named.line, "this page both names a board and draws one. Keep one.")
        notes = self._script.notes
        if drawn:
            where = f"{self._script.source}:{drawn.line}:"
            try:
                boards = loads(
                    drawn.text,
                    notify=lambda note: notes.append(f"{where} {note.partition(': ')[2]}"),
                )
                return next(boards)
            except BoardError as error:
                message = error.message
                if "--puzzle" in message:
                    cure = "Start the block with puzzle: maze, puzzle: link or puzzle: traffic."
                    message = f"this board could not be recognised. {cure}"
                raise _MistakeError(drawn.line + (error.line or 0), message) from None
        if not named:
            cure = "Add a line to its gridlight block, such as: board: maze:8"
            raise _MistakeError(page.line, f"this page sets up a search, but has no board. {cure}")
        beside = Path(self._script.source).parent / named.text
        with _blaming(named):
            return next(
                load(named.text if bundled_name(named.text) else beside, notify=notes.append)
            )

    def _strategy(self, board: Board) -> tuple[Preferences, Strategy[Any]]:
        puzzle, heuristic, factor = puzzle_of(board), None, None
        if setting := self._settings.get("heuristic"):
            with _blaming(setting) as heuristic:
                if not (names := list(puzzle.question(board).estimates)):
                    raise ValueError("this board has no choice of heuristic. Remove this line.")
                if heuristic not in names:
                    what = "a built-in heuristic, and a lesson runs no code"
                    raise ValueError(not_one_of(heuristic, what, names))
        if setting := self._settings.get("weight"):
            with _blaming(setting) as text:
                factor = weight(text)
        preferences = Preferences(heuristic, factor)
        usual = preferences.natural_choice(board) or puzzle.opening(board).name
        with _blaming(self._settings.get("strategy", Located(1, usual))) as name:
            return preferences, preferences.strategy(name, board)

    def _moment(
        self, page: Page, timelines: list[Timeline[Any]]
    ) -> Work[tuple[int | None, Quiz | None, float]]:
        """The position to show, the quiz, and the position that answers it."""
        target, question = page.settings.get("run to"), page.settings.get("ask")
        asking, is_race = None, len(timelines) > 1
        if question:
            with _blaming(question) as name:
                if not (asking := ASKINGS.get(name)):
                    raise ValueError(not_one_of(name, "a question", list(ASKINGS)))
                if is_race and asking.kinds:
                    raise ValueError("a race can ask only for its winner. Remove the rival.")
        position: int | None = None if is_race else self._position
        if target:
            with _blaming(target) as name:
                if is_race and name not in ("start", "end"):
                    raise ValueError("a race can run only to start or to end.")
                position = yield from self._run_to(
                    " ".join(name.replace("_", " ").split()), timelines
                )
        if not (question and asking):
            self._position = self._position if is_race else position or 0
            return position, None, 0
        with _blaming(question):
            if not asking.kinds:
                end = yield from _end_of(timelines)
                self._position = self._position if is_race else end
                return position or 0, asking.quiz(timelines, 0), math.inf
            timeline = timelines[0]
            if not target or target.text.lower() == "start" or not position:
                steps = [s for s in timeline.strategy.code.line_of if s.kind in asking.kinds]
                if not steps:
                    cause = f"{timeline.strategy.name} has no step that this question suits."
                    raise ValueError(f"{cause} Ask for next cell or cut.")
                position = yield from _next(timeline, steps, position or 0, "event to ask about")
            self._position = position
            return position - 1, asking.quiz(timelines, position - 1), position

    def _run_to(self, name: str, timelines: list[Timeline[Any]]) -> Work[int]:
        if name in ("start", "end"):
            return (yield from _end_of(timelines)) if name == "end" else 0
        timeline, match = timelines[0], _EVENT.fullmatch(name)
        assert match
        possible = timeline.strategy.code.line_of
        steps = [step for step in possible if match[2] in (step.title, step.kind.name.lower())]
        if not steps:
            names = [step.title for step in possible] + [s.kind.name.lower() for s in possible]
            known = [*dict.fromkeys(names), "start", "end"]
            what = f"a kind of event of {timeline.strategy.name}"
            hint = (
                " To count events, write as in: 3rd expand"
                if _COUNTED_OTHERWISE.search(name)
                else ""
            )
            raise ValueError(not_one_of(match[2], what, known) + hint)
        return (yield from _next(timeline, steps, self._position, name, int(match[1] or 1)))


def _next(
    timeline: Timeline[Any], steps: Collection[BaseStep], start: int, name: str, count: int = 1
) -> Work[int]:
    """The position just after so many more events with one of these steps."""
    position, found = start, 0
    while found < count:
        if (index := timeline.log.first(steps, position, len(timeline))) is not None:
            position, found = index + 1, found + 1
        elif (
            timeline.finished
            or len(timeline) >= MOST_EVENTS
            or timeline.task.seconds > MOST_SECONDS
        ):
            cause = f"the search has no {name}{' from here on' if start else ''}"
            cause += f", only {found:,}." if found else "."
            cure = "Each page goes on from the one before. Set the strategy again to start afresh."
            raise ValueError(
                f"{cause} {cure if start else 'Choose another event, or another board.'}"
            )
        else:
            yield from timeline.recording(2 * len(timeline) + 1000, MOST_SECONDS)
    return position


def _end_of(timelines: list[Timeline[Any]]) -> Work[int]:
    for timeline in timelines:
        yield from timeline.recording(MOST_EVENTS, MOST_SECONDS)
        if not timeline.finished:
            name = timeline.strategy.name
            raise ValueError(f"{name} takes too long to end on this board. Use a smaller one.")
    return len(Race(timelines) if timelines[1:] else timelines[0])


def _text_of(page: Page, timelines: list[Timeline[Any]]) -> Work[str]:
    lines = []
    for located in page.text:
        parts = [located.text] if located.line in page.code_lines else _FIGURE.split(located.text)
        for index in range(1, len(parts), 2):
            with _blaming(located._replace(text=" ".join(parts[index].split()))) as name:
                parts[index] = yield from _figure(name, timelines)
        lines.append("".join(parts))
    return "\n".join(lines).strip("\n")


def _figure(name: str, timelines: list[Timeline[Any]]) -> Work[str]:
    """Of the whole search, wherever the page stops."""
    if name not in _FIGURES:
        raise ValueError(not_one_of(name, "a figure", _FIGURES))
    whose, _, what = name.rpartition(" ")
    if not timelines:
        raise ValueError(f"{name} needs a search. Give this page a board.")
    if whose and len(timelines) < 2:
        raise ValueError(f"{name} needs a race. Give this page a rival.")
    end = yield from _end_of([timeline := timelines[bool(whose)]])
    kinds = {"expanded": Kind.EXPAND, "pruned": Kind.PRUNE, "duplicates": Kind.DUPLICATE}
    if what in kinds:
        return f"{timeline.log.by_kind(end)[kinds[what]]:,}"
    if not isinstance(outcome := timeline.outcome, Solved):
        cure = f"Use {join_words(_FIGURES[:3], 'or')}."
        raise ValueError(f"{timeline.strategy.name} finds no solution, so it has no {what}. {cure}")
    return format_cost(outcome.cost if what == "cost" else outcome.length)
