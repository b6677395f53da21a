"""One pair without a search.

A path with two corners is a ray from each tile, and a bridge between the two rays:

    A ──┬───         Each row is an integer with a bit for each tile, so the columns that both
      # │ #          rays reach are one AND, and each row between them strikes out its own.
     ───┴── B        Then the same again, with rows and columns swapped.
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

BOTH = 0b101
"""A cell's two neighbours in a line, as bits."""


def span(line: int, position: int) -> int:
    """The bits of `position` and of the free cells on both sides of it."""
    beyond = line & -2 << position
    return (beyond & -beyond) - (1 << (line & (1 << position) - 1).bit_length())


def bridges(lines: Sequence[int], line_a: int, at_a: int, line_b: int, at_b: int) -> int:
    """The positions at which a clear bridge joins the rays along two lines, as bits."""
    if line_a > line_b:
        line_a, at_a, line_b, at_b = line_b, at_b, line_a, at_a
    clear = span(lines[line_a], at_a)
    while (line_a := line_a + 1) < line_b:
        if not (clear := clear & ~lines[line_a]):
            return 0
    return clear & span(lines[line_b], at_b)


class Rays:
    """The rows and columns of a board as bit masks, with a fence where paths must stop."""

    def __init__(self, tiles: Tiles, open_border: bool) -> None:
        def fenced(lines: Sequence[int], length: int) -> list[int]:
            fence = 1 << length + 2 if open_border else 1 | 1 << length + 1
            return [line | fence for line in lines]

        self.rows = fenced(tiles.masks[0], tiles.width)
        self.columns = fenced(tiles.masks[1], tiles.height)

    def joins(self, a: Cell, b: Cell) -> bool:
        """Whether a path with at most two corners runs between two cells, whatever they hold."""
        (row_a, column_a), (row_b, column_b), rows, columns = a, b, self.rows, self.columns
        # On a full board most tiles are boxed in, and can join only a neighbour.
        if (
            rows[row_a] >> column_a - 1 & columns[column_a] >> row_a - 1 & BOTH == BOTH
            or rows[row_b] >> column_b - 1 & columns[column_b] >> row_b - 1 & BOTH == BOTH
        ):
            return abs(row_a - row_b) + abs(column_a - column_b) == 1
        if bridges(rows, row_a, column_a, row_b, column_b):
            return True
        return bridges(columns, column_a, row_a, column_b, row_b) > 0

    def route(self, a: Cell, b: Cell) -> Path | None:
        """The path with the fewest corners, and the shortest of those."""
        (row_a, column_a), (row_b, column_b) = a, b
        paths = []
        if columns := bridges(self.rows, row_a, column_a, row_b, column_b):
            column = _nearest(columns, column_a, column_b)
            paths.append((a, (row_a, column), (row_b, column), b))
        if rows := bridges(self.columns, column_a, row_a, column_b, row_b):
            row = _nearest(rows, row_a, row_b)
            paths.append((a, (row, column_a), (row, column_b), b))
        if len(paths) < 2:
            return corners_only(paths[0]) if paths else None
        return min(map(corners_only, paths), key=_cost)

    def flip(self, place: Cell) -> None:
        """Take a tile away, or put one on an empty cell."""
        row, column = place
        self.rows[row] ^= 1 << column
        self.columns[column] ^= 1 << row

    def copy(self) -> Self:
        twin = copy(self)
        twin.rows, twin.columns = self.rows.copy(), self.columns.copy()
        return twin

    def lift(self, place: Cell) -> None:
        """Take a tile away."""
        row, column = place
        self.rows[row] &= ~(1 << column)
        self.columns[column] &= ~(1 << row)


def _cost(path: Path) -> tuple[int, int]:
    """Orders paths by their corners, and then by their length."""
    return len(path), sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(path))


def _nearest(positions: int, a: int, b: int) -> int:
    """Of a set of bits, `a` or `b` if it is there, else one nearest to lying between them."""
    for end in a, b:
        if positions >> end & 1:
            return end
    low, high = min(a, b), max(a, b)
    below = (positions & (1 << high) - 1).bit_length() - 1
    beyond = positions & -1 << high
    above = (beyond & -beyond).bit_length() - 1
    return below if above < 0 or (below >= 0 and low - below <= above - high) else above


def ray_probe(board: Link, start: int, target: int) -> Work[list[int]]:
    pair, tiles, masks = (start, target), board.tiles, Rays(board.tiles, board.open_border)
    a, b = map(tiles.place, pair)
    for vertical, lines in enumerate((masks.rows, masks.columns)):
        ends = [place[::-1] if vertical else place for place in (a, b)]
        stride, shared = tiles.stride if vertical else 1, -1
        for cell, (line, position) in zip(pair, ends, strict=True):
            reach = span(lines[line], position)
            shared &= reach
            for tip in (reach & -reach).bit_length() - 1, reach.bit_length() - 1:
                yield Step.CAST, cell, cell + (tip - position) * stride
        if bridges(lines, *ends[0], *ends[1]) and (path := masks.route(a, b)):
            return [tiles.cell_at(point) for point in path]
        yield Step.NO_BRIDGE, vertical, shared.bit_count()
    return []


RAYS_CODE = CHECK_PAIR_CODE + Pseudocode(
    "for rows, then for columns:",
    ("  cast rays from both tiles", Step.CAST),
    "  look for a clear bridge:",
    ("    if there is one: done", Step.LINKED),
    ("    if not: go on", Step.NO_BRIDGE),
)
