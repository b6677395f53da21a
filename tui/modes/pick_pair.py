"""Picking two tiles, or a start and a door, to watch the search between them."""

from collections.abc import Callable
from itertools import product
from math import dist

from core.board import Board, Cell, RuleError
from core.words import format_cell
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from puzzles.shared.display.sentence import Sentence
from tui.frame import Frame, Pane, Span
from tui.modes.base import Command, Mode, arrows
from tui.prompts import Prompts

DOTS_ACROSS = 64
"""A shrunken board is about this many dots wide. A click can be off by the cells in one dot."""


class PickPairMode(Mode):
    """This mode lets the user pick two cells, and then hands them on."""

    title = "Pick"
    footer = "right", "pick", "cancel"

    def __init__(
        self,
        prompts: Prompts,
        board: Board,
        on_picked: Callable[[Cell, Cell], None],
        file_name: str = "",
    ) -> None:
        """With a `file_name`, the board is only that file's ground, and its ends mean nothing."""
        super().__init__(prompts, board)
        self._on_picked = on_picked
        self._file_name = file_name
        self._picks_ends = self.puzzle.display().picks_ends
        self._first: Cell | None = None
        self._refusal = ""
        self._cursor: Cell = 1, 1
        if self._picks_ends:
            self._cursor = next(iter(self._bare_scene().key_cells()), self._cursor)

    def _bare_scene(self) -> Scene:
        return self.puzzle.scene(self.board)

    def current_board(self) -> Board:
        if self._file_name:
            raise RuleError(f"{self._file_name} has no start or door yet.", "Pick them first.")
        return self.board

    # Showing.

    def frame(self) -> Frame:
        scene = self._bare_scene()
        if self._picks_ends:
            self._redraw_ends(scene)
        scene.mark(self._picked_cells(), Mark.PICKED)
        scene.point_at(self._cursor)
        sentences = [Sentence(self._guidance())]
        if self._refusal:
            sentences.insert(0, Sentence(self._refusal, "warning"))
        corner = Span("Pick two ends" if self._picks_ends else "Pick two tiles", "faint")
        return Frame([Pane(self._file_name, scene)], sentences=sentences, corner=corner)

    def _picked_cells(self) -> list[Cell]:
        return [self._first] if self._first else []

    def _guidance(self) -> str:
        if self._first:
            wanted = "the door" if self._picks_ends else "the tile"
            return f"Now pick {wanted} to search for from {format_cell(self._first)}. Esc cancels."
        wanted = "the start" if self._picks_ends else "a tile"
        return f"Pick {wanted} with the arrows and Enter, or click it. Esc cancels."

    def _redraw_ends(self, scene: Scene) -> None:
        """Take the old ends off the scene, and show the new start once it is picked."""
        with_old_ends = scene.base

        def without_ends(row: int, column: int) -> Look:
            look = with_old_ends(row, column)
            if look.role in (Role.START, Role.DOOR):
                return look._replace(role=Role.FLOOR, label="")
            return look

        scene.base = without_ends
        scene.overlay = {}
        scene.status = ()
        scene.key_cells = self._picked_cells
        if self._first:
            scene.recast(self._first, Role.START, "S")

    # Picking.

    def commands(self) -> dict[str, Command]:
        commands = arrows(self._move)
        commands["pick"] = lambda: self._pick(self._cursor)
        return commands

    def _move(self, direction: Cell) -> None:
        self._refusal = ""
        self._cursor = moved_within(self._cursor, direction, self.board.height, self.board.width)

    def point(self, origin: Cell, cell: Cell) -> None:
        """Pick the cell of a click, or both ends of a drag."""
        ends = [cell] if origin == cell else [origin, cell]
        for end in ends:
            self._pick(self._open_cell_near(end) if self._picks_ends else end)

    def _pick(self, cell: Cell) -> None:
        """Pick a cell. Picking the first cell again lets go of it."""
        self._refusal = ""
        role = self._bare_scene().look(cell).role
        if not self._picks_ends and role is not Role.TILE:
            return
        self._cursor = cell
        if role is Role.WALL:
            self._refusal = f"{format_cell(cell)} is a wall. Pick an open cell."
        elif self._first is None:
            self._first = cell
        elif self._first == cell:
            self._first = None
        else:
            self._on_picked(self._first, cell)

    def _open_cell_near(self, clicked: Cell) -> Cell:
        """Return the nearest open cell that a click may have meant, or else the cell itself."""
        scene = self._bare_scene()
        reach = max(scene.height, scene.width) // DOTS_ACROSS
        offsets = range(-reach, reach + 1)
        shifts = product(offsets, offsets)
        nearby = [moved_within(clicked, shift, scene.height, scene.width) for shift in shifts]
        open_cells = [cell for cell in nearby if scene.look(cell).role is not Role.WALL]
        return min(open_cells, key=lambda cell: dist(cell, clicked), default=clicked)
