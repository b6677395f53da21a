"""All the pairs that join, in one pass over the board.

The middle leg of a path lies in one gap: a run of empty cells in a row or a column. So the tiles
that look into the same gap, from its ends or from its sides, all join one another:

    . B . C
    A . . . D        A, B, C, D and E all see the gap in the middle row.
    . . E .

The equal tiles that see one gap are a *group*. Two rows of 2,000 equal tiles that face each other
are one group, but eight million pairs. So only a small board's pairs are ever held all at once.
"""

import re
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, compress, count
from operator import eq
from typing import TypeAlias

from core.link.grid import STONE, TILE
from core.link.rules import Link, Pair, Path, Tiles
from core.link.searches.position import Position
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.running.task import drain
from core.search import Work

CELLS_PER_EVENT = 4096
SMALL_BOARD = 1024
"""The most cells, with the ring, of a board whose pairs may all be held at once."""

# Effort is counted in cells that are looked at one by one. These steps work in bulk.
CELLS_SKIMMED_PER_EFFORT = 32
MEMBERS_COPIED_PER_EFFORT = 16
MEMBERS_COPIED_PER_LOOKUP = 8
"""Looking a group up takes as long as copying so many of its members."""

Arrangement: TypeAlias = Tiles | Position
GroupTaker: TypeAlias = Callable[[list[int]], object]
PartnersTaker: TypeAlias = Callable[[int, set[int]], object]
"""It is called with a tile's cell, and with the cells of the later tiles that it joins."""

_STONES_AS_TILES = bytes.maketrans(bytes([STONE]), bytes([TILE]))
# A gap of one cell adds nothing to the gap that crosses it, unless that is one cell too: a hole.
_LONG_GAP = re.compile(rb"\x00\x00+")
_ONE_CELL_GAP = re.compile(rb"\x01\x00(?=\x01)")
_END_OF_GROUP = 0
"""Cell 0 is in the ring, so it never holds a tile."""


def find_neighbours(tiles: Arrangement, found: Callable[[Pair], object]) -> Work[None]:
    """Call `found` with each two equal tiles that touch, and so need no gap."""
    labels = tiles.cells
    for start in range(0, len(labels), CELLS_PER_EVENT):
        if start:
            yield Step.SCAN, start, 0
        batch = labels[start : start + CELLS_PER_EVENT]
        for step in 1, tiles.stride:
            neighbours = labels[start + step : start + step + CELLS_PER_EVENT]
            for cell in compress(count(start), map(eq, batch, neighbours)):
                if labels[cell]:
                    found((cell, cell + step))


def find_groups(tiles: Arrangement, open_border: bool, found: GroupTaker) -> Work[None]:
    """Call `found` with each group of two tiles or more. Its cells are in reading order."""
    # A stone bounds a gap as a tile does, but has no kind.
    blocked = bytes(tiles.occupied).translate(_STONES_AS_TILES)
    yield from _groups_at_long_gaps(tiles, blocked, open_border, found)
    yield from _groups_at_holes(tiles, blocked, found)


def _groups_at_long_gaps(
    tiles: Arrangement, blocked: bytes, open_border: bool, found: GroupTaker
) -> Work[None]:
    stride = tiles.stride
    rows = [blocked[start : start + stride] for start in range(0, len(blocked), stride)]
    columns = [blocked[start::stride] for start in range(stride)]
    margin = 0 if open_border else 1
    effort = 0
    # `along` is the step from a cell to the next in its line, and `across` to the next line.
    for lines, crossing, along, across in (rows, columns, 1, stride), (columns, rows, stride, 1):
        effort_to_skim = len(crossing) // CELLS_SKIMMED_PER_EFFORT
        for line in range(margin, len(lines) - margin):
            for gap in _LONG_GAP.finditer(lines[line]):
                start, end = gap.span()
                onlookers = _onlookers(crossing, line, start, end, along, across)
                if len(onlookers) > 1:
                    _split_by_kind(tiles.cells, onlookers, found)
                effort += end - start + len(onlookers)
            effort += effort_to_skim
            if effort > CELLS_PER_EVENT:
                effort = 0
                yield Step.SCAN, line * across, 0


def _onlookers(
    crossing: list[bytes], line: int, start: int, end: int, along: int, across: int
) -> list[int]:
    """Return the blocked cells that see the gap from `start` to `end` in a line.

    `crossing` holds the lines at right angles to it.
    """
    cells = []
    if start > 0:
        cells.append(line * across + (start - 1) * along)
    if end < len(crossing):
        cells.append(line * across + end * along)
    for position in range(start, end):
        if TILE not in crossing[position]:
            continue
        before = crossing[position].rfind(TILE, 0, line)
        if before >= 0:
            cells.append(before * across + position * along)
        after = crossing[position].find(TILE, line)
        if after >= 0:
            cells.append(after * across + position * along)
    return cells


def _groups_at_holes(tiles: Arrangement, blocked: bytes, found: GroupTaker) -> Work[None]:
    """A hole is an empty cell that is blocked on all four sides."""
    stride = tiles.stride
    for start in range(0, len(blocked), CELLS_PER_EVENT):
        if start:
            yield Step.SCAN, start, 0
        # The pattern is three cells long, so it may end two cells into the next batch.
        for gap in _ONE_CELL_GAP.finditer(blocked, start, start + CELLS_PER_EVENT + 2):
            hole = gap.end() - 1
            if blocked[hole - stride] and blocked[hole + stride]:
                onlookers = [hole - stride, hole - 1, hole + 1, hole + stride]
                _split_by_kind(tiles.cells, onlookers, found)


def _split_by_kind(labels: Sequence[str], cells: list[int], found: GroupTaker) -> None:
    """Call `found` with the tiles of each kind that occurs more than once in these cells."""
    first_of_kind: dict[str, int] = {}
    groups: dict[int, list[int]] = {}
    for cell in cells:
        first = first_of_kind.setdefault(labels[cell], cell)
        if first != cell and labels[cell]:
            groups.setdefault(first, [first]).append(cell)
    for group in groups.values():
        found(sorted(group))


class Partners:
    """Holds the tiles that each tile joins, in a size that follows the board's, not the pairs'."""

    def __init__(self, tiles: Arrangement) -> None:
        self._tiles = tiles
        self._members = array("i", [_END_OF_GROUP])
        """The cells of all the groups, end to end."""
        # A tile's indices in `_members` form a linked list, which ends with the index 0.
        self._last_index_of_cell = array("i", [0]) * len(tiles.cells)
        self._earlier_index = array("i", [0])

    def add(self, group: Sequence[int]) -> None:
        """Record that these tiles, which are in reading order, all join one another."""
        for index, cell in enumerate(group, len(self._members)):
            self._earlier_index.append(self._last_index_of_cell[cell])
            self._last_index_of_cell[cell] = index
        self._members.extend((*group, _END_OF_GROUP))
        self._earlier_index.append(0)

    def has_any(self, cell: int) -> bool:
        """Return whether a cell holds a tile that joins another, earlier or later."""
        labels = self._tiles.cells
        if not labels[cell]:
            return False
        if self._last_index_of_cell[cell]:
            return True
        stride = self._tiles.stride
        neighbours = cell - stride, cell - 1, cell + 1, cell + stride
        return any(labels[neighbour] == labels[cell] for neighbour in neighbours)

    def visit(self, visitor: PartnersTaker, cells: range) -> Work[None]:
        """Call `visitor` for each tile among these cells that has later partners."""
        labels = self._tiles.cells
        members = self._members
        copied = 0
        for cell in compress(cells, labels[cells.start : cells.stop]):
            neighbours = cell + 1, cell + self._tiles.stride
            later = {neighbour for neighbour in neighbours if labels[neighbour] == labels[cell]}
            index = self._last_index_of_cell[cell]
            while index:
                end = members.index(_END_OF_GROUP, index)
                later.update(members[index + 1 : end])
                copied += MEMBERS_COPIED_PER_LOOKUP + end - index
                if copied > MEMBERS_COPIED_PER_EFFORT * CELLS_PER_EVENT:
                    copied = 0
                    yield Step.SCAN, cell, 0
                index = self._earlier_index[index]
            if later:
                visitor(cell, later)

    def visit_all(self, visitor: PartnersTaker) -> Work[None]:
        """Call `visitor` for each tile that has later partners, in reading order."""
        cells = range(len(self._tiles.cells))
        for start in cells[::CELLS_PER_EVENT]:
            if start:
                yield Step.SCAN, start, 0
            yield from self.visit(visitor, cells[start : start + CELLS_PER_EVENT])

    def count(self) -> Work[int]:
        """Return the number of pairs."""
        total = 0

        def tally(_cell: int, later: set[int]) -> None:
            nonlocal total
            total += len(later)

        yield from self.visit_all(tally)
        return total

    def __iter__(self) -> Iterator[Pair]:
        """Yield the pairs in reading order, holding those of only one tile at a time."""
        partners: list[int] = []

        def keep(_cell: int, later: set[int]) -> None:
            partners.extend(sorted(later))

        for cell in compress(count(), self._tiles.cells):
            drain(self.visit(keep, range(cell, cell + 1)))
            for partner in partners:
                yield cell, partner
            partners.clear()


def find_partners(tiles: Arrangement, open_border: bool) -> Work[Partners]:
    partners = Partners(tiles)
    yield from find_groups(tiles, open_border, partners.add)
    return partners


def first_pairs(tiles: Arrangement, open_border: bool, most: int) -> Work[list[Pair]]:
    """Return the pairs that join, in reading order, but no more than `most` of them."""
    if len(tiles.cells) > SMALL_BOARD:
        return (yield from _first_pairs_of_large_board(tiles, open_border, most))
    pairs: set[Pair] = set()
    yield from find_neighbours(tiles, pairs.add)
    yield from find_groups(tiles, open_border, lambda group: pairs.update(combinations(group, 2)))
    return sorted(pairs)[:most]


def _first_pairs_of_large_board(
    tiles: Arrangement, open_border: bool, most: int
) -> Work[list[Pair]]:
    pairs: list[Pair] = []

    def keep(cell: int, later: set[int]) -> None:
        room = most - len(pairs)
        pairs.extend((cell, partner) for partner in sorted(later)[:room])

    partners = yield from find_partners(tiles, open_border)
    for event in partners.visit_all(keep):
        if len(pairs) == most:
            break
        yield event
    return pairs


def all_paths(board: Link, partners: Partners | None = None) -> Iterator[Path]:
    """Yield a path for every pair that joins now, in reading order."""
    if partners is None:
        partners = drain(find_partners(board.tiles, board.open_border))
    rays = Rays(board.tiles, board.open_border)
    place = board.tiles.place
    for first, second in partners:
        path = rays.route(place(first), place(second))
        assert path is not None
        yield path
