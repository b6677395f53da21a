"""Estimates of the cost from a cell to the door. Each supposes no walls, and that cells cost 1."""

import math
from collections.abc import Callable
from functools import partial

from core.maze.rules import ROOT_TWO, Maze
from core.search import Work
from core.search.problem import Heuristic
from core.search.strategy import Estimate

DIAGONAL = math.ceil(ROOT_TWO * 2**32) / 2**32
"""√2 to 32 binary places, which leaves room in a float for sums up to two million to be exact.

With all of √2's places, the same moves in another order can sum to a slightly different cost.
A search would then break ties by rounding error, and reopen cells for no gain.
"""


def zero(_rows: int, _columns: int) -> float:
    return 0


def manhattan(rows: int, columns: int) -> float:
    return rows + columns


def octile(rows: int, columns: int) -> float:
    """Diagonally for as long as that helps, and then straight."""
    return abs(rows - columns) + min(rows, columns) * DIAGONAL


def euclidean(rows: int, columns: int) -> float:
    return rows * DIAGONAL if rows == columns else math.hypot(rows, columns)


def _estimate(distance: Callable[[int, int], float], summary: str) -> Estimate:
    return Estimate(distance.__name__, summary, partial(_prepare, distance))


def _prepare(
    distance: Callable[[int, int], float], maze: Maze
) -> Work[tuple[Heuristic[int], bool]]:
    stride, (door_row, door_column) = maze.stride, maze.place(maze.door)

    def heuristic(cell: int) -> float:
        return distance(abs(cell // stride - door_row), abs(cell % stride - door_column))

    yield from ()
    # Manhattan counts a diagonal move as 2, where it can cost as little as √2.
    return heuristic, not (distance is manhattan and maze.diagonal)


ZERO = _estimate(zero, "no estimate at all, which turns A* into ucs")
MANHATTAN = _estimate(manhattan, "rows plus columns to D; too high with diagonals")
OCTILE = _estimate(octile, "the cost to D on open ground, with diagonals")
EUCLIDEAN = _estimate(euclidean, "the straight line to D")
ESTIMATES = ZERO, MANHATTAN, OCTILE, EUCLIDEAN


def suited_to(maze: Maze) -> Estimate:
    """The highest of the estimates that are never too high."""
    return OCTILE if maze.diagonal else MANHATTAN
