"""These estimate the cost from a cell to the door, as if there were no walls and cells cost 1."""

import math
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from core.maze.rules import ROOT_TWO, Maze
from core.search import Work
from core.search.problem import Heuristic
from core.search.strategy import Estimate

DIAGONAL = math.ceil(ROOT_TWO * 2**32) / 2**32
"""This is √2 to 32 binary places, so that sums up to two million are exact in a float.

With all of √2's places, the same moves in another order can sum to a slightly different cost.
A search would then break ties by rounding error, and reopen cells for no gain.
"""

Metric: TypeAlias = Callable[[int, int], float]
"""A metric gives the distance between two cells that are so many rows and columns apart."""


def zero(_rows: int, _columns: int) -> float:
    return 0


def manhattan(rows: int, columns: int) -> float:
    """Measure a walk that makes only straight moves."""
    return rows + columns


def octile(rows: int, columns: int) -> float:
    """Measure a walk that goes diagonally for as long as that helps, and then straight."""
    return abs(rows - columns) + min(rows, columns) * DIAGONAL


def euclidean(rows: int, columns: int) -> float:
    """Measure the straight line."""
    if rows == columns:  # It must agree exactly with the cost of the diagonal moves.
        return rows * DIAGONAL
    return math.hypot(rows, columns)


def _prepare(metric: Metric, maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
    """Return the heuristic that measures from a cell to the door, and whether it is admissible."""
    stride = maze.stride
    door_row, door_column = maze.place(maze.door)

    def heuristic(cell: int) -> float:
        return metric(abs(cell // stride - door_row), abs(cell % stride - door_column))

    # Manhattan counts a diagonal move as 2, where it can cost as little as √2.
    overestimates = metric is manhattan and maze.diagonal
    yield from ()  # A user's estimate takes time to prepare, so this must be a generator too.
    return heuristic, not overestimates


def _estimate(name: str, metric: Metric, summary: str) -> Estimate:
    return Estimate(name, name.title(), summary, partial(_prepare, metric))


ZERO = _estimate("zero", zero, "no estimate at all, which turns A* into uniform-cost search")
MANHATTAN = _estimate("manhattan", manhattan, "rows plus columns to D; too high with diagonals")
OCTILE = _estimate("octile", octile, "the cost to D on open ground, with diagonals")
EUCLIDEAN = _estimate("euclidean", euclidean, "the straight line to D")
ESTIMATES = ZERO, MANHATTAN, OCTILE, EUCLIDEAN


def suited_to(maze: Maze) -> Estimate:
    """Return the highest of the estimates that are never too high on this maze."""
    return OCTILE if maze.diagonal else MANHATTAN
