"""Breadth-first search stripped for speed, which is what proves most boards soonest."""

import math
from itertools import islice
from typing import TypeAlias

from core.search import Work
from core.search.problem import Heuristic
from core.traffic.solver.packed import PackedBoard, Table
from core.traffic.steps import Step

Moves: TypeAlias = "dict[int, tuple[tuple[int, Lookups], ...]]"
"""By `state & mask`, a lane's moves: the bits that each flips, and the lanes to try after it.
It is a plain `dict` because Python looks those up much faster than a `Table`."""
Lookups: TypeAlias = "list[tuple[int, Moves]]"
"""The mask and the moves of each lane that is to be tried."""

BATCH_EFFORT = 3000
"""The states in a batch times the cars on the board, which makes about a millisecond's work."""


class BreadthFirst:
    """The caller may lower `bound`, or supply a `heuristic`, while the search runs."""

    def __init__(self, packed: PackedBoard, bound: float = math.inf) -> None:
        self.packed = packed
        self.bound = bound
        """Only solutions of at most this length are of interest."""
        self.heuristic: Heuristic[int] | None = None
        """With one, a state is skipped if it cannot lead to a solution within the bound."""
        self.reached, self.expanded = 1, 0
        self._lookups: Lookups = [(lane.mask, {}) for lane in packed.lanes]
        self._lanes = {lane.mask: lane for lane in packed.lanes}
        self._after = Table(self._lookups_after)
        self._batch = BATCH_EFFORT // len(packed.board.cars)

    def run(self) -> Work[list[int] | None]:
        """The moves of a shortest solution, or None if there is none within the bound."""
        packed, goal = self.packed, self.packed.goal
        if packed.start & goal:
            return []
        parents = {packed.start: packed.start}
        # Two lists side by side, as the garbage collector would be slow to scan a list of pairs.
        layer, layer_lookups, g = [packed.start], [self._lookups], 0
        while layer and g < self.bound:
            states, queue = layer, zip(layer, layer_lookups, strict=True)
            layer, layer_lookups, done = [], [], 0
            while done < len(states):
                h, slack = self.heuristic, self.bound - g
                size = min(len(states) - done, self._batch // 2 if h else self._batch)
                for state, lookups in islice(queue, size):
                    for mask, moves in lookups:
                        try:
                            found = moves[state & mask]
                        except KeyError:
                            found = moves[state & mask] = self._moves_of(mask, state)
                        for flipped, after in found:
                            child = state ^ flipped
                            if child in parents or (h and h(child) >= slack):
                                continue
                            parents[child] = state
                            if child & goal:
                                yield Step.BATCH, states.index(state, done) + 1 - done, g
                                return packed.moves_to(child, parents)
                            layer.append(child)
                            layer_lookups.append(after)
                done, self.expanded, self.reached = done + size, self.expanded + size, len(parents)
                yield Step.BATCH, size, g
            g += 1
        return None

    def _moves_of(self, mask: int, state: int) -> tuple[tuple[int, Lookups], ...]:
        slides, after = self._lanes[mask].moves_at(state & mask), self._after
        return tuple([(flipped, after[vacated]) for flipped, _, vacated in slides])

    def _lookups_after(self, vacated: int) -> Lookups:
        """The lanes worth trying after a move that has left these cells behind.

        Two moves that share no cell can be made in either order, so only the order that goes down
        the list of lanes is tried. That loses nothing: of all shortest paths to a state, this
        search finds the one that comes first by that list, and that path never breaks the rule.
        """
        lanes = self.packed.lanes
        order = next(order for order, lane in enumerate(lanes) if lane.crossing & vacated)
        earlier = [lookup for lookup in self._lookups[:order] if lookup[0] & vacated]
        # Two slides of one car in a row could have been one.
        is_spent = len(lanes[order].cars) == 1 and self.packed.board.metric == "slides"
        return earlier + self._lookups[order + 1 if is_spent else order :]
