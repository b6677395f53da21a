"""ALT (A*, Landmarks and the Triangle inequality) gives estimates that know about walls.

A *landmark* L is a remote node with a table of its true distance to every other node. For any node
n, the table bounds the distance to the door D from below:

    L ------- n ------- D      d(n, D) ≥ d(L, D) - d(L, n)
    n ------- D ------- L      d(n, D) ≥ d(L, n) - d(L, D), if moves cost the same both ways

The nodes may be cells or subgoals.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple, TypeAlias

from core.maze.solver.large_maps.grid import FAR
from core.search import Work

SAMPLE_SIZE = 1000
"""About so many nodes are considered for each new landmark."""
SHARE_PER_PURCHASE = 0.25
"""More landmarks are added each time that searches have expanded this share of the nodes."""
LANDMARKS_PER_PURCHASE = 4
BOUNDS_PER_ESTIMATE = 4
POCKET_DIVISOR = 10
"""A part of the map with under a tenth of the nodes is quick to search, and gets no landmark."""

Distances: TypeAlias = Sequence[int]
"""This has the true distance from one node to each node, or `FAR` if there is no way."""


class _Bound(NamedTuple):
    """The distance from a node to the door is at least `table[node] * sign + base`."""

    table: Distances
    sign: int
    base: int


class AltLandmarks:
    """Each landmark costs a search of the whole map, so they are added as queries pay for them."""

    def __init__(
        self, candidates: Sequence[int], node_count: int, most: int, *, is_symmetric: bool
    ) -> None:
        self.tables: list[Distances] = []
        self.expanded = 0
        """The searches of this map add their expansions to this total."""
        # An odd spacing keeps the sample from falling in step with the rows of a regular map.
        self._spacing = (len(candidates) // SAMPLE_SIZE) | 1
        self._sample = candidates[:: self._spacing]
        self._node_count = node_count
        self._most = most
        self._is_symmetric = is_symmetric

    def grow(self, start: int, distances_from: Callable[[int], Work[Distances]]) -> Work[None]:
        """Add the landmarks that are due, in the part of the map that `start` can reach."""
        purchases = int(self.expanded / (SHARE_PER_PURCHASE * self._node_count))
        due = min(purchases * LANDMARKS_PER_PURCHASE, self._most)
        while len(self.tables) < due:
            table = yield from distances_from(self._most_remote(start))
            nodes_in_reach = len(self._sample_in_reach(table)) * self._spacing
            if nodes_in_reach * POCKET_DIVISOR < self._node_count:
                return
            self.tables.append(table)

    def _sample_in_reach(self, table: Distances) -> list[int]:
        return [node for node in self._sample if table[node] < FAR]

    def _tables_reaching(self, node: int) -> list[Distances]:
        return [table for table in self.tables if table[node] < FAR]

    def _most_remote(self, start: int) -> int:
        """Return the best node for a new landmark.

        It is far from the nearest landmark, to add something, and from them all, to be on the rim.
        """
        tables = self._tables_reaching(start)
        if not tables:
            return start

        def remoteness(node: int) -> int:
            distances = [table[node] for table in tables]
            return min(distances) * sum(distances) ** 3

        return max([start, *self._sample_in_reach(tables[0])], key=remoteness)

    def estimate(self, start: int, exits: Mapping[int, int]) -> Callable[[int], int] | None:
        """Return an h from the bounds that are highest at the start, if any landmark is in reach.

        `exits` are the nodes that lead to the door, each with the cost that is then left.
        """
        bounds = []
        for table in self._tables_reaching(start):
            to_door = min([table[node] + rest for node, rest in exits.items()])
            bounds.append(_Bound(table, -1, to_door))
            if self._is_symmetric:
                beyond_door = max([table[node] - rest for node, rest in exits.items()])
                bounds.append(_Bound(table, 1, -beyond_door))
        if not bounds:
            return None
        bounds.sort(key=lambda bound: bound.table[start] * bound.sign + bound.base, reverse=True)
        return _highest_of_four(*islice(cycle(bounds), BOUNDS_PER_ESTIMATE))

    def are_apart(self, node: int, other_node: int) -> bool:
        """Return whether some landmark reaches just one of the two, so that no walk joins them."""
        return any((table[node] < FAR) != (table[other_node] < FAR) for table in self.tables)


def _highest_of_four(
    first: _Bound, second: _Bound, third: _Bound, fourth: _Bound
) -> Callable[[int], int]:
    """Return their maximum, written out in full, as `max` would double the cost of a search."""
    table_1, sign_1, base_1 = first
    table_2, sign_2, base_2 = second
    table_3, sign_3, base_3 = third
    table_4, sign_4, base_4 = fourth

    def estimate(node: int) -> int:
        highest = table_1[node] * sign_1 + base_1
        bound = table_2[node] * sign_2 + base_2
        if bound > highest:
            highest = bound
        bound = table_3[node] * sign_3 + base_3
        if bound > highest:
            highest = bound
        bound = table_4[node] * sign_4 + base_4
        return bound if bound > highest else highest

    return estimate
