"""The small mazes by which a program's conventions are told apart, and their right answers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from core.board import Cell
from core.search.distances import SparseCosts, dijkstra
from puzzles.usercode.grid import WALL, Grid

DEAR = 9


class Probes(NamedTuple):
    """These are the mazes for one kind of program: some that have one path, and some with none."""

    solvable: Sequence[Grid]
    blocked: Sequence[Grid]


class ProbeSet(NamedTuple):
    """A set has probes for a program that is told its ends, and for one that joins two corners."""

    any_ends: Probes
    corners: Probes


def _grid(picture: str) -> Grid:
    """Return the grid whose rows are given. Without S and G, its ends are two corners."""
    rows = picture.split()
    cells = {symbol: (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    costs = tuple(
        tuple(WALL if symbol == "#" else int(symbol) if symbol.isdigit() else 1 for symbol in row)
        for row in rows
    )
    return Grid(costs, cells.get("S", (0, 0)), cells.get("G", (len(rows) - 1, len(rows[0]) - 1)))


def _transposed(grid: Grid) -> Grid:
    costs = tuple(zip(*grid.costs, strict=True))
    return Grid(costs, (grid.start[1], grid.start[0]), (grid.goal[1], grid.goal[0]))


def _turned(grid: Grid) -> Grid:
    def moved(cell: Cell) -> Cell:
        return cell[1], grid.height - 1 - cell[0]

    return Grid(tuple(zip(*grid.costs[::-1], strict=True)), moved(grid.start), moved(grid.goal))


def _all_turns(*pictures: str) -> list[Grid]:
    grids = []
    for grid in map(_grid, pictures):
        for _ in range(4):
            grids.append(grid)
            grid = _turned(grid)
    return grids


def _both_ways(*pictures: str) -> list[Grid]:
    return [grid for first in map(_grid, pictures) for grid in (first, _transposed(first))]


# Each of these has one path, which is a detour, so that only the right wall explains it. A path
# goes in only three directions, so a search that has lost one still solves some. The dead ends
# tell a path from the cells that were visited.
DETOURS = _all_turns("S#.. .#G# ...# #.##", "G#S. .#.# ...# .#..")
BLOCKED = _both_ways(".S#G #.#. #.#. ..#.", "S#.. ##G# ...# #.##")
CORNER_DETOURS = _both_ways(
    ".#... .#.#. ...#. #.##. ..##.", "..#... #.#.#. ..#.#. #...#. #.###. ..#..."
)
"""The two detours add different lengths, or a walk straight through the walls could fit both."""
CORNER_BLOCKED = _both_ways(".#... .#.#. ...## #.##. ..##.", "..#. #.#. ..#. .##.")
USUAL = ProbeSet(Probes(DETOURS, BLOCKED), Probes(CORNER_DETOURS, CORNER_BLOCKED))

SMALLEST = ProbeSet(
    Probes(_all_turns("SG", "S.G", "S# .G", ".SG"), _all_turns("S#G")),
    Probes(_both_ways("..", "...", ".# ..", "... #.# #.."), _both_ways(".#.", ".# ## #.")),
)
"""Even a search that goes back and forth solves some of these, and stops where it is walled in."""

EDGES = [
    *_all_turns("S#.. .#G# ...# #.##", "S#G .#. ...", "S#G", "S#.G .#.# ...#", "S..# #..G"),
    *_all_turns("SG", "S#. ##. ..G"),
]
"""These show a search that needs a square, or a wall all round."""
CORNER_OBLONGS = _both_ways(".#... ...#.", "..#. #... ###.", "..")
LARGE = _grid("S......... " + "#########. " * 8 + "#########G")
SAME_ENDS = Grid(((1, 1), (1, 1)), (0, 0), (0, 0))

COSTS = _both_ways("291 4#1 443", "381 3#1 332", "152 2#1 234", "561 7#1 111")
"""Each has two routes, whose costs differ by 1."""

DEAR_DETOUR = _grid("19999 ####9 99999 9#### 99991")
"""A program that takes the wall's symbol for one more cost will cut this short."""

SQUEEZES = _all_turns("S# #G")
OPEN_ROOMS = _all_turns("S.. ... ..G", "S. .G")
TWO_PATHS = _grid("S. .G")
FEWEST_IS_NOT_SHORTEST = _grid("....## ###... ...##. .##.#. ...#.. .#..#.")
"""If a diagonal move costs more than a straight one, the cheapest path here has a move more."""


@cache
def without_walls(grid: Grid) -> Grid:
    """Return a probe for a program that knows only costs, with a dear cell for each wall."""
    return grid._replace(costs=tuple(tuple(cost or DEAR for cost in row) for row in grid.costs))


@cache
def least_cost(grid: Grid, *, is_king: bool) -> float | None:
    def moves(cell: Cell) -> list[tuple[None, Cell, float]]:
        return [(None, near, grid.cost_at(near)) for near in grid.neighbours(cell, is_king=is_king)]

    costs: SparseCosts[Cell] = SparseCosts()
    reached = [cell for cell, _, _ in dijkstra(grid.start, moves, costs)]
    return costs[grid.goal] if grid.goal in reached else None
