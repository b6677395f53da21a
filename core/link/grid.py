"""The cells of a link board, and how they are numbered.

Cells are numbered row by row, the ring outside the board included, so that
`divmod(cell, stride)` is the (row, column) that a person sees. That is called the cell's place.
"""

from collections.abc import Sequence
from typing import TypeAlias

from core.board import Cell

EMPTY = ""
"""The label of a cell that has no tile."""

# An `occupied` array holds one of these bytes for each cell, so that it can be searched quickly.
FREE = 0
TILE = 1
STONE = 2

Pair: TypeAlias = tuple[int, int]
"""The cells of two tiles."""


class Grid:
    """A grid holds a tile's label, or `EMPTY`, for each cell. A stone's cell has no tile."""

    def __init__(self, cells: Sequence[str], stride: int, stones: frozenset[int]) -> None:
        self.cells = cells
        self.stride = stride
        """The number of cells in a row, with the ring on both sides."""
        self.stones = stones

    @property
    def height(self) -> int:
        return len(self.cells) // self.stride - 2

    @property
    def width(self) -> int:
        return self.stride - 2

    def place(self, cell: int) -> Cell:
        """Return the row and the column of a numbered cell."""
        return divmod(cell, self.stride)

    def cell_at(self, place: Cell) -> int:
        """Return the number of the cell at a row and a column."""
        return place[0] * self.stride + place[1]

    def is_blocked(self, cell: int) -> bool:
        """Return whether a tile or a stone stands in a cell."""
        return bool(self.cells[cell]) or cell in self.stones
