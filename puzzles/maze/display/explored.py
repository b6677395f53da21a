"""This keeps the cells that a best-first search or IDA* has reached, and draws their numbers."""

from array import array
from copy import copy
from functools import lru_cache, partial
from typing import NamedTuple, Self

from core.maze.rules import ALL, Maze
from core.maze.searches.jump_points import cells_along, direction_between
from core.maze.steps import Step
from core.replay.tree import NO_NODE, SearchTree
from core.search.events import Kind, SearchStep
from core.search.facts import Method
from core.words import format_cost
from puzzles.maze.display.scenes import ARROWS, maze_scene, trail_through, visited
from puzzles.maze.display.states import States
from puzzles.shared.display.narration import numbers_of
from puzzles.shared.display.scene import Ink, Look, Looks, Role
from puzzles.shared.display.trail import Trail

# A cell has one of these statuses, or 0 if the search has not reached it.
QUEUED = 1
EXPANDED = 2
OVER_BOUND = 3
_ROLES = {QUEUED: Role.FRONTIER, EXPANDED: Role.CLOSED, OVER_BOUND: Role.PRUNED}

SCANNED = Look(Role.VISITED, 3)
OTHER_LAYER = Look(Role.VISITED, 2)
"""With several goals, this is a cell that has been reached only with other goals left."""
BACK_TONE = 1
"""The cells of a search that runs backwards from the door have this tone."""
_CACHED_LOOKS = 16384

_STATUS_OF_NEW_NODE: dict[int, int] = {
    SearchStep.OPEN: QUEUED,
    Step.OPEN_BACK: QUEUED,
    SearchStep.ENTER: EXPANDED,
    SearchStep.OVER_BOUND: OVER_BOUND,
}
_STATUS_AFTER = {Kind.OPEN: QUEUED, Kind.PRUNE: OVER_BOUND}
_EXPANDS = frozenset({SearchStep.EXPAND, Step.EXPAND_BACK})
_BACKWARDS = frozenset({Step.OPEN_BACK, Step.EXPAND_BACK})
SCANS = frozenset({Step.SCAN, Step.SCAN_HIT, Step.SLANT})
FOLLOWED = frozenset({*_STATUS_OF_NEW_NODE, *_EXPANDS, *SCANS, SearchStep.DEEPEN, Step.MEET})
"""`Explored.follow` must be given each event that has one of these steps."""


class Meeting(NamedTuple):
    """The two halves of a search meet at a cell, on a walk of this cost."""

    cell: int
    cost: float


class Explored:
    """This holds each cell's status, and the latest node that stands on the cell.

    Many nodes can stand on one cell, so a walk is always read from the search tree, never from
    these tables. For a bidirectional search, each table has a second half for the way back.
    """

    def __init__(self, maze: Maze, method: Method, tree: SearchTree) -> None:
        self.maze = maze
        self.method = method
        self.tree = tree
        self.size = len(maze.floor)
        # Many searches of a huge maze never need these two, so they are made on first use.
        self.status = bytearray()
        self.nodes = array("i")
        self.scanned = bytearray(self.size if method is Method.JUMP_POINTS else 0)
        self.bound: float | None = None
        """IDA*'s bound on f."""
        self.meeting: Meeting | None = None
        """The cheapest meeting so far."""
        self.reopened: dict[int, int] = {}
        """This gives the node that had expanded a node's cell before. All copies share it."""
        self._state_is_a_cell = maze.goals != ALL
        if method is Method.DEEPENING:
            self._make_tables()
        self.has_numbers = False
        """Whether a cell has been reached that shows a number, as S and D do not."""
        # A node never changes, so all the copies share one cache.
        ground = maze_scene(maze).base
        self._node_look = lru_cache(_CACHED_LOOKS)(partial(_node_look, maze, tree, ground))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.status = copy(self.status)
        twin.nodes = copy(self.nodes)
        twin.scanned = copy(self.scanned)
        return twin

    @property
    def has_begun(self) -> bool:
        return bool(self.status)

    @property
    def _halves(self) -> tuple[int, ...]:
        """Where each half of the tables begins."""
        return (0, self.size) if self.method is Method.BIDIRECTIONAL else (0,)

    def _make_tables(self) -> None:
        entries = self.size * len(self._halves)
        self.status = bytearray(entries)
        self.nodes = array("i", [0]) * entries

    def follow(self, index: int, step: int, first: float, second: float) -> None:
        """Take in an event, with its first two numbers. The log may hold its cells as floats."""
        if not self.status:
            self._make_tables()
        half = self.size if step in _BACKWARDS else 0
        if step in _STATUS_OF_NEW_NODE:
            entry = half + int(first)
            if self.status[entry] and step == SearchStep.OPEN and self._state_is_a_cell:
                self._note_reopening(index, entry)
            self.status[entry] = _STATUS_OF_NEW_NODE[step]
            self.nodes[entry] = index
            self.has_numbers = self.has_numbers or not self._is_an_end(int(first))
        elif step in _EXPANDS:
            self.status[half + int(second)] = EXPANDED
        elif step in SCANS:
            self._scan(int(first), int(second))
        elif step == Step.MEET:
            self.meeting = Meeting(cell=int(first), cost=second)
        else:  # Each round of IDA* starts from a blank maze.
            self.status = bytearray(len(self.status))
            self.has_numbers = False
            self.bound = first

    def _is_an_end(self, cell: int) -> bool:
        return cell == self.maze.start or cell in self.maze.doors

    def _note_reopening(self, node: int, cell: int) -> None:
        earlier = self.nodes[cell]
        if self.status[cell] == EXPANDED:
            self.reopened[node] = earlier
        elif earlier in self.reopened:
            self.reopened[node] = self.reopened[earlier]

    def _scan(self, origin: int, end: int) -> None:
        lowest, highest = sorted((origin, end))
        gap = sum(direction_between(self.maze, lowest, highest))
        count = (highest - lowest) // gap + 1
        self.scanned[lowest : highest + 1 : gap] = b"\1" * count

    def cell_of(self, node: int) -> int:
        """Return the cell on which a node stands."""
        cell: int = self.tree.log.first_numbers[node]
        return cell

    def is_backwards(self, node: int) -> bool:
        """Tell whether a node belongs to the half of the search that began at the door."""
        return node != NO_NODE and self.tree.log[node][0] is Step.OPEN_BACK

    def walk_to(self, node: int) -> Trail:
        """Return the walk from the root of the tree to a node."""
        path = self.tree.path_to(node)
        if self.method is Method.JUMP_POINTS:
            points = list(map(self.cell_of, path))
            return trail_through(self.maze, list(cells_along(self.maze, points)))
        # The path can have millions of nodes, so a cell is looked up only when it is drawn.
        cells = self.tree.log.first_numbers
        stride = self.maze.stride
        return Trail(len(path), lambda moves: divmod(cells[path[moves]], stride))

    def walk_through(self, meeting: Meeting) -> Trail:
        """Return the walk from the start to the door, through the cell where the halves meet."""
        to_start = list(self.tree.lineage(self.nodes[meeting.cell]))
        to_door = list(self.tree.lineage(self.nodes[self.size + meeting.cell]))
        path = to_start[::-1] + to_door[1:]
        return trail_through(self.maze, list(map(self.cell_of, path)))

    def looks(self, ground: Looks, shown: str, walk: Trail, ink: Ink, node: int) -> Looks:
        """Draw the reached cells on the ground, each with its number `shown`, and a walk on them.

        A cell that both halves have reached is drawn for the half that `node` belongs to.
        """
        # A scene must not change when the view moves on, so it gets its own tables.
        statuses = copy(self.status)
        nodes = copy(self.nodes)
        scanned = copy(self.scanned)
        halves = self._halves[::-1] if self.is_backwards(node) else self._halves
        stride = self.maze.stride
        node_look = self._node_look

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            for half in halves:
                status = statuses[half + cell]
                if status:
                    line = walk.sides_at(row, column)
                    return node_look(nodes[half + cell], status, shown, line, ink)
            if scanned and scanned[cell]:
                line = walk.sides_at(row, column)
                return visited(ground(row, column), line, ink, SCANNED.tone, is_wide=True)
            return ground(row, column)

        return base

    def looks_of_layer(self, ground: Looks, shown: str, states: States, position: int) -> Looks:
        """Draw the states of one layer with their numbers, and tint the other cells reached."""
        is_reached = copy(self.status)
        layer = states.layer_shown(position)
        this_round = range(self.tree.round_start(position), position)
        stride = self.maze.stride

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            if not is_reached[cell]:
                return ground(row, column)
            index = next(states.history(cell, layer, this_round), None)
            if index is None or self._has_been_dropped(index, position):
                return visited(ground(row, column), 0, Ink.TRAIL, OTHER_LAYER.tone)
            status = _STATUS_AFTER.get(self.tree.kind(index), EXPANDED)
            look = self._node_look(states.node_of(index), status, shown, 0, Ink.TRAIL)
            return look._replace(is_wide=False)  # Such a walk may run beside itself.

        return base

    def _has_been_dropped(self, index: int, position: int) -> bool:
        return self.tree.kind(index) is Kind.OPEN and self.tree.closed_at(index) < position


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
    """Return the look of a node's cell, with its number and an arrow to its parent."""
    step, cell, *_ = tree.log[node]
    g, h, priority = numbers_of(tree, node)
    is_a_sum = h != 0 and priority == g + h
    detail = f"{_figure(g)}+{_figure(h)}" if is_a_sum else ""
    arrow = _arrow_to_parent(maze, tree, node)
    look = ground(*maze.place(cell))._replace(line=line, ink=ink, arrow=arrow, detail=detail)
    look = look._replace(is_wide=not look.square)
    if look.role is not Role.FLOOR:  # The start and the door keep their letters.
        return look
    number = {"g": g, "h": h}.get(shown, priority)
    tone = BACK_TONE if step is Step.OPEN_BACK else 0
    return look._replace(role=_ROLES[status], tone=tone, label=_figure(number))


def _arrow_to_parent(maze: Maze, tree: SearchTree, node: int) -> str:
    parent = tree.owners[node]
    if parent == NO_NODE:
        return ""
    down, across = direction_between(
        maze, tree.log.first_numbers[node], tree.log.first_numbers[parent]
    )
    return ARROWS[down // maze.stride, across]


def _figure(cost: float) -> str:
    """Write a cost for a cell, which has room for only one decimal place."""
    return format_cost(round(cost, 1)).replace(",", "")
