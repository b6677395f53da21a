"""This search prunes a walk that has fewer moves left than its distance to the door."""

from functools import partial

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, required_moves
from core.maze.searches.parity import PARITY_ARGUMENT_CODE, check_parity, colour_board
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Impossible, Pseudocode, Search, Work
from core.search.distances import flood_fill
from core.words import plural

UNREACHED = -1
"""This is the distance of a wall, and of a cell that walls cut off from the door."""
WALLED_OFF = Impossible("walls cut D off from S")


def distance(maze: Maze) -> Search:
    """Backtrack, but never enter a cell from which the door is too far."""
    yield from colour_board(maze)
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    return (yield from backtrack(maze, partial(is_too_far, distances)))


def is_too_far(distances: list[int], cell: int, left: int) -> Work[bool]:
    """Tell whether the door is more than `left` moves from a cell.

    The distances ignore the walk so far. That is safe, since a walk only takes cells away.
    """
    if distances[cell] <= left:
        return False
    yield Step.TOO_FAR, cell, distances[cell]
    return True


def check_distance(maze: Maze) -> Work[Impossible | list[int]]:
    """Return each cell's distance to the door, unless parity or distance rules the maze out."""
    refusal = yield from check_parity(maze)
    if refusal:
        return refusal
    distances = yield from distances_to_door(maze)
    shortest = distances[maze.start]
    yield Step.MEASURED, maze.start, shortest
    if shortest == UNREACHED:
        return WALLED_OFF
    steps = required_moves(maze)
    if shortest > steps:
        yield Step.TOO_FAR, maze.start, shortest
        finding = f"every walk from S to D has more than {plural(steps, 'move')}"
        return Impossible.by("distance", finding)
    return distances


def distances_to_door(maze: Maze, offsets: tuple[int, ...] = ()) -> Work[list[int]]:
    """Return the fewest moves from each cell to the door: straight ones, or by these `offsets`."""
    distances = [UNREACHED] * len(maze.floor)
    flood = flood_fill(maze.door, maze.floor, offsets or maze.offsets)
    for visited, (cell, moves) in enumerate(flood, 1):
        distances[cell] = moves
        if visited % CELLS_PER_EVENT == 0:
            yield Step.SURVEY, cell, 0
    return distances


def reaches_every_cell(maze: Maze, distances: list[int]) -> bool:
    """Tell whether every open cell has a way to the door."""
    reached = len(distances) - distances.count(UNREACHED)
    return reached == sum(maze.floor)


MEASURE = ("measure all distances to D", Step.SURVEY, Step.MEASURED)
CHECK_DISTANCE_CODE = PARITY_ARGUMENT_CODE + Pseudocode(MEASURE)
SKIP_FAR = ("    prune if D is too far", Step.TOO_FAR, Step.OUT_OF_STEPS)
DISTANCE_CODE = CHECK_DISTANCE_CODE + backtracking_code(SKIP_FAR)
