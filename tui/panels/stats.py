"""The Stats panel, and the line of counts that ends the Why panel."""

from typing import Any

from core.search.events import Kind
from core.words import plural
from puzzles.shared.display.timeline import Timeline, node_name
from tui.frame import Row, Span

SPARKS = "▁▂▃▄▅▆▇█"
NARROWEST = 24
WIDEST = 48
MARGINS = 2
CHART_HEIGHT = 3


def _is_depth_first(timeline: Timeline[Any], position: int) -> bool:
    """Tell which kind of search this has been so far, or at its start, which kind it may be."""
    kinds = {step.kind for step in timeline.log.counts(position) or timeline.strategy.steps}
    return not kinds & {Kind.OPEN, Kind.BATCH}


def counts_in_words(timeline: Timeline[Any], position: int) -> list[str]:
    """Return phrases such as "8 cells entered", the most important first."""
    totals = timeline.log.by_kind(position)
    if not totals[Kind.EXPAND]:
        return []
    verb = "entered" if _is_depth_first(timeline, position) else "expanded"
    phrases = [f"{plural(totals[Kind.EXPAND], node_name(timeline))} {verb}"]
    if totals[Kind.PRUNE]:
        phrases.append(f"{plural(totals[Kind.PRUNE], 'move')} ruled out")
    if totals[Kind.DUPLICATE]:
        phrases.append(f"{totals[Kind.DUPLICATE]:,} seen before")
    return phrases


def stats_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    """Return the counts of the search so far, and a chart of how much it has had to remember."""
    inner_width = max(NARROWEST, min(width, WIDEST)) - MARGINS

    def figure(name: str, number: int, tone: str = "") -> Row:
        digits = f"{number:,}".rjust(inner_width - len(name))
        return Row.of([Span(f" {name}", "faint"), Span(digits, tone)])

    totals = timeline.log.by_kind(position)
    is_depth_first = _is_depth_first(timeline, position)
    verb = "entered" if is_depth_first else "expanded"
    rows = [figure(f"{node_name(timeline)}s {verb}", totals[Kind.EXPAND])]
    for kind, name in (Kind.BACKTRACK, "moves taken back"), (Kind.DUPLICATE, "seen before"):
        if totals[kind]:
            rows.append(figure(name, totals[kind]))
    rows.append(figure("moves ruled out", totals[Kind.PRUNE]))
    for step, count in timeline.log.counts(position).most_common():
        if step.kind is Kind.PRUNE:
            rows.append(figure(f"  {step.title}", count, "faint"))

    if totals[Kind.BATCH]:  # A batch does not say what it leaves in the frontier.
        return rows
    held = "on the path" if is_depth_first else "in the frontier"
    rows.append(figure(f"{held} now", timeline.tree.frontier_size(position)))
    rows.append(figure(f"{held} at most", timeline.tree.peak_frontier(position)))
    if position and len(rows) + CHART_HEIGHT <= height:
        sparks = _sparkline(timeline, position, inner_width)
        rows += [Row(""), Row(f" {held}, over time", "faint"), Row(f" {sparks}", "accent")]
    return rows


def _sparkline(timeline: Timeline[Any], position: int, width: int) -> str:
    """Return the size of the frontier at evenly spaced steps, as a line of small bars."""
    columns = max(1, min(width, position))
    steps = [position * column // columns for column in range(1, columns + 1)]
    sizes = [timeline.tree.frontier_size(step) for step in steps]
    largest = max(1, *sizes)
    tallest_spark = len(SPARKS) - 1
    return "".join(SPARKS[size * tallest_spark // largest] for size in sizes)
