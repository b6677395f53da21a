"""The frontier of a best-first search at any step, from when each node was opened and closed."""

import math
from array import array
from bisect import bisect_left
from collections import defaultdict
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from core.replay.log import EventLog

NEVER = 2**31 - 1
NODES_PER_CENSUS = 1024


class Costs(NamedTuple):
    number: int
    g: float
    h: float
    f: float


class FrontierHistory:
    """Nodes are identified by their numbers, which count from 0 in the order opened."""

    def __init__(self, log: EventLog) -> None:
        self._log = log
        self.opened_at, self.closed_at = array("i"), array("i")
        """For each node: the event that queued it, and the one that took it from the queue."""
        self._f = array("f")
        # A layer is the whole part of an f. Its nodes are listed as opened, and as closed.
        self._opened: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
        self._closed: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
        # A long corridor has millions of layers, so those with open nodes are noted now and then.
        self._censuses: list[tuple[int, ...]] = [()]

    def open(self, index: int, f: float) -> None:
        self._f.append(f)  # rounded a little, which is enough to sort by
        self._opened[math.floor(self._f[-1])].append(len(self.opened_at))
        self.opened_at.append(index)
        self.closed_at.append(NEVER)
        if len(self._f) % NODES_PER_CENSUS == 0:
            layers, opened, closed = self._layers(len(self._f)), self._opened, self._closed
            self._censuses.append(tuple(n for n in layers if len(opened[n]) > len(closed[n])))

    def _layers(self, opened: int) -> set[int]:
        """The layers that can have open nodes, at any time when so many have been opened."""
        census = min(opened // NODES_PER_CENSUS, len(self._censuses) - 1)
        since = self._f[census * NODES_PER_CENSUS : opened]
        return {*self._censuses[census], *map(math.floor, set(since))}

    def close(self, number: int, index: int) -> int:
        """Returns the whole part of the node's f."""
        layer = math.floor(self._f[number])
        self._closed[layer].append(number)
        self.closed_at[number] = index
        return layer

    def number_of(self, index: int) -> int:
        """The node that an event opened."""
        return bisect_left(self.opened_at, index)

    def costs(self, number: int) -> Costs:
        _, _, h, g, f = self._log[self.opened_at[number]]
        return Costs(number, g, h, f)

    def sizes(self, position: int) -> dict[int, int]:
        """How many nodes are open, by the whole part of their f, lowest first."""
        opened = self.number_of(position)
        return {
            layer: size
            for layer in sorted(self._layers(opened))
            if (size := bisect_left(self._opened[layer], opened) - self._closed_by(layer, position))
        }

    def best(self, position: int, most: int) -> list[int]:
        """The open nodes with the lowest f.

        Ties are in the order in which the search went on to take them. Beyond what is recorded,
        the lowest h is put first, and then the oldest.
        """
        opened, best = self.number_of(position), list[int]()
        for layer, size in self.sizes(position).items():
            if (wanted := min(size, most - len(best))) <= 0:
                break
            taken_later = self._closed[layer][self._closed_by(layer, position) :]
            found = list(islice(filter(opened.__gt__, taken_later), wanted))
            if len(found) < wanted:
                known = self._opened[layer][: bisect_left(self._opened[layer], opened)]
                untaken = [number for number in known if self.closed_at[number] == NEVER]
                found += nsmallest(wanted - len(found), untaken, key=self._rank)
            best += found
        return best

    def _closed_by(self, layer: int, position: int) -> int:
        return bisect_left(self._closed[layer], position, key=self.closed_at.__getitem__)

    def _rank(self, number: int) -> tuple[float, float]:
        return self._f[number], self._log.b.values[self.opened_at[number]]
