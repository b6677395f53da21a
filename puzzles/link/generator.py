"""Deals that can be cleared: play a game with blank tiles, then paint each pair that left."""

import re
from dataclasses import replace
from itertools import product
from random import Random

from core.board import Cell, RuleError, check_size
from core.link.game import Turn
from core.link.rules import Link, Tiles
from core.link.searches.rays import Rays
from core.search.batches import collect
from core.search.events import Event, Work, progress
from core.words import plural
from puzzles.generating import Request
from puzzles.link.build import KINDS, LAYOUT, SIZE, build_link
from puzzles.link.formats import numbered
from puzzles.text.cells import split_cells
from puzzles.text.lines import Line, Lines, open_file

MOST_TILES = 2500
TESTS_PER_EVENT = 200
MOST_TRIED = 40
"""How many tiles may be tried for a partner that is not their neighbour."""


def generate_link(request: Request) -> Work[Link]:
    if source := LAYOUT.value_in(request.values):
        if "size" in request.values:
            raise RuleError("a layout has its own size. Give --layout or --size, not both.")
        layout = _read_layout(source)
    else:
        height, width = SIZE.value_in(request.values)
        check_size(height, width)
        _check_count(height * width)
        layout = Tiles.from_rows([["1"] * width] * height)
    _check_count(layout.count)
    pairs = layout.count // 2
    kinds = KINDS.value_in(request.values) or max(1, pairs // 2)
    if not 1 <= kinds <= pairs:
        cause = f"{plural(layout.count, 'tile')} cannot make {plural(kinds, 'kind')} of two or more"
        raise RuleError(f"{cause}. Ask for 1 to {pairs}.")
    blank = build_link(layout, request.header("Deal", "It can be cleared."))
    paints = [str(pair % kinds + 1) for pair in range(pairs)]
    return (yield from _deal(blank, paints, request.random()))


def _read_layout(source: str) -> Tiles:
    with open_file(source) as stream:
        lines = Lines(stream, source)
        kept, rows = split_cells(list(iter(lines.take_any, None)))
    with lines.blaming(Line(1, ""), kept):
        return Tiles.from_rows(numbered(rows))


def shuffle_turn(turn: Turn) -> Work[Turn]:
    return Turn((yield from shuffle(turn.board, Random())))


def shuffle(board: Link, random: Random) -> Work[Link]:
    """The same tiles in the same cells, in an order that can be cleared."""
    yield from board.tiles.take_stock()
    for kind, number in board.tiles.kinds.items():
        if number % 2:
            raise RuleError(f"no shuffle can be cleared: kind {kind} has an odd number of tiles.")
    _check_count(board.tiles.count)
    return (yield from _deal(board, sorted(board.tiles.kinds.elements())[::2], random))


def _check_count(tiles: int) -> None:
    if tiles % 2:
        cause = f"there is room for {plural(tiles, 'tile')}, an odd number"
        raise RuleError(f"{cause}, but tiles leave in pairs. Add a cell or take one away.")
    if not 0 < tiles <= MOST_TILES:
        raise RuleError(f"a deal cannot have {tiles:,} tiles. Make room for 2 to {MOST_TILES:,}.")


def _deal(board: Link, paints: list[str], random: Random) -> Work[Link]:
    random.shuffle(paints)
    painted = list(board.tiles.cells)
    # A blank tile is labelled with its first cell, so that it can be traced after it falls.
    labels = (kind and str(cell) for cell, kind in enumerate(painted))
    blanks = Tiles(tuple((yield from collect(labels))), board.tiles.stride)
    for done, paint in enumerate(paints):
        move = yield from _any_move(blanks, board.open_border, random, progress(done, len(paints)))
        a, b = map(blanks.cell_at, move)
        painted[int(blanks.cells[a])] = painted[int(blanks.cells[b])] = paint
        blanks = blanks.without([(a, b)], board.gravity)
        yield progress(done + 1, len(paints))
    return replace(board, tiles=Tiles(tuple(painted), blanks.stride))


def _any_move(
    blanks: Tiles, open_border: bool, random: Random, so_far: Event
) -> Work[tuple[Cell, Cell]]:
    """Two blank tiles that join, and not neighbours if such a pair is found quickly.

    Some two always join: neighbours in a row or, if no row has two, tiles in successive rows.
    """
    rays = Rays(blanks, open_border)
    places = [blanks.place(tile.start()) for tile in re.finditer(b"\1", blanks.occupied)]
    random.shuffle(places)
    for tried, least_distance in (places[:MOST_TRIED], 2), (places, 1):
        for tests, (a, b) in enumerate(product(tried, places), 1):
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) >= least_distance and rays.joins(a, b):
                return a, b
            if tests % TESTS_PER_EVENT == 0:
                yield so_far
    raise AssertionError("unreachable")
