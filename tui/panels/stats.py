"""The Stats panel, and the few figures that are always in view."""

from typing import Any

from core.search.events import Kind
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row

SPARKS = "▁▂▃▄▅▆▇█"
NARROWEST = 24
WIDEST = 48
NUMBER_WIDTH = 12
MARGINS = 2
_COUNTED_IF_ANY = {Kind.PRUNE: "pruned", Kind.DUPLICATE: "duplicates", Kind.BACKTRACK: "backtracks"}


def counters(timeline: Timeline[Any], position: int) -> list[str]:
    """Return the figures for a panel's border, such as "expanded 12"."""
    totals = timeline.log.by_kind(position)
    figures = [f"expanded {totals[Kind.EXPAND]:,}"]
    for kind, name in _COUNTED_IF_ANY.items():
        if totals[kind]:
            figures.append(f"{name} {totals[kind]:,}")
    return figures


def stats_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    """Return the counts of the search so far, and a chart of the size of its frontier."""
    inner_width = max(NARROWEST, min(width, WIDEST)) - MARGINS

    def figure(name: str, number: int, tone: str = "") -> Row:
        return Row(f" {name:<{inner_width - NUMBER_WIDTH}}{number:>{NUMBER_WIDTH},}", tone)

    totals = timeline.log.by_kind(position)
    prunes_by_step = [
        figure(f"  {step.title}", count, "faint")
        for step, count in timeline.log.counts(position).most_common()
        if step.kind is Kind.PRUNE
    ]
    return [
        figure("expansions", totals[Kind.EXPAND]),
        figure("backtracks", totals[Kind.BACKTRACK]),
        figure("duplicates", totals[Kind.DUPLICATE]),
        figure("prunes", totals[Kind.PRUNE]),
        *prunes_by_step,
        figure("frontier", timeline.tree.frontier_size(position)),
        figure("peak frontier", timeline.tree.peak_frontier(position)),
        Row(""),
        Row(" frontier over time", "faint"),
        Row(f" {_sparkline(timeline, position, inner_width)}", "accent"),
    ]


def _sparkline(timeline: Timeline[Any], position: int, width: int) -> str:
    """Return the size of the frontier at evenly spaced steps, as a line of small bars."""
    columns = max(1, min(width, position))
    steps = [position * column // columns for column in range(1, columns + 1)]
    sizes = [timeline.tree.frontier_size(step) for step in steps]
    largest = max(1, *sizes)
    tallest_spark = len(SPARKS) - 1
    return "".join(SPARKS[size * tallest_spark // largest] for size in sizes)
