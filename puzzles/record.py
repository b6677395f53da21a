"""The one record that describes a puzzle. The commands and the app know no more than this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from core.board import Board, Cell
from core.search.events import Work
from core.search.outcomes import Result, Solved
from core.search.strategy import Estimate, Question, Strategy
from core.words import Sentence, join_words
from puzzles.errors import BoardError
from puzzles.generating import BoardGenerator
from puzzles.levels import level_set
from puzzles.options import RACE_KEYS, Grid, Header, Option
from puzzles.overrides import Overrides
from puzzles.text.formats import Format, GridFormat
from puzzles.text.lines import Lines

if TYPE_CHECKING:
    from core.game import Game, Playback
    from core.replay.timeline import Timeline
    from core.replay.view import View
    from core.scene import Look, Scene
    from puzzles.editing import Editor
    from puzzles.usercode.cases import CaseMaker
    from puzzles.usercode.file import UserFile
    from puzzles.usercode.heuristic.space import StateSpace
    from puzzles.usercode.search.boards import SearchBoards
    from puzzles.usercode.world import World

Report: TypeAlias = "Iterator[Sentence | Scene | dict[str, Result]]"
"""What a command prints for people: sentences, boards, and tables of searches."""


def lazy(module: str, name: str) -> Callable[..., Any]:
    """A class or a function that is imported when it is first called.

    Start-up is a large part of a quick command, which should not pay for the app.
    """
    imported = cache(lambda: import_module(module))
    return lambda *args, **kwargs: getattr(imported(), name)(*args, **kwargs)


class StrategyError(ValueError):
    """There is no such strategy for the question that a board asks."""


def strategy_advice(name: str, strategies: Mapping[str, Strategy[Any]]) -> str:
    """The choices, and the likely one for a textbook's name such as A* or Dijkstra."""
    word = name.lower().replace("*", "star")
    meant = [
        key
        for key, each in strategies.items()
        if key == word or f"({word})" in each.summary.lower()
    ]
    guess = f"Did you mean {meant[0]}? " if meant else ""
    return f"{guess}Use {join_words(strategies, 'or')}."


class Judge(NamedTuple):
    """An online judge."""

    name: str
    read: Callable[[Lines, Overrides], Iterator[Board | BoardError | str]]
    """Gives each board that is to be answered YES or NO, or else each line of the output."""
    cases: "Callable[[], CaseMaker]"


class Listing(NamedTuple):
    """A command that lists something about each board."""

    name: str
    summary: str
    as_json: Callable[[Any], Iterator[str]]
    """Yields the text of one JSON object, in pieces."""
    report: Callable[[Any, str], Report]


class Survey(NamedTuple):
    """A count for the position on screen, such as its moves, worked out in the background."""

    name: str
    measure: Callable[[Any], Work[int]]
    remark: Callable[[Any, int], Sentence | None]


@dataclass(frozen=True)
class Puzzle:
    name: str
    about: str
    """The rules, for the help."""
    build: Callable[[Grid, Header], Board]
    take_apart: Callable[[Any], tuple[Grid, dict[str, str]]]
    """The grid and the values of the options from which `build` makes a board."""
    questions: Callable[[], Sequence[Question[Any]]]
    view: "Callable[[Any, Strategy[Any]], View[Any]]"
    playback: "Callable[[Any, Solved], Playback[Any]]"
    boards: Path
    """The file of bundled boards."""

    options: tuple[Option, ...] = ()
    formats: tuple[Format | GridFormat, ...] = ()
    called: str = ""
    """What a message calls one of its boards, where "NAME board" will not do."""
    is_complete: Callable[[Any], bool] = lambda _board: True
    """False for a board that is valid, but may well be only a part of one."""
    spaced: bool = False
    """Whether cells are always written with spaces between, because they may be words."""
    legend: "Callable[[], Sequence[tuple[Look, str]]]" = tuple
    game: "Callable[[Any], Game[Any, Any]] | None" = None
    editor: "Callable[[Puzzle, Any], Editor] | None" = None
    generator: BoardGenerator | None = None
    judges: tuple[Judge, ...] = ()
    listings: tuple[Listing, ...] = ()
    world: "Callable[[Any], World | None] | None" = None
    """The board as a user's own search sees it, or None if it asks another kind of question."""
    state_space: "Callable[[Any], Work[StateSpace]] | None" = None
    """The true distances that a user's heuristic is checked against."""
    own_heuristic: "Callable[[UserFile], Strategy[Any]] | None" = None
    """Makes a user's heuristic into a strategy of its own."""
    search_boards: "Callable[[], SearchBoards[Any]] | None" = None
    """The boards on which a user's own search is checked."""
    own_estimate: "Callable[[UserFile], Estimate] | None" = None
    """Makes a user's heuristic into one that any informed strategy can take."""
    survey: Survey | None = None
    shuffle: "Callable[[Any], Work[Any]] | None" = None
    """From a state of the game, a rearranged one that can be won."""
    between: Callable[[Any, Cell, Cell], Board] | None = None
    """Gives the board that asks about two cells which the user has picked."""
    picks_ends: bool = False
    """Whether those cells are a start and a door on open ground, and not two tiles."""

    levels: Mapping[str, str] = field(default_factory=dict)
    """For each difficulty, what its games are like. They are in `levels`, beside `boards`."""

    @property
    def sets(self) -> dict[str, Path]:
        """The file of each bundled set, by its name."""
        folder = self.boards.with_name("levels")
        packs = {level_set(self.name, level): folder / f"{level}.txt" for level in self.levels}
        return {self.name: self.boards} | packs

    @property
    def noun(self) -> str:
        return self.called or f"{self.name} board"

    def has_option(self, name: str) -> bool:
        return any(option.name == name for option in self.options)

    def header_of(self, board: Board) -> tuple[Grid, dict[str, str]]:
        """As `take_apart`, with the keys that every board has, and without empty values."""
        rows, rules = self.take_apart(board)
        header = {"name": board.name, "note": board.note} | self._racers(board) | rules
        return rows, {key: value for key, value in header.items() if value}

    def question(self, board: Board) -> Question[Any]:
        return next(question for question in self.questions() if question.is_asked_by(board))

    def strategy(self, name: str, board: Board) -> Strategy[Any]:
        question = self.question(board)
        if name not in question.strategies:
            cause = f"{name!r} is not a strategy for this board ({question.title})."
            cause = f"{cause} {question.withheld.get(name, '')}".strip()
            cure = strategy_advice(name, question.strategies)
            raise StrategyError(f"{cause} {cure}")
        return question.strategies[name]

    def opening(self, board: Board) -> Strategy[Any]:
        """The strategy that a board is first shown with."""
        question = self.question(board)
        return question.strategies.get(board.strategy, question.opening)

    def rival(self, board: Board, own: Strategy[Any]) -> Strategy[Any]:
        """The strategy to race against `own`. The board's rival races the board's strategy."""
        question = self.question(board)
        names = board.rival, board.strategy, *question.rivals
        others = (name for name in names if name in question.strategies and name != own.name)
        return question.strategies[next(others)]

    def without_lapsed(self, board: Board) -> Board:
        """Drop a strategy or a rival that was named for a question which is no longer asked."""
        racers = self._racers(board)
        has_lapsed = any(getattr(board, key) != name for key, name in racers.items())
        return replace(board, **racers) if has_lapsed else board

    def _racers(self, board: Board) -> dict[str, str]:
        names = {key: getattr(board, key) for key in RACE_KEYS}
        # Asking the question imports the searches, which most boards can be written without.
        return {
            key: name if name and name in self.question(board).strategies else ""
            for key, name in names.items()
        }

    def timeline(self, board: Board, strategy: Strategy[Any]) -> "Timeline[Any]":
        from core.replay.timeline import Timeline

        view = self.view(board, strategy)
        return Timeline(
            *strategy.recorder(view) if strategy.recorder else (view, strategy.search(board))
        )

    def scene(self, board: Board) -> "Scene":
        """The board before any search."""
        return self.view(board, self.opening(board)).scene()
