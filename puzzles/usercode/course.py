"""The one thing that a puzzle writes so that users can run their own code on its boards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from core.board import Board
from core.search.distances import CostTable, SparseCosts
from core.search.events import BaseStep, Work
from core.search.outcomes import Search
from core.search.problem import Problem
from core.search.strategy import Pseudocode
from puzzles.shared.display.scene import Scene
from puzzles.usercode.assignment import Assignment
from puzzles.usercode.boards import SearchBoards
from puzzles.usercode.contract import Contract
from puzzles.usercode.world import World

B = TypeVar("B", bound=Board)

ESTIMATE_ROUNDING = 1e-9
"""How far rounding may move an estimate. It is less than the tolerance for costs, as an estimate
can be wrong by any amount, however small."""
HIGHEST_ESTIMATE = 10**9
USUAL_DIGITS = 6
FLOAT_DIGITS = 17


def told_apart(first: float, second: float) -> tuple[str, str]:
    """Write two numbers with enough digits to show that they differ."""
    digits = USUAL_DIGITS
    while digits < FLOAT_DIGITS and f"{first:.{digits}g}" == f"{second:.{digits}g}":
        digits += 1
    return f"{first:.{digits}g}", f"{second:.{digits}g}"


class StateSpace(NamedTuple, Generic[B]):
    """A state space holds a board's numbered states, and the true distance of each from a goal."""

    course: "Course[B]"
    board: B
    problem: Problem[int]
    states: Sequence[int]
    """The states that can be reached, the nearest to the start first."""
    is_complete: bool
    """This is False if there are too many states, and some are left out."""
    distances: CostTable[int]
    """A distance is infinite if no way is known. In part of a space, it may not be the least."""
    new_table: Callable[[], CostTable[int]] = SparseCosts
    """This makes a table that can hold a number for each state."""

    def overestimated(self, estimates: Mapping[int, float]) -> list[int]:
        """Return those of these states whose estimates are above their true distances."""
        distances = self.distances
        slack = self.course.slack
        return [state for state, h in estimates.items() if h > distances[state] + slack]


class Example(NamedTuple):
    """An example shows a fault of a heuristic, in a picture and a sentence."""

    scene: Scene
    sentence: str


class Overestimate(NamedTuple):
    """An overestimate is a state whose estimate is above its true distance."""

    example: Example
    board: Board
    """The board that starts from that state."""
    distance: float


class OwnAStar(NamedTuple):
    """This says how to show an A* that is added only to run a user's heuristic."""

    code: Pseudocode
    overestimate_step: BaseStep
    """The step that marks an estimate that is too high. It carries h and the true distance."""


class Course(ABC, Generic[B]):
    """A course is all that users' searches and heuristics need from a puzzle.

    It runs only in our process. The user's process gets just its `world`.
    """

    world: ClassVar[type[World]]
    search_boards: Callable[[Contract], SearchBoards[B]] | None = None
    """This makes the boards that `check search` uses, if the puzzle has any."""

    most_states: ClassVar[int]
    """`check heuristic` looks at no more states than this."""
    move_cost: ClassVar[str]
    """What a move costs, in words to follow "by more than"."""
    slack: ClassVar[float] = 0
    """How far an estimate may be above the true distance, and still count as admissible."""
    own_a_star: ClassVar[OwnAStar | None] = None
    """A puzzle whose own strategies take no heuristic gives this."""

    def fits(self, board: B) -> bool:
        """Tell whether a board asks for a shortest solution, which is what users' code finds."""
        return True

    def world_of(self, board: B) -> World:
        """Return the world in which a user's search runs on this board."""
        return self.world(board)

    def assignment(self, function: str) -> Assignment[B] | None:
        """Return the assignment that a heuristic of this name is for, if there is one."""
        return None

    def why_no_heuristic(self, board: B) -> str | None:
        """Say why a heuristic that is for no assignment cannot run on a board that fits."""
        return None

    def why_unfit(self, board: B, function: str) -> str | None:
        """Say why the heuristic of this name cannot run on a board that fits, if it cannot."""
        assignment = self.assignment(function)
        if assignment is None:
            return self.why_no_heuristic(board)
        need = assignment.why_unfit(board)
        return f"{function} {need}" if need else None

    @abstractmethod
    def problem(self, board: B) -> Problem[int]:
        """Return the board as a problem whose states are numbers."""

    @abstractmethod
    def state_space(
        self, board: B, most_states: int | None = None, *, needs_all: bool = False
    ) -> Work[StateSpace[B]]:
        """Find up to `most_states` states, by default the course's own, with their distances.

        With `needs_all`, the caller has no use for distances in only a part of the space.
        """

    @abstractmethod
    def usable(self, estimate: float) -> float:
        """Return a user's estimate as a search takes it: finite, and not negative."""

    @abstractmethod
    def rivals(self, board: B) -> dict[str, Search]:
        """Return our own searches that a user's heuristic is compared with, by name."""

    @abstractmethod
    def overestimate(self, space: StateSpace[B], state: int, estimate: float) -> Work[Overestimate]:
        """Show that the estimate for a state is too high."""

    @abstractmethod
    def inconsistency(
        self, board: B, state: int, move: int, before: float, after: float
    ) -> Example:
        """Show that a move from a state lowers the estimate by more than the move costs."""
