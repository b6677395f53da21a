"""Editing a maze."""

from functools import partial

from core.board import Cell, RuleError
from core.maze.display.scenes import grid_scene
from core.maze.rules import DOOR, OPEN, START, WALL
from core.scene import Scene
from puzzles.editing import Editor, Tool, rectangle
from puzzles.maze.build import STEPS


class MazeEditor(Editor):
    instructions = "Enter or a click makes or clears a wall; drag for many, or to move S or D."

    def scene(self) -> Scene:
        try:
            steps = STEPS.value_in(self.draft.header)
        except RuleError:  # the editor reports that itself
            steps = None
        return grid_scene(self.draft.rows, steps)

    def own_tools(self) -> list[Tool]:
        return [
            Tool("X", "Wall", self.choose),
            Tool("S", "Start", partial(self._place, START)),
            Tool("D", "Door", partial(self._place, DOOR)),
        ]

    def choose(self) -> None:
        self.drag(self.cursor, self.cursor)

    def drag(self, origin: Cell, cell: Cell) -> None:
        draft, symbol, self.cursor = self.draft, self.draft.at(origin), cell
        if symbol in (START, DOOR):
            self._place(symbol)
        else:
            cells = [c for c in rectangle(origin, cell) if draft.at(c) not in (START, DOOR)]
            self.change(draft.put(cells, OPEN if symbol == WALL else WALL))

    def _place(self, symbol: str) -> None:
        self.change(self.draft.without(symbol).put([self.cursor], symbol))
