"""This finds the state behind each event of a search for a walk that visits every goal.

An event names only a cell. The goals that are left follow from the node's path: they are its
parent's, less the goal on its own cell. The states with the same goals left make up a *layer*,
which has each cell at most once, and so can be drawn on the maze.
"""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Self

from core.maze.rules import Maze
from core.maze.searches.goals.problems import GoalSet, TourProblem, goals_in
from core.replay.tree import NO_NODE, SearchTree
from core.search.events import EXPANSIONS, Kind

NO_EVENT = -1
FIRST_LAYER = 0
"""The start is in this layer."""
_MOVING_KINDS = frozenset({Kind.OPEN, Kind.DESCEND, Kind.PRUNE, Kind.DUPLICATE})
"""An event of these kinds is about a move from the current node."""
_STATUS_KINDS = EXPANSIONS | {Kind.OPEN, Kind.PRUNE}
"""An event of these kinds changes how a state is drawn."""


class States:
    """Like the search tree, these tables only grow, so all the copies of a view share them."""

    def __init__(self, maze: Maze, tree: SearchTree) -> None:
        self.maze = maze
        self.tree = tree
        self.layers = array("i")
        """This has the layer of the state that each event is about."""
        problem = TourProblem(maze)
        self._bit_of = problem.bit_of
        self._bits_of_layer = [problem.start.goals_left]
        self._layer_of_bits = {problem.start.goals_left: FIRST_LAYER}
        # The events that change a state's status are linked, from the latest to the first.
        self._latest: dict[int, int] = {}
        self._earlier = array("i")
        self._expansions: defaultdict[int, array[int]] = defaultdict(partial(array, "i"))

    def __copy__(self) -> Self:
        return self

    def index_to(self, position: int) -> None:
        """Take in any events before a position that are new."""
        start = len(self.layers)
        if position <= start:
            return
        layers = self.layers
        owners = self.tree.owners
        cells = self.tree.log.first_numbers
        for index, kind in enumerate(self.tree.log.kinds_between(start, position), start):
            owner = owners[index]
            layer = FIRST_LAYER if owner == NO_NODE else layers[owner]
            earlier = NO_EVENT
            if kind in _MOVING_KINDS:
                layer = self._layer_after(layer, cells[index])
            if kind in _STATUS_KINDS:
                cell = cells[index if kind in _MOVING_KINDS else owner]
                key = self._key(cell, layer)
                earlier = self._latest.get(key, NO_EVENT)
                self._latest[key] = index
                if kind in EXPANSIONS:
                    self._expansions[cell].append(index)
            layers.append(layer)
            self._earlier.append(earlier)

    def _layer_after(self, layer: int, cell: int) -> int:
        """Return the layer that a move to a cell leads to."""
        if cell not in self._bit_of:
            return layer
        bits = self._bits_of_layer[layer] & ~self._bit_of[cell]
        if bits not in self._layer_of_bits:
            self._layer_of_bits[bits] = len(self._bits_of_layer)
            self._bits_of_layer.append(bits)
        return self._layer_of_bits[bits]

    def _key(self, cell: int, layer: int) -> int:
        return layer * len(self.maze.floor) + cell

    def layer_of(self, index: int) -> int:
        """Return the layer of a node, or of the state that any other event is about."""
        return FIRST_LAYER if index == NO_NODE else self.layers[index]

    def goals_left(self, index: int) -> list[int]:
        """Return the goals that are left at a node, or in the state that an event is about."""
        return self.goals_in_layer(self.layer_of(index))

    def goals_in_layer(self, layer: int) -> list[int]:
        """Return the goals that are left in a layer."""
        return goals_in(self.maze, self._bits_of_layer[layer])

    def bits_of(self, index: int) -> GoalSet:
        """Return the goals that are left at a node, as a search holds them."""
        return self._bits_of_layer[self.layer_of(index)]

    def layer_shown(self, position: int) -> int:
        """Return the layer to draw. While a node's children are queued, that is still its own."""
        node = self.tree.node_at(position)
        if position and self.tree.kind(position - 1) is Kind.OPEN:
            node = self.tree.owners[node]
        return self.layer_of(node)

    def history(self, cell: int, layer: int, during: range) -> Iterator[int]:
        """Yield the events that queued, expanded or pruned a state, the latest first."""
        index = self._latest.get(self._key(cell, layer), NO_EVENT)
        while index >= during.start:
            if index < during.stop:
                yield index
            index = self._earlier[index]

    def expansions(self, cell: int, during: range) -> Sequence[int]:
        """Return the events that expanded any state on a cell, in order."""
        events = self._expansions.get(cell, ())
        return events[bisect_left(events, during.start) : bisect_left(events, during.stop)]

    def node_of(self, index: int) -> int:
        """Return the node that an event queued, expanded or pruned."""
        return index if self.tree.kind(index) in _MOVING_KINDS else self.tree.owners[index]
