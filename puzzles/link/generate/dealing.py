"""Deals that can be cleared: play a game with blank tiles, then paint each pair that left."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from core.board import HEADINGS, Cell, RuleError
from core.link.rules import DEFAULT_STONE, Link, Pair, Tiles
from core.link.searches.rays import Rays
from core.link.solver.auto import auto
from core.running.task import take
from core.search.batches import BATCH, collect
from core.search.events import Event, Work, progress
from core.search.outcomes import Solved
from core.words import format_cell, plural

TESTS_PER_EVENT = 200
MOST_TRIED = 40
"""How many tiles may be tried for a partner that is not their neighbour."""
FEWEST_GAMES, MOST_GAMES = 4, 40
TILES_PLAYED = 10_000
"""In all the random games together, so that a large layout gets fewer of them."""
CELLS_SEARCHED = 1_000_000
"""What the search that follows those games may spend: its events, times the board's cells."""


def stony_layout(height: int, width: int, stones: int, random: Random) -> Tiles:
    """Stones stand in pairs about the centre, so that they look placed and not spilt."""
    area = height * width
    cells = ["1"] * area
    for cell in [*random.sample(range(area // 2), stones // 2), *[area // 2] * (stones % 2)]:
        cells[cell] = cells[-1 - cell] = DEFAULT_STONE
    rows = [cells[start : start + width] for start in range(0, area, width)]
    return Tiles.from_rows(rows, DEFAULT_STONE)


def paints_for(board: Link, kinds: int) -> list[str]:
    """A number for each pair. None is the stones' symbol."""
    labels = [label for label in map(str, range(1, kinds + 2)) if label != board.stone]
    return [labels[pair % kinds] for pair in range(board.tiles.count // 2)]


def deal(board: Link, paints: list[str], random: Random) -> Work[Link]:
    """The board with a paint on each pair. Raises `RuleError` if its stones do not allow that."""
    random.shuffle(paints)
    painted = list(board.tiles.cells)
    for (a, b), paint in zip((yield from _pairs_that_clear(board, random)), paints, strict=True):
        painted[a] = painted[b] = paint
    return replace(board, tiles=replace(board.tiles, cells=tuple(painted)))


def _pairs_that_clear(board: Link, random: Random) -> Work[list[Pair]]:
    """The pairs of a winning game with blank tiles, by the cells in which they start.

    Without stones, any game wins: neighbours in a row always join or, if no row has two, tiles in
    successive rows do. Stones can strand a tile, which then goes first in the next game.
    """
    # A blank tile is labelled with its first cell, so that it can be traced after it falls.
    labels = (kind and str(cell) for cell, kind in enumerate(board.tiles.cells))
    board = replace(board, tiles=replace(board.tiles, cells=tuple((yield from collect(labels)))))
    stranded, total = Counter[str](), board.tiles.count // 2
    for game in range(min(MOST_GAMES, max(FEWEST_GAMES, TILES_PLAYED // board.tiles.count))):
        rest, pairs = board, list[Pair]()
        while move := (yield from _any_move(rest, stranded, random, progress(len(pairs), total))):
            pairs.append((int(rest.at(move[0])), int(rest.at(move[1]))))
            rest = rest.after([move])
            yield progress(len(pairs), total)
        if not rest.tiles.count:
            return pairs
        if not game:
            yield from _check_rooms(board)
        stranded.update(filter(None, rest.tiles.cells))
    return (yield from _searched_pairs(board))


def _any_move(
    board: Link, stranded: Counter[str], random: Random, so_far: Event
) -> Work[tuple[Cell, Cell] | None]:
    """Two blank tiles that join, and not neighbours if such a pair is found quickly."""
    blanks, rays = board.tiles, Rays(board.tiles, board.open_border)
    places = [blanks.place(tile.start()) for tile in re.finditer(b"\1", blanks.occupied)]
    random.shuffle(places)
    urgent = [place for place in places if board.at(place) in stranded] if stranded else []
    urgent.sort(key=lambda place: -stranded[board.at(place)])
    for tried, least_distance in (urgent[:MOST_TRIED], 1), (places[:MOST_TRIED], 2), (places, 1):
        for tests, (a, b) in enumerate(product(tried, places), 1):
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) >= least_distance and rays.joins(a, b):
                return a, b
            if tests % TESTS_PER_EVENT == 0:
                yield so_far
    return None


def _check_rooms(board: Link) -> Work[None]:
    """No tile and no path leaves a room that stones close off, so its tiles must pair up."""
    tiles, (rows, columns) = board.tiles, board.area
    seen = set(map(tiles.place, tiles.stones))
    for start in (tiles.place(tile.start()) for tile in re.finditer(b"\1", tiles.occupied)):
        room = [] if start in seen else [start]
        seen.add(start)
        for done, (row, column) in enumerate(room, 1):
            for down, across in HEADINGS:
                near = row + down, column + across
                if near not in seen and near[0] in rows and near[1] in columns:
                    seen.add(near)
                    room.append(near)
            if done % BATCH == 0:
                yield progress()
        if (count := sum(bool(board.at(place)) for place in room)) % 2:
            cause = f"stones close off {plural(count, 'tile')} at {format_cell(start)}"
            raise RuleError(f"no deal can be cleared: {cause}, and tiles leave in pairs.")


def _searched_pairs(board: Link) -> Work[list[Pair]]:
    """Some deal can be cleared exactly if the one in which all tiles are equal can."""
    equal = replace(board.tiles, cells=tuple(label and "1" for label in board.tiles.cells))
    events = CELLS_SEARCHED // len(equal.cells)
    outcome = yield from take(auto(replace(board, tiles=equal)), events)
    if outcome is None:
        raise RuleError(
            "no deal that can be cleared was found among these stones, though one may exist."
        )
    if not isinstance(outcome, Solved):
        raise RuleError("no deal can be cleared: stones keep some tiles apart, whatever the moves.")
    pairs = []
    for path in outcome.solution:
        pairs.append((int(board.at(path[0])), int(board.at(path[-1]))))
        board = board.after([path])
    return pairs
