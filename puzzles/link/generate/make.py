"""Link boards that can be cleared: of a size, on a layout, or of a difficulty."""

from dataclasses import replace
from random import Random

from core.board import RuleError, check_size
from core.link.rules import Link, Tiles
from core.search.events import Work
from core.words import plural
from puzzles.link.build import KINDS, LAYOUT, SIZE, STONES, build_link
from puzzles.link.formats.grids import numbered
from puzzles.link.generate.dealing import (
    NoDealError,
    check_tile_count,
    deal,
    labels_for_pairs,
    stony_layout,
)
from puzzles.link.generate.difficulty import deal_level
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVEL
from puzzles.shared.text.cells import split_cells
from puzzles.shared.text.lines import Line, Lines, open_file

STONE_IN_LAYOUT = "2"
MOST_SCATTERINGS = 20
"""How often stones are scattered afresh, while they keep walling tiles in."""


def generate_link(request: Request) -> Work[Link]:
    level = LEVEL.value_in(request.values)
    if level:
        return (yield from deal_level(level, replace(request, values={LEVEL.name: level})))
    if LAYOUT.value_in(request.values):
        return (yield from _deal_on_layout_file(request))
    return (yield from _deal_on_rectangle(request))


def _deal_on_layout_file(request: Request) -> Work[Link]:
    if SIZE.name in request.values:
        raise RuleError("a layout has its own size.", "Give --layout or --size, not both.")
    layout = _read_layout(LAYOUT.value_in(request.values))
    try:
        return (yield from _deal_on(layout, request, request.random()))
    except NoDealError as error:
        raise RuleError(error.cause, "Take some stones out of the layout.") from None


def _deal_on_rectangle(request: Request) -> Work[Link]:
    height, width = SIZE.value_in(request.values)
    stones = STONES.value_in(request.values)
    check_size(height, width)
    check_tile_count(max(0, height * width - stones))
    random = request.random()
    for _ in range(MOST_SCATTERINGS):
        layout = stony_layout(height, width, stones, random)
        try:
            return (yield from _deal_on(layout, request, random))
        except NoDealError:
            continue
    raise RuleError(f"{plural(stones, 'stone')} kept walling tiles in.", "Ask for fewer.")


def _deal_on(layout: Tiles, request: Request, random: Random) -> Work[Link]:
    check_tile_count(layout.count)
    pairs = layout.count // 2
    kinds = KINDS.value_in(request.values) or max(1, pairs // 2)
    if not 1 <= kinds <= pairs:
        tiles = plural(layout.count, "tile")
        cause = f"{tiles} cannot make {plural(kinds, 'kind')} of two or more."
        raise RuleError(cause, f"Ask for 1 to {pairs}.")
    blank = build_link(layout, request.header("Deal", "It can be cleared."))
    return (yield from deal(blank, labels_for_pairs(blank, kinds), random))


def _read_layout(source: str) -> Tiles:
    with open_file(source) as stream:
        lines = Lines(stream, source)
        all_lines = list(iter(lines.take_any, None))
        grid_lines, rows = split_cells(all_lines)
    with lines.blaming(Line(1, ""), grid_lines):
        return Tiles.from_rows(numbered(rows), STONE_IN_LAYOUT)
