"""What the searches for a path between two tiles share. Such a search is called a probe."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeAlias

from core.board import HEADINGS, Cell
from core.link.grid import Grid
from core.link.rules import Link, Path, corners_only
from core.link.steps import Step
from core.search import Impossible, Pseudocode, Search, Solved, Work
from core.words import format_cell

RIGHT, DOWN, LEFT, UP = HEADINGS
OPPOSITE = {RIGHT: LEFT, DOWN: UP, LEFT: RIGHT, UP: DOWN}
STILL = (0, 0)
"""The heading of a probe that has not moved yet."""

Tip: TypeAlias = tuple[int, Cell, int]
"""The front of a probe: its cell, its heading, and the number of corners that it has turned."""
Probe: TypeAlias = Callable[[Link, int, int], Work[list[int]]]
"""A probe returns the cells of a path, or at least its ends and corners, or [] if there is none."""


class Field(Protocol):
    """A probe moves over a field: a `Link` as it was dealt, or a `Position` later in the game."""

    @property
    def tiles(self) -> Grid: ...
    @property
    def area(self) -> tuple[range, range]: ...


def moves_from(board: Field, tip: Tip, headings: Iterable[Cell]) -> Iterator[Tip]:
    """Yield the tip that each heading leads to, unless that is off the board."""
    cell, last_heading, corners = tip
    stride = board.tiles.stride
    row, column = divmod(cell, stride)
    rows, columns = board.area
    for heading in headings:
        down, across = heading
        if row + down in rows and column + across in columns:
            neighbour = cell + down * stride + across
            is_straight = last_heading in (heading, STILL)
            yield neighbour, heading, corners if is_straight else corners + 1


def offset(board: Field, cell: int, target: int) -> Cell:
    """Return how many rows down, and how many columns across, the target lies from a cell."""
    row, column = board.tiles.place(cell)
    target_row, target_column = board.tiles.place(target)
    return target_row - row, target_column - column


def in_fixed_order(board: Field, tip: Tip, _target: int) -> Iterator[Tip]:
    """Try right, down, left and up, wherever the target is."""
    return moves_from(board, tip, HEADINGS)


def towards_target(board: Field, tip: Tip, target: int) -> Iterator[Tip]:
    """Head for the target's column, then for its row, then away from them. Never turn back."""
    cell, last_heading, _ = tip
    rows_off, columns_off = offset(board, cell, target)
    to_column = RIGHT if columns_off >= 0 else LEFT
    to_row = DOWN if rows_off >= 0 else UP
    if columns_off:
        headings = [to_column, to_row, OPPOSITE[to_row], OPPOSITE[to_column]]
    else:
        headings = [to_row, to_column, OPPOSITE[to_column], OPPOSITE[to_row]]
    if last_heading != STILL:
        headings.remove(OPPOSITE[last_heading])
    return moves_from(board, tip, headings)


def path_of(tiles: Grid, trail: list[int]) -> Path:
    """Return the ends and the corners of a trail of cells."""
    return corners_only([tiles.place(cell) for cell in trail])


def connect(probe: Probe, board: Link) -> Search:
    """Answer a board's question about one pair, with the given probe."""
    if board.connect is None:
        raise ValueError("this strategy needs a board with a pair to connect")
    start, target = map(board.tiles.cell_at, board.connect)
    mismatch = board.mismatch(*board.connect)
    if mismatch:
        yield Step.MISMATCH, start, target
        return Impossible(mismatch)
    trail = yield from probe(board, start, target)
    if not trail:
        ends = " to ".join(map(format_cell, board.connect))
        return Impossible(f"no path from {ends} has at most two corners")
    yield Step.LINKED, start, target
    return Solved((path_of(board.tiles, trail),), 1, optimal=True)


CHECK_PAIR_CODE = Pseudocode(("stop if the tiles differ", Step.MISMATCH))
