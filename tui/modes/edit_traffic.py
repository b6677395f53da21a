"""Editing a traffic board."""

from core.board import Cell, moved_within
from core.scene import Mark, Scene
from core.traffic.rules import EMPTY_SYMBOLS, WALL_SYMBOLS, car_labels
from core.traffic.scenes import grid_scene
from puzzles.drafts import Draft, rectangle
from tui.modes.edit import EditMode

EMPTY, WALL = EMPTY_SYMBOLS[0], WALL_SYMBOLS[0]
OPPOSITE = {"right": "left", "left": "right", "top": "bottom", "bottom": "top"}


class TrafficEditor(EditMode):
    instructions = "Draw or move a car: Enter, arrows, Enter; or drag."
    enter_does = "Car"
    anchor: Cell | None = None
    """Where a keyboard drag began."""

    @property
    def target(self) -> str:
        return self.draft.settings.get("target", "A")

    def scene(self) -> Scene:
        draft = self.draft
        if self.anchor:
            draft = self._dragged(self.anchor, self.cursor) or draft
        scene = grid_scene(draft.rows, self.target, draft.settings.get("exit", "right"))
        if self.anchor:
            scene.mark([self.cursor], Mark.PICKED)
        return scene

    def guidance(self) -> str:
        if not self.anchor:
            return self.instructions
        verb = "move the car" if self._car_at(self.anchor) else "stretch the car"
        return f"The arrows {verb}. Enter puts it down, and Esc cancels."

    def tools(self) -> dict[str, str]:
        return {
            "turn": "Turn the car",
            "relabel": "Label the car",
            "target": f"Make it the target (now {self.target})",
            "exit": f"Exit: {self.draft.settings.get('exit', 'right')}",
            "wall": "Wall",
        }

    def _car_at(self, cell: Cell) -> list[Cell]:
        symbol = self.draft.at(cell)
        return [] if symbol in (EMPTY, WALL) else self.draft.find(symbol)

    def _parked(self, label: str, cells: list[Cell]) -> Draft | None:
        draft = self.draft.without(label)
        if len(cells) > 1 and all(draft.holds(cell) and draft.at(cell) == EMPTY for cell in cells):
            return _facing_exit(draft.put(cells, label), self.target)
        return None

    def _dragged(self, origin: Cell, cell: Cell) -> Draft | None:
        down, across = cell[0] - origin[0], cell[1] - origin[1]
        if car := self._car_at(origin):
            return self._parked(self.draft.at(origin), [(r + down, c + across) for r, c in car])
        label = next(name for name in (self.target, *car_labels()) if not self.draft.find(name))
        return None if down and across else self._parked(label, rectangle(origin, cell))

    def _try(self, draft: Draft | None) -> None:
        if draft:
            self.change(draft)
        else:
            self.refusal = "A car needs two or more free cells in one line."

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        self._try(self._dragged(origin, cell))

    def click(self, cell: Cell) -> None:
        self.cursor, self.refusal = cell, ""

    def type_key(self, key: str, character: str | None) -> bool:
        """While a car is in hand, the arrows, Enter and Esc are its own."""
        directions = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
        if not self.anchor or key not in (*directions, "enter", "escape"):
            return False
        if key in directions:
            self.cursor = moved_within(self.cursor, directions[key], *self.draft.size)
        elif key == "enter":
            self.settle()
        else:
            self.anchor = None
        return True

    def settle(self) -> None:
        anchor, self.anchor = self.anchor, None
        if anchor and anchor != self.cursor:
            self.drag(anchor, self.cursor)

    def do_choose(self) -> None:
        self.anchor, self.refusal = self.cursor, ""

    def do_erase(self) -> None:
        self.change(self.draft.put(self._car_at(self.cursor) or [self.cursor], EMPTY))

    def do_wall(self) -> None:
        if self._car_at(self.cursor):
            self.refusal = "A car is there. Erase it first."
        else:
            is_wall = self.draft.at(self.cursor) == WALL
            self.change(self.draft.put([self.cursor], EMPTY if is_wall else WALL))

    def _car_in_hand(self) -> list[Cell]:
        car = self._car_at(self.cursor)
        self.refusal = "" if car else "Put the cursor on a car first."
        return car

    def do_turn(self) -> None:
        """About the cursor, whichever way round fits."""
        if car := self._car_in_hand():
            (row, column), label = self.cursor, self.draft.at(self.cursor)
            ways = (
                [(row + s * (c - column), column + s * (r - row)) for r, c in car] for s in (1, -1)
            )
            self._try(next(filter(None, (self._parked(label, cells) for cells in ways)), None))

    def do_target(self) -> None:
        if self._car_in_hand():
            label = self.draft.at(self.cursor)
            self.change(_facing_exit(self.draft.set(target=label, note=""), label))

    def do_exit(self) -> None:
        side = OPPOSITE[self.draft.settings.get("exit", "right")]
        self.change(self.draft.set(exit=side, note=""))

    def resized(self, size: Cell) -> Draft:
        """A car that the new edge would cut goes altogether."""
        draft = super().resized(size)
        for label in {symbol for row in draft.rows for symbol in row} - {EMPTY, WALL}:
            if draft.find(label) != self.draft.find(label):
                draft = draft.without(label)
        return draft

    async def do_relabel(self) -> None:
        if not (car := self._car_in_hand()):
            return
        old = self.draft.at(self.cursor)

        def read(text: str) -> str:
            label = text.strip()
            if len(label.split()) != 1 or label in EMPTY_SYMBOLS + WALL_SYMBOLS:
                raise ValueError("Type one word, other than . o x or #.")
            if label != old and self.draft.find(label):
                raise ValueError("Another car has that label.")
            return label

        if label := await self.bench.ask("Label", read, old):
            self.change(
                self.draft.put(car, label).set(target=label if old == self.target else self.target)
            )


def _facing_exit(draft: Draft, target: str) -> Draft:
    """The exit follows the target when that turns."""
    if not (cells := draft.find(target)):
        return draft
    sides = ("right", "left") if cells[0][0] == cells[-1][0] else ("bottom", "top")
    side = draft.settings.get("exit")
    return draft.set(target=target, exit=side if side and side in sides else sides[0])
