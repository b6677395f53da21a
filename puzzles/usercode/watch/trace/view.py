"""A trace at one step, drawn over the bare board."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from itertools import islice, pairwise
from typing import Any, Self

from core.board import Board, Cell
from core.search.events import Event, Kind
from core.search.strategy import Strategy
from core.words import format_cell, plural
from puzzles.shared.display.scene import LEFT, RIGHT, Ink, Look, Role, Scene
from puzzles.shared.display.view import View
from puzzles.usercode.watch.trace.events import TraceStep

LONGEST_DRAWN_PATH = 5000
HOTTEST_TONE = 5
BOARD_LEGEND_ENTRIES = 2
"""So many entries of the bare board's legend are kept."""
ABOUT = "This replays what your program printed. Gridlight draws it as it is, and checks nothing."

_ROLE_AFTER: dict[int, Role] = {
    TraceStep.ENTER: Role.VISITED,
    TraceStep.OPEN: Role.FRONTIER,
    TraceStep.EXPAND: Role.CLOSED,
    TraceStep.REVISIT: Role.CLOSED,
}
_HIGHLIGHTS = {Kind.PRUNE: Role.PRUNED, Kind.BACKTRACK: Role.RETREAT, Kind.DESCEND: Role.HEAD}
_GROUND = Role.FLOOR, Role.OUTSIDE

_PATH_ENTRY = Look(Role.FLOOR, line=LEFT | RIGHT), "the path to the current cell"
_PRUNED_ENTRY = Look(Role.PRUNED), "pruned"
_DEPTH_FIRST_LEGEND = (
    _PATH_ENTRY,
    (Look(Role.VISITED, 4), "entered; bigger if more often"),
    _PRUNED_ENTRY,
)
_BEST_FIRST_LEGEND = (
    _PATH_ENTRY,
    (Look(Role.FRONTIER), "opened"),
    (Look(Role.CLOSED), "expanded"),
    _PRUNED_ENTRY,
)


class TraceCaptions:
    """This holds each event's cell and sentence. It only grows, so copies of a view share it."""

    def __init__(self) -> None:
        self.cells: list[Cell] = []
        self.sentences: list[str] = []

    def add(self, cell: Cell, sentence: str) -> None:
        self.cells.append(cell)
        self.sentences.append(sentence)


class TraceView(View[Any]):
    """This colours each cell by what the trace last did there."""

    steps = TraceStep

    def __init__(
        self, board: Board, strategy: Strategy[Any], bare: Scene, captions: TraceCaptions
    ) -> None:
        super().__init__(board, strategy)
        self._bare = bare
        self._captions = captions
        self._roles: dict[Cell, Role] = {}
        self._visits: Counter[Cell] = Counter()

    def copy(self) -> Self:
        twin = copy(self)
        twin._roles = self._roles.copy()
        twin._visits = self._visits.copy()
        return twin

    def apply(self, events: Iterable[tuple[int, Any, Any]]) -> None:
        for index, (step, _, _) in enumerate(events, self.position):
            if step in _ROLE_AFTER:
                cell = self._captions.cells[index]
                self._roles[cell] = _ROLE_AFTER[step]
                self._visits[cell] += 1

    def scene(self) -> Scene:
        # The scene must not change when this view moves on, so a copy paints it.
        base = self.copy()._look_at
        scene = replace(self._bare, base=base, overlay={}, status=(), evidence=(), about=ABOUT)
        legend = _BEST_FIRST_LEGEND if self.tree.frontier.opened_at else _DEPTH_FIRST_LEGEND
        scene.legend = *self._bare.legend[:BOARD_LEGEND_ENTRIES], *legend
        event = self.event
        if event:
            self._draw_path(scene, has_found_goal=event[0] is TraceStep.FOUND)
            self._highlight(scene, event[0].kind)
        return scene

    @property
    def _current_cell(self) -> Cell:
        return self._captions.cells[self.position - 1]

    def _look_at(self, row: int, column: int) -> Look:
        look = self._bare.look((row, column))
        role = self._roles.get((row, column))
        if not role or look.role not in _GROUND:
            return look
        tone = _heat(self._visits[row, column]) if role is Role.VISITED else 0
        return look._replace(role=role, tone=tone, label="")

    def _draw_path(self, scene: Scene, *, has_found_goal: bool) -> None:
        """Draw the path back from the current node, with gaps where the program jumped."""
        nodes = self.tree.path_to(self.tree.node_at(self.position))
        cells = [self._captions.cells[node] for node in islice(reversed(nodes), LONGEST_DRAWN_PATH)]
        if has_found_goal:
            cells.insert(0, self._current_cell)
        ink = Ink.FOUND if has_found_goal else Ink.TRAIL
        for here, there in pairwise(cells):
            if _can_be_joined(here, there):
                scene.draw((here, there), ink)
        scene.status = [f"{plural(max(0, len(nodes) - 1), 'move')} from the start"]

    def _highlight(self, scene: Scene, kind: Kind) -> None:
        cell = self._current_cell
        if not scene.holds(cell):
            return
        if kind in _HIGHLIGHTS and self._bare.look(cell).role in _GROUND:
            scene.recast(cell, _HIGHLIGHTS[kind])
            scene.focus = cell
        else:
            scene.point_at(cell)

    def explain(self, event: Event) -> str:
        return self._captions.sentences[self.position - 1]

    def label(self, event: Event) -> str:
        if event[0] is TraceStep.OFF_BOARD:
            return format_cell(event[1:3])
        return format_cell(self.board.decode("cell", event[1]))


def _heat(visits: int) -> int:
    """Return a tone from 1 up, which rises by one each time that the visits grow fourfold."""
    return min(HOTTEST_TONE, visits.bit_length() // 2 + 1)


def _can_be_joined(here: Cell, there: Cell) -> bool:
    """Tell whether two cells share a row or a column, or touch at a corner."""
    down = abs(here[0] - there[0])
    across = abs(here[1] - there[1])
    return down == 0 or across == 0 or down == across == 1
