"""Deals that can be cleared: play a game with blank tiles, then paint each pair that left."""

from dataclasses import replace
from itertools import product
from random import Random

from core.board import Cell, RuleError, check_size, counted
from core.link.rays import Rays
from core.link.rules import Link, Tiles
from puzzles.build import build_link
from puzzles.generate.request import Request
from puzzles.progress import Job, Progress

SIZE = 8, 10
MOST_TILES = 2500
MOST_TRIED = 40
"""How many tiles may be tried for a partner that is not their neighbour."""


def generate_link(request: Request) -> Job[Link]:
    if (layout := request.layout) is None:
        height, width = request.size or SIZE
        check_size(height, width)
        _check_count(height * width)
        layout = Tiles.from_rows([["1"] * width] * height)
    _check_count(layout.count)
    pairs = layout.count // 2
    kinds = max(1, pairs // 2) if request.kinds is None else request.kinds
    if not 1 <= kinds <= pairs:
        raise RuleError(
            f"{counted(layout.count, 'tile')} cannot make {counted(kinds, 'kind')} of two or more. "
            f"Ask for 1 to {pairs}."
        )
    blank = build_link(layout, request.settings("Deal", "It can be cleared."))
    paints = [str(pair % kinds + 1) for pair in range(pairs)]
    return (yield from _deal(blank, paints, request.random()))


def shuffle(board: Link, random: Random) -> Job[Link]:
    """The same tiles in the same cells, in an order that can be cleared."""
    for kind, number in board.tiles.kinds.items():
        if number % 2:
            raise RuleError(f"no shuffle can be cleared: kind {kind} has an odd number of tiles.")
    _check_count(board.tiles.count)
    return (yield from _deal(board, sorted(board.tiles.kinds.elements())[::2], random))


def _check_count(tiles: int) -> None:
    if tiles % 2:
        raise RuleError(
            f"there is room for {counted(tiles, 'tile')}, an odd number, but tiles leave in pairs. "
            "Add a cell or take one away."
        )
    if not 0 < tiles <= MOST_TILES:
        raise RuleError(f"a deal cannot have {tiles:,} tiles. Make room for 2 to {MOST_TILES:,}.")


def _deal(board: Link, paints: list[str], random: Random) -> Job[Link]:
    random.shuffle(paints)
    painted = list(board.tiles.cells)
    # A blank tile is labelled with its first cell, so that it can be traced after it falls.
    labels = (kind and str(cell) for cell, kind in enumerate(painted))
    blanks = Tiles(tuple(labels), board.tiles.stride)
    for done, paint in enumerate(paints):
        a, b = map(blanks.cell_at, _any_move(blanks, board.open_border, random))
        painted[int(blanks.cells[a])] = painted[int(blanks.cells[b])] = paint
        blanks = blanks.without([(a, b)], board.gravity)
        yield Progress(done + 1, len(paints))
    return replace(board, tiles=Tiles(tuple(painted), blanks.stride))


def _any_move(blanks: Tiles, open_border: bool, random: Random) -> tuple[Cell, Cell]:
    """Two blank tiles that join, and not neighbours if that is easily had.

    Some two always join: neighbours in a row or, if no row has two, tiles in successive rows.
    """
    rays = Rays(blanks, open_border)
    places = [blanks.place(cell) for cell, label in enumerate(blanks.cells) if label]
    random.shuffle(places)
    for tried, least_distance in (places[:MOST_TRIED], 2), (places, 1):
        for a, b in product(tried, places):
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) >= least_distance and rays.joins(a, b):
                return a, b
    raise AssertionError("unreachable")
