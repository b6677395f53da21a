"""The search tree round the current node: its ancestors, and the latest branches of each."""

from itertools import islice
from typing import Any

from core.replay.timeline import Timeline
from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind
from tui.session.frame import Row

MOST_LEVELS = 7
MOST_SIBLINGS, MOST_CHILDREN = 3, 12


def tree_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    tree, view = timeline.tree, timeline.view_at(position)
    current = tree.node_at(position)
    path = list(islice(tree.lineage(current), max(2, min(MOST_LEVELS * 2, width // 5))))[::-1]
    rows: list[Row] = []

    def add(node: int, depth: int, on_path: bool) -> None:
        event, kind = timeline.log[node], tree.kind(node)
        text, tone = view.label(event), ""
        if kind in LEAVES:
            text, tone = (
                f"× {text} {event[0].title}".replace("  ", " "),
                "bad" if kind is Kind.PRUNE else "faint",
            )
        elif kind is Kind.OPEN:
            glyph = "○" if tree.closed_at(node) >= position else "●"
            text = f"{glyph} {text}  f {tree.costs(node).f}"
        else:
            text, tone = (f"● {text}", "") if on_path else (f"○ {text} done", "faint")
        if node == current:
            text, tone = f"▶{text[1:]}", "current"
        rows.append(Row(" " * depth + ("└" if on_path else "├") + text, tone, node + 1))

    def add_branches(parent: int, child: int | None, depth: int) -> None:
        """A best-first node has all its children at once; a depth-first one gains them in turn."""
        is_best_first = parent != NO_NODE and tree.kind(parent) is Kind.OPEN
        until = position if child is None or is_best_first else child
        most = MOST_CHILDREN if child is None else MOST_SIBLINGS
        others = list(islice((n for n in tree.children(parent, until) if n != child), most + 1))
        if len(others) > most:
            rows.append(Row(" " * depth + "├…", "faint"))
        for other in reversed(others[:most]):
            add(other, depth, on_path=False)

    if path and tree.owners[path[0]] != NO_NODE:
        rows.append(Row("… levels above", "faint", tree.owners[path[0]] + 1))
    for depth, node in enumerate(path):
        if depth:
            add_branches(path[depth - 1], node, depth)
        add(node, depth, on_path=True)
    add_branches(current, None, len(path))
    return rows or [Row("No tree yet.", "faint")]
