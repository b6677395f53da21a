"""A shortest walk is quick to find, and simple detours lengthen it two moves at a time.

The events here draw a whole walk: `LAY` adds a move to it, and `LIFT` takes one away.
"""

from collections.abc import Sequence
from itertools import count, pairwise

from core.maze.rules import Maze
from core.maze.searches.backtrack import required_moves
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import in_batches

LARGE_MAZE = 100_000
"""With more cells than this, a method that goes over them all for one step is of no use."""


def shortest_walk(maze: Maze, distances: list[int]) -> Work[list[int]]:
    """Return a walk that goes nearer to the door at every move. The door must be in reach."""
    cell = maze.start
    walk = [cell]
    while cell != maze.door:
        for neighbour in maze.neighbours(cell):
            if distances[neighbour] < distances[cell]:
                break
        yield Step.LAY, cell, neighbour
        walk.append(neighbour)
        cell = neighbour
    return walk


def bulge(maze: Maze, walk: list[int]) -> Work[list[int]]:
    """Push moves of the walk sideways into free cells, until it is long enough or none can go.

    a─b      a b
    . .  ->  └─┘
    """
    steps = required_moves(maze)
    length = len(walk) - 1
    is_free = bytearray(maze.floor)
    for number, cell in enumerate(walk, 1):
        is_free[cell] = False
        if number % LARGE_MAZE == 0:
            yield Step.SURVEY, cell, 0
    # The walk is kept as two stacks, whose tops are the ends of the move that is being pushed.
    behind = walk[:1]
    ahead = walk[:0:-1]
    while ahead and length < steps:
        cell = behind[-1]
        following = ahead[-1]
        sideways = maze.stride if abs(following - cell) == 1 else 1
        for side in sideways, -sideways:
            if is_free[cell + side] and is_free[following + side]:
                is_free[cell + side] = is_free[following + side] = False
                ahead += following + side, cell + side
                length += 2
                yield Step.LIFT, cell, following
                yield Step.LAY, cell, cell + side
                yield Step.LAY, cell + side, following + side
                yield Step.LAY, following + side, following
                yield Step.DETOUR, cell + side, length
                break
        else:  # Neither side has room, so go on to the next move.
            behind.append(ahead.pop())
            if len(behind) % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
    return behind + ahead[::-1]


def redraw(old: Sequence[int], new: Sequence[int]) -> Work[None]:
    """Yield the events that turn one walk into another."""
    yield from _unshared_moves(Step.LIFT, old, new)
    yield from _unshared_moves(Step.LAY, new, old)


def _unshared_moves(step: Step, walk: Sequence[int], other_walk: Sequence[int]) -> Work[None]:
    """Yield this step for each move of `walk` that `other_walk` makes in neither direction."""
    index_of = yield from index_walk(other_walk)
    for number, (cell, following) in enumerate(pairwise(walk), 1):
        has_both_cells = cell in index_of and following in index_of
        if not has_both_cells or abs(index_of[cell] - index_of[following]) != 1:
            yield step, cell, following
        elif number % LARGE_MAZE == 0:
            yield Step.SURVEY, cell, 0


def index_walk(walk: Sequence[int]) -> Work[dict[int, int]]:
    """Return where in the walk each of its cells comes."""
    index_of: dict[int, int] = {}
    yield from in_batches(index_of.update, zip(walk, count()))
    return index_of
