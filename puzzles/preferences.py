"""What a user has changed about the strategies, or added to them."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from core.board import Board, Walkable
from core.search.strategy import Estimate, Strategy, Tuning
from core.words import join_words
from puzzles.puzzle import Puzzle, StrategyError
from puzzles.registry import PUZZLES, best_search, puzzle_of
from puzzles.usercode.sandbox.file import UserFile

if TYPE_CHECKING:
    from puzzles.usercode.search.strategy import OwnSearch
    from puzzles.usercode.trace.strategy import OwnTrace

HEURISTIC, WEIGHT = "heuristic", "weight"


def estimate_names() -> list[str]:
    questions = (question for puzzle in PUZZLES.values() for question in puzzle.questions())
    return list(dict.fromkeys(name for question in questions for name in question.estimates))


def _adds_a_star(puzzle: Puzzle[Any]) -> bool:
    return bool(puzzle.course and puzzle.course().own_heuristic)


@dataclass(frozen=True)
class Preferences:
    heuristic: str | UserFile | None = None
    """The name of one of our estimates, or the user's own file."""
    weight: float | None = None
    search: "OwnSearch | None" = None
    trace: "OwnTrace | None" = None

    @property
    def files(self) -> list[UserFile]:
        named = self.heuristic, self.search and self.search.file, self.trace and self.trace.file
        return [file for file in named if isinstance(file, UserFile)]

    def strategies_for(self, board: Board) -> dict[str, Strategy[Any]]:
        """The board's strategies, with whichever preferences apply to them."""
        puzzle = puzzle_of(board)
        strategies = puzzle.question(board).strategies
        if self == Preferences():
            return strategies
        weight = Tuning().weight if self.weight is None else self.weight
        tuning = Tuning(self.estimate_for(board), weight)
        strategies = {
            name: each.tuned(tuning) if each.tuned else each for name, each in strategies.items()
        }
        return strategies | {own.name: own for own in self.own_strategies(board)}

    def estimate_for(self, board: Board) -> Estimate | None:
        puzzle = puzzle_of(board)
        estimates = puzzle.question(board).estimates
        if not isinstance(self.heuristic, UserFile):
            return estimates.get(self.heuristic or "")
        make = puzzle.course().own_estimate if estimates and puzzle.course else None
        return make(self.heuristic) if make else None

    def own_strategies(self, board: Board) -> list[Strategy[Any]]:
        """Those that the user's code adds to ours."""
        own = self._own_search(board), self._own_trace(board), self._own_a_star(board)
        return [each for each in own if each]

    def _own_trace(self, board: Board) -> Strategy[Any] | None:
        if not (self.trace and isinstance(board, Walkable) and self.trace.board in (None, board)):
            return None
        return self.trace.strategy(partial(puzzle_of(board).scene, board), board.cell_at)

    def _own_search(self, board: Board) -> Strategy[Any] | None:
        puzzle = puzzle_of(board)
        if self.search and puzzle.course and (world := puzzle.course().world(board)):
            return self.search.strategy(world, best_search)
        return None

    def _own_a_star(self, board: Board) -> Strategy[Any] | None:
        course = puzzle_of(board).course
        if isinstance(self.heuristic, UserFile) and course and (make := course().own_heuristic):
            return make(self.heuristic)
        return None

    def natural_rival(self, board: Board, own: Strategy[Any]) -> str | None:
        """Ours that does the same job as the user's search."""
        if not self.search or own.name != self.search.name:
            return None
        strategies = puzzle_of(board).question(board).strategies
        return next((name for name in self.search.peers if name in strategies), None)

    def natural_choice(self, board: Board) -> str | None:
        """The strategy that these preferences are about, for a user who names none."""
        if own := self.own_strategies(board):
            return own[0].name
        strategies = puzzle_of(board).question(board).strategies
        if self.weight is not None and "weighted" in strategies:
            return "weighted"
        return "astar" if self.estimate_for(board) else None

    def strategy(self, name: str, board: Board) -> Strategy[Any]:
        return self.strategies_for(board).get(name) or puzzle_of(board).strategy(name, board)

    def check(self, board: Board) -> None:
        """Refuse what is of no use on this board."""
        question = puzzle_of(board).question(board)
        if self.search and not self._own_search(board):
            cause = f"a search function cannot run on this board ({question.title})."
            cure = "It needs one that asks for a shortest solution. Here, --trace replays a log."
            raise StrategyError(f"{cause} {cure}")
        if self.trace and not self._own_trace(board):
            cause = f"a trace names cells, but a search of this board ({question.title}) has none."
            raise StrategyError(f"{cause} Use --search here.")
        if self.heuristic is None or self.estimate_for(board) or self._own_a_star(board):
            return
        if _adds_a_star(puzzle_of(board)):
            cause = f"{self.heuristic} is not a heuristic for this board ({question.title})."
            raise StrategyError(f"{cause} Name a Python file, or choose a --strategy.")
        questions = ((each, q) for each in PUZZLES.values() for q in each.questions())
        able = dict.fromkeys(q.title for each, q in questions if _adds_a_star(each) or q.estimates)
        cause = f"a heuristic is of no use on this board ({question.title})."
        raise StrategyError(f"{cause} It is for: {'; '.join(able)}.")

    def unused_by(self, strategies: list[Strategy[Any]], board: Board) -> list[str]:
        """A warning for each preference that none of these strategies takes."""
        given = {HEURISTIC: self.estimate_for(board), WEIGHT: self.weight}
        names, others = join_words(each.name for each in strategies), self.strategies_for(board)
        warnings = []
        for option, value in given.items():
            if value is not None and not any(option in each.takes for each in strategies):
                able = join_words(name for name, each in others.items() if option in each.takes)
                cure = f" It is for {able}." if able else ""
                warnings.append(f"--{option} does not apply to {names}, and is ignored.{cure}")
        return warnings
