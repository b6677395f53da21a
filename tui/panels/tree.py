"""The Tree panel: the path to the current node, and the branches that leave it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from rich.cells import cell_len

from core.replay.tree import LEAVES, NO_NODE
from core.search.events import Kind
from core.words import format_cost, plural
from puzzles.shared.display.timeline import Timeline
from tui.frame import Row, Span
from tui.panels.rows import BAR, paragraph

FEWEST_LEVELS = 2
MOST_LEVELS = 14
LEVEL_WIDTH = 2
MOST_SIBLINGS = 3
MOST_CHILDREN = 12
_PURPOSE = "The search will grow a tree here, with a branch for each move that it tries."
_KEY = (
    Row.of([Span(" ● ", "accent"), Span("on the path to where it is now", "faint")]),
    Row.of([Span(" ○ ", "queued"), Span("waiting in the frontier", "faint")]),
    Row.of([Span(" × ", "pruned"), Span("ruled out", "faint")]),
    Row.of([Span(" ▸ ", "faint"), Span("explored, and folded away", "faint")]),
)


def tree_rows(timeline: Timeline[Any], position: int, width: int, height: int) -> list[Row]:
    """Return as many levels above the current node as the panel has room for."""
    rows = _TreeAtStep(timeline, position).rows(width, height)
    return rows or [*paragraph(_PURPOSE, width, "faint"), Row(""), *_KEY]


class _Branch(NamedTuple):
    """A branch is one row of the tree, without the lines that lead to it."""

    node: int
    """The node, or `NO_NODE` for a row that stands for branches that are left out."""
    words: str
    tone: str
    remark: str = ""


_LEFT_OUT = _Branch(NO_NODE, "…", "faint")


def _widest(branches: Sequence[_Branch]) -> int:
    return max((cell_len(f"{branch.words}  {branch.remark}") for branch in branches), default=0)


class _TreeAtStep:
    """This draws a search's tree as it stood at one position."""

    def __init__(self, timeline: Timeline[Any], position: int) -> None:
        self._tree = timeline.tree
        self._log = timeline.log
        self._order = timeline.strategy.order
        self._view = timeline.view_at(position)
        self._position = position
        self._current = timeline.tree.node_at(position)
        has_just_cut = position > 0 and self._tree.kind(position - 1) in LEAVES
        self._lit = position - 1 if has_just_cut else self._current

    def rows(self, width: int, height: int) -> list[Row]:
        """Return the rows, from the highest level that fits down to the current node's children."""
        if self._current == NO_NODE:
            return self._draw([self._children()], [])
        # The levels are gathered upwards, so that those nearest to the current node have room.
        levels = [self._children()]
        path = [self._current]
        room = height - len(levels[0]) - 2  # The top node takes a row, and so may what is above.
        needed_width = LEVEL_WIDTH + _widest(levels[0])
        for parent in islice(self._tree.lineage(self._current), 1, MOST_LEVELS):
            level = self._level(parent, path[0])
            room -= len(level)
            needed_width = LEVEL_WIDTH + max(needed_width, _widest(level))
            if (room < 0 or needed_width >= width) and len(path) >= FEWEST_LEVELS:
                break
            levels.insert(0, level)
            path.insert(0, parent)

        above = self._tree.owners[path[0]]
        rows = [Row(" ┆", "accent", above + 1)] if above != NO_NODE else []
        rows.append(self._row([], self._on_path(path[0])))
        return rows + self._draw(levels, path[1:])

    # Drawing.

    def _draw(
        self, levels: Sequence[list[_Branch]], path: Sequence[int], trunks: Sequence[Span] = ()
    ) -> list[Row]:
        """Draw the first level's branches, with the deeper levels under the one on the path."""
        rows = []
        branches, *deeper = levels
        is_above_path = bool(path)
        for number, branch in enumerate(branches, 1):
            is_last = number == len(branches)
            is_on_path = bool(path) and branch.node == path[0]
            fork = Span("└" if is_last else "├", "accent" if is_above_path else "faint")
            twig = Span("─", "accent" if is_on_path else "faint")
            rows.append(self._row([*trunks, fork, twig], branch))
            if is_on_path:
                is_above_path = False
                trunk = Span("  " if is_last else "│ ", "faint")
                rows += self._draw(deeper, path[1:], [*trunks, trunk])
        return rows

    def _row(self, lines: Sequence[Span], branch: _Branch) -> Row:
        target = None if branch.node == NO_NODE else branch.node + 1
        remark = Span(f"  {branch.remark}" if branch.remark else "", "faint")
        if target is not None and branch.node == self._lit:
            spans = [Span(BAR, branch.tone), *lines, Span(branch.words, "current"), remark]
            return Row.of(spans, target)._replace(tone="current")
        return Row.of([Span(" "), *lines, Span(branch.words, branch.tone), remark], target)

    # The branches of one node.

    def _children(self) -> list[_Branch]:
        return self._branches(self._current, self._position, MOST_CHILDREN)

    def _level(self, parent: int, child: int) -> list[_Branch]:
        """Return the branches of a node on the path: the one that the path takes, and a few more.

        A best-first node gains all its children at once, and a depth-first node one at a time.
        """
        if self._tree.kind(parent) is not Kind.OPEN:
            return [*self._branches(parent, child, MOST_SIBLINGS), self._on_path(child)]
        others = [
            node
            for node in self._tree.children(parent, self._position)
            if node != child and self._tree.kind(node) is not Kind.DUPLICATE
        ]
        branches = [self._off_path(node, self._position) for node in others[:MOST_SIBLINGS]]
        branches.append(self._on_path(child))
        branches.sort(key=lambda branch: branch.node)
        if len(others) > MOST_SIBLINGS:
            branches.insert(0, _LEFT_OUT._replace(remark=f"{len(others) - MOST_SIBLINGS:,} more"))
        return branches

    def _branches(self, parent: int, until: int, most: int) -> list[_Branch]:
        """Return the latest branches that a node had made by some position, in the order made."""
        latest_first = list(islice(self._tree.children(parent, until), most + 1))
        branches = []
        for node in latest_first[:most]:
            branches.append(self._off_path(node, until))
            until = node
        if len(latest_first) > most:
            branches.append(_LEFT_OUT)
        return branches[::-1]

    def _on_path(self, node: int) -> _Branch:
        if self._is_waiting(node):
            return _Branch(node, f"○ {self._label(node)}", "queued", self._priority(node))
        return _Branch(node, f"● {self._label(node)}", "accent", self._priority(node))

    def _off_path(self, node: int, next_branch: int) -> _Branch:
        """Describe a branch. Depth first, all that happened before the next branch is inside it."""
        label = self._label(node)
        kind = self._tree.kind(node)
        if kind is Kind.PRUNE:
            return _Branch(node, f"× {label}".rstrip(), "pruned", self._log[node][0].title)
        if kind is Kind.DUPLICATE:
            return _Branch(node, f"= {label}", "faint", "seen before")
        if self._is_waiting(node):
            return _Branch(node, f"○ {label}", "queued", self._priority(node))
        if kind is Kind.OPEN:
            children = self._tree.children(node, self._position)
            count = sum(self._tree.kind(child) is Kind.OPEN for child in children)
            remark = f"led to {count:,}" if count else "nothing new"
            return _Branch(node, f"▸ {label}", "", remark)
        inside = self._log.expansions(next_branch) - self._log.expansions(node)
        return _Branch(node, f"▸ {label}", "", plural(inside, "node"))

    def _label(self, node: int) -> str:
        return self._view.node_label(node)

    def _is_waiting(self, node: int) -> bool:
        return self._tree.kind(node) is Kind.OPEN and self._tree.closed_at(node) >= self._position

    def _priority(self, node: int) -> str:
        if self._tree.kind(node) is not Kind.OPEN or not self._order.is_known:
            return ""
        return f"{self._order.label} {format_cost(self._tree.costs(node).f)}"
