"""A grid holds a map's moves as lookup tables, with their lengths as whole numbers.

A *direction* is an index into `HEADINGS`. A cell's *mask* is a byte in which bit d is set if a move
in direction d is legal there. So the moves to try from a cell come from two lookups, by the
direction in which the search arrived and by the mask, and need no test for a wall.

    6 3 7
    2 . 0      the directions from the middle cell
    5 1 4
"""

from array import array
from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from core.board import HEADINGS as STRAIGHT_HEADINGS
from core.board import Cell
from core.maze.rules import Maze
from core.search import Work
from core.search.events import progress

FAR = 2**62
"""This is the distance to anywhere that has not been reached."""
DIAGONAL_HEADINGS: tuple[Cell, ...] = (1, 1), (1, -1), (-1, -1), (-1, 1)
HEADINGS = STRAIGHT_HEADINGS + DIAGONAL_HEADINGS
BIT_OF = {heading: 1 << direction for direction, heading in enumerate(HEADINGS)}
NO_DIRECTION = len(HEADINGS)
"""A search arrives at its first cell in this direction."""
ALL_MASKS = range(256)
_BITS_PER_CELL = 8

Move: TypeAlias = tuple[int, int, int]
"""A move is an offset, a length and a direction. Hot loops unpack a plain tuple fastest."""
MoveTable: TypeAlias = list[list[tuple[Move, ...]]]
"""`table[arrival][mask]` has the moves that are worth trying from a cell."""


class Grid:
    """A grid holds no reference to its `Terrain`, so that a weak dictionary can let go of both."""

    def __init__(self, maze: Maze, masks: bytes) -> None:
        self.masks = masks
        self.costs = maze.terrain.costs
        self.stride = maze.stride
        self.offsets = [down * self.stride + across for down, across in HEADINGS]
        self.open_cells = len(self.costs) - self.costs.count(0)
        prices = maze.terrain.prices
        self.least_price = prices[0]
        self.is_level = len(prices) == 1
        """Ground is level if every open cell has the same price."""
        self.is_octile = bool(maze.diagonal) and not maze.is_king
        """Whether there are diagonal moves that cost √2, and cut no corners."""
        if self.is_octile:
            lengths = whole_lengths(self.open_cells * prices[-1])
        elif maze.is_king:
            lengths = 1, 1
        else:
            lengths = 1, 2  # It takes two straight moves to go one cell diagonally.
        self.straight_length, self.diagonal_length = lengths

    def new_distances(self) -> memoryview:
        """Return `FAR` for every cell, as a view, which is quicker to write to than an array."""
        return memoryview(array("q", [FAR]) * len(self.costs))

    def move_table(self, has_tolls: bool) -> MoveTable:
        """Return the moves that are worth trying, by the direction of arrival and then by mask."""
        only_canonical = self.is_octile and self.is_level and not has_tolls
        offsets = tuple(self.offsets)
        return _move_table(offsets, self.straight_length, self.diagonal_length, only_canonical)

    def open_ground_estimate(self, door: int) -> Callable[[int], int]:
        """Return an h that is the distance on open ground, at the lowest price on the map."""
        stride = self.stride
        straight = self.straight_length * self.least_price
        diagonal_extra = self.diagonal_length * self.least_price - straight
        door_row, door_column = divmod(door, stride)

        def estimate(cell: int) -> int:
            rows = abs(cell // stride - door_row)
            columns = abs(cell % stride - door_column)
            if rows > columns:
                return rows * straight + columns * diagonal_extra
            return columns * straight + rows * diagonal_extra

        return estimate


def whole_lengths(most_diagonals: int) -> tuple[int, int]:
    """Return lengths for a straight and a diagonal move that rank walks exactly as 1 and √2 do.

    They are a convergent of √2: 2 and 3, 5 and 7, 12 and 17... Two walks could be ranked wrongly
    only if their difference in straight moves, over their difference in diagonal ones, lay between
    the convergent and √2. But every fraction there has a larger denominator than the convergent.
    """
    straight, diagonal = 2, 3
    while straight <= most_diagonals:
        straight, diagonal = straight + diagonal, 2 * straight + diagonal
    return straight, diagonal


def grid_of(maze: Maze) -> Work[Grid]:
    """Work out the masks of all the cells at once.

    The floor becomes one integer with a byte for each cell, so that one shift and one AND test the
    same neighbour of every cell.
    """
    floor = int.from_bytes(maze.floor, "little")
    masks = 0
    for direction, (down, across) in enumerate(HEADINGS if maze.diagonal else STRAIGHT_HEADINGS):
        must_be_open = {down * maze.stride + across}
        if not maze.is_king:  # Any other diagonal move needs the two cells beside it to be open.
            must_be_open |= {down * maze.stride, across} - {0}
        is_legal = floor
        for offset in must_be_open:
            is_legal &= _seen_at_offset(floor, offset)
        masks |= is_legal << direction
        yield progress()
    return Grid(maze, masks.to_bytes(len(maze.floor), "little"))


def _seen_at_offset(cells: int, offset: int) -> int:
    """Shift the bytes so that each cell has the byte of the cell at this offset from it."""
    if offset > 0:
        return cells >> (_BITS_PER_CELL * offset)
    return cells << (_BITS_PER_CELL * -offset)


@lru_cache(maxsize=8)
def _move_table(
    offsets: tuple[int, ...], straight_length: int, diagonal_length: int, only_canonical: bool
) -> MoveTable:
    moves: dict[int, Move] = {}
    for direction, heading in enumerate(HEADINGS):
        length = diagonal_length if heading in DIAGONAL_HEADINGS else straight_length
        moves[BIT_OF[heading]] = offsets[direction], length, direction
    moves_in = [tuple(move for bit, move in moves.items() if mask & bit) for mask in ALL_MASKS]
    table = []
    for arrival in HEADINGS:
        kept = _canonical_moves(arrival) if only_canonical else _onward_moves(arrival)
        table.append([moves_in[mask] for mask in kept])
    table.append(moves_in)  # After `NO_DIRECTION`, every legal move is worth trying.
    return table


def _onward_moves(arrival: Cell) -> list[int]:
    """Return each mask without the move that turns straight back, which no walk needs."""
    down, across = arrival
    back = BIT_OF[-down, -across]
    return [mask & ~back for mask in ALL_MASKS]


@cache
def _canonical_moves(arrival: Cell) -> list[int]:
    """Return, for each mask, the part of it that a canonical walk may need after this arrival.

    On level ground with diagonals, some cheapest walk is canonical: it makes its diagonal moves as
    early as it can, and so turns only round a wall.

        . . .      X * *      . * *
        > o *      > o *      . o *      o is the cell, and * a move to try
        . . .      . . .      / . .
    """
    down, across = arrival
    if arrival in DIAGONAL_HEADINGS:
        onward = BIT_OF[arrival] | BIT_OF[down, 0] | BIT_OF[0, across]
        return [mask & onward for mask in ALL_MASKS]
    kept = [mask & BIT_OF[arrival] for mask in ALL_MASKS]
    for side_down, side_across in (across, down), (-across, -down):
        behind_on_side = BIT_OF[side_down - down, side_across - across]
        turns = BIT_OF[side_down, side_across] | BIT_OF[side_down + down, side_across + across]
        for mask in ALL_MASKS:
            if not mask & behind_on_side:
                kept[mask] |= mask & turns
    return kept
