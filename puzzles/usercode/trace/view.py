"""A trace at one step, drawn over the bare board."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, Self

from core.board import Board, Cell
from core.search.events import Event, Kind
from core.search.strategy import Strategy
from core.words import format_cell
from puzzles.shared.display.scene import LEFT, RIGHT, Ink, Look, Role, Scene
from puzzles.shared.display.view import View
from puzzles.usercode.trace.events import TraceStep

MOST_DRAWN, HOTTEST = 5000, 5
ABOUT = "This replays what your program printed. Gridlight draws it as it is, and checks nothing."
_ROLES: dict[int, Role] = {
    TraceStep.ENTER: Role.VISITED,
    TraceStep.OPEN: Role.FRONTIER,
    TraceStep.EXPAND: Role.CLOSED,
    TraceStep.REVISIT: Role.CLOSED,
}
_HIGHLIGHTS = {Kind.PRUNE: Role.PRUNED, Kind.BACKTRACK: Role.RETREAT, Kind.DESCEND: Role.HEAD}
_GROUND = Role.FLOOR, Role.OUTSIDE
_LEGEND = (
    (Look(Role.FLOOR, line=LEFT | RIGHT), "the path to the current cell"),
    (Look(Role.VISITED, 4), "entered; bigger if more often"),
    (Look(Role.FRONTIER), "opened"),
    (Look(Role.CLOSED), "expanded"),
    (Look(Role.PRUNED), "pruned"),
)


class TraceView(View[Any]):
    steps = TraceStep

    def __init__(
        self, board: Board, strategy: Strategy[Any], bare: Scene, told: list[tuple[Cell, str]]
    ) -> None:
        """`told` has each event's cell and sentence. It only grows, so all copies share it."""
        super().__init__(board, strategy)
        self.bare, self.told, self.roles = bare, told, dict[Cell, Role]()
        self.visits: Counter[Cell] = Counter()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), roles=self.roles.copy(), visits=self.visits.copy())
        return twin

    def apply(self, events: Iterable[tuple[int, Any, Any]]) -> None:
        for index, (step, _, _) in enumerate(events, self.position):
            if step in _ROLES:
                self.roles[cell := self.told[index][0]] = _ROLES[step]
                self.visits[cell] += 1

    def scene(self) -> Scene:
        bare, roles, visits = self.bare, self.roles.copy(), self.visits.copy()

        def base(row: int, column: int) -> Look:
            look = bare.look((row, column))
            if look.role in _GROUND and (role := roles.get((row, column))):
                heat = min(HOTTEST, visits[row, column].bit_length() // 2 + 1)
                return look._replace(role=role, tone=heat if role is Role.VISITED else 0, label="")
            return look

        scene = replace(bare, base=base, overlay={}, facts={}, evidence=(), about=ABOUT)
        unused = (Role.VISITED,) if self.tree.frontier.opened_at else (Role.FRONTIER, Role.CLOSED)
        scene.legend = *bare.legend[:2], *(each for each in _LEGEND if each[0].role not in unused)
        if event := self.event:
            self._draw_path(scene, Ink.FOUND if event[0] is TraceStep.FOUND else Ink.TRAIL)
            self._highlight(scene, event)
        return scene

    def _draw_path(self, scene: Scene, ink: Ink) -> None:
        nodes = self.tree.path_to(self.tree.node_at(self.position))
        cells = [self.told[node][0] for node in islice(reversed(nodes), MOST_DRAWN)]
        if ink is Ink.FOUND:
            cells.insert(0, self.told[self.position - 1][0])
        for here, there in pairwise(cells):
            down, across = abs(here[0] - there[0]), abs(here[1] - there[1])
            if not (down and across) or down == across == 1:
                scene.draw((here, there), ink)
        scene.facts = {"depth": f"{max(0, len(nodes) - 1):,}"}

    def _highlight(self, scene: Scene, event: Event) -> None:
        if not scene.holds(cell := self.told[self.position - 1][0]):
            return
        if event[0].kind in _HIGHLIGHTS and self.bare.look(cell).role in _GROUND:
            scene.recast(cell, _HIGHLIGHTS[event[0].kind])
            scene.focus = cell
        else:
            scene.point_at(cell)

    def explain(self, event: Event) -> str:
        return self.told[self.position - 1][1]

    def label(self, event: Event) -> str:
        cell = (
            event[1:3] if event[0] is TraceStep.OFF_BOARD else self.board.decode("cell", event[1])
        )
        return format_cell(cell)
