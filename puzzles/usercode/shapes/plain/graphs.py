"""The graphs that stand in for a program's own, and the heuristic that it may ask for."""

from collections.abc import Callable
from typing import Any

from core.board import Cell
from puzzles.usercode.grid import WALL, Grid
from puzzles.usercode.shapes.plain.cells import cell_in

NEIGHBOURS = "neighbors", "neighbours", "get_neighbors", "get_neighbours", "getNeighbors"
COSTS = "cost", "get_cost", "weight", "get_weight", "move_cost"


class GraphObject:
    """This is a graph as Red Blob Games' tutorial has it, with `neighbors` and `cost`."""

    def __init__(self, grid: Grid) -> None:
        for name in NEIGHBOURS:
            setattr(self, name, grid.neighbours)
        for name in COSTS:
            setattr(self, name, grid.move_cost)


def weights(grid: Grid) -> dict[Cell, dict[Cell, int]]:
    cells = [cell for cell in grid.cells() if grid.cost_at(cell) != WALL]
    return {
        cell: {near: grid.move_cost(cell, near) for near in grid.neighbours(cell)} for cell in cells
    }


def _lists(grid: Grid) -> dict[Cell, list[Cell]]:
    return {cell: list(moves) for cell, moves in weights(grid).items()}


def _sets(grid: Grid) -> dict[Cell, set[Cell]]:
    return {cell: set(moves) for cell, moves in weights(grid).items()}


def _pairs(grid: Grid) -> dict[Cell, list[tuple[Cell, int]]]:
    return {cell: list(moves.items()) for cell, moves in weights(grid).items()}


UNWEIGHTED: tuple[Callable[[Grid], object], ...] = _lists, _sets
WEIGHTED: tuple[Callable[[Grid], object], ...] = weights, _pairs


class Estimate:
    """This is the Chebyshev distance, which is consistent whichever moves a program makes."""

    def __init__(self, goal: Cell) -> None:
        self._goal = goal

    def __call__(self, cell: Any, goal: Any = None) -> int:
        here = cell_in(cell) or self._goal
        there = cell_in(goal) or self._goal
        return max(abs(here[0] - there[0]), abs(here[1] - there[1]))

    __getitem__ = __call__
