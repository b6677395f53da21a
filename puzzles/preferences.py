"""What a user has changed about the strategies, or added to them.

The app imports this as it opens, so a course is imported only once there is a user's file.
"""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from core.board import Board, Walkable
from core.search.facts import Setting
from core.search.strategy import Estimate, Strategy, Tuning, best_to_tune
from core.words import join_words
from puzzles.puzzle import StrategyError
from puzzles.registry import PUZZLES, best_search, puzzle_of
from puzzles.usercode.sandbox.file import UserFile

if TYPE_CHECKING:
    from puzzles.usercode.course import Course
    from puzzles.usercode.watch.heuristic import OwnHeuristic
    from puzzles.usercode.watch.search import OwnSearch
    from puzzles.usercode.watch.trace.strategy import OwnTrace


def estimate_names() -> list[str]:
    """Return the names of our own heuristics, over all the puzzles."""
    questions = (question for puzzle in PUZZLES.values() for question in puzzle.questions())
    names = (name for question in questions for name in question.estimates)
    return list(dict.fromkeys(names))


def course_for(board: Board) -> "Course[Any] | None":
    """Return the board's course, or None if a user's search or heuristic cannot run on it."""
    puzzle = puzzle_of(board)
    if puzzle.course and puzzle.course().fits(board):
        return puzzle.course()
    return None


@dataclass(frozen=True)
class Preferences:
    """Preferences hold what the user chose. Each applies only on the boards that can take it."""

    heuristic: str | UserFile | None = None
    """The name of one of our estimates, or the user's own file."""
    weight: float | None = None
    search: "OwnSearch | None" = None
    trace: "OwnTrace | None" = None

    @property
    def is_empty(self) -> bool:
        """Whether the user has chosen nothing, as is usual."""
        return not (self.heuristic or self.search or self.trace) and self.weight is None

    @property
    def files(self) -> list[UserFile]:
        """The user's files that are in use."""
        files = [self.heuristic] if isinstance(self.heuristic, UserFile) else []
        files += [own.file for own in (self.search, self.trace) if own]
        return files

    def strategies_for(self, board: Board) -> dict[str, Strategy[Any]]:
        """Return the board's strategies by name, with whichever preferences apply to them."""
        puzzle = puzzle_of(board)
        ours = puzzle.strategies(board)
        if self.is_empty:
            return ours
        weight = Tuning().weight if self.weight is None else self.weight
        tuning = Tuning(self.estimate_for(board) or puzzle.default_estimate(board), weight)
        strategies = {}
        for name, strategy in ours.items():
            strategies[name] = strategy.tuned(tuning) if strategy.tuned else strategy
        for strategy in self.own_strategies(board):
            strategies[strategy.name] = strategy
        return strategies

    def strategy(self, name: str, board: Board) -> Strategy[Any]:
        """Return the strategy of this name, or raise `StrategyError` if the board has none."""
        return self.strategies_for(board).get(name) or puzzle_of(board).strategy(name, board)

    def estimate_for(self, board: Board) -> Estimate | None:
        """Return the chosen heuristic, if this board's strategies can take it."""
        if isinstance(self.heuristic, str):
            return puzzle_of(board).question(board).estimates.get(self.heuristic)
        own = self._own_heuristic(board)
        return own.estimate if own else None

    def own_strategies(self, board: Board) -> list[Strategy[Any]]:
        """Return the strategies that the user's code adds to ours."""
        heuristic = self._own_heuristic(board)
        strategies = (
            self._search_strategy(board),
            self._trace_strategy(board),
            heuristic.strategy if heuristic else None,
        )
        return [strategy for strategy in strategies if strategy]

    def _own_heuristic(self, board: Board) -> "OwnHeuristic[Any] | None":
        if not isinstance(self.heuristic, UserFile):
            return None
        from puzzles.usercode.watch.heuristic import OwnHeuristic

        course = course_for(board)
        if course is None or course.why_unfit(board, self.heuristic.function):
            return None
        return OwnHeuristic(course, self.heuristic)

    def _search_strategy(self, board: Board) -> Strategy[Any] | None:
        if self.search is None:
            return None
        course = course_for(board)
        return self.search.strategy(course.world_of(board), best_search) if course else None

    def _trace_strategy(self, board: Board) -> Strategy[Any] | None:
        if self.trace is None or not isinstance(board, Walkable):
            return None
        if self.trace.board not in (None, board):
            return None
        return self.trace.strategy(partial(puzzle_of(board).scene, board), board.cell_at)

    def natural_choice(self, board: Board) -> str | None:
        """Name the strategy that these preferences are about, for a user who names none."""
        own = self.own_strategies(board)
        if own:
            return own[0].name
        ours = puzzle_of(board).question(board).strategies.values()
        changed = self._changed_settings(board)
        # Fewer strategies take a weight, so it tells more about what the user wants to see.
        for setting in Setting.WEIGHT, Setting.HEURISTIC:
            strategy = best_to_tune(ours, setting) if setting in changed else None
            if strategy:
                return strategy.name
        return None

    def natural_rival(self, board: Board, own: Strategy[Any]) -> str | None:
        """Name our strategy that does the same job, if `own` is the user's search."""
        if self.search is None or own.name != self.search.name:
            return None
        ours = puzzle_of(board).question(board).strategies
        return next((name for name in self.search.rivals if name in ours), None)

    def check(self, board: Board) -> None:
        """Raise `StrategyError` if a search, a trace or a heuristic is of no use on this board."""
        this_board = f"this board ({puzzle_of(board).question(board).title})"
        if self.search and not self._search_strategy(board):
            cause = f"a search function cannot run on {this_board}."
            cure = "It needs one that asks for a shortest solution. Here, --trace replays a log."
            raise StrategyError(f"{cause} {cure}")
        if self.trace and not self._trace_strategy(board):
            cause = f"a trace names cells, but a search of {this_board} has none."
            raise StrategyError(f"{cause} Use --search here.")
        if self.heuristic is None or self.estimate_for(board) or self._own_heuristic(board):
            return
        course = course_for(board)
        if course and isinstance(self.heuristic, UserFile):
            raise StrategyError(course.why_unfit(board, self.heuristic.function))
        if course:
            cause = f"{self.heuristic} is not a heuristic for {this_board}."
            offered = list(puzzle_of(board).question(board).estimates)
            if offered:
                raise StrategyError(f"{cause} Use {', '.join(offered)} or a Python file.")
            raise StrategyError(f"{cause} Name a Python file, or choose a --strategy.")
        cause = f"a heuristic is of no use on {this_board}."
        raise StrategyError(f"{cause} It is for: {'; '.join(_questions_with_heuristics())}.")

    def unused_by(self, strategies: list[Strategy[Any]], board: Board) -> list[str]:
        """Return a warning for each changed setting that none of these strategies takes."""
        names = join_words(strategy.name for strategy in strategies)
        warnings = []
        for setting in self._changed_settings(board):
            if any(setting in strategy.takes for strategy in strategies):
                continue
            takers = self.names_taking(setting, board)
            cure = f" It is for {join_words(takers)}." if takers else ""
            warnings.append(f"--{setting} does not apply to {names}, and is ignored.{cure}")
        return warnings

    def names_taking(self, setting: Setting, board: Board) -> list[str]:
        """Name the board's strategies that take a setting."""
        strategies = self.strategies_for(board)
        return [name for name, strategy in strategies.items() if setting in strategy.takes]

    def _changed_settings(self, board: Board) -> list[Setting]:
        values = {Setting.HEURISTIC: self.estimate_for(board), Setting.WEIGHT: self.weight}
        return [setting for setting, value in values.items() if value is not None]


def _questions_with_heuristics() -> list[str]:
    """Return the titles of the questions for which a user can choose or write a heuristic."""
    titles = []
    for puzzle in PUZZLES.values():
        adds_a_star = puzzle.course and puzzle.course().own_a_star
        for question in puzzle.questions():
            if adds_a_star or question.estimates:
                titles.append(question.title)
    return list(dict.fromkeys(titles))
