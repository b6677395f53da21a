"""The speed tests for HDU 1175 and POJ 1101. A walled-in tile makes a search try everything."""

from itertools import pairwise, product
from random import Random

from core.board import HEADINGS, Cell
from puzzles.link.judges.statements import (
    HDU_GROUND,
    HDU_HEIGHT,
    HDU_MOST_QUERIES,
    HDU_WIDTH,
    POJ_GROUND,
    POJ_PIECE,
    POJ_SIDE,
)
from puzzles.shared.cases import Case, SpeedTest
from puzzles.shared.grid import cells_of, plain_rows, rows_of

ASKED_KIND = "17"
WALL_KIND = "7"


def hdu1175_speed_tests(random: Random) -> list[SpeedTest]:
    return [
        SpeedTest(
            "corner limit",
            "a nearly empty 30 × 30 board with walled-in tiles",
            "Prune at the third corner. Count the corners as the path grows, not when it arrives.",
            [nearly_empty(random, (30, 30), searches=12)],
        ),
        SpeedTest(
            "last leg",
            "a nearly empty 1,000 × 999 board with walled-in tiles",
            "After the second corner, go on only if the path heads straight for the target. Or "
            "keep a visited table, with the fewest corners for each cell and direction.",
            [nearly_empty(random, (HDU_HEIGHT, HDU_WIDTH), searches=4)],
        ),
        SpeedTest(
            "reading",
            "a full 1,000 × 999 board with 49 queries",
            "There is little to search here. Read with scanf or a buffered reader, and do not "
            "copy the board for each query.",
            [_full_board(random)],
        ),
    ]


def poj1101_speed_tests(random: Random) -> list[SpeedTest]:
    return [
        SpeedTest(
            "visited table",
            "a nearly empty 16 × 16 board with walled-in pieces",
            "Keep a visited table, with the fewest segments for each cell and direction. Mark "
            "an entry when it is queued, and never unmark it.",
            [_few_pieces(random, 16)],
        ),
        SpeedTest(
            "breadth first",
            f"4 boards of {POJ_SIDE} × {POJ_SIDE}, from nearly empty to a third full",
            "Search breadth first, a whole segment at a time, and stop at the target. A depth-"
            "first search visits a cell again whenever it finds a better way there.",
            [
                _few_pieces(random, POJ_SIDE),
                _scattered_pieces(random, share=0.1),
                _scattered_pieces(random, share=0.2),
                _scattered_pieces(random, share=0.33),
            ],
        ),
    ]


def nearly_empty(random: Random, size: Cell, searches: int) -> Case:
    """Return a case in which so many queries start in the open and cannot reach their end."""
    tiles = _spread_out(random, size, 7)
    free = tiles[:4]
    walled_in = tiles[4:]
    walls = _neighbours(walled_in)
    hopeless = random.sample(list(product(free, walled_in)), searches)
    # These are quick to answer, and vary the answers.
    quick = [(free[0], free[1]), (free[2], free[3]), (walled_in[0], free[0]), (free[0], walls[0])]
    case = Case(plain_rows(size, HDU_GROUND), queries=(*hopeless, *quick))
    return case.put(tiles, ASKED_KIND).put(walls, WALL_KIND)


def _full_board(random: Random) -> Case:
    """Return the largest case, in which each query names a tile and the one below it."""
    rows = [random.choices(("1", "10", "25"), k=HDU_WIDTH) for _ in range(HDU_HEIGHT)]
    upper_tiles = _spread_out(random, (HDU_HEIGHT, HDU_WIDTH), HDU_MOST_QUERIES - 1)
    upper_tiles.append((HDU_HEIGHT - 1, HDU_WIDTH))
    queries = [((row, column), (row + 1, column)) for row, column in upper_tiles]
    return Case(rows_of(rows), queries=tuple(queries))


def _few_pieces(random: Random, side: int) -> Case:
    inner = _spread_out(random, (side, side), 8)
    free = [(1, 1), (side, side), *inner[:3]]
    walled_in = inner[3:]
    hopeless = zip(free, walled_in, strict=True)
    case = Case(plain_rows((side, side), POJ_GROUND), queries=(*hopeless, *pairwise(free)))
    return case.put([*free, *walled_in, *_neighbours(walled_in)], POJ_PIECE)


def _scattered_pieces(random: Random, share: float) -> Case:
    size = POJ_SIDE, POJ_SIDE
    cells = cells_of(size)
    pieces = random.sample(cells, round(share * len(cells)))
    queries = tuple(zip(pieces[:5], pieces[5:10], strict=True))
    return Case(plain_rows(size, POJ_GROUND), queries=queries).put(pieces, POJ_PIECE)


def _neighbours(cells: list[Cell]) -> list[Cell]:
    return [(row + down, column + across) for row, column in cells for down, across in HEADINGS]


def _spread_out(random: Random, size: Cell, count: int) -> list[Cell]:
    """Return cells that are away from the edges, and far enough apart to be walled in."""

    def inner_lines(side: int) -> range:
        margin = side // 5
        return range(margin, side - margin, 3)

    height, width = size
    return random.sample(list(product(inner_lines(height), inner_lines(width))), count)
