"""The speed tests for HDU 1175 and POJ 1101. A walled-in tile makes a search try everything."""

from dataclasses import replace
from itertools import pairwise, product
from random import Random

from core.board import HEADINGS, Cell
from puzzles.shared.cases import Case, Trial

LARGEST = 1000, 999
MOST_QUERIES = 49


def hdu1175_trials(random: Random) -> list[Trial]:
    return [
        Trial(
            "corner limit",
            "a nearly empty 30 × 30 board with walled-in tiles",
            "Prune at the third corner. Count the corners as the path grows, not when it arrives.",
            [nearly_empty(random, (30, 30), searches=12)],
        ),
        Trial(
            "last leg",
            "a nearly empty 1,000 × 999 board with walled-in tiles",
            "After the second corner, go on only if the path heads straight for the target. Or "
            "keep a visited table, with the fewest corners for each cell and direction.",
            [nearly_empty(random, LARGEST, searches=4)],
        ),
        Trial(
            "reading",
            "a full 1,000 × 999 board with 49 queries",
            "There is little to search here. Read with scanf or a buffered reader, and do not "
            "copy the board for each query.",
            [_crowded(random)],
        ),
    ]


def poj1101_trials(random: Random, side: int) -> list[Trial]:
    return [
        Trial(
            "visited table",
            "a nearly empty 16 × 16 board with walled-in pieces",
            "Keep a visited table, with the fewest segments for each cell and direction. Mark "
            "an entry when it is queued, and never unmark it.",
            [_few_pieces(random, 16)],
        ),
        Trial(
            "breadth first",
            f"4 boards of {side} × {side}, from nearly empty to a third full",
            "Search breadth first, a whole segment at a time, and stop at the target. A depth-"
            "first search visits a cell again whenever it finds a better way there.",
            [_few_pieces(random, side), *(_scattered(random, side, n) for n in (0.1, 0.2, 0.33))],
        ),
    ]


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + across) for down, across in HEADINGS]


def _spread_out(random: Random, size: Cell, count: int) -> list[Cell]:
    """Cells away from the edges, and far enough apart to be walled in."""
    rows, columns = (range(side // 5, side - side // 5, 3) for side in size)
    return random.sample(list(product(rows, columns)), count)


def nearly_empty(random: Random, size: Cell, searches: int) -> Case:
    """In `searches` of its queries, the path starts in the open and cannot reach its end."""
    cells = _spread_out(random, size, 7)
    free, hidden = cells[:4], cells[4:]
    tiles = dict.fromkeys(cells, "17") | {near: "7" for cell in hidden for near in _around(cell)}
    hopeless = random.sample(list(product(free, hidden)), searches)
    # These vary the answers.
    quick = [(free[0], free[1]), (free[2], free[3]), (hidden[0], free[0])]
    quick.append((free[0], _around(hidden[0])[0]))
    return replace(Case.filled(size, "0", tiles), queries=(*hopeless, *quick))


def _crowded(random: Random) -> Case:
    height, width = LARGEST
    rows = tuple(tuple(random.choices(("1", "10", "25"), k=width)) for _ in range(height))
    cells = [*_spread_out(random, LARGEST, MOST_QUERIES - 1), (height - 1, width)]
    return Case(rows, queries=tuple((cell, (cell[0] + 1, cell[1])) for cell in cells))


def _few_pieces(random: Random, side: int) -> Case:
    cells = _spread_out(random, (side, side), 8)
    free, hidden = [(1, 1), (side, side), *cells[:3]], cells[3:]
    pieces = [*free, *hidden, *(near for cell in hidden for near in _around(cell))]
    queries = *zip(free, hidden, strict=True), *pairwise(free)
    return replace(Case.filled((side, side), " ", dict.fromkeys(pieces, "X")), queries=queries)


def _scattered(random: Random, side: int, share: float) -> Case:
    cells = list(product(range(1, side + 1), range(1, side + 1)))
    pieces = random.sample(cells, round(share * len(cells)))
    queries = tuple(zip(pieces[:5], pieces[5:10], strict=True))
    return replace(Case.filled((side, side), " ", dict.fromkeys(pieces, "X")), queries=queries)
