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


class Costs(NamedTuple):
    number: int
    g: float
    h: float
    f: float


class _Layer:
    """The nodes whose f has one whole part: in the order opened, and in the order closed."""

    def __init__(self) -> None:
        self.opened, self.closed = array("i"), array("i")


class FrontierHistory:
    """Nodes go by their numbers here, which count from 0 in the order opened."""

    def __init__(self, log: EventLog) -> None:
        self._log = log
        self.opened_at, self.closed_at = array("i"), array("i")
        """For each node: the event that queued it, and the one that took it from the queue."""
        self._f = array("f")
        self._layers: defaultdict[int, _Layer] = defaultdict(_Layer)

    def open(self, index: int, f: float) -> None:
        self._f.append(f)  # rounded a little, which is enough to sort by
        self._layers[math.floor(self._f[-1])].opened.append(len(self.opened_at))
        self.opened_at.append(index)
        self.closed_at.append(NEVER)

    def close(self, number: int, index: int) -> int:
        """Returns the whole part of the node's f."""
        layer = math.floor(self._f[number])
        self._layers[layer].closed.append(number)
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
        sizes = (
            (f, bisect_left(layer.opened, opened) - self._closed_by(layer, position))
            for f, layer in sorted(self._layers.items())
        )
        return {f: size for f, size in sizes if size}

    def best(self, position: int, most: int) -> list[int]:
        """The open nodes with the lowest f.

        Ties are in the order in which the search went on to take them. Beyond what is recorded,
        the lowest h is put first, and then the oldest.
        """
        opened, best = self.number_of(position), list[int]()
        for f, size in self.sizes(position).items():
            if (wanted := min(size, most - len(best))) <= 0:
                break
            layer = self._layers[f]
            taken_later = layer.closed[self._closed_by(layer, position) :]
            found = list(islice(filter(opened.__gt__, taken_later), wanted))
            if len(found) < wanted:
                known = layer.opened[: bisect_left(layer.opened, opened)]
                untaken = [number for number in known if self.closed_at[number] == NEVER]
                found += nsmallest(wanted - len(found), untaken, key=self._rank)
            best += found
        return best

    def _closed_by(self, layer: _Layer, position: int) -> int:
        return bisect_left(layer.closed, position, key=self.closed_at.__getitem__)

    def _rank(self, number: int) -> tuple[float, float]:
        return self._f[number], self._log.b.values[self.opened_at[number]]
