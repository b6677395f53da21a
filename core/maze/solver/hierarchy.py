"""Search among the corners, most of which have been contracted away.

To contract a corner is to take it out, and join its neighbours by shortcuts of the same cost:

    a --2-- v --3-- b      becomes      a --5-- b,      and v keeps its edges, as its ways up

Only corners with few neighbours go, so the graph never grows much. Of a maze hardly any are left,
and of rooms a core of doors. A cheapest walk climbs from the start, crosses the core by A*
with landmarks, and comes down to the door.
"""

from array import array
from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, pairwise

from core.maze.rules import Maze
from core.maze.solver.corners import ALL_WAYS, CORNER, DOWNWARDS, Corners
from core.maze.solver.grid import FAR
from core.maze.solver.landmarks import Landmarks
from core.maze.steps import Step
from core.search import Work
from core.search.batches import BATCH
from core.search.events import progress

MOST_CORNERS, MOST_EDGES = 60_000, 300_000
MOST_NEIGHBOURS = 8
MOST_ROUNDS = 60
"""Bounds how deeply shortcuts nest."""
MOST_LANDMARKS = 8
MOST_REMEMBERED = 4_000_000
"""The cells of spelt-out edges that are kept for later walks."""
NODES_PER_EVENT = 256
END = -1
"""The parent of a corner that is in sight of the start or the door."""

Costs = dict[int, int]
"""By node, which is a corner's place in the list of corners."""


class Hierarchy:
    def __init__(self, corners: Corners, cells: list[int]) -> None:
        self.corners, self.cells = corners, cells
        self.node_at = {cell: node for node, cell in enumerate(cells)}
        self.edges: list[Costs] = [{} for _ in cells]
        self.skipped: dict[tuple[int, int], int] = {}
        """The node that each shortcut passes through, by its ends in order."""
        self.core = set(range(len(cells)))
        self.landmarks = Landmarks((), 1, 0, two_way=True)
        self._spelt: dict[tuple[int, int], array[int]] = {}
        self._remembered = self._unreported = 0

    def join(self) -> Work[bool]:
        """Find the edges, each from its upper end. False means that there are too many."""
        edges, node_at, in_sight = self.edges, self.node_at, self.corners.in_sight
        count, pace = 0, BATCH // self.corners.grid.stride  # a wider map has longer looks
        for node, cell in enumerate(self.cells):
            for other, cost in (seen := in_sight(cell, DOWNWARDS)).items():
                near = node_at[other]
                edges[node][near] = edges[near][node] = cost
            if (count := count + len(seen)) > MOST_EDGES:
                return False
            if not node % pace:
                yield progress()
        return True

    def contract(self) -> Work[None]:
        """No two neighbours go in one round, so corridors are halved, and climbs are short."""
        edges, skipped, core = self.edges, self.skipped, self.core
        waiting = set(core)
        for _ in range(MOST_ROUNDS):
            touched: set[int] = set()
            for count, node in enumerate(sorted(waiting, key=lambda node: len(edges[node]))):
                if not count % NODES_PER_EVENT:
                    yield progress()
                if len(ways := edges[node]) > MOST_NEIGHBOURS or node in touched:
                    continue
                core.remove(node)
                touched.update(ways)
                for near in ways:
                    del edges[near][node]
                for one, other in combinations(ways, 2):
                    if (cost := ways[one] + ways[other]) < edges[one].get(other, FAR):
                        edges[one][other] = edges[other][one] = cost
                        skipped[(one, other) if one < other else (other, one)] = node
            waiting = touched
        self.landmarks = Landmarks(sorted(core), len(core), MOST_LANDMARKS, two_way=True)

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        """The cells of a cheapest walk, if there is one."""
        line, cells = self.corners.line, self.cells
        if self.corners.is_clear(maze.start, maze.door):
            yield Step.BATCH, 1, maze.start
            return line(maze.start, maze.door)
        best, parents = yield from self._climb(maze.start)
        rest, children = yield from self._climb(maze.door)
        meetings = ((best[node] + rest[node], node) for node in best.keys() & rest.keys())
        cost, top = min(meetings, default=(FAR, END))
        if (crossed := (yield from self._cross(best, parents, rest, cost))) != END:
            top = crossed
        if top == END:
            return None
        nodes = _chain(parents, top)[::-1] + _chain(children, top)[1:]
        walk = line(maze.start, cells[nodes[0]])
        for one, other in pairwise(nodes):
            walk += (yield from self._spell(one, other))[1:]
        return walk + line(maze.door, cells[nodes[-1]])[-2::-1]

    def _climb(self, cell: int) -> Work[tuple[Costs, dict[int, int]]]:
        """Dijkstra's algorithm up from a cell, as far as the rim of the core."""
        is_corner = self.corners.kinds[cell] == CORNER
        seen = {cell: 0} if is_corner else self.corners.in_sight(cell, ALL_WAYS)
        best = {self.node_at[corner]: cost for corner, cost in seen.items()}
        parents, core, expanded = dict.fromkeys(best, END), self.core, 1
        heap = sorted((cost, node) for node, cost in best.items() if node not in core)
        while heap:
            so_far, node = heappop(heap)
            if so_far > best[node]:
                continue
            for near, price in self.edges[node].items():
                if (g := so_far + price) < best.get(near, FAR):
                    best[near], parents[near] = g, node
                    if near not in core:
                        heappush(heap, (g, near))
            if (expanded := expanded + 1) == NODES_PER_EVENT:
                yield Step.BATCH, expanded, self.cells[node]
                expanded = 0
        yield Step.BATCH, expanded, cell
        return best, parents

    def _cross(self, best: Costs, parents: dict[int, int], rest: Costs, to_beat: int) -> Work[int]:
        """A* over the core. Returns where a walk cheaper than `to_beat` leaves it, or else END."""
        core, edges, landmarks, top = self.core, self.edges, self.landmarks, END
        entries = [node for node in best if node in core]
        exits = {node: cost for node, cost in rest.items() if node in core}
        if not (entries and exits):
            return END
        yield from landmarks.grow(entries[0], self._flood)
        if landmarks.are_apart(entries[0], next(iter(exits))):
            return END
        estimate = landmarks.estimate(entries[0], exits) or (lambda _node: 0)
        heap = [(best[node] + estimate(node), -best[node], node) for node in entries]
        heapify(heap)
        expanded = 0
        while heap and heap[0][0] < to_beat:
            _, negated, node = heappop(heap)
            if (so_far := -negated) > best[node]:
                continue
            if node in exits and so_far + exits[node] < to_beat:
                to_beat, top = so_far + exits[node], node
            for near, price in edges[node].items():
                g = so_far + price
                if near not in best or g < best[near]:
                    best[near], parents[near] = g, node
                    heappush(heap, (g + estimate(near), -g, near))
            if not (expanded := expanded + 1) % NODES_PER_EVENT:
                yield Step.BATCH, NODES_PER_EVENT, self.cells[node]
        landmarks.expanded += expanded
        yield Step.BATCH, expanded % NODES_PER_EVENT, self.cells[entries[0]]
        return top

    def _flood(self, source: int) -> Work[Sequence[int]]:
        edges, best, heap, count = self.edges, [FAR] * len(self.edges), [(0, source)], 0
        best[source] = 0
        while heap:
            so_far, node = heappop(heap)
            if so_far == best[node]:
                for near, price in edges[node].items():
                    if (g := so_far + price) < best[near]:
                        best[near] = g
                        heappush(heap, (g, near))
                if not (count := count + 1) % NODES_PER_EVENT:
                    yield progress()
        return best

    def _spell(self, one: int, other: int) -> "Work[array[int]]":
        """The cells of an edge, both ends included."""
        ends = low, high = (one, other) if one < other else (other, one)
        if (cells := self._spelt.get(ends)) is None:
            if (middle := self.skipped.get(ends)) is None:
                cells = self.corners.line(self.cells[low], self.cells[high])
            else:
                first = yield from self._spell(low, middle)
                cells = first + (yield from self._spell(middle, high))[1:]
            if self._remembered < MOST_REMEMBERED:
                self._remembered += len(cells)
                self._spelt[ends] = cells
            self._unreported += len(cells)
            if self._unreported > BATCH:
                self._unreported = 0
                yield progress()
        return cells if one == low else cells[::-1]


def _chain(parents: dict[int, int], node: int) -> list[int]:
    nodes = [node]
    while (node := parents[node]) != END:
        nodes.append(node)
    return nodes


def hierarchy_of(corners: Corners) -> Work[Hierarchy | None]:
    """None means that it would take too much memory."""
    if corners.count > MOST_CORNERS:
        return None
    hierarchy = Hierarchy(corners, (yield from corners.survey()))
    if not (yield from hierarchy.join()):
        return None
    yield from hierarchy.contract()
    return hierarchy
