"""A depth index says how many nodes a search has at each depth, at any step."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core.replay.log import EventLog
from core.search.events import Kind

MOST_BANDS = 512
"""A walk can be a million moves deep, so beyond this many depths, neighbours are counted as one."""
INTERVAL = 8192
"""A census is stored after every so many events."""
NO_DEPTH = -1


class NodeCounts(NamedTuple):
    """These are the numbers of nodes in some range of depths."""

    expanded: int
    queued: int
    pruned: int


def _all_bands(first_counts: Sequence[int] = ()) -> list[int]:
    """Return a count for every band: these first, and then zeros."""
    return list(first_counts) + [0] * (MOST_BANDS - len(first_counts))


@dataclass
class Census:
    """A census counts the nodes at one position, by band. The band of a depth is `depth >> shift`.

    A restart empties the queue, but the counts of expanded and pruned nodes run on through it.
    """

    position: int = 0
    depth: int = NO_DEPTH
    """This is the depth of the node that is being expanded."""
    deepest: int = NO_DEPTH
    shift: int = 0
    expanded: list[int] = field(default_factory=_all_bands)
    queued: list[int] = field(default_factory=_all_bands)
    pruned: list[int] = field(default_factory=_all_bands)

    def between(self, start: int, stop: int) -> NodeCounts:
        """Return the counts in a range of depths, which must split no band."""
        bands = slice(start >> self.shift, stop >> self.shift)
        return NodeCounts(
            sum(self.expanded[bands]), sum(self.queued[bands]), sum(self.pruned[bands])
        )

    def make_room_for(self, depth: int) -> None:
        """Take this depth as the deepest, and merge the bands in pairs until it falls in one."""
        self.deepest = depth
        while depth >> self.shift >= MOST_BANDS:
            self.shift += 1
            for counts in self.expanded, self.queued, self.pruned:
                merged = [counts[band] + counts[band + 1] for band in range(0, MOST_BANDS, 2)]
                counts[:] = _all_bands(merged)


class _Checkpoint:
    """A checkpoint stores a census in little memory."""

    def __init__(self, census: Census) -> None:
        bands_in_use = (census.deepest >> census.shift) + 1
        self._without_counts = replace(census, expanded=[], queued=[], pruned=[])
        self._expanded = array("q", census.expanded[:bands_in_use])
        self._queued = array("q", census.queued[:bands_in_use])
        self._pruned = array("q", census.pruned[:bands_in_use])

    def unpack(self) -> Census:
        return replace(
            self._without_counts,
            expanded=_all_bands(self._expanded),
            queued=_all_bands(self._queued),
            pruned=_all_bands(self._pruned),
        )


class DepthIndex:
    """The index keeps a census at intervals, and finds any other by counting on from one."""

    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._node_depths = array("i")
        """This gives the depth of each node of a best-first search, by its number."""
        self._first_positions = array("i")
        """This gives, for each depth, the position that first reached it."""
        self._latest = Census()
        self._last_asked = Census()
        self._checkpoints = [_Checkpoint(self._latest)]

    def catch_up(self) -> None:
        """Count the events that the log has gained."""
        while self._latest.position < len(self._log):
            next_checkpoint = len(self._checkpoints) * INTERVAL
            self._count_on(self._latest, min(next_checkpoint, len(self._log)))
            if self._latest.position == next_checkpoint:
                self._checkpoints.append(_Checkpoint(self._latest))

    def at(self, position: int) -> Census:
        """Return the census at a position. The next call may change it."""
        if position == self._latest.position:
            return self._latest
        checkpoint = position // INTERVAL
        if not checkpoint * INTERVAL <= self._last_asked.position <= position:
            self._last_asked = self._checkpoints[checkpoint].unpack()
        self._count_on(self._last_asked, position)
        return self._last_asked

    def first_position_at(self, depth: int) -> int:
        return self._first_positions[depth]

    def _count_on(self, census: Census, stop: int) -> None:
        """Bring a census forward to the position `stop`."""
        start = census.position
        is_first_count = census is self._latest
        # The loop runs millions of times, so it works on local variables and plain integers.
        node_depths = self._node_depths
        node_numbers = self._log.first_numbers.values
        depth = census.depth
        duplicate = int(Kind.DUPLICATE)
        descend = int(Kind.DESCEND)
        backtrack = int(Kind.BACKTRACK)
        prune = int(Kind.PRUNE)
        open_ = int(Kind.OPEN)
        expand = int(Kind.EXPAND)
        discard = int(Kind.DISCARD)
        revisit = int(Kind.REVISIT)
        restart = int(Kind.RESTART)
        batch = int(Kind.BATCH)
        for index, kind in enumerate(self._log.kinds_between(start, stop), start):
            if kind == duplicate:  # It counts for nothing, and is the commonest kind.
                continue
            if kind == backtrack:
                depth -= 1
            elif kind == descend:
                depth += 1
                if depth > census.deepest:
                    self._deepen(census, depth, index)
                census.expanded[depth >> census.shift] += 1
            elif kind == prune:
                if depth >= census.deepest:
                    self._deepen(census, depth + 1, index)
                census.pruned[(depth + 1) >> census.shift] += 1
            elif kind == open_:
                if depth >= census.deepest:
                    self._deepen(census, depth + 1, index)
                census.queued[(depth + 1) >> census.shift] += 1
                if is_first_count:
                    node_depths.append(depth + 1)
            elif kind == expand:
                depth = node_depths[int(node_numbers[index])]
                census.queued[depth >> census.shift] -= 1
                census.expanded[depth >> census.shift] += 1
            elif kind == discard:
                depth = node_depths[int(node_numbers[index])]
                census.queued[depth >> census.shift] -= 1
            elif kind == revisit:
                depth = node_depths[int(node_numbers[index])]
                census.expanded[depth >> census.shift] += 1
            elif kind == restart:
                depth = NO_DEPTH
                census.queued = _all_bands()
            elif kind == batch:
                depth = self._count_batch(census, depth, index)
        census.position = stop
        census.depth = depth

    def _count_batch(self, census: Census, depth: int, index: int) -> int:
        """Count a batch at its g, or else at the current depth. Return the depth that was used."""
        step, expansions, second_number, *_ = self._log[index]
        if step.fields[1:2] == ("g",):
            depth = int(second_number)
        depth = max(0, depth)
        if depth > census.deepest:
            self._deepen(census, depth, index)
        census.expanded[depth >> census.shift] += expansions
        return depth

    def _deepen(self, census: Census, depth: int, index: int) -> None:
        """Note that the event with this index goes deeper than any before it."""
        census.make_room_for(depth)
        new_depths = depth + 1 - len(self._first_positions)
        self._first_positions.extend([index + 1] * new_depths)
