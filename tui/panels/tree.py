"""The Tree panel: the path to the current node, and the latest branches off it."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind
from core.words import format_cost
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row
from tui.panels.rows import paragraph

FEWEST_LEVELS = 2
MOST_LEVELS = 14
WIDTH_PER_LEVEL = 5
MOST_SIBLINGS = 3
MOST_CHILDREN = 12
_PURPOSE = "The path to the current node will show here: ● on the path, ○ off it, × pruned."


def tree_rows(timeline: Timeline[Any], position: int, width: int, _height: int) -> list[Row]:
    """Return the current node's ancestors, with the latest branches of each."""
    levels = max(FEWEST_LEVELS, min(MOST_LEVELS, width // WIDTH_PER_LEVEL))
    rows = _TreeAtStep(timeline, position).rows(levels)
    return rows or paragraph(_PURPOSE, width, "faint")


class _Description(NamedTuple):
    glyph: str
    text: str
    tone: str = ""


class _TreeAtStep:
    """This draws a search's tree as it stood at one position."""

    def __init__(self, timeline: Timeline[Any], position: int) -> None:
        self._tree = timeline.tree
        self._log = timeline.log
        self._order = timeline.strategy.order
        self._view = timeline.view_at(position)
        self._position = position
        self._current = timeline.tree.node_at(position)

    def rows(self, levels: int) -> list[Row]:
        """Return the rows for so many levels, from the highest down to the current node."""
        path = list(islice(self._tree.lineage(self._current), levels))
        path.reverse()
        rows = []
        above = self._tree.owners[path[0]] if path else NO_NODE
        if above != NO_NODE:
            rows.append(Row("… levels above", "faint", above + 1))
        for depth, node in enumerate(path):
            if depth > 0:
                siblings = self._siblings(node, parent=path[depth - 1])
                rows += self._branch_rows(siblings, MOST_SIBLINGS, depth)
            rows.append(self._node_row(node, depth, is_on_path=True))
        children = self._tree.children(self._current, self._position)
        return rows + self._branch_rows(children, MOST_CHILDREN, len(path))

    def _siblings(self, node: int, parent: int) -> Iterable[int]:
        """Return the siblings to show before a node, latest first.

        A best-first node gains all its children at once, and a depth-first node one at a time.
        """
        is_best_first = self._tree.kind(parent) is Kind.OPEN
        until = self._position if is_best_first else node
        return (child for child in self._tree.children(parent, until) if child != node)

    def _branch_rows(self, latest_first: Iterable[int], most: int, depth: int) -> list[Row]:
        """Return rows for the latest of some nodes that are off the path, in the order made."""
        nodes = list(islice(latest_first, most + 1))
        rows = []
        if len(nodes) > most:
            rows.append(Row(" " * depth + "├…", "faint"))
        for node in reversed(nodes[:most]):
            rows.append(self._node_row(node, depth, is_on_path=False))
        return rows

    def _node_row(self, node: int, depth: int, *, is_on_path: bool) -> Row:
        glyph, text, tone = self._describe(node, is_on_path=is_on_path)
        if node == self._current:
            glyph = "▶"
            tone = "current"
        indent = " " * depth
        branch = "└" if is_on_path else "├"
        return Row(f"{indent}{branch}{glyph}{text}", tone, node + 1)

    def _describe(self, node: int, *, is_on_path: bool) -> _Description:
        event = self._log[node]
        label = self._view.label(event)
        kind = self._tree.kind(node)
        if kind in LEAVES:
            text = f" {label} {event[0].title}".replace("  ", " ")  # the label may be empty
            return _Description("×", text, "bad" if kind is Kind.PRUNE else "faint")
        if kind is Kind.OPEN:
            is_waiting = self._tree.closed_at(node) >= self._position
            text = f" {label}"
            if self._order.is_known:
                text += f"  {self._order.label} {format_cost(self._tree.costs(node).f)}"
            return _Description("○" if is_waiting else "●", text)
        if is_on_path:
            return _Description("●", f" {label}")
        return _Description("○", f" {label} done", "faint")
