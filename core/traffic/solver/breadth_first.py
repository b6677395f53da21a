"""Breadth-first search, stripped for speed, is what proves most boards soonest.

Two moves that share no cell can be made in either order, so only the order that goes down the list
of lanes is tried. That loses nothing: of all shortest paths to a state, this search finds the one
that comes first by that list, and that path never breaks the rule.

So each queued state comes with its *lookups*: the lanes that are worth trying after the move that
made it. Each lane's table gives its moves, and with each move the lookups for the next state.
"""

import math
from collections.abc import Iterable
from itertools import islice
from typing import TypeAlias

from core.search import Work
from core.search.problem import Heuristic
from core.traffic.solver.lanes import LazyTable
from core.traffic.solver.packed import PackedBoard
from core.traffic.steps import Step

LaneMoves: TypeAlias = "tuple[tuple[int, Lookups], ...]"
"""Each move is the bits that it flips, and the lookups to use after it."""
Lookups: TypeAlias = "list[tuple[int, dict[int, LaneMoves]]]"
"""Each lookup is a lane's mask, and its moves by `state & mask`. They are in a plain `dict`
because Python looks those up much faster than a `LazyTable`."""

BATCH_EFFORT = 3000
"""This is the states in a batch times the cars on the board, and is about a millisecond's work."""


class _Layer:
    """A layer has the states at one depth, and the lookups of each.

    They are two lists side by side, as the garbage collector would be slow to scan a list of pairs.
    """

    def __init__(self) -> None:
        self.states: list[int] = []
        self.lookups: list[Lookups] = []


class BreadthFirst:
    """The caller may lower `bound`, or supply a `heuristic`, while the search runs."""

    def __init__(self, packed: PackedBoard, bound: float = math.inf) -> None:
        self.packed = packed
        self.bound = bound
        """Only solutions of at most this length are of interest."""
        self.heuristic: Heuristic[int] | None = None
        """With a heuristic, a state is skipped if it cannot lead to a solution within the bound."""
        self.reached = 1
        self.expanded = 0
        self._all_lookups: Lookups = [(lane.mask, {}) for lane in packed.lanes]
        self._lane_with_mask = {lane.mask: lane for lane in packed.lanes}
        self._lookups_after = LazyTable(self._find_lookups_after)

    def run(self) -> Work[list[int] | None]:
        """Return the moves of a shortest solution, or None if there is none within the bound."""
        start = self.packed.start
        if self.packed.is_goal(start):
            return []
        parents = {start: start}
        layer = _Layer()
        layer.states.append(start)
        layer.lookups.append(self._all_lookups)
        g = 0
        while layer.states and g < self.bound:
            next_layer = _Layer()
            queue = zip(layer.states, layer.lookups, strict=True)
            done = 0
            while done < len(layer.states):
                size = min(len(layer.states) - done, self._batch_size())
                goal = self._expand(islice(queue, size), g, parents, next_layer)
                if goal is not None:
                    last_expanded = layer.states.index(parents[goal], done)
                    yield Step.BATCH, last_expanded + 1 - done, g
                    return self.packed.moves_to(goal, parents)
                done += size
                self.expanded += size
                self.reached = len(parents)
                yield Step.BATCH, size, g
            layer = next_layer
            g += 1
        return None

    def _batch_size(self) -> int:
        size = BATCH_EFFORT // len(self.packed.board.cars)
        return size // 2 if self.heuristic else size  # A heuristic about doubles a state's cost.

    def _expand(
        self,
        batch: Iterable[tuple[int, Lookups]],
        g: int,
        parents: dict[int, int],
        next_layer: _Layer,
    ) -> int | None:
        """Add the new children of these states to the next layer. Stop at a goal, and return it."""
        goal_bit = self.packed.goal
        heuristic = self.heuristic
        moves_left = self.bound - g
        next_states = next_layer.states
        next_lookups = next_layer.lookups
        for state, lookups in batch:
            for mask, table in lookups:
                try:
                    moves = table[state & mask]
                except KeyError:
                    moves = table[state & mask] = self._find_moves(mask, state)
                for flipped, lookups_after in moves:
                    child = state ^ flipped
                    if child in parents or (heuristic and heuristic(child) >= moves_left):
                        continue
                    parents[child] = state
                    if child & goal_bit:
                        return child
                    next_states.append(child)
                    next_lookups.append(lookups_after)
        return None

    def _find_moves(self, mask: int, state: int) -> LaneMoves:
        moves = self._lane_with_mask[mask].find_moves(state)
        lookups_after = self._lookups_after
        return tuple([(flipped, lookups_after[vacated]) for flipped, _move, vacated in moves])

    def _find_lookups_after(self, vacated: int) -> Lookups:
        """Return the lanes that are worth trying after a move that has left these cells behind.

        They are the earlier lanes that cross those cells, the move's own lane, and all later ones.
        """
        lookups: Lookups = []
        for order, lane in enumerate(self.packed.lanes):
            if lane.crossing & vacated:  # This is the move's own lane.
                # Two slides of one car in a row could have been one.
                skips_own_lane = len(lane.cars) == 1 and self.packed.board.metric == "slides"
                first_later = order + 1 if skips_own_lane else order
                return lookups + self._all_lookups[first_later:]
            if lane.own & vacated:
                lookups.append(self._all_lookups[order])
        raise ValueError("no lane has these cells")
