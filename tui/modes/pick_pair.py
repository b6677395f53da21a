"""Picking two link tiles, to watch the search between them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from core.board import Cell, moved_within, spell
from core.link.rules import Link
from core.link.scenes import board_scene
from core.scene import Mark
from tui.frame import Frame, Hint, Stage, Words
from tui.modes.base import HELP, QUIT, CursorMode

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench


class PickPairMode(CursorMode):
    title = "PICK"
    board: Link

    def __init__(self, bench: "Workbench", board: Link) -> None:
        super().__init__(bench, board)
        self.cursor: Cell = 1, 1
        self.first: Cell | None = None

    def frame(self) -> Frame:
        scene = board_scene(self.board)
        scene.mark([self.first] if self.first else [], Mark.PICKED)
        scene.point_at(self.cursor)
        words = "Pick a tile with the arrows and Enter, or click it."
        if self.first:
            words = f"Now pick the tile to search for from {spell(self.first)}."
        hints = [Hint("enter", "Pick", "choose"), Hint("esc", "Cancel", "cancel"), HELP, QUIT]
        return Frame([Stage("Board", scene)], "two tiles", [Words(words)], hints=hints)

    def arrow(self, direction: Cell) -> None:
        self.cursor = moved_within(self.cursor, direction, self.board.height, self.board.width)

    def do_choose(self) -> None:
        self.click(self.cursor)

    def click(self, cell: Cell) -> None:
        if not self.board.at(cell):
            return
        self.cursor = cell
        if self.first in (None, cell):
            self.first = None if self.first else cell
        elif self.first:
            self.bench.watch_board(replace(self.board, connect=(self.first, cell), note=""))
            self.bench.watching.do_run()

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.click(origin)
        self.click(cell)
