"""A contraction hierarchy searches among the subgoals, most of which it has contracted away.

To contract a node is to take it out, and join its neighbours by shortcuts of the same cost:

    a --2-- v --3-- b      becomes      a --5-- b,      and v keeps its edges, as its ways up

Only nodes with few neighbours go, so the graph never grows much. Those that stay are the *core*.
Of a maze hardly any stay, and of a map of rooms the doorways do. A cheapest walk climbs from the
start, crosses the core by A* with ALT landmarks, and comes down to the door.

A *node* is a subgoal's index in `Hierarchy.cells`.
"""

from array import array
from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from core.maze.rules import Maze
from core.maze.solver.large_maps.alt import AltLandmarks, Distances
from core.maze.solver.large_maps.grid import DIAGONAL_HEADINGS, FAR
from core.maze.solver.large_maps.subgoals import DOWNWARDS, SUBGOAL, Subgoals
from core.maze.steps import Step
from core.search import Work
from core.search.batches import BATCH
from core.search.events import progress

MOST_SUBGOALS = 60_000
MOST_EDGES = 300_000
MOST_NEIGHBOURS = 8
"""A node with more neighbours than this is not contracted."""
MOST_ROUNDS = 60
"""This bounds how deeply shortcuts nest."""
MOST_LANDMARKS = 8
MOST_CACHED_CELLS = 4_000_000
"""So many cells of unpacked edges are kept for later walks."""
NODES_PER_EVENT = 256
NO_NODE = -1

CostByNode: TypeAlias = dict[int, int]


class _Climb(NamedTuple):
    """A climb has the cheapest known way from one end of the walk to each node that it reached."""

    costs: CostByNode
    parents: dict[int, int]
    """A node that is in sight of that end has the parent `NO_NODE`."""

    def nodes_back_from(self, node: int) -> list[int]:
        nodes = []
        while node != NO_NODE:
            nodes.append(node)
            node = self.parents[node]
        return nodes


def hierarchy_of(subgoals: Subgoals) -> "Work[Hierarchy | None]":
    """Build a map's hierarchy, or return None if it would take too much memory."""
    if subgoals.count > MOST_SUBGOALS:
        return None
    cells = yield from subgoals.survey()
    hierarchy = Hierarchy(subgoals, cells)
    if not (yield from hierarchy.add_edges()):
        return None
    yield from hierarchy.contract()
    return hierarchy


class Hierarchy:
    """A hierarchy is ready for `walk` once `add_edges` and `contract` have run."""

    def __init__(self, subgoals: Subgoals, cells: list[int]) -> None:
        self.cells = cells
        self._subgoals = subgoals
        self._node_at = {cell: node for node, cell in enumerate(cells)}
        self._edges: list[CostByNode] = [{} for _ in cells]
        self._bypassed: dict[tuple[int, int], int] = {}
        """This gives the node that each shortcut passes through, by its ends in rising order."""
        self._core = set(range(len(cells)))
        self._landmarks = self._landmarks_of_core()
        self._unpacked: dict[tuple[int, int], array[int]] = {}
        self._cached_cells = 0
        self._unreported_cells = 0

    def _landmarks_of_core(self) -> AltLandmarks:
        return AltLandmarks(sorted(self._core), len(self._core), MOST_LANDMARKS, is_symmetric=True)

    def add_edges(self) -> Work[bool]:
        """Find each edge from its upper end. Return False if there are too many."""
        edges = self._edges
        node_at = self._node_at
        nodes_per_event = BATCH // self._subgoals.grid.stride  # A wider map has longer looks.
        edge_count = 0
        for node, cell in enumerate(self.cells):
            in_sight = self._subgoals.in_sight(cell, DOWNWARDS)
            for subgoal, cost in in_sight.items():
                neighbour = node_at[subgoal]
                edges[node][neighbour] = edges[neighbour][node] = cost
            edge_count += len(in_sight)
            if edge_count > MOST_EDGES:
                return False
            if node % nodes_per_event == 0:
                yield progress()
        return True

    def contract(self) -> Work[None]:
        """Contract the nodes in rounds, those with the fewest neighbours first.

        No two neighbours go in one round, so corridors are halved, and climbs are short.
        """
        edges = self._edges
        candidates = set(self._core)
        for _ in range(MOST_ROUNDS):
            changed: set[int] = set()
            for count, node in enumerate(sorted(candidates, key=lambda node: len(edges[node]))):
                if count % NODES_PER_EVENT == 0:
                    yield progress()
                if len(edges[node]) <= MOST_NEIGHBOURS and node not in changed:
                    changed.update(edges[node])
                    self._contract_node(node)
            candidates = changed
        self._landmarks = self._landmarks_of_core()

    def _contract_node(self, node: int) -> None:
        edges = self._edges
        ways_up = edges[node]
        self._core.remove(node)
        for neighbour in ways_up:
            del edges[neighbour][node]
        for first, second in combinations(ways_up, 2):
            cost = ways_up[first] + ways_up[second]
            if cost < edges[first].get(second, FAR):
                edges[first][second] = edges[second][first] = cost
                ends = (first, second) if first < second else (second, first)
                self._bypassed[ends] = node

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        """Return the cells of a cheapest walk, if there is one."""
        if self._subgoals.is_clear(maze.start, maze.door):
            yield Step.BATCH, 1, maze.start
            return self._subgoals.line(maze.start, maze.door)
        forward = yield from self._climb(maze.start)
        backward = yield from self._climb(maze.door)
        meetings = [
            (forward.costs[node] + backward.costs[node], node)
            for node in forward.costs.keys() & backward.costs.keys()
        ]
        cost, meeting = min(meetings, default=(FAR, NO_NODE))
        core_exit = yield from self._cross_core(forward, backward, cost)
        if core_exit != NO_NODE:
            meeting = core_exit
        if meeting == NO_NODE:
            return None
        way_up = forward.nodes_back_from(meeting)[::-1]
        way_down = backward.nodes_back_from(meeting)
        return (yield from self._cells_of_walk(maze, way_up + way_down[1:]))

    def _climb(self, cell: int) -> Work[_Climb]:
        """Run Dijkstra's algorithm up from a cell, as far as the rim of the core."""
        if self._subgoals.kinds[cell] == SUBGOAL:
            in_sight = {cell: 0}
        else:
            in_sight = self._subgoals.in_sight(cell, DIAGONAL_HEADINGS)
        core = self._core
        best = {self._node_at[subgoal]: cost for subgoal, cost in in_sight.items()}
        parents = dict.fromkeys(best, NO_NODE)
        heap = sorted((cost, node) for node, cost in best.items() if node not in core)
        expanded = 1
        while heap:
            so_far, node = heappop(heap)
            if so_far > best[node]:
                continue
            for neighbour, edge_cost in self._edges[node].items():
                g = so_far + edge_cost
                if g < best.get(neighbour, FAR):
                    best[neighbour] = g
                    parents[neighbour] = node
                    if neighbour not in core:
                        heappush(heap, (g, neighbour))
            expanded += 1
            if expanded == NODES_PER_EVENT:
                yield Step.BATCH, expanded, self.cells[node]
                expanded = 0
        yield Step.BATCH, expanded, cell
        return _Climb(best, parents)

    def _cross_core(self, forward: _Climb, backward: _Climb, to_beat: int) -> Work[int]:
        """Extend the forward climb by A* over the core.

        Return the node at which a walk cheaper than `to_beat` leaves the core, or else `NO_NODE`.
        """
        best, parents = forward
        entries = [node for node in best if node in self._core]
        exits = {node: cost for node, cost in backward.costs.items() if node in self._core}
        if not entries or not exits:
            return NO_NODE
        yield from self._landmarks.grow(entries[0], self._distances_from)
        if self._landmarks.are_apart(entries[0], next(iter(exits))):
            return NO_NODE
        estimate = self._landmarks.estimate(entries[0], exits) or _no_estimate
        edges = self._edges
        # An entry is (f, -g, node), so that ties go to the node that is nearest to the door.
        heap = [(best[node] + estimate(node), -best[node], node) for node in entries]
        heapify(heap)
        best_exit = NO_NODE
        expanded = 0
        while heap and heap[0][0] < to_beat:
            _, minus_g, node = heappop(heap)
            so_far = -minus_g
            if so_far > best[node]:
                continue
            if node in exits and so_far + exits[node] < to_beat:
                to_beat = so_far + exits[node]
                best_exit = node
            for neighbour, edge_cost in edges[node].items():
                g = so_far + edge_cost
                if neighbour not in best or g < best[neighbour]:
                    best[neighbour] = g
                    parents[neighbour] = node
                    heappush(heap, (g + estimate(neighbour), -g, neighbour))
            expanded += 1
            if expanded % NODES_PER_EVENT == 0:
                yield Step.BATCH, NODES_PER_EVENT, self.cells[node]
        self._landmarks.expanded += expanded
        yield Step.BATCH, expanded % NODES_PER_EVENT, self.cells[entries[0]]
        return best_exit

    def _distances_from(self, source: int) -> Work[Distances]:
        """Return the cost from one node of the core to the others, by Dijkstra's algorithm."""
        edges = self._edges
        best = [FAR] * len(edges)
        best[source] = 0
        heap = [(0, source)]
        expanded = 0
        while heap:
            so_far, node = heappop(heap)
            if so_far > best[node]:
                continue
            for neighbour, edge_cost in edges[node].items():
                g = so_far + edge_cost
                if g < best[neighbour]:
                    best[neighbour] = g
                    heappush(heap, (g, neighbour))
            expanded += 1
            if expanded % NODES_PER_EVENT == 0:
                yield progress()
        return best

    def _cells_of_walk(self, maze: Maze, nodes: list[int]) -> Work[Sequence[int]]:
        """Return every cell of the walk from the start, through these nodes, to the door."""
        walk = self._subgoals.line(maze.start, self.cells[nodes[0]])
        for node, following in pairwise(nodes):
            edge = yield from self._unpack(node, following)
            walk += edge[1:]
        # The last node was seen from the door, and the line the other way may not be clear.
        last_line = self._subgoals.line(maze.door, self.cells[nodes[-1]])[::-1]
        return walk + last_line[1:]

    def _unpack(self, origin: int, destination: int) -> "Work[array[int]]":
        """Return the cells of an edge or a shortcut, both ends included."""
        ends = (origin, destination) if origin < destination else (destination, origin)
        cells = self._unpacked.get(ends)
        if cells is None:
            low, high = ends
            middle = self._bypassed.get(ends)
            if middle is None:
                cells = self._subgoals.line(self.cells[low], self.cells[high])
            else:
                first_part = yield from self._unpack(low, middle)
                second_part = yield from self._unpack(middle, high)
                cells = first_part + second_part[1:]
            if self._cached_cells < MOST_CACHED_CELLS:
                self._cached_cells += len(cells)
                self._unpacked[ends] = cells
            self._unreported_cells += len(cells)
            if self._unreported_cells > BATCH:
                self._unreported_cells = 0
                yield progress()
        return cells if origin < destination else cells[::-1]


def _no_estimate(_node: int) -> int:
    return 0
