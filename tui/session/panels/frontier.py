"""What the search has yet to do: its stack, or the best of its queue."""

from itertools import islice
from typing import Any

from rich.cells import set_cell_size

from core.replay.timeline import Timeline
from core.replay.tree import NO_NODE
from core.search.events import Kind
from tui.session.frame import Row

MOST_STACKED = 200
MOST_BARS = 4


def frontier_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    tree = timeline.tree
    node, size = tree.node_at(position), tree.frontier_size(position)
    if node != NO_NODE and tree.kind(node) is Kind.OPEN:
        return _queue(timeline, position, width, height)
    if not position:
        lines = (
            "Once the search runs, this shows",
            "what it has yet to do.",
            "",
            "Tab changes panel.",
        )
        return [Row(f" {line}", "faint") for line in lines]
    if not size:
        return [Row(" Nothing is on the stack.", "faint")]
    label = timeline.view_at(position).label
    rows = [Row("  depth  node", "faint")]
    for below, frame in enumerate(islice(tree.lineage(node), MOST_STACKED)):
        text = f"{' ' if below else '▶'}{size - 1 - below:>6,}  {label(timeline.log[frame])}"
        rows.append(Row(text, "" if below else "current", frame + 1))
    return rows + [Row(f"  … {size - MOST_STACKED:,} more", "faint")] * (size > MOST_STACKED)


def _queue(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    tree, label = timeline.tree, timeline.view_at(position).label
    by_f = tree.frontier.sizes(position)
    bars = _histogram(by_f, width, max(1, min(MOST_BARS, height // 4)))
    best = tree.frontier.best(position, max(1, height - len(bars) - 2))
    if not best:
        return [Row("The queue is empty.", "faint")]
    rows = [Row(f"{'node':>8}  {'move':<9}{'g':>5}{'h':>5}{'f':>5}", "faint")]
    for rank, number in enumerate(best):
        node, (_, g, h, f) = tree.frontier.opened_at[number], tree.frontier.costs(number)
        name = set_cell_size(label(timeline.log[node]), 9)
        rows.append(
            Row(
                f"{' ' if rank else '▶'}{number:>7}  {name} {g:>4.6g} {h:>4.6g} {f:>4.6g}",
                "" if rank else "accent",
                node + 1,
            )
        )
    more = sum(by_f.values()) - len(best)
    return [*rows, Row(f"  … {more:,} more" if more else "", "faint"), *bars]


def _histogram(by_f: dict[int, int], width: int, most: int) -> list[Row]:
    """The last bar takes in all the higher values."""
    counts = [(f"f {f}", count) for f, count in sorted(by_f.items())]
    if len(counts) > most:
        counts[most - 1 :] = [(counts[most - 1][0] + "+", sum(n for _, n in counts[most - 1 :]))]
    tallest, room = max((count for _, count in counts), default=1), max(1, width - 19)
    return [
        Row(f" {name:<5} {'▆' * max(1, room * count // tallest)} {count:,}", "accent")
        for name, count in counts
    ]
