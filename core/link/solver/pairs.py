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

from core.link.rules import Link, Pair, Path, Tiles
from core.link.searches.position import Position
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.running.task import drain
from core.search import Work

CELLS_PER_EVENT = 4096
SMALL_BOARD = 1024
"""In cells, with the ring."""

Arrangement: TypeAlias = Tiles | Position

# A gap of one cell adds nothing to the gap that crosses it, unless that is one cell too: a hole.
_LONG_GAP = re.compile(rb"\x00\x00+")
_PINCHED = re.compile(rb"\x01\x00(?=\x01)")


def find_neighbours(tiles: Arrangement, found: Callable[[Pair], object]) -> Work[None]:
    """Equal neighbours, which need no gap."""
    kinds = tiles.cells
    for start in range(0, len(kinds), CELLS_PER_EVENT):
        if start:
            yield Step.SCAN, start, 0
        some = kinds[start : start + CELLS_PER_EVENT]
        for step in 1, tiles.stride:
            beside = kinds[start + step : start + step + CELLS_PER_EVENT]
            for cell in compress(count(start), map(eq, some, beside)):
                if kinds[cell]:
                    found((cell, cell + step))


def find_groups(
    tiles: Arrangement, open_border: bool, found: Callable[[list[int]], object]
) -> Work[None]:
    """Each group of two or more, in reading order within itself."""
    kinds, stride = tiles.cells, tiles.stride
    # A stone bounds a gap as a tile does, but has no kind.
    occupied, ring = bytes(tiles.occupied).replace(b"\2", b"\1"), 0 if open_border else 1
    rows = [occupied[start : start + stride] for start in range(0, len(occupied), stride)]
    columns = [occupied[start::stride] for start in range(stride)]

    def sort_by_kind(seen: list[int]) -> None:
        first: dict[str, int] = {}
        groups: dict[int, list[int]] = {}
        for cell in seen:
            if (leader := first.setdefault(kinds[cell], cell)) != cell and kinds[cell]:
                groups.setdefault(leader, [leader]).append(cell)
        for group in groups.values():
            found(sorted(group))

    effort = 0
    for lines, crossing, along, across in (rows, columns, 1, stride), (columns, rows, stride, 1):
        for line in range(ring, len(lines) - ring):
            origin = line * across
            for gap in _LONG_GAP.finditer(lines[line]):
                start, end = gap.span()
                seen = [origin + at * along for at in (start - 1, end) if 0 <= at < len(crossing)]
                for at in range(start, end):
                    if (side := crossing[at].rfind(1, 0, line)) >= 0:
                        seen.append(at * along + side * across)
                    if (side := crossing[at].find(1, line)) >= 0:
                        seen.append(at * along + side * across)
                sort_by_kind(seen)
                effort += end - start + len(seen)
            if (effort := effort + len(crossing) // 32) > CELLS_PER_EVENT:
                effort = 0
                yield Step.SCAN, origin, 0
    for start in range(0, len(occupied), CELLS_PER_EVENT):
        if start:
            yield Step.SCAN, start, 0
        for pinch in _PINCHED.finditer(occupied, start, start + CELLS_PER_EVENT + 2):
            cell = pinch.end() - 1
            if occupied[cell - stride] and occupied[cell + stride]:
                sort_by_kind([cell - stride, cell - 1, cell + 1, cell + stride])


class Partners:
    """For each tile, the later ones that it joins. Its size follows the board's, not the pairs'."""

    def __init__(self, tiles: Arrangement) -> None:
        self._tiles = tiles
        self._members = array("i", [0])  # the groups end to end, each closed by a 0
        # Each tile's places in that array are a linked list.
        self._latest, self._earlier = array("i", [0]) * len(tiles.cells), array("i", [0])

    def add(self, group: Sequence[int]) -> None:
        for place, cell in enumerate(group, len(self._members)):
            self._earlier.append(self._latest[cell])
            self._latest[cell] = place
        self._members.extend((*group, 0))
        self._earlier.append(0)

    def has_any(self, cell: int) -> bool:
        """Whether a tile joins another, earlier or later."""
        kinds, stride = self._tiles.cells, self._tiles.stride
        around = cell - stride, cell - 1, cell + 1, cell + stride
        return bool(
            self._latest[cell] or (kinds[cell] and kinds[cell] in [kinds[n] for n in around])
        )

    def visit(self, visitor: Callable[[int, set[int]], object], cells: range) -> Work[None]:
        """Call `visitor` with each tile among these cells that has later partners, and those."""
        kinds, members, effort = self._tiles.cells, self._members, 0
        for cell in compress(cells, kinds[cells.start : cells.stop]):
            nearest = cell + 1, cell + self._tiles.stride
            later = {near for near in nearest if kinds[near] == kinds[cell]}
            place = self._latest[cell]
            while place:
                end = members.index(0, place)
                later.update(members[place + 1 : end])
                if (effort := effort + 8 + end - place) > 16 * CELLS_PER_EVENT:
                    effort = 0
                    yield Step.SCAN, cell, 0
                place = self._earlier[place]
            if later:
                visitor(cell, later)

    def visit_all(self, visitor: Callable[[int, set[int]], object]) -> Work[None]:
        cells = range(len(self._tiles.cells))
        for start in cells[::CELLS_PER_EVENT]:
            if start:
                yield Step.SCAN, start, 0
            yield from self.visit(visitor, cells[start : start + CELLS_PER_EVENT])

    def count(self) -> Work[int]:
        """The number of pairs."""
        total = 0

        def tally(_cell: int, later: set[int]) -> None:
            nonlocal total
            total += len(later)

        yield from self.visit_all(tally)
        return total

    def __iter__(self) -> Iterator[Pair]:
        """The pairs in reading order, holding those of only one tile at a time."""
        later: list[int] = []
        for cell in compress(count(), self._tiles.cells):
            drain(self.visit(lambda _cell, cells: later.extend(cells), range(cell, cell + 1)))
            yield from ((cell, other) for other in sorted(later))
            later.clear()


def find_partners(tiles: Arrangement, open_border: bool) -> Work[Partners]:
    partners = Partners(tiles)
    yield from find_groups(tiles, open_border, partners.add)
    return partners


def first_pairs(tiles: Arrangement, open_border: bool, most: int) -> Work[list[Pair]]:
    """So many of the pairs that join, or all if there are no more, in reading order."""
    if len(tiles.cells) <= SMALL_BOARD:
        found: set[Pair] = set()
        yield from find_neighbours(tiles, found.add)
        yield from find_groups(tiles, open_border, lambda g: found.update(combinations(g, 2)))
        return sorted(found)[:most]
    pairs: list[Pair] = []

    def keep(cell: int, later: set[int]) -> None:
        pairs.extend((cell, other) for other in sorted(later)[: most - len(pairs)])

    for event in (yield from find_partners(tiles, open_border)).visit_all(keep):
        if len(pairs) == most:
            break
        yield event
    return pairs


def all_paths(board: Link, partners: Partners | None = None) -> Iterator[Path]:
    """A path for every pair that joins now, in reading order."""
    rays, place = Rays(board.tiles, board.open_border), board.tiles.place
    for a, b in partners or drain(find_partners(board.tiles, board.open_border)):
        if path := rays.route(place(a), place(b)):
            yield path
