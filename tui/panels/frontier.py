"""The Frontier panel: what a search has yet to do."""

from itertools import islice
from typing import Any

from rich.cells import set_cell_size

from core.replay.tree import NO_NODE
from core.search.events import Kind
from core.words import format_cost
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row
from tui.panels.rows import beside, paragraph

MOST_STACKED = 200
MOST_BARS = 4
QUEUE_WIDTH = 38
NAME_WIDTH = 10
FLAT_BELOW_HEIGHT = 10
"""A panel that is lower than this, and wide enough, has its histogram beside the queue."""
WIDTH_AROUND_BAR = 19
"""A bar of the histogram leaves this much room for its label and its count."""


def frontier_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    """Return the front of a best-first search's queue, or the stack of a depth-first search."""
    tree = timeline.tree
    node = tree.node_at(position)
    if node != NO_NODE and tree.kind(node) is Kind.OPEN:
        return _queue_panel(timeline, position, width, height)
    if position == 0:
        return paragraph("Once the search runs, this shows what it has yet to do.", width, "faint")
    return _stack_rows(timeline, position)


def _stack_rows(timeline: Timeline[Any], position: int) -> list[Row]:
    """Return the stack, from its top down."""
    tree = timeline.tree
    size = tree.frontier_size(position)
    if not size:
        return [Row(" Nothing is on the stack.", "faint")]
    view = timeline.view_at(position)
    stack = islice(tree.lineage(tree.node_at(position)), MOST_STACKED)
    rows = [Row("  depth  node", "faint")]
    for from_top, node in enumerate(stack):
        depth = size - 1 - from_top
        text = f"{depth:>6,}  {view.label(timeline.log[node])}"
        if from_top == 0:
            rows.append(Row(f"▶{text}", "current", node + 1))
        else:
            rows.append(Row(f" {text}", "", node + 1))
    if size > MOST_STACKED:
        rows.append(Row(f"  … {size - MOST_STACKED:,} more", "faint"))
    return rows


def _queue_panel(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    """Return the front of the queue, and a histogram of the priorities in all of it."""
    frontier = timeline.tree.frontier
    count_by_priority = frontier.sizes(position)
    label = timeline.strategy.order.label
    is_flat = height < FLAT_BELOW_HEIGHT and width >= 2 * QUEUE_WIDTH
    if is_flat:
        bars = _histogram(label, count_by_priority, width - QUEUE_WIDTH, height)
        room = height - 1  # the heading takes a row
    else:
        bars = _histogram(label, count_by_priority, width, min(MOST_BARS, height // 4))
        room = height - len(bars) - 2  # and here, so does the count of the rest

    front = frontier.best(position, max(1, room))
    if not front:
        return [Row(" The frontier is empty.", "faint")]
    rows = _queue_rows(timeline, position, front)
    if is_flat:
        return beside(rows, bars, QUEUE_WIDTH)
    unlisted = sum(count_by_priority.values()) - len(front)
    return [*rows, Row(f"  … {unlisted:,} more" if unlisted else "", "faint"), *bars]


def _queue_rows(timeline: Timeline[Any], position: int, front: list[int]) -> list[Row]:
    """Return a heading, and a row for each of these entries of the frontier."""
    frontier = timeline.tree.frontier
    view = timeline.view_at(position)
    order = timeline.strategy.order
    columns = list(order.numbers)
    if order.is_known and order.label not in columns:
        columns.append(order.label)

    headings = "".join(f"{column:>6}" for column in columns)
    rows = [Row(f" frontier        {headings}", "faint")]
    for rank, entry in enumerate(front):
        node = frontier.opened_at[entry]
        costs = frontier.costs(entry)
        by_column = {order.label: costs.f, "g": costs.g, "h": costs.h}
        name = set_cell_size(view.label(timeline.log[node]), NAME_WIDTH)
        figures = "".join(f"{format_cost(by_column[column]):>6}" for column in columns)
        if rank == 0:
            rows.append(Row(f"next ▶ {name}{figures}", "accent", node + 1))
        else:
            rows.append(Row(f"       {name}{figures}", "", node + 1))
    return rows


def _histogram(
    label: str, count_by_priority: dict[int, int], width: int, most_bars: int
) -> list[Row]:
    """Return a bar for each priority, if they have a label. The last takes in all higher ones."""
    if not label or not count_by_priority:
        return []
    priorities = sorted(count_by_priority)
    shown = priorities[: max(1, most_bars)]
    names = [f"{label} {priority}" for priority in shown]
    counts = [count_by_priority[priority] for priority in shown]
    higher = priorities[len(shown) :]
    if higher:
        names[-1] += "+"
        counts[-1] += sum(count_by_priority[priority] for priority in higher)

    room = max(1, width - WIDTH_AROUND_BAR)
    rows = []
    for name, count in zip(names, counts, strict=True):
        bar = "▆" * max(1, room * count // max(counts))
        rows.append(Row(f" {name:<5} {bar} {count:,}", "accent"))
    return rows
