"""A board in the course of being cleared. A move costs only the cells that it changes."""

from collections.abc import Hashable, Iterator
from typing import TypeAlias

from core.link.gravity import FLOATING, Lanes, settled
from core.link.grid import EMPTY, FREE, TILE, Grid, Pair
from core.link.rules import Link
from core.link.searches.rays import Rays
from core.search.events import Work, progress

LANES_PER_EVENT = 32

SavedLane: TypeAlias = tuple[int, list[str], bytearray, str]
"""A lane as it stood before its tiles fell: its number, labels, `occupied` bytes and key."""
MadeMove: TypeAlias = tuple[str, Pair, list[SavedLane]]
"""What it takes to undo a move: the kind of its tiles, their cells, and the lanes that changed."""


class Position:
    """A position makes moves and takes them back in place, as a depth-first search needs."""

    def __init__(self, board: Link) -> None:
        dealt = board.tiles
        self.area = board.area
        self.open_border = board.open_border
        self.gravity = board.gravity
        self.stride = dealt.stride

        # These all describe the tiles that are left, and change together.
        self.cells = list(dealt.cells)
        self.tiles = Grid(self.cells, self.stride, dealt.stones)
        self.occupied = bytearray(dealt.occupied)
        self.rays = Rays(dealt, board.open_border)
        self.count = dealt.count
        self.kinds = dict(dealt.kinds)

        self._lanes = Lanes(dealt, board.gravity)
        self._lane_keys = [""] * self._lanes.numbers.stop
        """By number, what is left of each lane that has lost a tile."""
        self._made: list[MadeMove] = []

    @property
    def key(self) -> Hashable:
        """Two positions of one board have equal keys exactly when they have the same tiles."""
        return tuple(self._lane_keys if self.gravity else self.rays.rows)

    def key_without(self, pair: Pair) -> Hashable:
        """Return the key that a move would lead to, on a board where tiles do not fall."""
        rows = self.rays.rows.copy()
        for row, column in map(self.tiles.place, pair):
            rows[row] ^= 1 << column
        return tuple(rows)

    def in_reading_order(self) -> Iterator[int]:
        """Yield the cells that hold a tile."""
        cell = self.occupied.find(TILE)
        while cell >= 0:
            yield cell
            cell = self.occupied.find(TILE, cell + 1)

    def next_of_kind(self, cell: int, count: int) -> Iterator[int]:
        """Yield the cells of the next `count` tiles that are equal to the one in `cell`."""
        for _ in range(count):
            cell = self.cells.index(self.cells[cell], cell + 1)
            yield cell

    def remove(self, pair: Pair) -> Work[None]:
        """Make a move. It is not checked."""
        kind = self.cells[pair[0]]
        self._set_pair(pair, EMPTY)
        self.count -= 2
        self.kinds[kind] -= 2
        saved_lanes = (yield from self._let_fall(pair)) if self.gravity else []
        self._made.append((kind, pair, saved_lanes))

    def restore(self) -> Work[None]:
        """Take back the last move."""
        kind, pair, saved_lanes = self._made.pop()
        for done, (number, labels, occupied, key) in enumerate(saved_lanes, 1):
            self._set_lane(self._lanes[number], labels, occupied)
            self._lane_keys[number] = key
            if done % LANES_PER_EVENT == 0:
                yield progress()
        self._set_pair(pair, kind)
        self.count += 2
        self.kinds[kind] += 2

    def _let_fall(self, removed: Pair) -> Work[list[SavedLane]]:
        """Let tiles fall after a move. Return the lanes that changed, as they stood before."""
        lanes = self._lanes
        shortened = {lanes.locate(cell)[0] for cell in removed}
        # A board may start with tiles in mid-air, and the first move brings them all down.
        numbers = shortened if self._made else lanes.numbers
        saved_lanes: list[SavedLane] = []
        for number in numbers:
            lane = lanes[number]
            occupied = self.occupied[lane]
            has_floating_tile = FLOATING in occupied
            if not has_floating_tile and number not in shortened:
                continue
            labels = self.cells[lane]
            saved_lanes.append((number, labels, occupied, self._lane_keys[number]))
            if has_floating_tile:
                labels, occupied = settled(labels, occupied)
                self._set_lane(lane, labels, occupied)
            if number in shortened:
                self._lane_keys[number] = repr(labels[occupied.find(TILE) :])
            if len(saved_lanes) % LANES_PER_EVENT == 0:
                yield progress()
        return saved_lanes

    def _set_pair(self, pair: Pair, label: str) -> None:
        """Put two tiles on empty cells or, with the label `EMPTY`, take two away."""
        for cell in pair:
            self.cells[cell] = label
            self.occupied[cell] = TILE if label else FREE
            self.rays.flip(divmod(cell, self.stride))

    def _set_lane(self, lane: slice, labels: list[str], occupied: bytearray) -> None:
        # This number has a byte for each cell, the last one lowest. It is 1 where a cell changes.
        changes = int.from_bytes(self.occupied[lane]) ^ int.from_bytes(occupied)
        self.cells[lane] = labels
        self.occupied[lane] = occupied
        while changes:
            bit = changes.bit_length() - 1
            cells_from_end = 1 + bit // 8
            self.rays.flip(divmod(lane.stop - lane.step * cells_from_end, self.stride))
            changes ^= 1 << bit
