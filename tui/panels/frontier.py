"""The front of a best-first search's queue, as the Why panel shows it."""

from typing import Any

from rich.cells import set_cell_size

from core.replay.tree import NO_NODE
from core.search.events import Kind
from core.words import format_cost
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row

NAME_WIDTH = 11
POINTER_WIDTH = 7


def frontier_rows(timeline: Timeline[Any], position: int, _width: int, height: int) -> list[Row]:
    """Return a heading and the nodes that wait first in line, if the search has a queue."""
    tree = timeline.tree
    node = tree.node_at(position)
    if node == NO_NODE or tree.kind(node) is not Kind.OPEN:
        return []
    front = tree.frontier.best(position, max(1, height - 1))
    if not front:
        return []

    view = timeline.view_at(position)
    order = timeline.strategy.order
    columns = list(order.numbers)
    if order.is_known and order.label not in columns:
        columns.append(order.label)
    title = f"frontier of {tree.frontier_size(position):,}"
    headings = "".join(f"{column:>6}" for column in columns)
    rows = [Row(f" {title:<{POINTER_WIDTH + NAME_WIDTH}}{headings}", "faint")]
    for rank, entry in enumerate(front):
        node = tree.frontier.opened_at[entry]
        costs = tree.frontier.costs(entry)
        by_column = {order.label: costs.f, "g": costs.g, "h": costs.h}
        name = set_cell_size(view.label(timeline.log[node]), NAME_WIDTH)
        figures = "".join(f"{format_cost(by_column[column]):>6}" for column in columns)
        if rank == 0:
            rows.append(Row(f" next ▶ {name}{figures}", "queued", node + 1))
        else:
            rows.append(Row(f" {'':{POINTER_WIDTH}}{name}{figures}", "", node + 1))
    return rows
