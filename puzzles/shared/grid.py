"""A grid of symbols that is edited by making changed copies of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self, TypeAlias

from core.board import Cell

Rows: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class EditableGrid:
    """An editable grid holds a symbol for each cell, and need not be a valid board.

    Rows and columns count from 1. A subclass adds what goes with the grid, such as a header,
    and every edit carries that over. One that names cells extends `transposed` and
    `without_rows`, the two edits that move cells.
    """

    rows: Rows

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def size(self) -> Cell:
        return self.height, self.width

    def row_texts(self) -> tuple[str, ...]:
        """Return each row with its symbols joined."""
        return tuple(map("".join, self.rows))

    def cells(self) -> list[Cell]:
        """Return every cell, in reading order."""
        return cells_of(self.size)

    def holds(self, cell: Cell) -> bool:
        """Return whether the cell is on the grid."""
        row, column = cell
        return 1 <= row <= self.height and 1 <= column <= self.width

    def at(self, cell: Cell) -> str:
        """Return the symbol in a cell."""
        row, column = cell
        return self.rows[row - 1][column - 1]

    def find(self, symbol: str) -> list[Cell]:
        """Return the cells that hold a symbol, in reading order."""
        found: list[Cell] = []
        for row, symbols in enumerate(self.rows, 1):
            if symbol in symbols:
                found += [(row, column) for column, held in enumerate(symbols, 1) if held == symbol]
        return found

    def put(self, cells: Iterable[Cell], symbol: str) -> Self:
        """Return a copy with the symbol in these cells. It shares the rows that do not change."""
        changed: dict[int, list[str]] = {}
        for row, column in cells:
            if row not in changed:
                changed[row] = list(self.rows[row - 1])
            changed[row][column - 1] = symbol
        rows = list(self.rows)
        for row, symbols in changed.items():
            rows[row - 1] = tuple(symbols)
        return replace(self, rows=tuple(rows))

    def put_rectangle(self, corner: Cell, opposite: Cell, symbol: str) -> Self:
        """Return a copy with the symbol in every cell between two corners."""
        top, bottom = sorted((corner[0], opposite[0]))
        left, right = sorted((corner[1], opposite[1]))
        # Slices are quick, and a drag may cover a whole map at each move of the mouse.
        run = (symbol,) * (right - left + 1)
        middle = [row[: left - 1] + run + row[right:] for row in self.rows[top - 1 : bottom]]
        return replace(self, rows=(*self.rows[: top - 1], *middle, *self.rows[bottom:]))

    def resized(self, size: Cell, ground: str) -> Self:
        """Return a copy that is cut, or padded with `ground`, at the bottom and the right."""
        height, width = size
        padding = (ground,) * width
        kept = [(row + padding)[:width] for row in self.rows[:height]]
        added = [padding] * (height - len(kept))
        return replace(self, rows=(*kept, *added))

    def transposed(self) -> Self:
        """Return a copy whose rows are these columns."""
        return replace(self, rows=tuple(zip(*self.rows, strict=True)))

    def without_rows(self, dropped: range) -> Self:
        """Return a copy without the rows that have these numbers."""
        above = self.rows[: dropped.start - 1]
        below = self.rows[dropped.stop - 1 :]
        return replace(self, rows=above + below)

    def without_columns(self, dropped: range) -> Self:
        """Return a copy without the columns that have these numbers."""
        return self.transposed().without_rows(dropped).transposed()


def rows_of(rows: Iterable[Iterable[str]]) -> Rows:
    """Return rows of symbols, such as strings or lists, in the form that a grid holds."""
    return tuple(map(tuple, rows))


def plain_rows(size: Cell, ground: str) -> Rows:
    """Return rows that hold nothing but `ground`."""
    height, width = size
    return ((ground,) * width,) * height


def split_into_rows(symbols: Sequence[str], width: int) -> Rows:
    """Return the rows of a grid whose symbols are given in reading order."""
    return rows_of(symbols[start : start + width] for start in range(0, len(symbols), width))


def cells_of(size: Cell) -> list[Cell]:
    """Return every cell of a grid of this size, in reading order."""
    height, width = size
    return list(product(range(1, height + 1), range(1, width + 1)))


def transposed_cell(cell: Cell) -> Cell:
    """Return where a cell is once its grid has been transposed."""
    row, column = cell
    return column, row


def cell_without_rows(cell: Cell, dropped: range) -> Cell:
    """Return where a cell is once some other rows of its grid have been dropped."""
    row, column = cell
    if row >= dropped.stop:
        return row - len(dropped), column
    return cell
