"""A frontier history gives the frontier of a best-first search at any step.

It records when each node was opened (queued) and when it was closed (taken from the queue). A node
is on the frontier at every position between the two. Nodes go by their *numbers*, which count from
0 in the order opened. A *layer* is the nodes whose f has the same whole part.
"""

import math
from array import array
from bisect import bisect_left
from collections import defaultdict
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from core.replay.log import EventLog

NEVER = 2**31 - 1
NODES_PER_CHECKPOINT = 1024


class Costs(NamedTuple):
    """These are the costs with which the node of this number was queued."""

    number: int
    g: float
    h: float
    f: float


class FrontierHistory:
    """The history only grows. A question about a past position ignores what came later."""

    def __init__(self, log: EventLog) -> None:
        self._log = log
        self.opened_at = array("i")
        """This gives, by a node's number, the index of the event that queued it."""
        self.closed_at = array("i")
        """This gives the index of the event that took it from the queue, or else `NEVER`."""
        self._f = array("f")  # Single precision is enough to sort by.
        # Each layer lists its nodes in the order opened, and in the order closed.
        self._opened_in: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
        self._closed_in: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
        self._checkpoints: list[tuple[int, ...]] = [()]
        """A long corridor has millions of layers, so those in use are noted now and then."""

    def open(self, index: int, f: float) -> None:
        """Record that the event with this index queued a new node."""
        number = len(self.opened_at)
        self._f.append(f)
        self._opened_in[math.floor(self._f[number])].append(number)
        self.opened_at.append(index)
        self.closed_at.append(NEVER)
        if (number + 1) % NODES_PER_CHECKPOINT == 0:
            self._add_checkpoint()

    def _add_checkpoint(self) -> None:
        in_use = [
            layer
            for layer in self._possible_layers(len(self.opened_at))
            if len(self._opened_in[layer]) > len(self._closed_in[layer])
        ]
        self._checkpoints.append(tuple(in_use))

    def _possible_layers(self, opened: int) -> set[int]:
        """Return the layers that can have open nodes at a time when so many have been opened."""
        checkpoint = min(opened // NODES_PER_CHECKPOINT, len(self._checkpoints) - 1)
        f_values_since = set(self._f[checkpoint * NODES_PER_CHECKPOINT : opened])
        return {*self._checkpoints[checkpoint], *map(math.floor, f_values_since)}

    def close(self, number: int, index: int) -> int:
        """Record that the event with this index took a node from the queue. Return its layer."""
        layer = math.floor(self._f[number])
        self._closed_in[layer].append(number)
        self.closed_at[number] = index
        return layer

    def number_of(self, index: int) -> int:
        """Return how many nodes were opened before an event: the number of the one it opens."""
        return bisect_left(self.opened_at, index)

    def costs(self, number: int) -> Costs:
        _step, _subject, h, g, f = self._log[self.opened_at[number]]
        return Costs(number, g, h, f)

    def sizes(self, position: int) -> dict[int, int]:
        """Return how many nodes are open in each layer that has any, lowest layer first."""
        opened = self.number_of(position)
        sizes = {}
        for layer in sorted(self._possible_layers(opened)):
            size = bisect_left(self._opened_in[layer], opened) - self._count_closed(layer, position)
            if size:
                sizes[layer] = size
        return sizes

    def best(self, position: int, most: int) -> list[int]:
        """Return the numbers of the open nodes with the lowest f.

        Ties are in the order in which the search went on to take them. Beyond what is recorded,
        the lowest h comes first, and then the oldest.
        """
        best: list[int] = []
        for layer, size in self.sizes(position).items():
            wanted = min(size, most - len(best))
            if wanted <= 0:
                break
            best += self._best_in_layer(layer, position, wanted)
        return best

    def _best_in_layer(self, layer: int, position: int, wanted: int) -> list[int]:
        opened = self.number_of(position)
        closed_later = self._closed_in[layer][self._count_closed(layer, position) :]
        open_now = (number for number in closed_later if number < opened)
        best = list(islice(open_now, wanted))
        if len(best) < wanted:
            members = self._opened_in[layer]
            opened_earlier = members[: bisect_left(members, opened)]
            never_closed = [number for number in opened_earlier if self.closed_at[number] == NEVER]
            best += nsmallest(wanted - len(best), never_closed, key=self._f_then_h)
        return best

    def _count_closed(self, layer: int, position: int) -> int:
        return bisect_left(self._closed_in[layer], position, key=self.closed_at.__getitem__)

    def _f_then_h(self, number: int) -> tuple[float, float]:
        h = self._log.second_numbers.values[self.opened_at[number]]
        return self._f[number], h
