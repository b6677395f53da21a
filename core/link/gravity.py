"""How tiles fall. They fall along lanes, which are either the columns or the rows."""

from typing import Literal, TypeAlias

from core.link.grid import EMPTY, FREE, STONE, TILE, Grid, Pair

Gravity: TypeAlias = bool | Literal["up", "left", "right"]
"""Whether tiles fall, and which way if not down."""

FLOATING = bytes([TILE, FREE])
"""In a lane of an `occupied` array, this is a tile with an empty cell to fall into."""
_ONE_TILE = bytes([TILE])
_ONE_STONE = bytes([STONE])


class Lanes:
    """The lanes of a board, numbered from 1. Each is read in the direction that its tiles fall."""

    def __init__(self, grid: Grid, gravity: Gravity) -> None:
        self._stride = grid.stride
        self._are_rows = gravity in ("left", "right")
        self._is_reversed = gravity in ("left", "up")
        self._length = grid.width if self._are_rows else grid.height
        count = grid.height if self._are_rows else grid.width
        self.numbers = range(1, count + 1)

    def __getitem__(self, number: int) -> slice:
        """Return the cells of a lane, without the ring."""
        if self._are_rows:
            step = 1
            ring_before = number * self._stride
        else:
            step = self._stride
            ring_before = number
        ring_after = ring_before + (self._length + 1) * step
        if self._is_reversed:
            return slice(ring_after - step, ring_before, -step)
        return slice(ring_before + step, ring_after, step)

    def locate(self, cell: int) -> tuple[int, int]:
        """Return the number of a cell's lane, and the cell's index in that lane."""
        row, column = divmod(cell, self._stride)
        number, position = (row, column) if self._are_rows else (column, row)
        index = self._length - position if self._is_reversed else position - 1
        return number, index


def settled(labels: list[str], occupied: bytearray) -> tuple[list[str], bytearray]:
    """Return a lane's labels and `occupied` bytes, once each tile has fallen as far as it can."""
    new_labels: list[str] = []
    new_stretches = []
    for stretch in occupied.split(_ONE_STONE):
        start = len(new_labels)
        tiles = list(filter(None, labels[start : start + len(stretch)]))
        gap = len(stretch) - len(tiles)
        new_labels += [EMPTY] * gap + tiles
        new_labels.append(EMPTY)  # the stone that they rest on
        new_stretches.append(bytes(gap) + _ONE_TILE * len(tiles))
    new_labels.pop()  # the last stretch rests on the edge
    return new_labels, bytearray(_ONE_STONE).join(new_stretches)


def settle_and_remove(
    lanes: Lanes, cells: list[str], occupied: bytearray, pairs: list[Pair]
) -> None:
    """Bring down all tiles in mid-air, and then remove each pair in turn, letting tiles fall.

    It changes `cells` and `occupied` in place, and copies only the lanes that change.
    """
    changing = {lanes.locate(cell)[0] for pair in pairs for cell in pair}
    changing.update(number for number in lanes.numbers if FLOATING in occupied[lanes[number]])
    copies = {number: settled(cells[lanes[number]], occupied[lanes[number]]) for number in changing}
    for pair in pairs:
        # The upper tile goes first, so that the lower one stays where it is.
        for number, index in sorted(map(lanes.locate, pair)):
            labels, filled = copies[number]
            top = filled.rfind(STONE, 0, index) + 1
            del labels[index]
            del filled[index]
            labels.insert(top, EMPTY)
            filled.insert(top, FREE)
    for number, (labels, filled) in copies.items():
        cells[lanes[number]] = labels
        occupied[lanes[number]] = filled
