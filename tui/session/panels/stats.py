"""Counts of what the search has done so far."""

from collections import Counter
from typing import Any

from core.replay.timeline import Timeline
from core.search.events import Kind
from tui.session.frame import Row

SPARKS = "▁▂▃▄▅▆▇█"


def _by_kind(timeline: Timeline[Any], position: int) -> Counter[Kind]:
    totals: Counter[Kind] = Counter()
    for step, count in timeline.log.counts(position).items():
        totals[step.kind] += count
    totals[Kind.EXPAND] = timeline.log.expansions(position)
    return totals


def counters(timeline: Timeline[Any], position: int) -> str:
    """The few figures that are always in view."""
    totals = _by_kind(timeline, position)
    names = {Kind.PRUNE: "pruned", Kind.DUPLICATE: "duplicates", Kind.BACKTRACK: "backtracks"}
    rest = [f"{name} {totals[kind]:,}" for kind, name in names.items() if totals[kind]]
    return "  ".join([f"expanded {totals[Kind.EXPAND]:,}", *rest])


def stats_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    totals, tree, width = _by_kind(timeline, position), timeline.tree, max(24, min(width, 48))

    def figure(name: str, number: int, tone: str = "") -> Row:
        return Row(f" {name:<{width - 14}}{number:>12,}", tone)

    counts = timeline.log.counts(position).most_common()
    prunes = [
        figure(f"  {step.title}", n, "faint") for step, n in counts if step.kind is Kind.PRUNE
    ]
    columns = max(1, min(width - 2, position))
    sizes = [tree.frontier_size(position * (n + 1) // columns) for n in range(columns)]
    sparkline = "".join(SPARKS[size * (len(SPARKS) - 1) // max(1, *sizes)] for size in sizes)
    return [
        figure("expansions", totals[Kind.EXPAND]),
        figure("backtracks", totals[Kind.BACKTRACK]),
        figure("duplicates", totals[Kind.DUPLICATE]),
        figure("prunes", totals[Kind.PRUNE]),
        *prunes,
        figure("frontier", tree.frontier_size(position)),
        figure("peak frontier", tree.peak_frontier(position)),
        Row(""),
        Row(" frontier over time", "faint"),
        Row(f" {sparkline}", "accent"),
    ]
