"""Bidirectional search: uniform-cost search from both ends at once."""

import math
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.parents import NO_CELL, walk_to
from core.maze.searches.problem import MazeProblem
from core.maze.steps import Step
from core.search import Event, Pseudocode, Search
from core.search.events import BaseStep, SearchStep

FORWARDS: tuple[BaseStep, ...] = (
    SearchStep.OPEN,
    SearchStep.EXPAND,
    SearchStep.STALE,
    SearchStep.SEEN,
)
BACKWARDS: tuple[BaseStep, ...] = Step.OPEN_BACK, Step.EXPAND_BACK, Step.STALE_BACK, Step.SEEN_BACK


class Half:
    """One of the two searches. Backwards, g is the cost from a cell to the door."""

    def __init__(self, problem: MazeProblem, nodes: Iterator[int], *, backwards: bool) -> None:
        self.problem, self.nodes, self.backwards = problem, nodes, backwards
        self.opened, self.expanded, self.stale, self.seen = BACKWARDS if backwards else FORWARDS
        self.frontier: list[tuple[float, int, int]] = []  # g, node number, cell
        self.cost: dict[int, float] = {}
        self.parent: dict[int, int] = {}

    @property
    def lowest(self) -> float:
        return self.frontier[0][0] if self.frontier else math.inf

    def queue(self, cell: int, parent: int, g: float) -> Event:
        self.cost[cell], self.parent[cell] = g, parent
        heappush(self.frontier, (g, next(self.nodes), cell))
        return self.opened, cell, 0, g, g

    def moves(self, cell: int) -> Iterator[tuple[int, float]]:
        """A move costs the cell that it enters, so the way back has a different price."""
        for _, near, cost in self.problem.successors(cell, self.parent[cell]):
            yield near, self.problem.cost(near, cell) if self.backwards else cost


def bidirectional(maze: Maze) -> Search:
    """The first meeting need not be the cheapest, so go on until no other could beat the best.

    A walk not yet seen passes through both frontiers, so it costs at least their lowest g's.
    """
    problem, nodes = MazeProblem(maze), count()
    ahead, behind = Half(problem, nodes, backwards=False), Half(problem, nodes, backwards=True)
    yield ahead.queue(maze.start, NO_CELL, 0)
    yield behind.queue(maze.door, NO_CELL, 0)
    best, meeting = math.inf, None
    if maze.start == maze.door:
        best, meeting = 0, maze.start
        yield Step.MEET, meeting, best
    while ahead.lowest + behind.lowest < best:
        half, other = (ahead, behind) if ahead.frontier[0] < behind.frontier[0] else (behind, ahead)
        g, node, cell = heappop(half.frontier)
        if g > half.cost[cell]:
            yield half.stale, node, cell, g
            continue
        yield half.expanded, node, cell, g
        for near, cost in half.moves(cell):
            if g + cost >= half.cost.get(near, math.inf):
                yield half.seen, near, half.cost[near]
                continue
            yield half.queue(near, cell, g + cost)
            if (total := g + cost + other.cost.get(near, math.inf)) < best:
                best, meeting = total, near
                yield Step.MEET, meeting, best
    if meeting is None:
        return WALLED_OFF
    yield Step.SETTLED, meeting, best
    first = yield from walk_to(meeting, ahead.parent)
    rest = yield from walk_to(behind.parent[meeting], behind.parent)
    solved = yield from maze.solved_by(first + rest[::-1])
    yield problem.goal_event(solved)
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
