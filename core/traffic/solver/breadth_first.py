"""Breadth-first search stripped for speed, which is what proves most boards soonest."""

import math
from itertools import islice
from typing import TypeAlias

from core.search import Work
from core.search.problem import Heuristic
from core.traffic.solver.packed import BitMove, PackedBoard, Table
from core.traffic.steps import Step

Lookups: TypeAlias = list[tuple[int, Table[tuple[BitMove, ...]]]]
"""The mask and the table of moves of each lane that is to be tried."""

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
        self._lookups = [(lane.mask, lane.moves) for lane in packed.lanes]
        self._batch = BATCH_EFFORT // len(packed.board.cars)

    def run(self) -> Work[list[int] | None]:
        """The moves of a shortest solution, or None if there is none within the bound."""
        packed, goal = self.packed, self.packed.goal
        if packed.start & goal:
            return []
        lookups_after = Table(self._lookups_after)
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
                        for flipped, _, vacated in moves[state & mask]:
                            child = state ^ flipped
                            if child in parents or (h and h(child) >= slack):
                                continue
                            parents[child] = state
                            if child & goal:
                                yield Step.BATCH, states.index(state, done) + 1 - done, g
                                return packed.moves_to(child, parents)
                            layer.append(child)
                            layer_lookups.append(lookups_after[vacated])
                done, self.expanded, self.reached = done + size, self.expanded + size, len(parents)
                yield Step.BATCH, size, g
            g += 1
        return None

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
