"""Editing a traffic board."""

from core.board import Cell, RuleError
from core.traffic.rules import EMPTY, MAX_SIDE, car_labels
from puzzles.shared.display.scene import Mark, Scene
from puzzles.shared.editor import Ask, Draft, Editor, Tool, rectangle
from puzzles.traffic.build import EXIT
from puzzles.traffic.display.scenes import grid_scene

OPPOSITE = {"right": "left", "left": "right", "top": "bottom", "bottom": "top"}


class TrafficEditor(Editor):
    instructions = "Draw or move a car: Enter, arrows, Enter; or drag."
    longest_side, cell_keys = MAX_SIDE, ("target", "exit")
    anchor: Cell | None = None
    """Where a keyboard drag began."""

    @property
    def target(self) -> str:
        return self.draft.header.get("target", "A")

    @property
    def wall(self) -> str:
        return self.draft.header.get("wall", "x")

    def scene(self) -> Scene:
        draft = self.draft
        if self.anchor:
            draft = self._dragged(self.anchor, self.cursor) or draft
        scene = grid_scene(draft.rows, self.target, draft.header.get("exit", "right"), self.wall)
        if self.anchor:
            scene.mark([self.cursor], Mark.PICKED)
        return scene

    def guidance(self) -> str:
        if not self.anchor:
            return self.instructions
        verb = "move the car" if self._car_at(self.anchor) else "stretch the car"
        return f"The arrows {verb}. Enter puts it down, and Esc cancels."

    def own_tools(self) -> list[Tool]:
        return [
            Tool("R", "Turn the car", self._turn),
            Tool("L", "Label the car", self._relabel),
            Tool("A", f"Make it the target (now {self.target})", self._make_target),
            Tool("E", f"Exit: {EXIT.value_in(self.draft.header)}", self._move_exit),
            Tool("X", "Wall", self._toggle_wall),
        ]

    def _car_at(self, cell: Cell) -> list[Cell]:
        symbol = self.draft.at(cell)
        return [] if symbol in (EMPTY, self.wall) else self.draft.find(symbol)

    def _with_car(self, label: str, cells: list[Cell]) -> Draft | None:
        draft = self.draft.without(label)
        if len(cells) > 1 and all(draft.holds(cell) and draft.at(cell) == EMPTY for cell in cells):
            return _facing_exit(draft.put(cells, label), self.target)
        return None

    def _dragged(self, origin: Cell, cell: Cell) -> Draft | None:
        down, across = cell[0] - origin[0], cell[1] - origin[1]
        if car := self._car_at(origin):
            return self._with_car(self.draft.at(origin), [(r + down, c + across) for r, c in car])
        label = next(name for name in (self.target, *car_labels()) if not self.draft.find(name))
        return None if down and across else self._with_car(label, rectangle(origin, cell))

    def _change_if_fits(self, draft: Draft | None) -> None:
        if not draft:
            raise RuleError("A car needs two or more free cells in one line.")
        self.change(draft)

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        if origin != cell:
            self._change_if_fits(self._dragged(origin, cell))

    def choose(self) -> None:
        if self.anchor:
            self.settle()
        else:
            self.anchor = self.cursor

    def settle(self) -> None:
        anchor, self.anchor = self.anchor, None
        if anchor:
            self.drag(anchor, self.cursor)

    def cancel(self) -> bool:
        anchor, self.anchor = self.anchor, None
        return anchor is not None

    def erase(self) -> None:
        self.change(self.draft.put(self._car_at(self.cursor) or [self.cursor], EMPTY))

    def _toggle_wall(self) -> None:
        if self._car_at(self.cursor):
            raise RuleError("A car is there. Erase it first.")
        is_wall = self.draft.at(self.cursor) == self.wall
        self.change(self.draft.put([self.cursor], EMPTY if is_wall else self.wall))

    def _label_at_cursor(self) -> str:
        if not self._car_at(self.cursor):
            raise RuleError("Put the cursor on a car first.")
        return self.draft.at(self.cursor)

    def _turn(self) -> None:
        """Turn the car about the cursor, in whichever direction fits."""
        (row, column), label = self.cursor, self._label_at_cursor()
        car = self.draft.find(label)
        ways = ([(row + s * (c - column), column + s * (r - row)) for r, c in car] for s in (1, -1))
        drafts = (self._with_car(label, cells) for cells in ways)
        self._change_if_fits(next(filter(None, drafts), None))

    def _make_target(self) -> None:
        self.change(_facing_exit(self.draft, self._label_at_cursor()))

    def _move_exit(self) -> None:
        self.change(self.draft.set(exit=OPPOSITE[EXIT.value_in(self.draft.header)]))

    def resized(self, size: Cell) -> Draft:
        """A car that the new edge would cut is removed whole."""
        draft = super().resized(size)
        for label in {symbol for row in draft.rows for symbol in row} - {EMPTY, self.wall}:
            if draft.find(label) != self.draft.find(label):
                draft = draft.without(label)
        return draft

    def _relabel(self) -> Ask:
        old = self._label_at_cursor()

        def apply(text: str) -> None:
            label = text.strip()
            if len(label.split()) != 1 or (label != old and label in (".", "o", "x", "#")):
                raise ValueError("Type one word, other than . o x or #.")
            if label != old and self.draft.find(label):
                raise ValueError("Another car has that label.")
            target = label if old == self.target else self.target
            self.change(self.draft.put(self.draft.find(old), label).set(target=target))

        return Ask("Label", apply, old)


def _facing_exit(draft: Draft, target: str) -> Draft:
    """The exit follows the target when that turns."""
    if not (cells := draft.find(target)):
        return draft
    sides = ("right", "left") if cells[0][0] == cells[-1][0] else ("bottom", "top")
    side = draft.header.get("exit")
    return draft.set(target=target, exit=side if side and side in sides else sides[0])
