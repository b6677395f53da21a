"""These estimate the cost from a cell to the door, as if there were no walls and cells cost 1.

Where there are several doors, they measure to the nearest.
"""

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


def chebyshev(rows: int, columns: int) -> float:
    """Measure a king's walk, in which a diagonal move costs no more than a straight one."""
    return max(rows, columns)


def euclidean(rows: int, columns: int) -> float:
    """Measure the straight line."""
    if rows == columns:  # It must agree exactly with the cost of the diagonal moves.
        return rows * DIAGONAL
    return math.hypot(rows, columns)


def _prepare(metric: Metric, maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
    """Return the heuristic that measures from a cell to the door, and whether it is admissible."""
    stride = maze.stride
    doors = [maze.place(door) for door in maze.doors]
    door_row, door_column = doors[0]

    def heuristic(cell: int) -> float:
        return metric(abs(cell // stride - door_row), abs(cell % stride - door_column))

    def to_nearest(cell: int) -> float:
        row, column = divmod(cell, stride)
        return min(
            metric(abs(row - to_row), abs(column - to_column)) for to_row, to_column in doors
        )

    # Each metric is right about a straight move, so only a diagonal one can make it too high.
    is_admissible = metric(1, 1) <= _cost_of_a_diagonal(maze)
    yield from ()  # A user's estimate takes time to prepare, so this must be a generator too.
    return heuristic if len(doors) == 1 else to_nearest, is_admissible


def _cost_of_a_diagonal(maze: Maze) -> float:
    """Return the least that it can cost to go one row and one column."""
    if maze.is_king:
        return 1
    return DIAGONAL if maze.diagonal else 2


def _estimate(name: str, metric: Metric, summary: str) -> Estimate:
    return Estimate(name, name.title(), summary, partial(_prepare, metric), is_consistent=True)


ZERO = _estimate("zero", zero, "no estimate at all, which turns A* into uniform-cost search")
MANHATTAN = _estimate("manhattan", manhattan, "rows plus columns to D; too high with diagonals")
OCTILE = _estimate("octile", octile, "the cost to D on open ground, with diagonals")
EUCLIDEAN = _estimate("euclidean", euclidean, "the straight line to D")
CHEBYSHEV = _estimate("chebyshev", chebyshev, "a king's moves to D on open ground")
ESTIMATES = ZERO, MANHATTAN, OCTILE, EUCLIDEAN, CHEBYSHEV


def suited_to(maze: Maze) -> Estimate:
    """Return the highest of the estimates that are never too high on this maze."""
    if maze.is_king:
        return CHEBYSHEV
    return OCTILE if maze.diagonal else MANHATTAN
