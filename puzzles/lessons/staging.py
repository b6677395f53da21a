"""Staging runs a lesson's searches, to make each written page into one that is ready to show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from core.board import Board
from core.search.events import Kind, Work
from core.search.strategy import Strategy
from puzzles.api import dumps
from puzzles.lessons.choosing import (
    STRATEGY_SETTINGS,
    choose_board,
    choose_preferences,
    choose_rival,
    choose_strategy,
)
from puzzles.lessons.figures import text_with_figures
from puzzles.lessons.mistakes import MistakeError, not_one_of
from puzzles.lessons.own_questions import asks_own_question, take_own_question
from puzzles.lessons.playhead import Playhead, stop_of_race
from puzzles.lessons.questions import insists_on_order
from puzzles.lessons.quiz import Quiz, digest
from puzzles.lessons.script import Located, Page, Script
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of

PANELS = "why", "map", "code", "tree", "frontier", "solution", "stats"
RACE_PANELS = ("map",)
NO_BOARD = "none"


@dataclass(frozen=True)
class Stage:
    """A stage is a page that is ready to show."""

    title: str
    text: str
    board: Board | None = None
    """A page of text alone has no board."""
    preferences: Preferences = field(default_factory=Preferences)
    strategies: Sequence[Strategy[Any]] = ()
    """There is one strategy, or two for a race."""
    panel: str | None = None
    position: int | None = 0
    """The position to show. None lets a race run."""
    quiz: Quiz | None = None
    revealed_at: float = 0
    """The position to show once the quiz has been answered."""


class Lesson(NamedTuple):
    """A lesson has a stage for each page that has no mistake."""

    title: str
    stages: list[Stage]


def stage_lesson(script: Script) -> Work[Lesson]:
    """Build every page, and add whatever is wrong with them to the script's mistakes."""
    builder = PageBuilder(script)
    stages = []
    for page in script.pages:
        try:
            stage = yield from builder.build(page)
        except MistakeError as mistake:
            script.blame(mistake.line, mistake.cause, mistake.cure)
            continue
        if stage:
            stages.append(_with_fingerprint(stage))
    script.mistakes.sort(key=lambda mistake: mistake.line or 0)
    return Lesson(script.title, stages)


def _with_fingerprint(stage: Stage) -> Stage:
    """Give a stage's quiz the fingerprint of all that its answer depends on."""
    quiz = stage.quiz
    if not quiz:
        return stage
    board = dumps(stage.board) if stage.board else None
    strategies = [strategy.name for strategy in stage.strategies]
    search = board, strategies, stage.preferences.heuristic, stage.preferences.weight
    # An author's question may lean on anything that the page says.
    context = (stage.title, stage.text) if quiz.is_authored else None
    asked = quiz.prompt, list(quiz.choices), quiz.answer, context
    fingerprint = digest(search, stage.position, asked)
    return replace(stage, quiz=replace(quiz, fingerprint=fingerprint))


def _nearest_panel(name: str, strategy: Strategy[Any]) -> str:
    """Return the title of the panel to show. Two names have no panel of their own."""
    if name == "frontier":  # A depth-first search has only a stack, which is the tree's path.
        has_queue = any(step.kind is Kind.OPEN for step in strategy.steps)
        return "Why" if has_queue else "Tree"
    return "Why" if name == "solution" else name.title()


def _settings_of_search(page: Page) -> dict[str, Located]:
    """Return those of a page's settings that need a board."""
    others = ("format", "board", "ask") if asks_own_question(page) else ("format", "board")
    return {name: setting for name, setting in page.settings.items() if name not in others}


class PageBuilder:
    """A page builder takes pages in order.

    Each keeps the board, the strategy and the position of the page before, unless it sets them.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._has_read_a_board = False
        self._board: Board | None = None
        self._strategy_settings: dict[str, Located] = {}
        self._playhead: Playhead | None = None

    def build(self, page: Page) -> Work[Stage | None]:
        """Return a page's stage, or None if it needs an earlier board that had a mistake."""
        is_strict = insists_on_order(page)
        if self._is_text_alone(page):
            return (yield from self._build_text(page))
        panel = self._panel(page)
        board = self._take_board(page)
        if board is None:
            return None
        preferences, strategy = self._take_strategy(page, board)
        puzzle = puzzle_of(board)
        if self._playhead is None:
            self._playhead = Playhead(puzzle.timeline(board, strategy))

        timelines = [self._playhead.timeline]
        if "rival" in page.settings:
            rival = choose_rival(page.settings["rival"], strategy, preferences, board)
            timelines.append(puzzle.timeline(board, rival))
            stop = yield from stop_of_race(page, timelines)
        else:
            stop = yield from self._playhead.advance(page, is_strict=is_strict)
        quiz = stop.quiz
        if asks_own_question(page):
            page, quiz = yield from take_own_question(page, timelines)
        text = yield from text_with_figures(page, timelines)
        return Stage(
            title=page.title,
            text=text,
            board=board,
            preferences=preferences,
            strategies=[timeline.strategy for timeline in timelines],
            panel=_nearest_panel(panel, strategy) if panel else None,
            position=stop.position,
            quiz=quiz,
            revealed_at=stop.revealed_at,
        )

    def _is_text_alone(self, page: Page) -> bool:
        """Return whether a page says `board: none`, or sets nothing before the first board."""
        if page.drawn_board:
            return False
        if "board" in page.settings:
            return page.settings["board"].word == NO_BOARD
        return not self._has_read_a_board and not _settings_of_search(page)

    def _build_text(self, page: Page) -> Work[Stage]:
        """Build a page of text alone. Its figures are those of the last search."""
        for name, setting in _settings_of_search(page).items():
            self._script.blame(setting.line, f"{name} needs a board.", "Remove this line.")
        timelines = [self._playhead.timeline] if self._playhead else []
        quiz = None
        if asks_own_question(page):
            page, quiz = yield from take_own_question(page, timelines)
        text = yield from text_with_figures(page, timelines)
        return Stage(page.title, text, quiz=quiz)

    def _panel(self, page: Page) -> str | None:
        """Return the name of the panel that a page asks for."""
        setting = page.settings.get("panel")
        if not setting:
            return None
        is_race = "rival" in page.settings
        known = RACE_PANELS if is_race else PANELS
        if setting.word not in known:
            error = not_one_of(setting.word, "a panel of a race" if is_race else "a panel", known)
            self._script.blame(setting.line, error.cause, error.cure)
        return setting.word

    def _take_board(self, page: Page) -> Board | None:
        """Return the board that a page shows. A new one starts afresh, with no strategy set."""
        if "board" in page.settings or page.drawn_board or not self._has_read_a_board:
            self._has_read_a_board = True
            self._strategy_settings = {}
            self._playhead = None
            self._board = None  # It stays so if the new board has a mistake.
            self._board = choose_board(self._script, page)
        return self._board

    def _take_strategy(self, page: Page, board: Board) -> tuple[Preferences, Strategy[Any]]:
        """Return the strategy that a page shows. Any of its settings starts the search again."""
        settings = self._strategy_settings
        for name in STRATEGY_SETTINGS:
            if name in page.settings:
                settings[name] = page.settings[name]
                self._playhead = None
        try:
            preferences = choose_preferences(settings, board)
            return preferences, choose_strategy(settings.get("strategy"), preferences, board)
        except MistakeError:
            settings.clear()  # Otherwise each later page would report the same mistake.
            raise
