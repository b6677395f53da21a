"""A board as a plain program sees it: a table of cells, each (row, column) counted from 0."""

from collections.abc import Iterator
from typing import NamedTuple

from core.board import Cell

WALL = 0


class Grid(NamedTuple):
    """A grid holds the cost of entering each cell, which is 0 for a wall, and the two ends."""

    costs: tuple[tuple[int, ...], ...]
    start: Cell
    goal: Cell
    tolls: tuple[tuple[Cell, Cell, int], ...] = ()
    """Each is an extra cost for moving between two cells, either way."""

    @property
    def height(self) -> int:
        return len(self.costs)

    @property
    def width(self) -> int:
        return len(self.costs[0])

    def cells(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def cost_at(self, cell: Cell) -> int:
        """Return the cost of entering a cell. Whatever is off the grid counts as a wall."""
        row, column = cell
        is_inside = 0 <= row < self.height and 0 <= column < self.width
        return self.costs[row][column] if is_inside else WALL

    def wraps_to_open_cell(self, cell: Cell) -> bool:
        """Tell whether a cell has a negative index, with which Python would find an open one."""
        row, column = cell
        wrapped = row + self.height * (row < 0), column + self.width * (column < 0)
        return wrapped != cell and self.cost_at(wrapped) != WALL

    def move_cost(self, here: Cell, there: Cell) -> int:
        tolls = (cost for *ends, cost in self.tolls if here in ends and there in ends)
        return self.cost_at(there) + sum(tolls)

    def neighbours(self, cell: Cell, *, is_king: bool = False) -> list[Cell]:
        """Return the open cells that are one move away."""
        row, column = cell
        steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        if is_king:
            steps += [(1, 1), (1, -1), (-1, -1), (-1, 1)]
        near = [(row + down, column + across) for down, across in steps]
        return [other for other in near if self.cost_at(other) != WALL]

    def framed(self, margin: int, height: int, width: int) -> "Grid":
        """Return this grid inside a larger one of walls, `margin` from its top and its left."""
        if (height, width) == (self.height, self.width):
            return self

        def moved(cell: Cell) -> Cell:
            return cell[0] + margin, cell[1] + margin

        costs = tuple(
            tuple(self.cost_at((row - margin, column - margin)) for column in range(width))
            for row in range(height)
        )
        tolls = tuple((moved(first), moved(second), cost) for first, second, cost in self.tolls)
        return Grid(costs, moved(self.start), moved(self.goal), tolls)
