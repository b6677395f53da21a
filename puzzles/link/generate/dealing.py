"""Deals that can be cleared: play a game with blank tiles, then label each pair that left.

Any two blank tiles match. Each one carries the number of its first cell in place of a kind, so that
it can be traced after it falls.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from random import Random

from core.board import Cell, RuleError
from core.link.grid import TILE
from core.link.rules import DEFAULT_STONE, EMPTY, Link, Pair, Path, Tiles
from core.link.searches.rays import Rays
from core.link.solver.auto import auto
from core.running.task import take
from core.search.batches import collect
from core.search.distances import flood_fill
from core.search.events import Event, Work, progress
from core.search.outcomes import Solved
from core.words import format_cell, plural
from puzzles.link.faces import tile_name
from puzzles.shared.grid import split_into_rows

MOST_TILES = 2500
TESTS_PER_EVENT = 200
MOST_TRIED = 40
"""How many tiles may be tried for a partner that is not their neighbour."""
FEWEST_GAMES = 4
MOST_GAMES = 40
TILES_PLAYED = 10_000
"""The tiles of all the random games together, so that a large layout gets fewer games."""
CELLS_SEARCHED = 1_000_000
"""What the search that follows those games may spend: its events, times the board's cells."""

_ANY_TILE = "1"
_TILE_BYTE = re.compile(bytes([TILE]))


class NoDealError(RuleError):
    """No deal that can be cleared was found among a layout's stones. The caller knows the cure."""


def check_tile_count(tiles: int) -> None:
    """Raise `RuleError` unless so many tiles can be dealt."""
    if tiles % 2:
        room = f"there is room for {plural(tiles, 'tile')}, an odd number"
        raise RuleError(f"{room}, but tiles leave in pairs.", "Add a cell or take one away.")
    if not 0 < tiles <= MOST_TILES:
        cause = f"a deal cannot have {tiles:,} tiles."
        raise RuleError(cause, f"Make room for 2 to {MOST_TILES:,}.")


def stony_layout(height: int, width: int, stones: int, random: Random) -> Tiles:
    """Return a full rectangle. Its stones stand in pairs about the centre, to look placed."""
    area = height * width
    centre = area // 2
    stone_cells = random.sample(range(centre), stones // 2)
    if stones % 2:
        stone_cells.append(centre)
    cells = [_ANY_TILE] * area
    for cell in stone_cells:
        opposite = area - 1 - cell
        cells[cell] = cells[opposite] = DEFAULT_STONE
    return Tiles.from_rows(split_into_rows(cells, width), DEFAULT_STONE)


def labels_for_pairs(board: Link, kinds: int) -> list[str]:
    """Return a label for each pair of tiles. The labels are numbers, but not the stones' symbol."""
    numbers = map(str, range(1, kinds + 2))
    labels = [number for number in numbers if number != board.stone]
    return [labels[pair % kinds] for pair in range(board.tiles.count // 2)]


def deal(board: Link, labels: list[str], random: Random) -> Work[Link]:
    """Return the board with each label on one pair of its tiles, so that it can be cleared.

    Raise `NoDealError` if its stones do not allow that.
    """
    random.shuffle(labels)
    pairs = yield from _pairs_that_clear(board, random)
    cells = list(board.tiles.cells)
    for (first, second), label in zip(pairs, labels, strict=True):
        cells[first] = cells[second] = label
    return _relabelled(board, cells)


def shuffle(board: Link, random: Random) -> Work[Link]:
    """Return the same tiles in the same cells, in an order that can be cleared."""
    counts = yield from board.tiles.count_kinds()
    for kind, tiles in counts.items():
        if tiles % 2:
            name = tile_name(board, kind)
            raise RuleError(f"no shuffle can be cleared: kind {name} has an odd number of tiles.")
    check_tile_count(board.tiles.count)
    label_of_each_pair = sorted(counts.elements())[::2]
    try:
        return (yield from deal(board, label_of_each_pair, random))
    except NoDealError as error:
        raise RuleError(error.cause, "Undo some moves, or restart.") from None


def _pairs_that_clear(board: Link, random: Random) -> Work[list[Pair]]:
    """Return the pairs of a winning game with blank tiles, by the cells in which they start.

    Without stones, any game wins: neighbours in a row always join or, if no row has two, tiles in
    successive rows do. Stones can strand a tile, which then goes first in the next game.
    """
    labels = yield from collect(
        str(cell) if label else EMPTY for cell, label in enumerate(board.tiles.cells)
    )
    blank = _relabelled(board, labels)
    games = min(MOST_GAMES, max(FEWEST_GAMES, TILES_PLAYED // blank.tiles.count))
    times_stranded = Counter[str]()
    for game in range(games):
        pairs, left = yield from _random_game(blank, times_stranded, random)
        if left.count == 0:
            return pairs
        if game == 0:
            yield from _check_rooms(blank)
        times_stranded.update(filter(None, left.cells))
    return (yield from _searched_pairs(blank))


def _random_game(
    blank: Link, times_stranded: Counter[str], random: Random
) -> Work[tuple[list[Pair], Tiles]]:
    """Play until no two blank tiles join. Return the pairs, and the tiles that are left."""
    total = blank.tiles.count // 2
    pairs: list[Pair] = []
    board = blank
    while True:
        move = yield from _any_move(board, times_stranded, random, progress(len(pairs), total))
        if move is None:
            return pairs, board.tiles
        pairs.append(_first_cells(board, move))
        board = board.after([move])
        yield progress(len(pairs), total)


def _any_move(
    board: Link, times_stranded: Counter[str], random: Random, pause: Event
) -> Work[Path | None]:
    """Return two blank tiles that join, and not neighbours if such a pair is found quickly."""
    places = _tile_places(board.tiles)
    random.shuffle(places)
    urgent = []
    if times_stranded:
        urgent = [place for place in places if board.at(place) in times_stranded]
        urgent.sort(key=lambda place: -times_stranded[board.at(place)])

    rays = Rays(board.tiles, board.open_border)
    attempts = (urgent[:MOST_TRIED], 1), (places[:MOST_TRIED], 2), (places, 1)
    for starts, least_distance in attempts:
        for tests, (start, end) in enumerate(product(starts, places), 1):
            distance = abs(start[0] - end[0]) + abs(start[1] - end[1])
            if distance >= least_distance and rays.joins(start, end):
                return start, end
            if tests % TESTS_PER_EVENT == 0:
                yield pause
    return None


def _check_rooms(board: Link) -> Work[None]:
    """Refuse a room that stones close off round an odd number of tiles, as no path can leave it."""
    # A flood fill needs walls round the ring as well, so it gets a grid that is larger all round.
    stride = board.tiles.stride + 2

    def number_of(place: Cell) -> int:
        return (place[0] + 1) * stride + place[1] + 1

    rows, columns = board.area
    floor = bytearray((board.height + 4) * stride)
    for row in rows:
        left_edge = number_of((row, columns.start))
        floor[left_edge : left_edge + len(columns)] = bytes([True]) * len(columns)
    for stone in board.tiles.stones:
        floor[number_of(board.tiles.place(stone))] = False
    enclosed_floor = bytes(floor)

    places = _tile_places(board.tiles)
    uncounted = set(map(number_of, places))
    for place in places:
        if number_of(place) not in uncounted:
            continue
        flood = flood_fill(number_of(place), enclosed_floor, (1, stride, -1, -stride))
        room = yield from collect(cell for cell, _ in flood)
        tiles = uncounted.intersection(room)
        if len(tiles) % 2:
            cause = f"stones close off {plural(len(tiles), 'tile')} at {format_cell(place)}"
            raise NoDealError(f"no deal can be cleared: {cause}, and tiles leave in pairs.")
        uncounted -= tiles


def _searched_pairs(blank: Link) -> Work[list[Pair]]:
    """Search for a winning game. There is one exactly if a board of equal tiles can be cleared."""
    all_equal = _relabelled(blank, (_ANY_TILE if label else EMPTY for label in blank.tiles.cells))
    outcome = yield from take(auto(all_equal), CELLS_SEARCHED // len(blank.tiles.cells))
    if outcome is None:
        raise NoDealError(
            "no deal that can be cleared was found among these stones, though one may exist."
        )
    if not isinstance(outcome, Solved):
        raise NoDealError(
            "no deal can be cleared: stones keep some tiles apart, whatever the moves."
        )
    pairs = []
    board = blank
    for path in outcome.solution:
        pairs.append(_first_cells(board, path))
        board = board.after([path])
    return pairs


def _first_cells(board: Link, path: Path) -> Pair:
    """Return the cells in which the blank tiles at the ends of a path began the game."""
    return int(board.at(path[0])), int(board.at(path[-1]))


def _tile_places(tiles: Tiles) -> list[Cell]:
    """Return the place of each tile, in reading order. A regex skips empty ground fastest."""
    return [tiles.place(match.start()) for match in _TILE_BYTE.finditer(tiles.occupied)]


def _relabelled(board: Link, labels: Iterable[str]) -> Link:
    return replace(board, tiles=replace(board.tiles, cells=tuple(labels)))
