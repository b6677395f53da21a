"""What the searches for a path between two tiles share. Such a search is called a probe."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeAlias

from core.board import HEADINGS, Cell
from core.link.rules import Grid, Link, Path, corners_only
from core.link.steps import Step
from core.search import Impossible, Pseudocode, Search, Solved, Work
from core.words import format_cell

STILL = (0, 0)
"""The heading of a probe that has not moved yet."""

Tip: TypeAlias = tuple[int, Cell, int]
"""The front of a probe: its cell, its heading, and the corners that it has turned."""
Probe: TypeAlias = Callable[[Link, int, int], Work[list[int]]]
"""Finds a path with at most two corners: its cells, or just its ends and corners. [] if none."""


class Field(Protocol):
    """What a probe moves over: a `Link` as it was dealt, or a `Position` later in the game."""

    @property
    def tiles(self) -> Grid: ...
    @property
    def area(self) -> tuple[range, range]: ...


def moves_from(board: Field, tip: Tip, headings: Iterable[Cell]) -> Iterator[Tip]:
    """Where each heading leads, unless that is off the board."""
    (cell, came, corners), tiles = tip, board.tiles
    (row, column), (rows, columns) = tiles.place(cell), board.area
    for down, across in headings:
        if row + down in rows and column + across in columns:
            turns = came not in ((down, across), STILL)
            yield cell + down * tiles.stride + across, (down, across), corners + turns


def offset(board: Field, cell: int, target: int) -> Cell:
    """How many rows down, and columns across, the target lies."""
    (row, column), (target_row, target_column) = board.tiles.place(cell), board.tiles.place(target)
    return target_row - row, target_column - column


def in_fixed_order(board: Field, tip: Tip, _target: int) -> Iterator[Tip]:
    return moves_from(board, tip, HEADINGS)


def towards_target(board: Field, tip: Tip, target: int) -> Iterator[Tip]:
    """To the target's column, then to its row, then away from them. Never straight back."""
    cell, came, _ = tip
    rows_off, columns_off = offset(board, cell, target)
    across, down = (0, 1 if columns_off >= 0 else -1), (1 if rows_off >= 0 else -1, 0)
    best, second = (across, down) if columns_off else (down, across)
    headings = [best, second, (-second[0], -second[1]), (-best[0], -best[1])]
    if came != STILL:
        headings.remove((-came[0], -came[1]))
    return moves_from(board, tip, headings)


def path_of(tiles: Grid, trail: list[int]) -> Path:
    return corners_only([tiles.place(cell) for cell in trail])


def connect(probe: Probe, board: Link) -> Search:
    """Answer a board's question about one pair."""
    if board.connect is None:
        raise ValueError("this strategy needs a board with a pair to connect")
    a, b = map(board.tiles.cell_at, board.connect)
    if reason := board.mismatch(*board.connect):
        yield Step.MISMATCH, a, b
        return Impossible(reason)
    trail = yield from probe(board, a, b)
    if not trail:
        start, target = map(format_cell, board.connect)
        return Impossible(f"no path from {start} to {target} has at most two corners")
    yield Step.LINKED, a, b
    return Solved((path_of(board.tiles, trail),), 1, optimal=True)


CHECK_PAIR_CODE = Pseudocode(("stop if the tiles differ", Step.MISMATCH))
