"""Link boards that can be cleared: of a size, on a layout, or of a difficulty."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from core.board import RuleError, check_size
from core.link.rules import Link, Tiles
from core.search.events import Work
from core.words import plural
from puzzles.link.build import (
    BORDER,
    CONNECT,
    GRAVITY,
    KINDS,
    LAYOUT,
    SIZE,
    STONE,
    STONES,
    build_link,
)
from puzzles.link.formats.grids import numbered
from puzzles.link.generate.dealing import deal, paints_for, stony_layout
from puzzles.link.generate.difficulty import deal_level
from puzzles.shared.generator import BoardGenerator, Preset, Request
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header
from puzzles.shared.text.cells import split_cells
from puzzles.shared.text.lines import Line, Lines, open_file

MOST_TILES = 2500
STONE_IN_LAYOUT = "2"
MOST_SCATTERINGS = 20
_SET_BY_LEVEL = [
    each.name for each in (SIZE, KINDS, STONES, LAYOUT, BORDER, GRAVITY, STONE, CONNECT)
]


def generate_link(request: Request) -> Work[Link]:
    if level := LEVEL.value_in(request.values):
        return (yield from deal_level(level, replace(request, values={LEVEL.name: level})))
    if source := LAYOUT.value_in(request.values):
        if "size" in request.values:
            raise RuleError("a layout has its own size. Give --layout or --size, not both.")
        return (yield from _deal_on(_read_layout(source), request, request.random()))
    (height, width), stones = SIZE.value_in(request.values), STONES.value_in(request.values)
    check_size(height, width)
    _check_count(max(0, height * width - stones))
    random = request.random()
    for _ in range(MOST_SCATTERINGS):
        with suppress(_StrandedError):
            layout = stony_layout(height, width, stones, random)
            return (yield from _deal_on(layout, request, random))
    raise RuleError(f"{plural(stones, 'stone')} kept walling tiles in. Ask for fewer.")


class _StrandedError(RuleError):
    """These stones allow no deal."""


def _deal_on(layout: Tiles, request: Request, random: Random) -> Work[Link]:
    _check_count(layout.count)
    pairs = layout.count // 2
    kinds = KINDS.value_in(request.values) or max(1, pairs // 2)
    if not 1 <= kinds <= pairs:
        cause = f"{plural(layout.count, 'tile')} cannot make {plural(kinds, 'kind')} of two or more"
        raise RuleError(f"{cause}. Ask for 1 to {pairs}.")
    blank = build_link(layout, request.header("Deal", "It can be cleared."))
    try:
        return (yield from deal(blank, paints_for(blank, kinds), random))
    except RuleError as error:
        raise _StrandedError(f"{error} Take some stones out of the layout.") from None


def warnings(values: Header) -> list[str]:
    if LEVEL.value_in(values):
        overridden = (name for name in _SET_BY_LEVEL if name in values)
        return [f"--{name} does not apply with --level, and is ignored." for name in overridden]
    if LAYOUT.name in values and STONES.name in values:
        return ["--stones is ignored, as a --layout places its own stones."]
    if STONE.name in values and LAYOUT.name not in values and not STONES.value_in(values):
        return ["--stone only names the stones' symbol, and is ignored. Add some with --stones K."]
    return []


def _read_layout(source: str) -> Tiles:
    with open_file(source) as stream:
        lines = Lines(stream, source)
        kept, rows = split_cells(list(iter(lines.take_any, None)))
    with lines.blaming(Line(1, ""), kept):
        return Tiles.from_rows(numbered(rows), STONE_IN_LAYOUT)


def shuffle(board: Link, random: Random) -> Work[Link]:
    """The same tiles in the same cells, in an order that can be cleared."""
    yield from board.tiles.count_kinds()
    for kind, number in board.tiles.kinds.items():
        if number % 2:
            raise RuleError(f"no shuffle can be cleared: kind {kind} has an odd number of tiles.")
    _check_count(board.tiles.count)
    try:
        return (yield from deal(board, sorted(board.tiles.kinds.elements())[::2], random))
    except RuleError as error:
        raise RuleError(f"{error} Undo some moves, or restart.") from None


def _check_count(tiles: int) -> None:
    if tiles % 2:
        cause = f"there is room for {plural(tiles, 'tile')}, an odd number"
        raise RuleError(f"{cause}, but tiles leave in pairs. Add a cell or take one away.")
    if not 0 < tiles <= MOST_TILES:
        raise RuleError(f"a deal cannot have {tiles:,} tiles. Make room for 2 to {MOST_TILES:,}.")


GENERATOR = BoardGenerator(
    summary="a deal that can be cleared",
    options=(SIZE, KINDS, STONES, LAYOUT, LEVEL),
    make=generate_link,
    presets=(Preset("A deal that can be cleared", (SIZE, KINDS, BORDER, GRAVITY, STONES)),),
    warnings=warnings,
)
