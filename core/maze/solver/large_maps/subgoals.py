"""Level ground with diagonal moves has a subgoal graph (Uras, Koenig and Hernández).

A cheapest walk need only bend at a *subgoal*: an open cell diagonally next to the tip of a wall.
Between two subgoals it is a *line*, made of some diagonal moves and then some straight ones.

    S . . . . . .
    . \\ - o . o .        o is a subgoal
    . . . . X . .
    . . . o . o .

A look along a row or a column ends at a *stop*, which is a wall or a subgoal. The stops are kept as
bytes, once row by row and once column by column, so that each look is one call of `bytes.find`.
"""

from array import array
from collections.abc import Iterable

from core.board import Cell
from core.maze.solver.large_maps.grid import ALL_MASKS, BIT_OF, DIAGONAL_HEADINGS, Grid
from core.search import Work
from core.search.events import progress

WALL = 0
SUBGOAL = 1
PLAIN = 2
STOP = 1
DOWNWARDS = (1, 1), (1, -1)


def _kind_of(mask: int) -> int:
    """At a subgoal, two straight moves are legal and the diagonal one between them is not."""
    for down, across in DIAGONAL_HEADINGS:
        if mask & BIT_OF[down, 0] and mask & BIT_OF[0, across] and not mask & BIT_OF[down, across]:
            return SUBGOAL
    return PLAIN if mask else WALL


_MASK_TO_KIND = bytes(map(_kind_of, ALL_MASKS))
_KIND_TO_STOP = bytes.maketrans(bytes([WALL, SUBGOAL, PLAIN]), bytes([STOP, STOP, 0]))


class Subgoals:
    """This knows where a map's subgoals are, and the lines that join them."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.kinds = grid.masks.translate(_MASK_TO_KIND)
        self.count = self.kinds.count(SUBGOAL)
        self._column_length = len(self.kinds) // grid.stride
        self._stops_by_row = b""
        self._stops_by_column = b""

    def survey(self) -> Work[list[int]]:
        """Get ready for `in_sight`, and return the cells of the subgoals."""
        stride = self.grid.stride
        stops = self.kinds.translate(_KIND_TO_STOP)
        yield progress()
        self._stops_by_row = stops
        self._stops_by_column = b"".join([stops[column:-1:stride] for column in range(stride)])
        yield progress()
        cells = []
        cell = self.kinds.find(SUBGOAL)
        while cell >= 0:
            cells.append(cell)
            cell = self.kinds.find(SUBGOAL, cell + 1)
        return cells

    def in_sight(self, origin: int, headings: Iterable[Cell]) -> dict[int, int]:
        """Return the subgoals that a line from here reaches past no other, and how far each is.

        For each diagonal heading, this steps along the diagonal, and looks along the row and the
        column from each of its cells. No look need go further than the one before, since whatever
        lies beyond is reached by way of a subgoal.
        """
        kinds = self.kinds
        masks = self.grid.masks
        stride = self.grid.stride
        straight_length = self.grid.straight_length
        diagonal_length = self.grid.diagonal_length
        column_length = self._column_length
        by_row = self._stops_by_row
        by_column = self._stops_by_column
        origin_by_column = (origin % stride) * column_length + origin // stride
        found = {}
        for down, across in headings:
            diagonal_bit = BIT_OF[down, across]
            cell = origin
            cell_by_column = origin_by_column
            length = 0
            row_reach = stride
            column_reach = column_length
            while True:
                if row_reach > 1:
                    if across > 0:
                        moves = by_row.find(STOP, cell + 1) - cell
                    else:
                        moves = cell - by_row.rfind(STOP, 0, cell)
                    if moves < row_reach:
                        row_reach = moves
                        stop = cell + moves * across
                        if kinds[stop] == SUBGOAL:
                            found[stop] = length + moves * straight_length
                if column_reach > 1:
                    if down > 0:
                        moves = by_column.find(STOP, cell_by_column + 1) - cell_by_column
                    else:
                        moves = cell_by_column - by_column.rfind(STOP, 0, cell_by_column)
                    if moves < column_reach:
                        column_reach = moves
                        stop = cell + moves * down * stride
                        if kinds[stop] == SUBGOAL:
                            found[stop] = length + moves * straight_length
                if not masks[cell] & diagonal_bit:
                    break
                cell += down * stride + across
                cell_by_column += across * column_length + down
                length += diagonal_length
                if kinds[cell] == SUBGOAL:
                    found[cell] = length
                    break
        return found

    def line(self, origin: int, destination: int) -> "array[int]":
        """Return the cells of the line between the two, both included, whatever walls are on it."""
        cells = array("i", [origin])
        for offset, moves in self._legs(origin, destination):
            if moves:
                first = cells[-1] + offset
                cells.extend(range(first, first + offset * moves, offset))
        return cells

    def is_clear(self, origin: int, destination: int) -> bool:
        """Return whether every move of the line between the two is legal."""
        masks = self.grid.masks
        cell = origin
        for offset, moves in self._legs(origin, destination):
            for _ in range(moves):
                direction = self.grid.offsets.index(offset)
                if not (masks[cell] >> direction) & 1:
                    return False
                cell += offset
        return True

    def _legs(self, origin: int, destination: int) -> tuple[tuple[int, int], tuple[int, int]]:
        """Return the offset and the count of a line's diagonal moves, and of its straight ones."""
        stride = self.grid.stride
        rows = destination // stride - origin // stride
        columns = destination % stride - origin % stride
        vertical = stride if rows > 0 else -stride
        horizontal = 1 if columns > 0 else -1
        rows, columns = abs(rows), abs(columns)
        if rows > columns:
            return (vertical + horizontal, columns), (vertical, rows - columns)
        return (vertical + horizontal, rows), (horizontal, columns - rows)
