"""A search tree indexes the events as they are recorded.

Here a node is the index of the event that made it, while an event's `node` field counts the
nodes in the order opened. Every table only grows, and a question about a past step is answered
by ignoring what came later. So rewinding has nothing to undo.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from core.replay.frontier import Costs, FrontierHistory
from core.replay.log import EventLog
from core.search.events import FRONTIER_GROWTH, Event, Kind

NO_NODE = -1

LEAVES = frozenset({Kind.PRUNE, Kind.DUPLICATE})
"""An event of these kinds is a branch that the search looked at and did not take."""
MOST_SCANNED = 2000
"""A node's children are looked for among so many events, as notes can run to millions."""

_TREE_CHANGING_KINDS = frozenset(map(int, [*FRONTIER_GROWTH, Kind.RESTART, Kind.REVISIT]))
"""Only these kinds can change the frontier or the current node."""


class SearchTree:
    """The tree knows each node's parent, and the node that the search was at for each event."""

    def __init__(self, log: EventLog) -> None:
        self.log = log
        self.frontier = FrontierHistory(log)
        self.owners = array("i")
        """An event's owner is the node that it leaves or takes, or else the node current before it.

        So a node's owner is its parent.
        """
        self.markers = array("i")
        """At these events a descent sets a new record for depth, or a new layer of f begins."""
        self._restarts = array("i", [0])
        # The frontier reached each record size at the event listed beside it.
        self._peak_sizes = array("i", [0])
        self._peak_events = array("i", [0])
        self._last_path = array("i")
        # The rest is the state of the search after the last event.
        self._current = NO_NODE
        self._frontier_size = 0
        self._highest_layer = -1
        self._is_descent_marked = False

    def extend(self, events: list[Event]) -> None:
        """Add events to the log, and index them."""
        self.log.extend(events)
        start = len(self.owners)
        # The loop runs millions of times, so it works on local variables and plain integers.
        owners = self.owners
        current = self._current
        size = self._frontier_size
        peak = self._peak_sizes[-1]
        changes_tree = _TREE_CHANGING_KINDS
        descend = int(Kind.DESCEND)
        backtrack = int(Kind.BACKTRACK)
        open_ = int(Kind.OPEN)
        restart = int(Kind.RESTART)
        revisit = int(Kind.REVISIT)
        for index, kind in enumerate(self.log.kinds_between(start, len(self.log)), start):
            owners.append(current)
            if kind not in changes_tree:
                continue
            if kind == descend:
                current = index
                size += 1
                if size > peak:
                    peak = self._record_peak(size, index)
                    self._mark_descent(index)
            elif kind == backtrack:
                current = owners[current]
                size -= 1
                self._is_descent_marked = False
            elif kind == open_:
                f = events[index - start][-1]
                self.frontier.open(index, f)
                size += 1
                if size > peak:
                    peak = self._record_peak(size, index)
            elif kind == restart:
                current = NO_NODE
                size = 0
                self._restarts.append(index)
            elif kind == revisit:
                number = events[index - start][1]
                current = owners[index] = self.frontier.opened_at[number]
            else:  # It is EXPAND or DISCARD.
                number = events[index - start][1]
                current = owners[index] = self._take_from_queue(number, index)
                size -= 1
        self._current = current
        self._frontier_size = size

    def _record_peak(self, size: int, index: int) -> int:
        self._peak_events.append(index)
        self._peak_sizes.append(size)
        return size

    def _mark_descent(self, index: int) -> None:
        """Mark a record depth. An unbroken descent keeps only its deepest mark."""
        if self._is_descent_marked:
            self.markers[-1] = index
        else:
            self.markers.append(index)
            self._is_descent_marked = True

    def _take_from_queue(self, number: int, index: int) -> int:
        """Close the node of this number and return it. Mark the event if it begins a layer."""
        layer = self.frontier.close(number, index)
        if layer > self._highest_layer:
            self._highest_layer = layer
            self.markers.append(index)
        return self.frontier.opened_at[number]

    def kind(self, index: int) -> Kind:
        return Kind(self.log.kinds[self.log.steps[index]])

    def node_at(self, position: int) -> int:
        """Return the node that the search is looking at, or `NO_NODE`."""
        if position == 0:
            return NO_NODE
        index = position - 1
        kind = self.kind(index)
        if kind is Kind.RESTART:
            return NO_NODE
        if kind in (Kind.DESCEND, Kind.OPEN):
            return index
        if kind is Kind.BACKTRACK:
            node_left = self.owners[index]
            return self.owners[node_left]
        # A finding that directly follows the queueing of a node is about that node.
        if kind in (Kind.GOAL, Kind.MILESTONE) and index > 0 and self.kind(index - 1) is Kind.OPEN:
            return index - 1
        return self.owners[index]

    def lineage(self, node: int) -> Iterator[int]:
        """Yield a node, its parent, and so on up to the root."""
        while node != NO_NODE:
            yield node
            node = self.owners[node]

    def path_to(self, node: int) -> "array[int]":
        """Return the nodes from the root down to this one.

        The part that it shares with the last path asked for is not traced again. A parent is an
        earlier event than its child, so a path is sorted, and bisection finds where the two meet.
        """
        last_path = self._last_path
        owners = self.owners
        shared = len(last_path)
        climbed = array("i")
        while node != NO_NODE:
            if shared and last_path[shared - 1] > node:
                shared = bisect_right(last_path, node, 0, shared)
            if shared and last_path[shared - 1] == node:
                break
            climbed.append(node)
            node = owners[node]
        if node == NO_NODE:
            shared = 0
        self._last_path = last_path[:shared] + climbed[::-1]
        return self._last_path

    def costs(self, node: int) -> Costs:
        """Return the costs of a node of a best-first search."""
        return self.frontier.costs(self.frontier.number_of(node))

    def closed_at(self, node: int) -> int:
        """Return the index of the event that took a node from the queue."""
        return self.frontier.closed_at[self.frontier.number_of(node)]

    def children(self, node: int, position: int) -> Iterator[int]:
        """Yield a node's children and pruned branches so far, the latest first.

        In a depth-first search the node must be on the stack, and `position` must be no later
        than its child on the stack.
        """
        if node != NO_NODE and self.kind(node) is Kind.OPEN:
            yield from reversed(self._best_first_children(node, position))
        else:
            yield from self._depth_first_children(node, position)

    def _depth_first_children(self, node: int, position: int) -> Iterator[int]:
        """Read the events backwards, and jump over the subtree of each finished child."""
        earliest = self.round_start(position) if node == NO_NODE else node + 1
        index = position - 1
        for _ in range(MOST_SCANNED):
            if index < earliest:
                return
            kind = self.kind(index)
            if kind is Kind.BACKTRACK:
                index = self.owners[index]
                yield index
            elif kind in LEAVES:
                yield index
            index -= 1

    def _best_first_children(self, node: int, position: int) -> list[int]:
        """Read on from the node's expansion for as long as the events are its own."""
        scan_start = self.closed_at(node) + 1
        scan_stop = scan_start + MOST_SCANNED
        children: list[int] = []
        for index in range(scan_start, min(position, scan_stop)):
            if self.owners[index] != node:
                return children
            kind = self.kind(index)
            if kind is Kind.OPEN or kind in LEAVES:
                children.append(index)
        # Past a long run of notes, the queued children can still be found by their numbers.
        for number in range(self.frontier.number_of(scan_stop), self.frontier.number_of(position)):
            child = self.frontier.opened_at[number]
            if self.owners[child] != node:
                break
            children.append(child)
        return children

    def round_start(self, position: int) -> int:
        """Return the index of the last restart before a position, or 0 if there is none."""
        earlier_restarts = bisect_left(self._restarts, position)
        return self._restarts[max(0, earlier_restarts - 1)]

    def frontier_size(self, position: int) -> int:
        """Return the depth of the stack, or the length of the queue."""
        counts = self.log.counts(position) - self.log.counts(self.round_start(position))
        return sum(FRONTIER_GROWTH.get(step.kind, 0) * count for step, count in counts.items())

    def peak_frontier(self, position: int) -> int:
        """Return the largest that the frontier has been before a position."""
        earlier_peaks = bisect_left(self._peak_events, position)
        return self._peak_sizes[max(0, earlier_peaks - 1)]
