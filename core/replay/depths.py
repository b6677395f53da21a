"""How many nodes a search has at each depth, at any step."""

from array import array
from dataclasses import dataclass, field, replace

from core.replay.log import EventLog
from core.search.events import Kind

MOST_BANDS = 512
"""A walk can be a million moves deep, so beyond this many depths, neighbours are counted as one."""
INTERVAL = 8192


@dataclass
class Census:
    """Counts by band, where a band is `2**shift` depths. They run on through a restart."""

    position: int = 0
    depth: int = -1
    """That of the node being expanded, or -1 if there is none."""
    deepest: int = -1
    shift: int = 0
    expanded: list[int] = field(default_factory=lambda: [0] * MOST_BANDS)
    queued: list[int] = field(default_factory=lambda: [0] * MOST_BANDS)
    pruned: list[int] = field(default_factory=lambda: [0] * MOST_BANDS)

    def between(self, start: int, stop: int) -> tuple[int, int, int]:
        """The nodes expanded, queued and pruned in a range of depths that splits no band."""
        bands = slice(start >> self.shift, stop >> self.shift)
        return sum(self.expanded[bands]), sum(self.queued[bands]), sum(self.pruned[bands])

    def make_room_for(self, depth: int) -> None:
        self.deepest = depth
        while depth >> self.shift >= MOST_BANDS:
            self.shift += 1
            for counts in self.expanded, self.queued, self.pruned:
                merged = [a + b for a, b in zip(counts[::2], counts[1::2], strict=True)]
                counts[:] = merged + [0] * len(merged)


class _Checkpoint:
    """A census, packed."""

    def __init__(self, census: Census) -> None:
        used = (census.deepest >> census.shift) + 1
        self._rest = replace(census, expanded=[], queued=[], pruned=[])
        self._counts = [
            array("q", counts[:used]) for counts in (census.expanded, census.queued, census.pruned)
        ]

    def unpack(self) -> Census:
        expanded, queued, pruned = ([*c, *[0] * (MOST_BANDS - len(c))] for c in self._counts)
        return replace(self._rest, expanded=expanded, queued=queued, pruned=pruned)


class DepthIndex:
    """Keeps a census at intervals, and finds any other by counting on from the one before."""

    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._node_depths = array("i")  # of a best-first search, by node number
        self._first_at = array("i")  # for each depth, the position that first reached it
        self._head, self._cursor = Census(), Census()
        self._checkpoints = [_Checkpoint(self._head)]

    def catch_up(self) -> None:
        """Count the events that the log has gained."""
        while self._head.position < len(self._log):
            due = len(self._checkpoints) * INTERVAL
            self._count(self._head, min(due, len(self._log)))
            if self._head.position == due:
                self._checkpoints.append(_Checkpoint(self._head))

    def at(self, position: int) -> Census:
        """It is only good until the next call."""
        if position == self._head.position:
            return self._head
        if not position - position % INTERVAL <= self._cursor.position <= position:
            self._cursor = self._checkpoints[position // INTERVAL].unpack()
        self._count(self._cursor, position)
        return self._cursor

    def first_position_at(self, depth: int) -> int:
        return self._first_at[depth]

    def _count(self, census: Census, stop: int) -> None:
        start, is_new, node_depths = census.position, census is self._head, self._node_depths
        depth, deepest, shift = census.depth, census.deepest, census.shift
        expanded, queued, pruned = census.expanded, census.queued, census.pruned
        descend, backtrack, open_ = int(Kind.DESCEND), int(Kind.BACKTRACK), int(Kind.OPEN)
        expand, discard, prune = int(Kind.EXPAND), int(Kind.DISCARD), int(Kind.PRUNE)
        duplicate, restart, batch = int(Kind.DUPLICATE), int(Kind.RESTART), int(Kind.BATCH)
        numbers = self._log.a.values

        def deepen(to: int, index: int) -> tuple[int, int]:
            census.make_room_for(to)
            self._first_at.extend([index + 1] * (to + 1 - len(self._first_at)))
            return to, census.shift

        for index, kind in enumerate(self._log.steps[start:stop].translate(self._log.kinds), start):
            if kind == duplicate:
                continue
            if kind == backtrack:
                depth -= 1
            elif kind <= open_ or kind == prune:  # each makes a child of the current node
                if depth >= deepest:
                    deepest, shift = deepen(depth + 1, index)
                if kind == descend:
                    depth += 1
                    expanded[depth >> shift] += 1
                elif kind == prune:
                    pruned[depth + 1 >> shift] += 1
                else:
                    queued[depth + 1 >> shift] += 1
                    if is_new:
                        node_depths.append(depth + 1)
            elif kind <= discard:
                depth = node_depths[int(numbers[index])]
                queued[depth >> shift] -= 1
                if kind == expand:  # a discarded node was only a dearer copy of another
                    expanded[depth >> shift] += 1
            elif kind == Kind.REVISIT:
                depth = node_depths[int(numbers[index])]
                expanded[depth >> shift] += 1
            elif kind == restart:
                depth, queued[:] = -1, [0] * MOST_BANDS
            elif kind == batch:
                step, count, g, *_ = self._log[index]
                depth = max(0, int(g) if step.fields[1:2] == ("g",) else depth)
                if depth > deepest:
                    deepest, shift = deepen(depth, index)
                expanded[depth >> shift] += count
        census.position, census.depth = stop, depth
