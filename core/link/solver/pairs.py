"""All the pairs that join, in one pass over the board.

The middle leg of a path lies in one gap: a run of empty cells in a row or a column. So the tiles
that look into the same gap, from its ends or from its sides, all join one another:

    . B . C
    A . . . D        A, B, C, D and E all see the gap in the middle row.
    . . E .
"""

import re
from itertools import compress, count
from operator import eq

from core.link.rules import Link, Pair, Path, Tiles
from core.link.searches.rays import Rays
from core.link.steps import Step
from core.search import Work
from core.search.task import finish

CELLS_PER_EVENT = 4096

# A gap of one cell adds nothing to the gap that crosses it, unless that is one cell too: a hole.
_LONG_GAP = re.compile(rb"\x00\x00+")
_PINCHED = re.compile(rb"\x01\x00(?=\x01)")


def joining_pairs(tiles: Tiles, open_border: bool) -> Work[set[Pair]]:
    kinds, stride = tiles.cells, tiles.stride
    occupied, ring = tiles.occupied, 0 if open_border else 1
    rows = [occupied[start : start + stride] for start in range(0, len(occupied), stride)]
    columns = [occupied[start::stride] for start in range(stride)]
    pairs: set[Pair] = set()

    def pair_up(seen: list[int]) -> None:
        groups: dict[str, tuple[int, ...]] = {}
        for cell in seen:
            if (kind := kinds[cell]) not in groups:
                groups[kind] = (cell,)
            else:
                pairs.update([(min(cell, other), max(cell, other)) for other in groups[kind]])
                groups[kind] += (cell,)

    effort = 0
    for lines, crossing, along, across in (rows, columns, 1, stride), (columns, rows, stride, 1):
        for cell in compress(count(), map(eq, kinds, kinds[along:])):
            if occupied[cell]:  # equal neighbours need no gap
                pairs.add((cell, cell + along))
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
                pair_up(seen)
                if (effort := effort + end - start + len(seen)) > CELLS_PER_EVENT:
                    effort = 0
                    yield Step.SCAN, origin + start * along, 0
    for number, pinch in enumerate(_PINCHED.finditer(occupied), 1):
        cell = pinch.end() - 1
        if occupied[cell - stride] and occupied[cell + stride]:
            pair_up([cell - stride, cell - 1, cell + 1, cell + stride])
        if number % CELLS_PER_EVENT == 0:
            yield Step.SCAN, cell, 0
    return pairs


def all_paths(board: Link) -> list[Path]:
    """A path for every pair that joins now, in reading order."""
    rays, place = Rays(board.tiles, board.open_border), board.tiles.place
    pairs = sorted(finish(joining_pairs(board.tiles, board.open_border)))
    return [path for a, b in pairs if (path := rays.route(place(a), place(b)))]
