"""Picking two tiles, or a start and a door, to watch the search between them."""

from collections.abc import Callable
from itertools import product
from math import dist

from core.board import Board, Cell, RuleError, moved_within
from core.words import Sentence, format_cell
from puzzles.shared.display.scene import Look, Mark, Role, Scene
from tui.frame import Frame, Pane
from tui.modes.base import Command, Mode, arrows
from tui.prompts import Prompts

DOTS_ACROSS = 64
"""About how many dots a shrunken board has. A click can be off by the cells in one of them."""


class PickPairMode(Mode):
    title = "PICK"

    def __init__(
        self, prompts: Prompts, board: Board, picked: Callable[[Cell, Cell], None], file: str = ""
    ) -> None:
        """With the name of a `file`, the board is that file's ground, and its ends mean nothing."""
        super().__init__(prompts, board)
        self.picked, self.file = picked, file
        self.cursor: Cell = 1, 1
        self.first: Cell | None = None
        self.refusal = ""
        if self.puzzle.display().picks_ends:
            self.cursor = next(iter(self.puzzle.scene(board).landmarks()), self.cursor)

    def current_board(self) -> Board:
        if self.file:
            raise RuleError(f"{self.file} has no start or door yet. Pick them first.")
        return self.board

    def frame(self) -> Frame:
        scene, picks_ends = self.puzzle.scene(self.board), self.puzzle.display().picks_ends
        if picks_ends:
            self._redraw_ends(scene)
        scene.mark([self.first] if self.first else [], Mark.PICKED)
        scene.point_at(self.cursor)
        first, second = ("the start", "the door") if picks_ends else ("a tile", "the tile")
        words = f"Pick {first} with the arrows and Enter, or click it. Esc cancels."
        if self.first:
            words = f"Now pick {second} to search for from {format_cell(self.first)}."
        refusal = [Sentence(self.refusal, "warning")] if self.refusal else []
        state = "two ends" if picks_ends else "two tiles"
        return Frame([Pane(self.file or "Board", scene)], state, [*refusal, Sentence(words)])

    def _redraw_ends(self, scene: Scene) -> None:
        """The old ends go, and the new start shows once it is picked."""
        ground = scene.base

        def base(row: int, column: int) -> Look:
            look = ground(row, column)
            is_end = look.role in (Role.START, Role.DOOR)
            return look._replace(role=Role.FLOOR, label="") if is_end else look

        scene.base, scene.overlay, scene.facts = base, {}, {}
        scene.landmarks = lambda: [self.first] if self.first else []
        if self.first:
            scene.recast(self.first, Role.START, "S")

    def commands(self) -> dict[str, Command]:
        return arrows(self._move) | {"pick": lambda: self._pick(self.cursor)}

    def _move(self, direction: Cell) -> None:
        self.refusal = ""
        self.cursor = moved_within(self.cursor, direction, self.board.height, self.board.width)

    def _pick(self, cell: Cell) -> None:
        role, self.refusal = self.puzzle.scene(self.board).look(cell).role, ""
        if self.puzzle.display().picks_ends and role is Role.WALL:
            self.cursor, self.refusal = cell, f"{format_cell(cell)} is a wall. Pick an open cell."
            return
        if not self.puzzle.display().picks_ends and role is not Role.TILE:
            return
        self.cursor = cell
        if self.first and self.first != cell:
            self.picked(self.first, cell)
        else:
            self.first = None if self.first else cell

    def point(self, origin: Cell, cell: Cell) -> None:
        for end in dict.fromkeys((origin, cell)):
            self._pick(self._open_cell_near(end) if self.puzzle.display().picks_ends else end)

    def _open_cell_near(self, cell: Cell) -> Cell:
        scene = self.puzzle.scene(self.board)
        reach = max(scene.height, scene.width) // DOTS_ACROSS
        shifts = product(range(-reach, reach + 1), range(-reach, reach + 1))
        near = (moved_within(cell, shift, scene.height, scene.width) for shift in shifts)
        floor = (each for each in near if scene.look(each).role is not Role.WALL)
        return min(floor, key=lambda each: dist(each, cell), default=cell)
