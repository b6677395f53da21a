"""The first pass over a recording, which works out the nodes that a user's search expanded."""

from typing import NamedTuple

from core.search.costs import is_cheaper
from core.search.facts import Promise
from puzzles.usercode.check.truth import price
from puzzles.usercode.sandbox.protocol import StateTaken
from puzzles.usercode.watch.transcript import Node
from puzzles.usercode.world import State, World

START_NODE = 0


class Expansion(NamedTuple):
    """An expansion takes a node and gives it children, unless the node is found to be the goal."""

    node: int
    children: range
    is_goal: bool
    line: int | None


class NodeNumbering:
    """This numbers successors as the `Recorder` did, and settles which node each record means."""

    def __init__(self, world: World, promise: Promise, *, answer_is_right: bool) -> None:
        self._world = world
        self._promise = promise
        # Code that lowers a queued state's cost in a table goes on using the first object.
        self._assumes_cheapest = answer_is_right and promise is not Promise.ANY
        self._cheapest_node = {world.start: START_NODE}
        self._next_number = START_NODE + 1
        self.nodes = {START_NODE: Node(world.start, None, 0)}
        self.has_other_roots = False
        """Whether it took a state that was never a successor, as a search from the goal does."""

    def expansion(self, record: StateTaken, search_function: str) -> Expansion:
        """Read the next record. Its line is the one in `search_function`, if that was running."""
        state = tuple(record.state)
        if self._next_number == START_NODE + 1 and state != self._world.start:
            # It sets out from the goal, so the start is a state like any other.
            self._cheapest_node.pop(self._world.start, None)
        if state not in self._cheapest_node:
            self._add_root(state)
        node = self._node_meant(record.node, state)
        first_child = self._next_number
        if not record.is_goal:
            self._add_children(self.nodes[node].g, state)
        innermost_line = next(iter(record.lines.values()), None)
        line = record.lines.get(search_function, innermost_line)
        return Expansion(node, range(first_child, self._next_number), record.is_goal, line)

    def _add_root(self, state: State) -> None:
        number = -len(self.nodes)  # The recorder's own numbers are never negative.
        self.nodes[number] = Node(state, None, 0)
        self._cheapest_node[state] = number
        self.has_other_roots = True

    def _node_meant(self, recorded: int | None, state: State) -> int:
        cheapest = self._cheapest_node[state]
        if recorded is None:
            return cheapest
        if self._assumes_cheapest and is_cheaper(self.nodes[cheapest].g, self.nodes[recorded].g):
            return cheapest
        return recorded

    def _add_children(self, parent_g: float, state: State) -> None:
        for move in self._world.successors(state):
            number = self._next_number
            self._next_number += 1
            g = parent_g + price(move, self._promise)
            self.nodes[number] = Node(move.state, move.action, g)
            cheapest = self._cheapest_node.get(move.state)
            if cheapest is None or is_cheaper(g, self.nodes[cheapest].g):
                self._cheapest_node[move.state] = number
