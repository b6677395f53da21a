"""Whether one pair joins, found without a search.

A path with two corners is a ray from each tile, and a bridge between the two rays:

    A ──┬───         Each row is an integer with a bit for each tile, so the columns that both
      # │ #          rays reach are one AND, and each row between them strikes out its own.
     ───┴── B        Then the same is done again, with rows and columns swapped.

A *line* is a row or a column as such an integer, and a *position* is the number of a bit in it.
"""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import Self

from core.board import Cell
from core.link.rules import Link, Path, Tiles, corners_only
from core.link.searches.probe import CHECK_PAIR_CODE
from core.link.steps import Step
from core.search import Pseudocode, Work

BOTH_SIDES = 0b101
"""A cell's two neighbours in a line, once the line is shifted so that the cell is bit 1."""


def ray(line: int, position: int) -> int:
    """Return the bits of `position` and of the free cells on both sides of it."""
    blocked_after = line & (-2 << position)
    blocked_before = line & ((1 << position) - 1)
    end = blocked_after & -blocked_after  # its lowest bit
    start = 1 << blocked_before.bit_length()
    return end - start


def bridges(lines: Sequence[int], line1: int, position1: int, line2: int, position2: int) -> int:
    """Return, as bits, the positions at which a clear bridge joins the rays along two lines."""
    if line1 > line2:
        line1, line2 = line2, line1
        position1, position2 = position2, position1
    clear = ray(lines[line1], position1)
    between = line1 + 1
    while between < line2:
        clear &= ~lines[between]
        if not clear:
            return 0
        between += 1
    return clear & ray(lines[line2], position2)


class Rays:
    """Holds the rows and the columns of a board as lines, with a fence where paths must stop."""

    def __init__(self, tiles: Tiles, open_border: bool) -> None:
        rows, columns = tiles.masks
        self.rows = _fenced(rows, tiles.width, open_border)
        self.columns = _fenced(columns, tiles.height, open_border)

    def joins(self, start: Cell, end: Cell) -> bool:
        """Return whether a path with at most two corners joins two places, whatever they hold."""
        row1, column1 = start
        row2, column2 = end
        rows = self.rows
        columns = self.columns
        # On a full board most tiles are blocked on all four sides, and can join only a neighbour.
        if (
            (rows[row1] >> (column1 - 1)) & (columns[column1] >> (row1 - 1)) & BOTH_SIDES
        ) == BOTH_SIDES or (
            (rows[row2] >> (column2 - 1)) & (columns[column2] >> (row2 - 1)) & BOTH_SIDES
        ) == BOTH_SIDES:
            return abs(row1 - row2) + abs(column1 - column2) == 1
        if bridges(rows, row1, column1, row2, column2):
            return True
        return bridges(columns, column1, row1, column2, row2) > 0

    def route(self, start: Cell, end: Cell) -> Path | None:
        """Return the shortest of the paths with the fewest corners, or None if there is none."""
        row1, column1 = start
        row2, column2 = end
        paths = []
        clear_columns = bridges(self.rows, row1, column1, row2, column2)
        if clear_columns:
            column = _best_bridge(clear_columns, column1, column2)
            paths.append(corners_only((start, (row1, column), (row2, column), end)))
        clear_rows = bridges(self.columns, column1, row1, column2, row2)
        if clear_rows:
            row = _best_bridge(clear_rows, row1, row2)
            paths.append(corners_only((start, (row, column1), (row, column2), end)))
        if len(paths) == 2:
            return min(paths, key=_corners_then_length)
        return paths[0] if paths else None

    def flip(self, place: Cell) -> None:
        """Take a tile away, or put one on an empty cell."""
        row, column = place
        self.rows[row] ^= 1 << column
        self.columns[column] ^= 1 << row

    def lift(self, place: Cell) -> None:
        """Take a tile away, unless it has gone already."""
        row, column = place
        self.rows[row] &= ~(1 << column)
        self.columns[column] &= ~(1 << row)

    def copy(self) -> Self:
        twin = copy(self)
        twin.rows = self.rows.copy()
        twin.columns = self.columns.copy()
        return twin


def _fenced(lines: Sequence[int], length: int, open_border: bool) -> list[int]:
    """Block the ring at both ends of each line or, if the border is open, the cell beyond it."""
    far_ring = 1 << (length + 1)
    fence = far_ring << 1 if open_border else far_ring | 1
    return [line | fence for line in lines]


def _corners_then_length(path: Path) -> tuple[int, int]:
    length = sum(abs(start[0] - end[0]) + abs(start[1] - end[1]) for start, end in pairwise(path))
    return len(path), length


def _best_bridge(clear: int, position1: int, position2: int) -> int:
    """Choose among the positions whose bits are set in `clear`.

    A tile's own position saves a corner. Failing that, the best is the one with the least detour.
    """
    for position in position1, position2:
        if (clear >> position) & 1:
            return position
    low, high = sorted((position1, position2))
    before_high = clear & ((1 << high) - 1)
    after_high = clear & (-1 << high)
    if not after_high:
        return _highest(before_high)
    if not before_high:
        return _lowest(after_high)
    before = _highest(before_high)
    after = _lowest(after_high)
    return before if low - before <= after - high else after


def _lowest(bits: int) -> int:
    """Return the position of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def _highest(bits: int) -> int:
    """Return the position of the highest bit that is set."""
    return bits.bit_length() - 1


def ray_probe(board: Link, start: int, target: int) -> Work[list[int]]:
    """Do what `Rays.route` does, a ray at a time, so that it can be watched."""
    tiles = board.tiles
    rays = Rays(tiles, board.open_border)
    row1, column1 = tiles.place(start)
    row2, column2 = tiles.place(target)
    along_rows = False, rays.rows, (row1, column1), (row2, column2)
    along_columns = True, rays.columns, (column1, row1), (column2, row2)
    for is_vertical, lines, (line1, position1), (line2, position2) in along_rows, along_columns:
        step = tiles.stride if is_vertical else 1
        ray1 = ray(lines[line1], position1)
        ray2 = ray(lines[line2], position2)
        for cell, position, reach in (start, position1, ray1), (target, position2, ray2):
            yield Step.CAST, cell, cell + (_lowest(reach) - position) * step
            yield Step.CAST, cell, cell + (_highest(reach) - position) * step
        if bridges(lines, line1, position1, line2, position2):
            path = rays.route((row1, column1), (row2, column2))
            assert path is not None
            return [tiles.cell_at(point) for point in path]
        yield Step.NO_BRIDGE, int(is_vertical), (ray1 & ray2).bit_count()
    return []


RAYS_CODE = CHECK_PAIR_CODE + Pseudocode(
    "for rows, then for columns:",
    ("  cast rays from both tiles", Step.CAST),
    "  look for a clear bridge:",
    ("    if there is one: done", Step.LINKED),
    ("    if not: go on", Step.NO_BRIDGE),
)
