"""Uniform-cost search from both ends at once."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.parents import NO_CELL, walk_to
from core.maze.steps import Step
from core.search import Event, Pseudocode, Search, SearchStep
from core.search.best_first import Frontier
from core.search.events import BaseStep
from core.search.problem import is_cheaper

FORWARD = SearchStep.OPEN, SearchStep.EXPAND, SearchStep.STALE, SearchStep.SEEN
BACKWARD = Step.OPEN_BACK, Step.EXPAND_BACK, Step.STALE_BACK, Step.SEEN_BACK


class Half:
    """One of the two searches."""

    def __init__(
        self,
        moves: Callable[[int], list[tuple[int, float]]],
        steps: tuple[BaseStep, ...],
        numbers: Iterator[int],
    ) -> None:
        self.moves = moves
        self.open, self.expand, self.stale, self.seen = steps
        self.frontier: Frontier[tuple[int, float]] = Frontier(numbers)
        self.cost: dict[int, float] = {}
        self.parents: dict[int, int] = {}

    def queue(self, cell: int, parent: int, g: float) -> Event:
        self.cost[cell], self.parents[cell] = g, parent
        self.frontier.push((cell, g), g, 0)
        return self.open, cell, 0, g, g


def moves_into(maze: Maze, cell: int) -> list[tuple[int, float]]:
    """A move costs as much as the cell that it enters, so it is not the same both ways."""
    return [(near, maze.cost_of((near, cell))) for near, _ in maze.moves(cell)]


def bidirectional(maze: Maze) -> Search:
    """Expand the cheaper of two frontiers, until no walk can beat the best that joins them.

    The first meeting need not be the cheapest. But a walk that has not been seen must pass
    through both frontiers, and so costs at least the lowest g of one plus that of the other.
    """
    numbers = count()
    forward = Half(maze.moves, FORWARD, numbers)
    backward = Half(partial(moves_into, maze), BACKWARD, numbers)
    yield forward.queue(maze.start, NO_CELL, 0)
    yield backward.queue(maze.door, NO_CELL, 0)
    best, meeting = (0, maze.start) if maze.start == maze.door else (math.inf, NO_CELL)
    while forward.frontier and backward.frontier:
        ahead, behind = forward.frontier.rank, backward.frontier.rank
        if not is_cheaper(ahead[0] + behind[0], best):
            yield Step.SETTLED, meeting, best, ahead[0], behind[0]
            break
        half, other = (forward, backward) if ahead < behind else (backward, forward)
        node, (cell, g) = half.frontier.pop()
        if g > half.cost[cell]:
            yield half.stale, node, cell, g
            continue
        yield half.expand, node, cell, g
        for near, move_cost in half.moves(cell):
            if is_cheaper(g + move_cost, half.cost.get(near, math.inf)):
                yield half.queue(near, cell, g + move_cost)
                if is_cheaper(total := g + move_cost + other.cost.get(near, math.inf), best):
                    best, meeting = total, near
                    yield Step.MEET, meeting, best
            elif near != half.parents[cell]:
                yield half.seen, near, half.cost[near]
    if meeting == NO_CELL:
        return WALLED_OFF
    walk = yield from walk_to(meeting, forward.parents)
    walk += (yield from walk_to(meeting, backward.parents))[-2::-1]
    yield Step.FOUND, maze.door, len(walk) - 1
    return (yield from maze.solved_by(walk))


BIDIRECTIONAL_CODE = Pseudocode(
    "while both frontiers have cells:",
    ("  stop if their lowest g's add", Step.SETTLED),
    "    up to the best walk's cost",
    ("  expand the lowest g of either", SearchStep.EXPAND, Step.EXPAND_BACK),
    ("  skip it if a lower g is known", SearchStep.STALE, Step.STALE_BACK),
    "  for each neighbour:",
    ("    skip it if reached as cheaply", SearchStep.SEEN, Step.SEEN_BACK),
    ("    add it to the same frontier", SearchStep.OPEN, Step.OPEN_BACK),
    ("    if they meet: keep the best", Step.MEET),
    ("the best walk is the cheapest", Step.FOUND),
)
