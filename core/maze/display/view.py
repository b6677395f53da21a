"""A maze search at one step."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from core.maze.display import narration
from core.maze.display.scenes import grid_scene, steps_fact
from core.maze.rules import Maze
from core.maze.steps import Step
from core.replay.tree import NO_NODE
from core.replay.view import View
from core.scene import DOWN, LEFT, RIGHT, UP, Ink, Look, Role, Scene
from core.search.events import Event, Kind, SearchStep
from core.search.strategy import Strategy
from core.words import format_cell

QUEUED, EXPANDED = 1, 2
HOTTEST = 5


class MazeView(View[Maze]):
    steps = Step

    def __init__(self, board: Maze, strategy: Strategy[Maze]) -> None:
        super().__init__(board, strategy)
        cells = len(board.floor)
        self.trail = array("i")
        self.visits = array("i", [0]) * cells
        """For each cell: how often it was entered or, in a best-first search, its latest node."""
        self.states = bytearray(cells)
        self.lines = bytearray(cells)
        """The sides through which the trail, or a walk being reshaped, leaves each cell."""
        self.laid = 0
        self.opened = 0

    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        enter, retreat, trail, visits = int(Step.ENTER), int(Step.RETREAT), self.trail, self.visits
        drawn = set(map(int, _DRAWN))
        for step, a, b in events:
            if step == enter:
                trail.append(a)
                visits[a] += 1
            elif step == retreat:
                trail.pop()
            elif step in drawn:
                self._apply_other(step, a, b)

    def _apply_other(self, step: int, a: int, b: int) -> None:
        if step == _OPEN:
            self.states[a], self.visits[a] = QUEUED, self.opened
            self.opened += 1
        elif step == _EXPAND:
            self.states[int(b)] = EXPANDED
        elif step in _EDGES:
            self._toggle(self.lines, a, b)
            self.laid += _EDGES[step]
        else:
            del self.trail[:]
            self.lines, self.laid = bytearray(len(self.lines)), 0

    def _toggle(self, lines: bytearray, cell: int, near: int) -> None:
        first, second = min(cell, near), max(cell, near)
        forwards, back = (RIGHT, LEFT) if second - first == 1 else (DOWN, UP)
        lines[first] ^= forwards
        lines[second] ^= back

    def _walk(self) -> list[int]:
        """From the start to the cell that the search is looking at."""
        node = self.tree.node_at(self.position)
        if node != NO_NODE and self.tree.kind(node) is Kind.OPEN:
            return [self.tree.log.a[ancestor] for ancestor in self.tree.lineage(node)][::-1]
        found = self.trail and self.event and self.event[0] is Step.FOUND
        return [*self.trail, self.board.door] if found else list(self.trail)

    def scene(self) -> Scene:
        maze, walk, lines = self.board, self._walk(), self.lines.copy()
        for cell, near in pairwise(walk):
            self._toggle(lines, cell, near)
        ink = Ink.FOUND if self.event and self.event[0] is Step.FOUND else Ink.TRAIL
        scene = grid_scene(maze.rows)
        ground, stride, states, visits = scene.base, maze.stride, self.states[:], self.visits[:]

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            if not (visits[cell] or lines[cell] or states[cell]):
                return ground(row, column)
            count = self._g(visits[cell]) if states[cell] else min(HOTTEST, _heat(visits[cell]))
            return _used(ground(row, column), states[cell], count, lines[cell], ink)

        scene.base = base
        scene.facts = steps_fact(maze, self.laid or max(0, len(walk) - 1))
        scene.focus = maze.place(walk[-1] if walk else maze.start)
        if walk and walk[-1] not in (maze.start, maze.door):
            scene.recast(scene.focus, Role.HEAD)
        if self.event:
            self._flash(scene, self.event)
        return scene

    def _g(self, node: int) -> int:
        return int(self.tree.frontier.costs(node).g)

    def _flash(self, scene: Scene, event: Event) -> None:
        step, cell, *_ = event
        if step.fields[0] not in ("cell", "subject"):
            return
        place = self.board.place(cell)
        if step.kind in (Kind.PRUNE, Kind.DUPLICATE):
            scene.recast(place, Role.PRUNED)
        elif step is Step.RETREAT:
            scene.recast(place, Role.RETREAT)
        elif step in (Step.SURVEY, Step.SWEEP):
            scene.recast(place, Role.FRONTIER)
        scene.focus = place

    def explain(self, event: Event) -> str:
        if event[0] in (SearchStep.OPEN, SearchStep.EXPAND, SearchStep.STALE):
            costs = self.tree.costs(self.tree.node_at(self.position))
            return narration.explain_queue(self.board, event, costs, self.strategy.formula)
        return narration.explain(self.board, event, len(self.trail))

    def label(self, event: Event) -> str:
        return format_cell(self.board.place(event[1]))


_OPEN, _EXPAND = int(SearchStep.OPEN), int(SearchStep.EXPAND)
_EDGES = {int(Step.LAY): 1, int(Step.LIFT): -1}
_DRAWN = _OPEN, _EXPAND, Step.LAY, Step.LIFT, Step.RESHAPE, Step.SEARCH


def _heat(visits: int) -> int:
    """One level for each eightfold."""
    return (visits.bit_length() + 3) // 3 if visits else 0


@lru_cache(maxsize=8192)
def _used(ground: Look, state: int, count: int, line: int, ink: Ink) -> Look:
    look = ground._replace(line=line, ink=ink)
    if ground.role is not Role.FLOOR:
        return look
    if state:
        role = Role.FRONTIER if state == QUEUED else Role.CLOSED
        return look._replace(role=role, label="" if line else str(count))
    return look._replace(role=Role.VISITED, tone=count) if count else look
