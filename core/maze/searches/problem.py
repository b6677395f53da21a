"""The textbook searches see a maze with no step count as one of these problems."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.estimates import DIAGONAL, ESTIMATES
from core.maze.searches.given import GIVEN, default_for
from core.maze.steps import (
    DIAGONAL_COUNTED_TWICE,
    GIVEN_TOO_HIGH,
    KING_MOVE_OVERPRICED,
    USERS_ESTIMATE,
    Step,
)
from core.running.task import drain
from core.search import Event, Impossible, Search, Solved, Work
from core.search.problem import Heuristic, Problem, S
from core.search.strategy import Estimate


class WalkProblem(Problem[S]):
    """A problem whose solution is a walk through a maze.

    Each state stands on a cell, but may hold more, such as the goals that are left. A move is
    numbered after the cell that it enters.
    """

    def __init__(self, maze: Maze, start: S) -> None:
        self.maze = maze
        self.start = start

    @abstractmethod
    def cell_of(self, state: S) -> int:
        """Return the cell on which a state stands."""

    def subject(self, state: S, move: int) -> int:
        return self.cell_of(state)

    def cost(self, here: int, there: int) -> float:
        """Return the cost of one move, in a form that sums exactly. See `DIAGONAL`."""
        maze = self.maze
        is_straight = there - here in maze.offsets
        if is_straight or maze.is_king:
            return maze.terrain.costs[there] + maze.toll_of.get((here, there), 0)
        return maze.terrain.costs[there] * DIAGONAL

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return drain(self.build_solution(moves, optimal))

    def build_solution(self, moves: list[int], optimal: bool) -> Work[Solved]:
        return self.maze.solved_by([self.cell_of(self.start), *moves], optimal=optimal)

    def goal_event(self, solved: Solved) -> Event:
        last_cell = self.maze.cell_at(solved.solution[-1])
        return Step.FOUND, last_cell, solved.length


class MazeProblem(WalkProblem[int]):
    """The problem of walking from the start to the door, in which a state is just a cell."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze, maze.start)

    def cell_of(self, state: int) -> int:
        return state

    def subject(self, state: int, move: int) -> int:
        return state  # Every event needs this, so it saves the call of `cell_of`.

    def is_goal(self, state: int) -> bool:
        return state == self.maze.door

    def successors(self, state: int, parent: int | None = None) -> list[tuple[int, int, float]]:
        moves = self.maze.moves(state)
        if self.maze.diagonal:
            return [(cell, cell, self.cost(state, cell)) for cell, _ in moves if cell != parent]
        return [(cell, cell, cost) for cell, cost in moves if cell != parent]

    def no_solution(self, states: int) -> Impossible:
        return WALLED_OFF


P = TypeVar("P", bound=WalkProblem[Any])
Informed: TypeAlias = Callable[[MazeProblem, Heuristic[int]], Search]
"""An informed search is one that uses a heuristic."""


def with_default(algorithm: Informed, estimate: Estimate | None, maze: Maze) -> Search:
    """Run a search with the user's estimate, or else the board's own, or else the usual one."""
    return informed(algorithm, estimate or default_for(maze), maze)


def informed(algorithm: Informed, estimate: Estimate, maze: Maze) -> Search:
    """Run a search to the door with this estimate."""
    return estimating(algorithm, MazeProblem(maze), estimate, why_too_high(estimate, maze))


def estimating(
    algorithm: Callable[[P, Heuristic[Any]], Search], problem: P, estimate: Estimate, cause: int
) -> Search:
    """Prepare an estimate, and run a search with it.

    If it can be too high, the search first gives this cause, and proves no walk the cheapest.
    """
    heuristic, is_admissible = yield from estimate.prepare(problem.maze)
    if not is_admissible:
        yield Step.INADMISSIBLE, problem.maze.start, cause
    outcome = yield from algorithm(problem, heuristic)
    if isinstance(outcome, Solved) and not is_admissible:
        return replace(outcome, optimal=False)
    return outcome


def why_too_high(estimate: Estimate, maze: Maze) -> int:
    """Return the cause to give, should this estimate turn out not to be admissible."""
    if estimate is GIVEN:
        return GIVEN_TOO_HIGH
    if estimate not in ESTIMATES:
        return USERS_ESTIMATE
    return KING_MOVE_OVERPRICED if maze.is_king else DIAGONAL_COUNTED_TWICE
