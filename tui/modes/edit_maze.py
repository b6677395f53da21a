"""Editing a maze."""

from core.board import Cell
from core.maze.rules import DOOR, OPEN, START, WALL
from core.maze.scenes import grid_scene
from core.scene import Scene
from puzzles.drafts import rectangle
from tui.modes.edit import EditMode
from tui.modes.replay import whole_number


class MazeEditor(EditMode):
    instructions = "Enter or a click makes or clears a wall; drag for many, or to move S or D."
    enter_does = "Wall"

    def scene(self) -> Scene:
        return grid_scene(self.draft.rows)

    def tools(self) -> dict[str, str]:
        steps = self.draft.settings.get("steps", "the fewest")
        return {"wall": "Wall", "start": "Start", "door": "Door", "steps": f"Steps: {steps}"}

    def drag(self, origin: Cell, cell: Cell) -> None:
        draft, symbol, self.cursor = self.draft, self.draft.at(origin), cell
        if symbol in (START, DOOR):
            self._place(symbol)
        else:
            cells = [c for c in rectangle(origin, cell) if draft.at(c) not in (START, DOOR)]
            self.change(draft.put(cells, OPEN if symbol == WALL else WALL))

    def click(self, cell: Cell) -> None:
        self.drag(cell, cell)

    def do_wall(self) -> None:
        self.click(self.cursor)

    do_choose = do_wall

    def _place(self, symbol: str) -> None:
        self.change(self.draft.without(symbol).put([self.cursor], symbol))

    def do_start(self) -> None:
        self._place(START)

    def do_door(self) -> None:
        self._place(DOOR)

    async def do_steps(self) -> None:
        def read(text: str) -> str:
            return text.strip() and str(whole_number(text))

        question = "Steps (leave it empty to ask for the shortest walk)"
        steps = await self.bench.ask(question, read, self.draft.settings.get("steps", ""))
        if steps is not None:
            self.change(self.draft.set(steps=steps, note=""))
