"""A board in the course of being cleared. A move costs only the cells that it changes."""

from collections.abc import Hashable, Iterator
from typing import TypeAlias

from core.link.rules import EMPTY, FLOATING, Grid, Lanes, Link, Pair, settled
from core.link.searches.rays import Rays
from core.search.events import Work, progress

LANES_PER_EVENT = 32

Lane: TypeAlias = tuple[int, list[str], bytearray, str]
"""Its number, its cells, which of them are occupied, and its key."""


class Position:
    """Moves are made and taken back in place."""

    def __init__(self, board: Link) -> None:
        dealt = board.tiles
        self.area, self.open_border, self.gravity = board.area, board.open_border, board.gravity
        self.cells, self.stride = list(dealt.cells), dealt.stride
        self.tiles = Grid(self.cells, self.stride, dealt.stones)
        self.occupied, self.rays = bytearray(dealt.occupied), Rays(dealt, board.open_border)
        self.count, self.kinds = dealt.count, dict(dealt.kinds)
        self._lanes = Lanes(dealt, board.gravity)
        # What is left of each lane that has lost a tile.
        self._lane_keys = [""] * self._lanes.numbers.stop
        # For each move: its kind, its pair, and the lanes as they stood before they fell.
        self._made: list[tuple[str, Pair, list[Lane]]] = []

    @property
    def key(self) -> Hashable:
        """Two positions of one board have equal keys exactly when they have the same tiles."""
        return tuple(self._lane_keys if self.gravity else self.rays.rows)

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
        kind, fallen = self.cells[pair[0]], list[Lane]()
        self._set(pair, EMPTY)
        self.count, self.kinds[kind] = self.count - 2, self.kinds[kind] - 2
        if self.gravity:
            lanes = self._lanes
            changed = {lanes.locate(cell)[0] for cell in pair}
            # A board may start with tiles in mid-air: the first move brings them all down.
            for number in changed if self._made else lanes.numbers:
                inside = lanes[number]
                occupied = self.occupied[inside]
                if number in changed or FLOATING in occupied:
                    cells = self.cells[inside]
                    fallen.append((number, cells, occupied, self._lane_keys[number]))
                    if FLOATING in occupied:
                        cells, occupied = settled(cells, occupied)
                        self._set_lane(inside, cells, occupied)
                    if number in changed:
                        self._lane_keys[number] = repr(cells[occupied.find(1) :])
                    if len(fallen) % LANES_PER_EVENT == 0:
                        yield progress()
        self._made.append((kind, pair, fallen))

    def restore(self) -> Work[None]:
        """Take back the last move."""
        kind, pair, fallen = self._made.pop()
        for done, (number, cells, occupied, self._lane_keys[number]) in enumerate(fallen, 1):
            self._set_lane(self._lanes[number], cells, occupied)
            if done % LANES_PER_EVENT == 0:
                yield progress()
        self._set(pair, kind)
        self.count, self.kinds[kind] = self.count + 2, self.kinds[kind] + 2

    def _set(self, pair: Pair, kind: str) -> None:
        for cell in pair:
            self.cells[cell], self.occupied[cell] = kind, bool(kind)
            self.rays.flip(divmod(cell, self.stride))

    def _set_lane(self, inside: slice, cells: list[str], occupied: bytearray) -> None:
        changes = int.from_bytes(self.occupied[inside]) ^ int.from_bytes(occupied)
        self.cells[inside], self.occupied[inside] = cells, occupied
        while changes:  # a byte for each cell, the last one lowest
            bit = changes.bit_length() - 1
            self.rays.flip(divmod(inside.stop - inside.step * (1 + bit // 8), self.stride))
            changes ^= 1 << bit
