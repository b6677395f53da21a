"""Link boards with stones and gravity, played out in full on rows of symbols."""

from functools import cache
from itertools import combinations

from tests.oracles.link import reach

EMPTY, STONE = "0", "X"
WAYS = {"off": None, "on": (1, 0), "up": (-1, 0), "left": (0, -1), "right": (0, 1)}


def blocks_of(grid):
    cells = (((r, c), each) for r, row in enumerate(grid, 1) for c, each in enumerate(row, 1))
    return {cell: symbol for cell, symbol in cells if symbol != EMPTY}


def pairs(grid, open_border):
    blocks, size = blocks_of(grid), (len(grid), len(grid[0]))
    return [
        (a, b)
        for a, b in combinations(blocks, 2)
        if blocks[a] == blocks[b] != STONE and b in reach(blocks, size, a, open_border)
    ]


def after(grid, pair, gravity):
    """Tiles fall one cell at a time, until none can."""
    blocks = {cell: symbol for cell, symbol in blocks_of(grid).items() if cell not in pair}
    rows, columns = range(1, len(grid) + 1), range(1, len(grid[0]) + 1)
    way, before = WAYS[gravity], None
    while way and blocks != before:
        before = dict(blocks)
        for (r, c), symbol in before.items():
            to = r + way[0], c + way[1]
            if symbol != STONE and to not in blocks and to[0] in rows and to[1] in columns:
                blocks[to] = blocks.pop((r, c))
    return tuple(tuple(blocks.get((r, c), EMPTY) for c in columns) for r in rows)


def is_cleared(grid):
    return set(blocks_of(grid).values()) <= {STONE}


def can_clear(grid, open_border, gravity):
    @cache
    def wins(grid):
        moves = pairs(grid, open_border)
        return is_cleared(grid) or any(wins(after(grid, pair, gravity)) for pair in moves)

    return wins(grid)


def clears(grid, paths, open_border, gravity):
    """Whether the ends of each path join in their turn, and only stones are left."""
    for a, *_, b in paths:
        blocks, size = blocks_of(grid), (len(grid), len(grid[0]))
        if blocks[a] != blocks[b] or blocks[a] == STONE:
            return False
        if b not in reach(blocks, size, a, open_border):
            return False
        grid = after(grid, (a, b), gravity)
    return is_cleared(grid)
