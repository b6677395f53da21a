"""Pruning by the true distance to the door."""

from collections import deque
from functools import partial

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, steps_of
from core.maze.searches.parity import PARITY_ARGUMENT_CODE, check_parity, colour_board
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Impossible, Pseudocode, Search, Work
from core.words import plural

UNREACHED = -1
WALLED_OFF = Impossible("walls cut D off from S")


def distances_to_door(maze: Maze) -> Work[list[int]]:
    floor, offsets = maze.floor, maze.offsets
    distances = [UNREACHED] * len(floor)
    distances[maze.door] = 0
    frontier, visited = deque([maze.door]), 0
    while frontier:
        cell = frontier.popleft()
        for offset in offsets:
            if floor[near := cell + offset] and distances[near] == UNREACHED:
                distances[near] = distances[cell] + 1
                frontier.append(near)
        if (visited := visited + 1) % CELLS_PER_EVENT == 0:
            yield Step.SURVEY, cell, 0
    return distances


def reaches_every_cell(maze: Maze, distances: list[int]) -> bool:
    return len(distances) - distances.count(UNREACHED) == sum(maze.floor)


def check_distance(maze: Maze) -> Work[Impossible | list[int]]:
    """Check parity, then measure each cell's distance and refuse a door that is out of range."""
    if refusal := (yield from check_parity(maze)):
        return refusal
    distances = yield from distances_to_door(maze)
    shortest, steps = distances[maze.start], steps_of(maze)
    yield Step.MEASURED, maze.start, shortest
    if shortest == UNREACHED:
        return WALLED_OFF
    if shortest > steps:
        yield Step.TOO_FAR, maze.start, shortest
        return Impossible.by(
            "distance", f"every walk from S to D has more than {plural(steps, 'move')}"
        )
    return distances


def is_too_far(distances: list[int], cell: int, left: int) -> Work[bool]:
    """The trail only takes cells away, so no walk beats the distance on the empty maze."""
    if distances[cell] <= left:
        return False
    yield Step.TOO_FAR, cell, distances[cell]
    return True


def distance(maze: Maze) -> Search:
    yield from colour_board(maze)
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    return (yield from backtrack(maze, partial(is_too_far, distances)))


MEASURE = ("measure all distances to D", Step.SURVEY, Step.MEASURED)
CHECK_DISTANCE_CODE = PARITY_ARGUMENT_CODE + Pseudocode(MEASURE)
SKIP_FAR = ("    prune if D is too far", Step.TOO_FAR, Step.OUT_OF_STEPS)
DISTANCE_CODE = CHECK_DISTANCE_CODE + backtracking_code(SKIP_FAR)
