"""The search map: a bar for each depth, which shows the shape of the whole search."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from core.replay.depths import Census
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row, Span
from tui.panels.rows import beside, paragraph, widest

EXPANDED, QUEUED, PRUNED = Span("█", "expanded"), Span("▒", "queued"), Span("×", "pruned")
CURRENT, RIVAL = Span("◆", "strong"), Span("·", "faint")
_PARTS = {"expanded": EXPANDED, "queued": QUEUED, "pruned": PRUNED}
FEWEST_TO_FILL = 12
"""A bar of fewer nodes does not fill the width, so that the first steps are seen to grow."""
_PURPOSE = "A bar will grow here for each depth of the search, as long as its number of nodes."


def map_rows(
    timeline: Timeline[Any], position: int, width: int, height: int, rival: Census | None = None
) -> list[Row]:
    """With a rival, the rows and the scale suit both searches, so that their maps compare."""
    census = timeline.depths.at(position)
    both = [census, rival] if rival else [census]
    deepest = max(each.deepest for each in both)
    if deepest < 0:
        purpose = "No node has been made." if position else _PURPOSE
        key = _flowed([*_PARTS.items(), ("current", CURRENT)], width)
        return [*paragraph(purpose, width, "faint"), *key]

    totals = [each.between(0, each.deepest + (1 << each.shift)) for each in both]
    entries = [part for n, part in enumerate(_PARTS.items()) if any(t[n] for t in totals)]
    entries.append(("rival's extra", RIVAL) if rival else ("current", CURRENT))
    if not rival and height > 6:
        entries.insert(0, ("Nodes by depth:", Span("")))
    is_key_beside = len(entries) <= height <= 6 and width >= 60
    key = _flowed(entries, 0 if is_key_beside else width)
    if is_key_beside:
        width -= widest(key) + 1
    elif len(key) > height // 2:
        key = []
    rows = max(1, height if is_key_beside else height - len(key))

    band = 1 << max(each.shift for each in both)
    span = -(-(deepest + 1) // (rows * band)) * band
    starts = range(0, deepest + 1, span)
    labels = [
        f"{d}" if span == 1 or d == deepest else f"{d}-{min(d + span - 1, deepest)}" for d in starts
    ]
    counts = [[each.between(d, d + span) for d in starts] for each in both]
    longest = max(sum(row) for side in counts for row in side)
    label_width, figure_width = max(map(len, labels)), len(f"{longest:,}")
    room = max(1, width - label_width - figure_width - 4)
    scale = room / max(longest, FEWEST_TO_FILL)

    bars = []
    for start, label, own, other in zip(starts, labels, counts[0], counts[-1], strict=True):
        is_current = start <= census.depth < start + span
        *bar, dots = _bar(own, sum(other), scale, room, is_current=is_current)
        name = Span(
            f"{'▶' if is_current else ' '}{label:>{label_width}} ",
            "strong" if is_current else "faint",
        )
        figure = Span(f" {sum(own):,}" if sum(own) else "", "faint")
        target = timeline.depths.first_position_at(start) if start <= census.deepest else None
        gap = Span(" " if dots.text and figure.text else "")
        dots = dots._replace(text=dots.text[len(figure.text + gap.text) :])
        bars.append(Row.of([name, *bar, figure, gap, dots], target))
    if is_key_beside:
        return beside(bars, key, width)
    return [*bars, *[Row("")] * (rows - len(bars)), *key]


def _bar(
    counts: Sequence[int], rival: int, scale: float, room: int, *, is_current: bool
) -> list[Span]:
    """A part that has any nodes gets at least one character."""
    ends = [round(total * scale) for total in accumulate(counts)]
    lengths = [
        max(1, end - start) if count else 0
        for count, start, end in zip(counts, [0, *ends], ends, strict=False)
    ]
    lengths[lengths.index(max(lengths))] -= max(0, sum(lengths) - room)
    parts = [
        Span(part.text * length, part.tone)
        for part, length in zip(_PARTS.values(), lengths, strict=True)
    ]
    if is_current and lengths[0] > 0:
        parts[:1] = Span(parts[0].text[1:], EXPANDED.tone), CURRENT
    extra = round(rival * scale) - sum(lengths) if rival > sum(counts) else 0
    return [*parts, Span(RIVAL.text * extra, RIVAL.tone)]


def _flowed(entries: Sequence[tuple[str, Span]], width: int) -> list[Row]:
    """The key, on as few rows as the width allows."""
    rows: list[Row] = []
    for meaning, glyph in entries:
        entry = Row.of([Span(" " if glyph.text else ""), glyph, Span(f" {meaning}", "faint")])
        if rows and len(rows[-1].text + entry.text) <= width:
            entry = Row.of([*rows.pop().parts, *entry.parts])
        rows.append(entry)
    return rows
