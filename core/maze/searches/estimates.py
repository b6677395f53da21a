"""Estimates of the cost from a cell to the door. Each is the distance were there no walls."""

import math
from collections.abc import Callable

from core.maze.rules import ROOT_TWO, Maze
from core.maze.steps import Step
from core.search import Pseudocode, Work
from core.search.problem import Heuristic
from core.search.strategy import Estimate

Distance = Callable[[int, int], float]
"""Between two cells that are so many rows and so many columns apart."""


def manhattan(rows: int, columns: int) -> float:
    return rows + columns


def octile(rows: int, columns: int) -> float:
    """Diagonally for as long as that helps, and then straight."""
    return abs(rows - columns) + ROOT_TWO * min(rows, columns)


def to_door(maze: Maze, distance: Distance) -> Heuristic[int]:
    stride, (door_row, door_column) = maze.stride, maze.place(maze.door)
    return lambda cell: distance(abs(cell // stride - door_row), abs(cell % stride - door_column))


def _estimate(name: str, summary: str, distance: Distance) -> Estimate:
    def prepare(maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
        """No cell costs less than 1, so h is admissible unless it overcharges for a diagonal."""
        yield from ()
        return to_door(maze, distance), not maze.diagonal or distance(1, 1) <= ROOT_TWO

    return Estimate(name, summary, prepare)


ZERO = _estimate("zero", "no estimate at all", lambda _rows, _columns: 0)
MANHATTAN = _estimate("manhattan", "rows plus columns; too high with diagonals", manhattan)
OCTILE = _estimate("octile", "the distance with diagonal moves", octile)
EUCLIDEAN = _estimate("euclidean", "the straight line", math.hypot)
ESTIMATES = ZERO, MANHATTAN, OCTILE, EUCLIDEAN

_IN_WORDS = {
    ZERO: "0 everywhere",
    MANHATTAN: "the Manhattan distance to D",
    OCTILE: "the octile distance to D",
    EUCLIDEAN: "the Euclidean distance to D",
}


def suited_to(maze: Maze) -> Estimate:
    """The highest of them that is admissible."""
    return OCTILE if maze.diagonal else MANHATTAN


def estimate_code(usual: Estimate, chosen: Estimate | None = None, *steps: Step) -> Pseudocode:
    """The line that names the estimate in force. Only a chosen one can be inadmissible."""
    estimate, doubts = chosen or usual, [Step.INADMISSIBLE] if chosen else []
    return Pseudocode((f"h = {_IN_WORDS.get(estimate, estimate.name)}", *doubts, *steps))
