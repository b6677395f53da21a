"""Pruning by the true distance to the door."""

from collections import deque

from core.board import counted
from core.events import Pseudocode, Work
from core.maze.backtrack import Guide, backtrack, backtracking_code, steps_of
from core.maze.parity import CHECK_PARITY_CODE, check_parity
from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Impossible, Search

UNREACHED = -1
WALLED_OFF = Impossible("walls cut the door off from the start")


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
        return Impossible(
            f"distance: the shortest walk takes {counted(shortest, 'step')}, more than {steps:,}"
        )
    return distances


class DistanceGuide(Guide):
    def __init__(self, maze: Maze, distances: list[int]) -> None:
        super().__init__(maze)
        self.distances = distances

    def refuses(self, cell: int, left: int) -> Work[bool]:
        """The trail only takes cells away, so no walk beats the distance on the empty maze."""
        if self.distances[cell] <= left:
            return False
        yield Step.TOO_FAR, cell, self.distances[cell]
        return True


def distance(maze: Maze) -> Search:
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    return (yield from backtrack(maze, DistanceGuide(maze, distances)))


CHECK_DISTANCE_CODE = CHECK_PARITY_CODE + Pseudocode(
    ("measure distances to the door", Step.SURVEY, Step.MEASURED),
)
SKIP_FAR = ("    skip if the door is too far", Step.TOO_FAR, Step.OUT_OF_STEPS)
DISTANCE_CODE = CHECK_DISTANCE_CODE + backtracking_code(SKIP_FAR)
