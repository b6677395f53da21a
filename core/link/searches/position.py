"""A board in the course of being cleared. A move costs only the cells that it changes."""

from collections.abc import Hashable, Iterator

from core.link.rules import EMPTY, FLOATING, Grid, Link, Pair
from core.link.searches.rays import Rays
from core.search.events import Work, progress

COLUMNS_PER_EVENT = 32


class Position:
    """Moves are made and taken back in place."""

    def __init__(self, board: Link) -> None:
        dealt = board.tiles
        self.area, self.open_border, self.gravity = board.area, board.open_border, board.gravity
        self.cells, self.stride = list(dealt.cells), dealt.stride
        self.tiles = Grid(self.cells, self.stride)
        self.occupied, self.rays = bytearray(dealt.occupied), Rays(dealt, board.open_border)
        self.count, self.kinds = dealt.count, dict(dealt.kinds)
        self._columns = [""] * self.stride  # what is left of each column that has lost a tile
        # For each move: its kind, its pair, and the columns as they stood before they fell.
        self._made: list[tuple[str, Pair, list[tuple[int, list[str], str]]]] = []

    @property
    def key(self) -> Hashable:
        """Two positions of one board have equal keys exactly when they have the same tiles."""
        return tuple(self._columns if self.gravity else self.rays.rows)

    def key_without(self, pair: Pair) -> Hashable:
        """The key after a move, where tiles do not fall."""
        rows = self.rays.rows.copy()
        for row, column in map(self.tiles.place, pair):
            rows[row] ^= 1 << column
        return tuple(rows)

    def in_reading_order(self) -> Iterator[int]:
        """The cells that hold a tile."""
        cell = 0
        while (cell := self.occupied.find(1, cell + 1)) >= 0:
            yield cell

    def of_its_kind(self, cell: int, count: int) -> Iterator[int]:
        """The next so many tiles that are equal to this one."""
        for _ in range(count):
            yield (cell := self.cells.index(self.cells[cell], cell + 1))

    def remove(self, pair: Pair) -> Work[None]:
        kind, fallen = self.cells[pair[0]], list[tuple[int, list[str], str]]()
        self._set(pair, EMPTY)
        self.count, self.kinds[kind] = self.count - 2, self.kinds[kind] - 2
        if self.gravity:
            changed = {cell % self.stride for cell in pair}
            # A board may start with tiles in mid-air: the first move brings them all down.
            for column in changed if self._made else range(1, self.stride - 1):
                inside = self.tiles.column(column)
                if column in changed or FLOATING in self.occupied[inside]:
                    before = self.cells[inside]
                    fallen.append((column, before, self._columns[column]))
                    stack = [*filter(None, before)]
                    self._set_column(column, [EMPTY] * (len(before) - len(stack)) + stack)
                    self._columns[column] = repr(stack) if column in changed else ""
                    if len(fallen) % COLUMNS_PER_EVENT == 0:
                        yield progress()
        self._made.append((kind, pair, fallen))

    def restore(self) -> Work[None]:
        """Take back the last move."""
        kind, pair, fallen = self._made.pop()
        for number, (column, before, self._columns[column]) in enumerate(fallen, 1):
            self._set_column(column, before)
            if number % COLUMNS_PER_EVENT == 0:
                yield progress()
        self._set(pair, kind)
        self.count, self.kinds[kind] = self.count + 2, self.kinds[kind] + 2

    def _set(self, pair: Pair, kind: str) -> None:
        for cell in pair:
            self.cells[cell], self.occupied[cell] = kind, bool(kind)
            self.rays.flip(divmod(cell, self.stride))

    def _set_column(self, column: int, cells: list[str]) -> None:
        inside, occupied = self.tiles.column(column), bytes(map(bool, cells))
        changes = int.from_bytes(self.occupied[inside]) ^ int.from_bytes(occupied)
        self.cells[inside], self.occupied[inside] = cells, occupied
        while changes:  # a byte for each row, the bottom one lowest
            bit = changes.bit_length() - 1
            self.rays.flip((len(cells) - bit // 8, column))
            changes ^= 1 << bit
