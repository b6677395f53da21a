"""The search map: a bar for each depth, which shows the shape of the whole search."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from core.replay.depths import Census
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row, Span
from tui.panels.rows import beside, paragraph, widest


class _Symbol(NamedTuple):
    """A symbol is a character of a bar, with what it means."""

    meaning: str
    glyph: str
    tone: str

    def repeated(self, length: int) -> Span:
        return Span(self.glyph * length, self.tone)


EXPANDED = _Symbol("expanded", "█", "expanded")
QUEUED = _Symbol("waiting", "▒", "queued")
PRUNED = _Symbol("ruled out", "×", "pruned")
CURRENT = _Symbol("now", "◆", "strong")
RIVALS_EXTRA = _Symbol("the other side's extra", "·", "faint")
BAR_PARTS = EXPANDED, QUEUED, PRUNED
"""The parts of a bar are in the order in which a census counts them."""

FEWEST_TO_FILL = 12
"""A bar of fewer nodes does not fill the width, so that the first steps are seen to grow."""
LOW_HEIGHT = 6
WIDTH_FOR_KEY_BESIDE = 60
"""A panel that is no higher than `LOW_HEIGHT`, and this wide, has its key beside the bars."""
WIDTH_OF_SPACING = 4
"""A row's pointer, its two spaces and its margin take this much width."""
TITLE = Row(" Nodes at each depth, start first", "faint")
_PURPOSE = "A bar will grow here for each depth of the search, as long as its number of nodes."


class _Level(NamedTuple):
    """A level is the range of depths that one bar stands for."""

    label: str
    counts: Sequence[int]
    """The number of nodes for each of `BAR_PARTS`."""
    rival_total: int
    is_current: bool
    first_position: int | None
    """The position at which the search first came this deep, if it has."""


class _Scale(NamedTuple):
    """A scale holds the measures that all the bars share."""

    label_width: int
    longest_bar: int
    characters_per_node: float

    def length_of(self, nodes: int) -> int:
        return round(nodes * self.characters_per_node)


def map_rows(
    timeline: Timeline[Any], position: int, width: int, height: int, rival: Census | None = None
) -> list[Row]:
    """Return the map. With a rival, the levels and the scale suit both, so the maps compare."""
    census = timeline.depths.at(position)
    censuses = [census, rival] if rival else [census]
    if _deepest(censuses) < 0:
        return paragraph("No node has been made." if position else _PURPOSE, width, "faint")

    def bars(bars_width: int, bars_height: int) -> list[Row]:
        levels = _levels(timeline, census, rival, bars_height)
        scale = _scale_for(levels, bars_width)
        return [_level_row(level, scale) for level in levels]

    symbols = _parts_in_use(censuses)
    symbols.append(RIVALS_EXTRA if rival else CURRENT)
    if len(symbols) <= height <= LOW_HEIGHT and width >= WIDTH_FOR_KEY_BESIDE:
        key = [_key_entry(symbol) for symbol in symbols]
        key_column = width - widest(key) - 1
        return beside(bars(key_column, height), key, key_column)

    title = [TITLE] if height > LOW_HEIGHT and not rival else []
    key = _key_rows(symbols, width)
    if len(key) > height // 2:
        key = []
    room = max(1, height - len(title) - len(key))
    rows = bars(width, room)
    gap = [Row("")] if key and len(rows) < room else []
    return title + rows + gap + key


def _deepest(censuses: Sequence[Census]) -> int:
    return max(census.deepest for census in censuses)


def _band_size(census: Census) -> int:
    """Return how many depths a census counts as one. A level must not split such a band."""
    return 1 << census.shift


# The bars.


def _levels(
    timeline: Timeline[Any], census: Census, rival: Census | None, most: int
) -> list[_Level]:
    """Divide the depths into at most so many levels of equal size."""
    censuses = [census, rival] if rival else [census]
    deepest = _deepest(censuses)
    band_size = max(map(_band_size, censuses))
    depths_per_level = band_size * ceil((deepest + 1) / (most * band_size))
    levels = []
    for first in range(0, deepest + 1, depths_per_level):
        stop = first + depths_per_level
        last = min(stop - 1, deepest)
        is_reached = first <= census.deepest
        level = _Level(
            label=f"{first}" if first == last else f"{first}-{last}",
            counts=census.between(first, stop),
            rival_total=sum(rival.between(first, stop)) if rival else 0,
            is_current=first <= census.depth < stop,
            first_position=timeline.depths.first_position_at(first) if is_reached else None,
        )
        levels.append(level)
    return levels


def _scale_for(levels: Sequence[_Level], width: int) -> _Scale:
    """Return the scale at which the largest level, of either search, just fits the width."""
    most_nodes = max(max(sum(level.counts), level.rival_total) for level in levels)
    label_width = max(len(level.label) for level in levels)
    figure_width = len(f"{most_nodes:,}")
    longest_bar = max(1, width - label_width - figure_width - WIDTH_OF_SPACING)
    return _Scale(label_width, longest_bar, longest_bar / max(most_nodes, FEWEST_TO_FILL))


def _level_row(level: _Level, scale: _Scale) -> Row:
    """Return a level's label, its bar, its count, and dots out to the end of the rival's bar."""
    label = level.label.rjust(scale.label_width)
    name = Span(f"▶{label} ", "strong") if level.is_current else Span(f" {label} ", "faint")
    lengths = _part_lengths(level.counts, scale)
    total = sum(level.counts)
    figure = f" {total:,}" if total else ""
    rivals_lead = 0
    if level.rival_total > total:
        rivals_lead = scale.length_of(level.rival_total) - sum(lengths)
    gap = " " if figure and rivals_lead > 0 else ""
    dots = RIVALS_EXTRA.repeated(rivals_lead - len(figure) - len(gap))
    bar = _bar(lengths, is_current=level.is_current)
    return Row.of([name, *bar, Span(figure, "faint"), Span(gap), dots], level.first_position)


def _part_lengths(counts: Sequence[int], scale: _Scale) -> list[int]:
    """Return the length of each part of a bar. A part that has any nodes gets a character."""
    lengths = []
    nodes_before = 0
    for count in counts:
        # Rounding the ends, and not the lengths, keeps the whole bar true to the scale.
        length = scale.length_of(nodes_before + count) - scale.length_of(nodes_before)
        lengths.append(max(1, length) if count else 0)
        nodes_before += count
    excess = sum(lengths) - scale.longest_bar
    if excess > 0:
        longest_part = lengths.index(max(lengths))
        lengths[longest_part] -= excess
    return lengths


def _bar(lengths: Sequence[int], *, is_current: bool) -> list[Span]:
    """Return the parts of a bar. At the current depth, the last expanded node is marked."""
    expanded, queued, pruned = lengths
    if is_current and expanded > 0:
        start = [EXPANDED.repeated(expanded - 1), CURRENT.repeated(1)]
    else:
        start = [EXPANDED.repeated(expanded)]
    return [*start, QUEUED.repeated(queued), PRUNED.repeated(pruned)]


# The key.


def _parts_in_use(censuses: Sequence[Census]) -> list[_Symbol]:
    """Return the parts that some bar has."""
    totals = [census.between(0, census.deepest + _band_size(census)) for census in censuses]
    return [part for index, part in enumerate(BAR_PARTS) if any(counts[index] for counts in totals)]


def _key_entry(symbol: _Symbol) -> Row:
    return Row.of([Span(" "), symbol.repeated(1), Span(f" {symbol.meaning}", "faint")])


def _key_rows(symbols: Sequence[_Symbol], width: int) -> list[Row]:
    """Return the key, on as few rows as the width allows."""
    rows: list[Row] = []
    for symbol in symbols:
        entry = _key_entry(symbol)
        if rows and len(rows[-1].text + entry.text) <= width:
            rows[-1] = Row.of([*rows[-1].parts, *entry.parts])
        else:
            rows.append(entry)
    return rows
