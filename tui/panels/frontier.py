"""The front of a best-first search's queue, as the Why panel shows it."""

from typing import Any

from rich.cells import cell_len, set_cell_size

from core.replay.tree import NO_NODE
from core.search.events import Kind
from core.words import format_cost
from puzzles.shared.display.timeline import Timeline
from tui.drawing.text import clipped
from tui.frame import Row

NAME_WIDTH = 11
POINTER_WIDTH = 7
FIGURE_WIDTH = 6
NARROW_FIGURE_WIDTH = 4


def frontier_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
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
    nodes = [tree.frontier.opened_at[entry] for entry in front]
    names = list(map(view.node_label, nodes))
    table = []
    for costs in map(tree.frontier.costs, front):
        by_column = {order.label: costs.f, "g": costs.g, "h": costs.h}
        table.append([format_cost(by_column[column]) for column in columns])
    name_width, figure_width = _widths(names, [columns, *table], width)

    title = f"frontier of {tree.frontier_size(position):,}"
    headings = "".join(f"{column:>{figure_width}}" for column in columns)
    rows = [Row(f" {title:<{POINTER_WIDTH + name_width}}{headings}", "faint")]
    for rank, (node, label, texts) in enumerate(zip(nodes, names, table, strict=True)):
        name = set_cell_size(clipped(label, name_width), name_width)
        figures = "".join(f"{text:>{figure_width}}" for text in texts)
        if rank == 0:
            rows.append(Row(f" next ▶ {name}{figures}", "queued", node + 1))
        else:
            rows.append(Row(f" {'':{POINTER_WIDTH}}{name}{figures}", "", node + 1))
    return rows


def _widths(names: list[str], table: list[list[str]], width: int) -> tuple[int, int]:
    """Return the widths of a name and of a figure. Long names take what the figures can spare."""
    longest_name = max(map(cell_len, names))
    if longest_name <= NAME_WIDTH:
        return NAME_WIDTH, FIGURE_WIDTH
    figure_width = 1 + max((len(text) for texts in table for text in texts), default=0)
    figure_width = max(figure_width, NARROW_FIGURE_WIDTH)
    room = width - 1 - POINTER_WIDTH - figure_width * len(table[0])
    return max(NAME_WIDTH, min(longest_name, room)), figure_width
