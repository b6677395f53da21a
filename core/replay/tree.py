"""The search tree, indexed as the events are recorded.

A node is the index of the event that made it. Every table here only grows, and a question
about a past step is answered by ignoring what came later. So rewinding has nothing to undo.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import takewhile

from core.replay.frontier import Costs, FrontierHistory
from core.replay.log import EventLog
from core.search.events import Event, Kind

NO_NODE = -1

LEAVES = frozenset({Kind.PRUNE, Kind.DUPLICATE})
MOST_SCANNED = 2000
"""How far to look for a node's children among notes, which can run to millions."""

_GROWTH = {Kind.DESCEND: 1, Kind.OPEN: 1, Kind.BACKTRACK: -1, Kind.EXPAND: -1, Kind.DISCARD: -1}


class SearchTree:
    def __init__(self, log: EventLog) -> None:
        self.log, self.frontier = log, FrontierHistory(log)
        self.owners = array("i")
        """For each event: the node that it leaves or takes, or else the current node before it."""
        self.marks = array("i")
        """The events at which a descent sets a new record for depth, or a new f layer begins."""
        self._path = array("i")
        self._restarts = array("i", [0])
        self._peak_at, self._peaks = array("i", [0]), array("i", [0])
        self._current, self._size, self._layer, self._diving = NO_NODE, 0, -1, False

    def extend(self, events: list[Event]) -> None:
        """Add events to the log, and index them."""
        self.log.extend(events)
        start, owners, peak = len(self.owners), self.owners, self._peaks[-1]
        current, size, diving, own = self._current, self._size, self._diving, owners.append
        descend, backtrack, open_ = int(Kind.DESCEND), int(Kind.BACKTRACK), int(Kind.OPEN)
        discard, restart, revisit = int(Kind.DISCARD), int(Kind.RESTART), int(Kind.REVISIT)
        for index, kind in enumerate(self.log.steps[start:].translate(self.log.kinds), start):
            own(current)
            if kind > discard:  # `Kind` lists first those that push or pop a node
                if kind == restart:
                    current, size = NO_NODE, 0
                    self._restarts.append(index)
                elif kind == revisit:
                    current = owners[index] = self.frontier.opened_at[events[index - start][1]]
            elif kind == backtrack:
                current, size, diving = owners[current], size - 1, False
            elif kind <= open_:
                size += 1
                if kind == descend:
                    current = index
                else:
                    self.frontier.open(index, events[index - start][-1])
                if size > peak:
                    peak = size
                    self._peak_at.append(index)
                    self._peaks.append(size)
                    if kind == descend:  # an unbroken descent keeps only its deepest mark
                        self.marks[len(self.marks) - diving :] = array("i", [index])
                        diving = True
            else:
                current, size = self._take(events[index - start][1], index), size - 1
        self._current, self._size, self._diving = current, size, diving

    def _take(self, number: int, index: int) -> int:
        self.owners[index] = node = self.frontier.opened_at[number]
        if (layer := self.frontier.close(number, index)) > self._layer:
            self._layer = layer
            self.marks.append(index)
        return node

    def kind(self, index: int) -> Kind:
        return Kind(self.log.kinds[self.log.steps[index]])

    def node_at(self, position: int) -> int:
        """The node that the search is looking at."""
        if not position or (kind := self.kind(index := position - 1)) is Kind.RESTART:
            return NO_NODE
        if kind in (Kind.DESCEND, Kind.OPEN):
            return index
        if kind is Kind.BACKTRACK:
            return self.owners[self.owners[index]]
        if kind in (Kind.GOAL, Kind.MILESTONE) and index and self.kind(index - 1) is Kind.OPEN:
            return index - 1
        return self.owners[index]

    def lineage(self, node: int) -> Iterator[int]:
        """A node, its parent, and so on up to the root."""
        while node != NO_NODE:
            yield node
            node = self.owners[node]

    def path_to(self, node: int) -> "array[int]":
        """From the root down. What it shares with the last path asked for is not traced again."""
        path, owners, fresh = self._path, self.owners, array("i")
        shared = len(path)
        while node != NO_NODE:  # a parent is always an earlier event than its child
            if shared and path[shared - 1] > node:
                shared = bisect_right(path, node, 0, shared)
            if shared and path[shared - 1] == node:
                break
            fresh.append(node)
            node = owners[node]
        self._path = path[: 0 if node == NO_NODE else shared] + fresh[::-1]
        return self._path

    def costs(self, node: int) -> Costs:
        """For a node of a best-first search."""
        return self.frontier.costs(self.frontier.number_of(node))

    def closed_at(self, node: int) -> int:
        """The event that took a node from the queue."""
        return self.frontier.closed_at[self.frontier.number_of(node)]

    def children(self, node: int, position: int) -> Iterator[int]:
        """A node's children and pruned branches so far, the latest first.

        In a depth-first search the node must be on the stack, and `position` must be no later
        than its child on the stack.
        """
        if node != NO_NODE and self.kind(node) is Kind.OPEN:
            yield from reversed(self._queued_by(node, position))
            return
        floor = node if node != NO_NODE else self._round_start(position) - 1
        index = position - 1
        for _ in range(MOST_SCANNED):
            if index <= floor:
                return
            if (kind := self.kind(index)) is Kind.BACKTRACK:
                yield (index := self.owners[index])
            elif kind in LEAVES:
                yield index
            index -= 1

    def _queued_by(self, node: int, position: int) -> list[int]:
        first, found = self.closed_at(node) + 1, list[int]()
        for index in range(first, min(position, first + MOST_SCANNED)):
            if self.owners[index] != node:
                return found
            if self.kind(index) is Kind.OPEN or self.kind(index) in LEAVES:
                found.append(index)
        # Past a long run of notes, the queued children can still be found by their numbers.
        later = range(*map(self.frontier.number_of, (first + MOST_SCANNED, position)))
        opened = map(self.frontier.opened_at.__getitem__, later)
        return [*found, *takewhile(lambda index: self.owners[index] == node, opened)]

    def _round_start(self, position: int) -> int:
        return self._restarts[max(0, bisect_left(self._restarts, position) - 1)]

    def frontier_size(self, position: int) -> int:
        """The depth of the stack, or the length of the queue."""
        counts = self.log.counts(position) - self.log.counts(self._round_start(position))
        return sum(_GROWTH.get(step.kind, 0) * count for step, count in counts.items())

    def peak_frontier(self, position: int) -> int:
        return self._peaks[max(0, bisect_right(self._peak_at, position - 1) - 1)]
