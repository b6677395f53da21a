"""Bidirectional search runs uniform-cost search from both ends at once."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.parents import walk_to
from core.maze.searches.problem import MazeProblem
from core.maze.steps import Step
from core.search import Event, Pseudocode, Search
from core.search.events import BaseStep, SearchStep


class Half:
    """The half of the search that runs forwards. Its g is the cost from the start to a cell."""

    open_step: BaseStep = SearchStep.OPEN
    expand_step: BaseStep = SearchStep.EXPAND
    stale_step: BaseStep = SearchStep.STALE
    seen_step: BaseStep = SearchStep.SEEN

    def __init__(self, problem: MazeProblem, node_numbers: Iterator[int]) -> None:
        self.problem = problem
        self.node_numbers = node_numbers
        self.frontier: list[tuple[float, int, int]] = []  # g, node number, cell
        self.cost: dict[int, float] = {}
        self.parent: dict[int, int | None] = {}

    @property
    def lowest_g(self) -> float:
        return self.frontier[0][0] if self.frontier else math.inf

    def add(self, cell: int, g: float, parent: int | None = None) -> Event:
        """Queue a cell, and return the event that says so."""
        self.cost[cell] = g
        self.parent[cell] = parent
        heappush(self.frontier, (g, next(self.node_numbers), cell))
        return self.open_step, cell, 0, g, g

    def successors(self, cell: int) -> list[tuple[int, int, float]]:
        """Return each move from a cell, with the neighbour that it enters and what it adds to g."""
        return self.problem.successors(cell, self.parent[cell])


class BackwardHalf(Half):
    """The half that runs backwards. Its g is the cost from a cell to the door."""

    open_step = Step.OPEN_BACK
    expand_step = Step.EXPAND_BACK
    stale_step = Step.STALE_BACK
    seen_step = Step.SEEN_BACK

    def successors(self, cell: int) -> list[tuple[int, int, float]]:
        """Price each move as the walk will make it, from the neighbour into the cell."""
        cost = self.problem.cost
        moves = self.problem.successors(cell, self.parent[cell])
        return [(move, neighbour, cost(neighbour, cell)) for move, neighbour, _ in moves]


def bidirectional(maze: Maze) -> Search:
    """Grow both halves until no walk could beat the best one through a cell where they meet.

    The first meeting need not be the cheapest. But a walk that has not been seen yet passes
    through both frontiers, so it costs at least the sum of their lowest g's.
    """
    problem = MazeProblem(maze)
    node_numbers = count()
    forward = Half(problem, node_numbers)
    backward = BackwardHalf(problem, node_numbers)
    yield forward.add(maze.start, 0)
    yield backward.add(maze.door, 0)
    best_cost = math.inf
    meeting = None
    if maze.start == maze.door:
        best_cost = 0
        meeting = maze.start
        yield Step.MEET, meeting, best_cost

    while forward.lowest_g + backward.lowest_g < best_cost:
        half = forward if forward.frontier[0] < backward.frontier[0] else backward
        opposite = backward if half is forward else forward
        g, node, cell = heappop(half.frontier)
        if g > half.cost[cell]:
            yield half.stale_step, node, cell, g
            continue
        yield half.expand_step, node, cell, g
        for _, neighbour, move_cost in half.successors(cell):
            known_cost = half.cost.get(neighbour, math.inf)
            if g + move_cost >= known_cost:
                yield half.seen_step, neighbour, known_cost
                continue
            yield half.add(neighbour, g + move_cost, cell)
            walk_cost = g + move_cost + opposite.cost.get(neighbour, math.inf)
            if walk_cost < best_cost:
                best_cost = walk_cost
                meeting = neighbour
                yield Step.MEET, meeting, best_cost

    if meeting is None:
        return WALLED_OFF
    yield Step.SETTLED, meeting, best_cost
    return (yield from _join(forward, backward, meeting))


def _join(forward: Half, backward: Half, meeting: int) -> Search:
    """Announce and return the walk through the cell where the halves meet."""
    from_start = yield from walk_to(meeting, forward.parent)
    from_door = yield from walk_to(backward.parent[meeting], backward.parent)
    solved = yield from forward.problem.maze.solved_by(from_start + from_door[::-1])
    yield forward.problem.goal_event(solved)
    return solved


BIDIRECTIONAL_CODE = Pseudocode(
    "start frontiers at S and at D",
    ("while their lowest g's sum < best:", Step.SETTLED),
    ("  expand the lowest g of either", SearchStep.EXPAND, Step.EXPAND_BACK),
    ("  skip it if a lower g is known", SearchStep.STALE, Step.STALE_BACK),
    "  for each neighbour:",
    ("    skip it if reached as cheaply", SearchStep.SEEN, Step.SEEN_BACK),
    ("    add it to the same frontier", SearchStep.OPEN, Step.OPEN_BACK),
    ("    if both reached it: update best", Step.MEET),
    ("join the halves of the best walk", Step.FOUND),
)
