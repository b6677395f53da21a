"""The cells that a search with costs has reached, each with its number and its parent."""

from array import array
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache, partial
from typing import Any, NamedTuple, Self

from core.maze.rules import Maze
from core.maze.searches.jump_points import cells_along, way_between
from core.maze.steps import Step
from core.replay.tree import NO_NODE, SearchTree
from core.search.events import SearchStep
from core.search.strategy import Strategy
from core.words import format_cost
from puzzles.maze.display.scenes import maze_scene
from puzzles.shared.display.scene import Ink, Look, Role
from puzzles.shared.display.trail import Trail

Looks = Callable[[int, int], Look]

QUEUED, EXPANDED, OVER_BOUND = 1, 2, 3
_ROLES = {QUEUED: Role.FRONTIER, EXPANDED: Role.CLOSED, OVER_BOUND: Role.PRUNED}
SCANNED = Look(Role.VISITED, 3)
_ARROWS = "↖↑↗", "←·→", "↙↓↘"
_REACHES = {
    SearchStep.OPEN: QUEUED,
    Step.OPEN_BACK: QUEUED,
    SearchStep.ENTER: EXPANDED,
    SearchStep.OVER_BOUND: OVER_BOUND,
}
_EXPANDS = frozenset({SearchStep.EXPAND, Step.EXPAND_BACK})
_BACKWARDS = frozenset({Step.OPEN_BACK, Step.EXPAND_BACK})
SCANS = frozenset({Step.SCAN, Step.SCAN_HIT, Step.SLANT})
FOLLOWED = frozenset({*_REACHES, *_EXPANDS, *SCANS, SearchStep.DEEPEN, Step.MEET})


class Numbers(NamedTuple):
    g: float
    h: float
    priority: float


def numbers_of(tree: SearchTree, node: int) -> Numbers:
    """IDA* has no queue, so its events carry no priority. It goes by g + h."""
    _, _, h, g, *priority = tree.log[node]
    return Numbers(g, h, priority[0] if priority else g + h)


class Explored:
    """Its tables are by cell. A search that runs backwards has the second half of each."""

    def __init__(self, maze: Maze, strategy: Strategy[Maze], tree: SearchTree) -> None:
        self.maze, self.tree, self.size = maze, tree, len(maze.floor)
        self.has_two_halves = Step.MEET in strategy.code.line_of
        self.jumps = Step.SCAN in strategy.code.line_of
        self.status = bytearray()  # these two are made when first needed
        self.nodes = array("i")
        """The latest node for each cell."""
        self.scanned = bytearray(self.size if self.jumps else 0)
        self.bound: float | None = None
        self.meeting: tuple[int, float] | None = None
        """The cell where the halves meet most cheaply so far, and the cost through it."""
        self.has_reopened = False
        self._make_tables(SearchStep.DEEPEN in strategy.code.line_of)
        # A node never changes, so all the copies share one cache.
        ground = maze_scene(maze).base
        self._look = lru_cache(maxsize=16384)(partial(_node_look, maze, tree, ground))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        tables = {name: copy(vars(self)[name]) for name in ("status", "nodes", "scanned")}
        vars(twin).update(vars(self) | tables)
        return twin

    def __bool__(self) -> bool:
        return bool(self.status)

    def _make_tables(self, is_needed: bool = True) -> None:
        cells = self.size * (1 + self.has_two_halves) if is_needed else 0
        self.status, self.nodes = bytearray(cells), array("i", [0]) * cells

    def follow(self, index: int, step: Any, a: float, b: float) -> None:
        """Take in one of the `FOLLOWED` events. The log may hold its cells as floats."""
        if not self.status:
            self._make_tables()
        half = self.size if step in _BACKWARDS else 0
        if status := _REACHES.get(step):
            cell = half + int(a)
            if status == QUEUED and self.status[cell] == EXPANDED:
                self.has_reopened = True
            self.status[cell], self.nodes[cell] = status, index
        elif step in _EXPANDS:
            self.status[half + int(b)] = EXPANDED
        elif step in SCANS:
            first, last = sorted((int(a), int(b)))
            gap = sum(way_between(self.maze, first, last))
            self.scanned[first : last + 1 : gap] = b"\1" * ((last - first) // gap + 1)
        elif step == Step.MEET:
            self.meeting = int(a), b
        else:  # each round of IDA* starts from a blank maze
            self.status, self.bound = bytearray(len(self.status)), a

    def walk(self, position: int) -> tuple[int, Callable[[int], int]]:
        """The walk to the node in question, as its length and its cell after so many moves."""
        tree = self.tree
        step = tree.log[position - 1][0] if position else None
        cells: Sequence[int]
        if self.meeting and step in (Step.MEET, Step.SETTLED, Step.FOUND):
            cell = self.meeting[0]
            cells = self._way_back(cell)[::-1] + self._way_back(cell, self.size)[1:]
        elif step is Step.FOUND and self.has_reopened:  # an ancestor may have a new parent
            cells = self._way_back(self.maze.door)[::-1]
        else:
            nodes, subjects = tree.path_to(tree.node_at(position)), tree.log.a
            if not self.jumps:
                return len(nodes), lambda moves: subjects[nodes[moves]]
            cells = [subjects[node] for node in nodes]
        if self.jumps:
            cells = list(cells_along(self.maze, cells))
        return len(cells), cells.__getitem__

    def _way_back(self, cell: int, half: int = 0) -> list[int]:
        cells, owners, subjects = [cell], self.tree.owners, self.tree.log.a
        while (parent := owners[self.nodes[half + cells[-1]]]) != NO_NODE:
            cells.append(subjects[parent])
        return cells

    def looks(self, ground: Looks, shown: str, walk: Trail, ink: Ink, node: int) -> Looks:
        """Where both halves have reached a cell, it shows the one that `node` belongs to."""
        stride, status, nodes = self.maze.stride, self.status[:], self.nodes[:]
        node_look, at, scanned = self._look, walk.at, self.scanned[:]
        halves = (0, self.size) if self.has_two_halves else (0,)
        if node != NO_NODE and self.tree.log[node][0] is Step.OPEN_BACK:
            halves = halves[::-1]

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            for half in halves:
                if state := status[half + cell]:
                    return node_look(nodes[half + cell], state, shown, at(row, column)[0], ink)
            if scanned and scanned[cell]:
                return visited(ground(row, column), at(row, column)[0], ink, SCANNED.tone)
            return ground(row, column)

        return base


@lru_cache(maxsize=4096)
def visited(ground: Look, line: int, ink: Ink, tone: int = 1) -> Look:
    look = ground._replace(line=line, ink=ink)
    return look._replace(role=Role.VISITED, tone=tone) if look.role is Role.FLOOR else look


def _figure(cost: float) -> str:
    return format_cost(cost).replace(",", "")


def _node_look(
    maze: Maze,
    tree: SearchTree,
    ground: Looks,
    node: int,
    status: int,
    shown: str,
    line: int,
    ink: Ink,
) -> Look:
    (step, cell, *_), parent = tree.log[node], tree.owners[node]
    g, h, priority = numbers_of(tree, node)
    arrow = ""
    if parent != NO_NODE:
        down, across = way_between(maze, cell, tree.log.a[parent])
        arrow = _ARROWS[down // maze.stride + 1][across + 1].strip("·")
    detail = f"{_figure(g)}+{_figure(h)}" if h and priority == g + h else ""
    look = ground(*maze.place(cell))._replace(line=line, ink=ink, arrow=arrow, detail=detail)
    if look.role is not Role.FLOOR:
        return look
    label = _figure({"g": g, "h": h}.get(shown, priority))
    return look._replace(role=_ROLES[status], tone=int(step is Step.OPEN_BACK), label=label)
