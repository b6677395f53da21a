"""A map's moves as lookup tables, with costs as whole numbers."""

from array import array
from collections.abc import Callable
from functools import cache, lru_cache

from core.maze.rules import Maze
from core.search import Work
from core.search.events import progress

FAR = 2**62
"""The distance to a place that has not been reached."""
DIRECTIONS = (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)
NO_DIRECTION = len(DIRECTIONS)
"""How a search arrives at its first cell."""

Move = tuple[int, int, int]
"""An offset, its length in units, and its place in `DIRECTIONS`."""


class Grid:
    """Holds no reference to the `Terrain`, so that a weak dictionary can let go of both."""

    def __init__(self, maze: Maze, masks: bytes) -> None:
        self.costs, self.stride, self.diagonal = maze.terrain.costs, maze.stride, maze.diagonal
        self.masks = masks
        """For each cell, a bit for each direction in which a move is legal."""
        prices = maze.terrain.prices
        self.least_price, self.is_level = prices[0], len(prices) == 1
        self.open_cells = len(self.costs) - self.costs.count(0)
        self.unit, self.slant = units(self.open_cells * prices[-1]) if maze.diagonal else (1, 2)
        """The length of a straight move, and the least that it takes to go one cell diagonally."""
        self.offsets = [down * self.stride + across for down, across in DIRECTIONS]

    def distances(self) -> memoryview:
        """`FAR` for every cell. A view is quicker to write to than the array itself."""
        return memoryview(array("q", [FAR]) * len(self.costs))

    def successors(self, canonical: bool) -> list[list[tuple[Move, ...]]]:
        """The moves worth trying, by the direction of arrival and then by the cell's mask."""
        return _successors(tuple(self.offsets), self.unit, self.slant, canonical)

    def open_ground_estimate(self, door: int) -> Callable[[int], int]:
        """The octile or Manhattan distance, at the lowest price on the map."""
        stride, unit = self.stride, self.unit * self.least_price
        extra = self.slant * self.least_price - unit
        door_row, door_column = divmod(door, stride)

        def estimate(cell: int) -> int:
            down, across = abs(cell // stride - door_row), abs(cell % stride - door_column)
            return down * unit + across * extra if down > across else across * unit + down * extra

        return estimate


def units(most_diagonals: int) -> tuple[int, int]:
    """Whole lengths for a straight and a diagonal move, which rank walks exactly as 1 and √2 do.

    They are a convergent of √2: 2 and 3, 5 and 7, 12 and 17... No fraction with a smaller
    denominator lies between a convergent and √2, and two walks could only be ranked wrongly if
    their difference in straight moves, over their difference in diagonal ones, were such a one.
    """
    straight, diagonal = 2, 3
    while straight <= most_diagonals:
        straight, diagonal = straight + diagonal, 2 * straight + diagonal
    return straight, diagonal


def grid_of(maze: Maze) -> Work[Grid]:
    """The map is one integer with a byte for each cell, so one shift looks at every neighbour."""
    floor, masks = int.from_bytes(maze.floor, "little"), 0
    for bit, (down, across) in enumerate(DIRECTIONS[: 8 if maze.diagonal else 4]):
        legal = floor
        for offset in {down * maze.stride, across, down * maze.stride + across} - {0}:
            legal &= floor >> 8 * offset if offset > 0 else floor << -8 * offset
        masks |= legal << bit
        yield progress()
    return Grid(maze, masks.to_bytes(len(maze.floor), "little"))


@cache
def _worth_trying(arrival: int, canonical: bool) -> list[int]:
    """For each mask, the part of it that a cheapest walk may need after this arrival.

    No walk turns straight back. On level ground with diagonals, some cheapest walk is also
    canonical: it makes its diagonal moves as early as it can, and so turns only round a wall.

        . . .      X * *      . * *
        > o *      > o *      . o *      o is the cell, and * a move to try
        . . .      . . .      / . .
    """
    if arrival == NO_DIRECTION:
        return list(range(256))
    bit = {direction: 1 << number for number, direction in enumerate(DIRECTIONS)}
    down, across = DIRECTIONS[arrival]
    if not canonical:
        return [mask & ~bit[-down, -across] for mask in range(256)]
    if down and across:
        return [mask & (bit[down, across] | bit[down, 0] | bit[0, across]) for mask in range(256)]
    kept = [mask & bit[down, across] for mask in range(256)]
    for row, column in (across, down), (-across, -down):
        turns = bit[row, column] | bit[row + down, column + across]
        for mask in range(256):
            if not mask & bit[row - down, column - across]:
                kept[mask] |= mask & turns
    return kept


@lru_cache(maxsize=8)
def _successors(
    offsets: tuple[int, ...], unit: int, slant: int, canonical: bool
) -> list[list[tuple[Move, ...]]]:
    moves = [(offset, unit if way < 4 else slant, way) for way, offset in enumerate(offsets)]
    by_mask = [tuple(move for move in moves if mask >> move[2] & 1) for mask in range(256)]
    arrivals = range(NO_DIRECTION + 1)
    return [[by_mask[mask] for mask in _worth_trying(way, canonical)] for way in arrivals]
