"""Moving a cursor about a board."""

from core.board import Cell


def moved_within(cell: Cell, by: Cell, height: int, width: int) -> Cell:
    """Return the cell so many rows and columns away, or the nearest one that is on the board."""
    row = cell[0] + by[0]
    column = cell[1] + by[1]
    return max(1, min(row, height)), max(1, min(column, width))
