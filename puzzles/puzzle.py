"""The one record that describes a puzzle. The commands and the app know no more than this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from core.board import Board
from core.search.outcomes import Result
from core.search.strategy import Estimate, Question, Strategy, Tuning
from core.words import join_words
from puzzles.shared.errors import BoardError
from puzzles.shared.levels import level_set
from puzzles.shared.notation import Notation
from puzzles.shared.option import HEURISTIC_KEY, RACE_KEYS, Grid
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.lines import Lines

if TYPE_CHECKING:
    from puzzles.shared.cases import CaseMaker
    from puzzles.shared.display.display import Display
    from puzzles.shared.display.scene import Scene
    from puzzles.shared.display.sentence import Sentence
    from puzzles.shared.display.timeline import Timeline
    from puzzles.shared.editor import Editor
    from puzzles.shared.exercises import Topic
    from puzzles.shared.game import Game
    from puzzles.shared.game_rules import GameRules
    from puzzles.shared.generator import BoardGenerator
    from puzzles.usercode.course import Course

B = TypeVar("B", bound=Board)

Report: TypeAlias = "Iterator[Sentence | Scene | dict[str, Result]]"
"""What a command prints for people: sentences, boards, and tables of searches."""


class StrategyError(ValueError):
    """There is no such strategy for the question that a board asks."""


def strategy_advice(name: str, strategies: Mapping[str, Strategy[Any]]) -> str:
    """List the strategies, and suggest the one meant by a textbook's name such as Dijkstra."""
    advice = f"Use {join_words(strategies, 'or')}."
    for strategy in strategies.values():
        if strategy.is_known_as(name):
            return f"Did you mean {strategy.name}? {advice}"
    return advice


class Judge(NamedTuple):
    """A problem of an online judge."""

    name: str
    read: Callable[[Lines, Overrides], Iterator[Board | BoardError | str]]
    """Gives each board that is to be answered YES or NO, or else each line of the output."""
    cases: "Callable[[], CaseMaker]"


@dataclass(frozen=True)
class Listing(Generic[B]):
    """A command that lists something about each board."""

    name: str
    summary: str
    as_json: Callable[[B], Iterator[str]]
    """Yields the text of one JSON object, in pieces."""
    report: Callable[[B, str], Report]
    """Takes the board and its title."""


@dataclass(frozen=True)
class Puzzle(Generic[B]):
    """A puzzle whose boards are of type `B`.

    A part that is slow to import is given as a function, which imports it. Start-up is a large
    share of a quick command, which should not pay for the app.
    """

    name: str
    about: str
    """The rules, for the help."""
    boards: Path
    """The file of bundled boards."""
    notation: Notation[B]
    questions: Callable[[], Sequence[Question[B]]]
    """A board asks the first of these that fits it."""
    display: "Callable[[], Display[B]]"

    game_rules: "Callable[[B], GameRules[B, Any]] | None" = None
    """The moves of a game, which programs use too."""
    game: "Callable[[B], Game[B, Any]] | None" = None
    """Those rules in a player's hands, with a cursor, undo and pictures."""
    editor: "Callable[[B], Editor] | None" = None
    card: str = ""
    """What the printed cards of this puzzle are called, if its editor can take one down."""
    generator: "Callable[[], BoardGenerator[B]] | None" = None
    course: "Callable[[], Course[B]] | None" = None
    """What users' own searches and heuristics need."""
    topics: "Callable[[], Sequence[Topic]]" = tuple
    """The strategies that a learner can carry out by hand, as exercises."""
    judges: tuple[Judge, ...] = ()
    listings: tuple[Listing[B], ...] = ()
    levels: Mapping[str, str] = field(default_factory=dict)
    """For each difficulty, what its games are like. Their files are in `levels`, by `boards`."""
    level_note: str = ""
    """A sentence that explains any term in the description of a level."""
    describe_level: Callable[[B], Sequence[str]] = lambda board: [board.name]
    """This gives a level's task, such as "par 4", and then a word or two for each twist."""
    styled: Callable[[B], B] = lambda board: board
    """This gives a bundled board any look that the boards in users' files go without."""

    @property
    def sets(self) -> dict[str, Path]:
        """The file of each bundled set, by its name."""
        files = {self.name: self.boards}
        for level in self.levels:
            files[level_set(self.name, level)] = self.boards.with_name("levels") / f"{level}.txt"
        return files

    def header_of(self, board: B) -> tuple[Grid, dict[str, str]]:
        """The board's grid, and all the keys that would be written above it."""
        rows, rules = self.notation.take_apart(board)
        titles = {"name": board.name, "note": board.note}
        header = titles | self._named_strategies(board) | rules
        return rows, {key: value for key, value in header.items() if value}

    def question(self, board: B) -> Question[B]:
        for question in self.questions():
            if question.is_asked_by(board):
                return question
        raise LookupError(f"none of the questions of {self.name} fits this board")

    def default_estimate(self, board: B) -> Estimate | None:
        """The heuristic that the board names, if it names one that its question offers."""
        name = getattr(board, HEURISTIC_KEY, "")
        return self.question(board).estimates.get(name) if name else None

    def check_heuristic(self, name: str, board: B) -> None:
        """Raise `StrategyError` unless the board's question offers a heuristic of this name."""
        question = self.question(board)
        if name not in question.estimates:
            cause = f"{name!r} is not a heuristic for this board ({question.title})."
            names = join_words(question.estimates, "or")
            raise StrategyError(f"{cause} Use {names}." if names else f"{cause} Remove it.")

    def strategies(self, board: B) -> dict[str, Strategy[B]]:
        """The strategies for the board's question, which use the heuristic that it names."""
        strategies = self.question(board).strategies
        estimate = self.default_estimate(board)
        if estimate is None:
            return strategies
        return {
            name: strategy.tuned(Tuning(estimate)) if strategy.tuned else strategy
            for name, strategy in strategies.items()
        }

    def strategy(self, name: str, board: B) -> Strategy[B]:
        strategies = self.strategies(board)
        if name in strategies:
            return strategies[name]
        question = self.question(board)
        sentences = [f"{name!r} is not a strategy for this board ({question.title})."]
        if name in question.why_not_offered:
            sentences.append(question.why_not_offered[name])
        sentences.append(strategy_advice(name, question.strategies))
        raise StrategyError(" ".join(sentences))

    def opening(self, board: B) -> Strategy[B]:
        """The strategy that a board is first shown with."""
        strategies = self.strategies(board)
        return strategies.get(board.strategy) or strategies[self.question(board).opening.name]

    def rival(self, board: B, own: Strategy[B]) -> Strategy[B]:
        """The strategy to race against `own`. The board's rival races the board's strategy."""
        question = self.question(board)
        names = board.rival, board.strategy, *question.rivals
        others = (name for name in names if name in question.strategies and name != own.name)
        return self.strategies(board)[next(others)]

    def without_stale_strategies(self, board: B) -> B:
        """Drop a strategy, a rival or a heuristic that the board's question does not offer."""
        named = self._named_strategies(board)
        if all(getattr(board, key) == name for key, name in named.items()):
            return board
        return replace(board, **named)

    def _named_strategies(self, board: B) -> dict[str, str]:
        """The board's `strategy`, `rival` and `heuristic`. One that is not on offer is empty."""
        named = {}
        for key in RACE_KEYS:
            name = getattr(board, key)
            # Asking the question imports the searches, which most boards can do without.
            is_offered = name and name in self.question(board).strategies
            named[key] = name if is_offered else ""
        if getattr(board, HEURISTIC_KEY, ""):
            estimate = self.default_estimate(board)
            named[HEURISTIC_KEY] = estimate.name if estimate else ""
        return named

    def timeline(self, board: B, strategy: Strategy[B]) -> "Timeline[B]":
        """A search of this board, ready to be watched."""
        from puzzles.shared.display.timeline import Timeline

        view = self.display().view(board, strategy)
        if strategy.recorder:
            return Timeline(*strategy.recorder(view))
        return Timeline(view, strategy.search(board))

    def scene(self, board: B) -> "Scene":
        """The board before any search."""
        return self.display().view(board, self.opening(board)).scene()
