"""Picking two pieces, to watch the search between them."""

from collections.abc import Callable

from core.board import Board, Cell, moved_within
from core.scene import Mark, Role
from core.words import Sentence, format_cell
from tui.session.frame import Frame, Pane
from tui.session.modes.base import Command, Mode, arrows
from tui.session.prompts import Prompts


class PickPairMode(Mode):
    title = "PICK"

    def __init__(
        self, prompts: Prompts, board: Board, picked: Callable[[Cell, Cell], None]
    ) -> None:
        super().__init__(prompts, board)
        self.picked = picked
        self.cursor: Cell = 1, 1
        self.first: Cell | None = None

    def frame(self) -> Frame:
        scene = self.puzzle.scene(self.board)
        scene.mark([self.first] if self.first else [], Mark.PICKED)
        scene.point_at(self.cursor)
        words = "Pick a tile with the arrows and Enter, or click it. Esc cancels."
        if self.first:
            words = f"Now pick the tile to search for from {format_cell(self.first)}."
        return Frame([Pane("Board", scene)], "two tiles", [Sentence(words)])

    def commands(self) -> dict[str, Command]:
        return arrows(self._move) | {"pick": lambda: self._pick(self.cursor)}

    def _move(self, direction: Cell) -> None:
        self.cursor = moved_within(self.cursor, direction, self.board.height, self.board.width)

    def _pick(self, cell: Cell) -> None:
        if self.puzzle.scene(self.board).look(cell).role is not Role.TILE:
            return
        self.cursor = cell
        if self.first and self.first != cell:
            self.picked(self.first, cell)
        else:
            self.first = None if self.first else cell

    def point(self, origin: Cell, cell: Cell) -> None:
        for end in dict.fromkeys((origin, cell)):
            self._pick(end)
