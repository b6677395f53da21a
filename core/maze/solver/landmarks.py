"""Estimates that know about walls, from the true distances to a few far-apart places (ALT).

L ------- n ------- D      d(n, D) ≥ d(L, D) - d(L, n)
n ------- D ------- L      d(n, D) ≥ d(L, n) - d(L, D), if moves cost the same both ways
"""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from core.maze.solver.grid import FAR
from core.search import Work

SAMPLE = 1000
"""About how many places are considered for each new landmark."""
AT_A_TIME = 4
RENT = 0.25
"""More landmarks are bought each time that searches have expanded this share of the places."""


class Landmarks:
    """Each costs a search of the whole map, so they are added only as queries pay for them."""

    def __init__(self, places: Sequence[int], size: int, most: int, *, two_way: bool) -> None:
        self._step = len(places) // SAMPLE | 1
        self._sample = places[:: self._step]
        self._size, self._most, self._two_way = size, most, two_way
        self.tables: list[Sequence[int]] = []
        self.expanded = 0
        """By all the searches so far."""

    def grow(self, start: int, flood: Callable[[int], Work[Sequence[int]]]) -> Work[None]:
        """Add those that are due, in the part of the map that `start` can reach."""
        due = min(int(self.expanded / (RENT * self._size)) * AT_A_TIME, self._most)
        while len(self.tables) < due:
            table = yield from flood(self._most_remote(start))
            if sum([table[place] < FAR for place in self._sample]) * self._step * 10 < self._size:
                return  # a small pocket is quick to search, and would waste a landmark
            self.tables.append(table)

    def _most_remote(self, start: int) -> int:
        """Far from the nearest landmark, to add something, and from them all, to be on the rim."""
        if not (tables := [table for table in self.tables if table[start] < FAR]):
            return start
        places = [start, *(place for place in self._sample if tables[0][place] < FAR)]
        distances = zip(*([table[place] for place in places] for table in tables), strict=True)
        scores = [min(each) * sum(each) ** 3 for each in distances]
        return places[scores.index(max(scores))]

    def estimate(self, start: int, exits: Mapping[int, int]) -> Callable[[int], int] | None:
        """The best of the four bounds that are highest at the start, if any landmark is in reach.

        `exits` are the places that lead to the door, each with the cost that is then left.
        """
        bounds = []
        for table in self.tables:
            if table[start] < FAR:
                to_door = min([table[place] + rest for place, rest in exits.items()])
                bounds.append((to_door - table[start], table, -1, to_door))
                if self._two_way:
                    beyond = max([table[place] - rest for place, rest in exits.items()])
                    bounds.append((table[start] - beyond, table, 1, -beyond))
        if not bounds:
            return None
        bounds.sort(key=itemgetter(0), reverse=True)
        (_, a, a_sign, a_base), (_, b, b_sign, b_base), *others = (bounds[:4] * 4)[:4]
        (_, c, c_sign, c_base), (_, d, d_sign, d_base) = others

        def estimate(place: int) -> int:  # unrolled, as `max` would double the cost of a search
            best = a[place] * a_sign + a_base
            if (bound := b[place] * b_sign + b_base) > best:
                best = bound
            if (bound := c[place] * c_sign + c_base) > best:
                best = bound
            bound = d[place] * d_sign + d_base
            return bound if bound > best else best

        return estimate

    def are_apart(self, one: int, other: int) -> bool:
        """Whether some landmark reaches just one of the two, so that no walk joins them."""
        return any((table[one] < FAR) != (table[other] < FAR) for table in self.tables)
