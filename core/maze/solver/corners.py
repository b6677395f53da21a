"""The subgoal graph (Uras, Koenig and Hernández) of level ground with diagonal moves.

A cheapest walk need only bend at a corner: an open cell diagonally next to the tip of a wall.
Between two corners it is a line, made of some diagonal moves and then some straight ones.

    S . . . . . .
    . \\ - o . o .        o is a corner
    . . . . X . .
    . . . o . o .
"""

from array import array

from core.maze.solver.grid import Grid
from core.search import Work
from core.search.events import progress

WALL, CORNER, PLAIN = 0, 1, 2
DOWNWARDS = (1, 1), (1, -1)
ALL_WAYS = *DOWNWARDS, (-1, -1), (-1, 1)
_BIT = {(1, 1): 16, (1, -1): 32, (-1, -1): 64, (-1, 1): 128}


def _kind(mask: int) -> int:
    """At a corner, two straight moves are legal and the diagonal one between them is not."""
    sides = [(1 << way | 1 << (way + 1) % 4, 16 << way) for way in range(4)]
    if any(mask & both == both and not mask & between for both, between in sides):
        return CORNER
    return PLAIN if mask else WALL


_KINDS = bytes(map(_kind, range(256)))
_IS_STOP = bytes(kind != PLAIN for kind in range(256))


class Corners:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.kinds = grid.masks.translate(_KINDS)
        self.count = self.kinds.count(CORNER)
        self._by_row = self._by_column = b""
        """1 at each wall and corner, so that looking along a row or a column is one `find`."""
        self._height = len(self.kinds) // grid.stride

    def survey(self) -> Work[list[int]]:
        """Get ready for `in_sight`, and list the corners."""
        stride, stops = self.grid.stride, self.kinds.translate(_IS_STOP)
        yield progress()
        columns = b"".join([stops[column:-1:stride] for column in range(stride)])
        self._by_row, self._by_column = stops, columns
        yield progress()
        cells, cell = [], 0
        while (cell := self.kinds.find(CORNER, cell + 1)) > 0:
            cells.append(cell)
        return cells

    def in_sight(self, cell: int, quarters: tuple[tuple[int, int], ...]) -> dict[int, int]:
        """The corners that a line from here reaches with no other in the way, and how far each is.

        Step along a diagonal, and look along the row and the column from each of its cells. No look
        need go further than the one before: whatever lies beyond is reached by way of a corner.
        """
        grid, kinds, height = self.grid, self.kinds, self._height
        stride, masks, unit, slant = grid.stride, grid.masks, grid.unit, grid.slant
        rows, columns, found = self._by_row, self._by_column, {}
        transposed = cell % stride * height + cell // stride
        for down, across in quarters:
            here, turned, length, bit = cell, transposed, 0, _BIT[down, across]
            wide, tall = stride, height
            while True:
                if wide > 1:
                    run = (
                        rows.find(1, here + 1) - here
                        if across > 0
                        else here - rows.rfind(1, 0, here)
                    )
                    if run < wide:
                        wide = run
                        if kinds[stop := here + run * across]:
                            found[stop] = length + run * unit
                if tall > 1:
                    if down > 0:
                        run = columns.find(1, turned + 1) - turned
                    else:
                        run = turned - columns.rfind(1, 0, turned)
                    if run < tall:
                        tall = run
                        if kinds[stop := here + run * down * stride]:
                            found[stop] = length + run * unit
                if not masks[here] & bit:
                    break
                here += down * stride + across
                turned += across * height + down
                length += slant
                if kinds[here] == CORNER:
                    found[here] = length
                    break
        return found

    def line(self, cell: int, to: int) -> "array[int]":
        """The cells of the line between the two, both included, whatever walls are on it."""
        cells = array("i", [cell])
        for offset, moves in self._legs(cell, to):
            if moves:
                cells.extend(range(cells[-1] + offset, cells[-1] + offset * (moves + 1), offset))
        return cells

    def is_clear(self, cell: int, to: int) -> bool:
        masks, offsets = self.grid.masks, self.grid.offsets
        for offset, moves in self._legs(cell, to):
            for _ in range(moves):
                if not masks[cell] >> offsets.index(offset) & 1:
                    return False
                cell += offset
        return True

    def _legs(self, cell: int, to: int) -> tuple[tuple[int, int], tuple[int, int]]:
        """The offset and the number of the diagonal moves, and then of the straight ones."""
        stride = self.grid.stride
        rows, columns = to // stride - cell // stride, to % stride - cell % stride
        down, across = stride if rows > 0 else -stride, 1 if columns > 0 else -1
        rows, columns = abs(rows), abs(columns)
        if rows > columns:
            return (down + across, columns), (down, rows - columns)
        return (down + across, rows), (across, columns - rows)
