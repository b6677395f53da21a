"""Editing a traffic board."""

from functools import partial
from itertools import product

from core.board import Cell, RuleError
from core.traffic.rules import EMPTY, MAX_SIDE, car_labels
from puzzles.shared.display.scene import Mark, Scene
from puzzles.shared.editor import Ask, Draft, Editor, Tool
from puzzles.traffic.build import EXIT
from puzzles.traffic.display.scenes import grid_scene

OPPOSITE_SIDE = {"right": "left", "left": "right", "top": "bottom", "bottom": "top"}
RESERVED_LABELS = ".", "o", "x", "#"
"""Files use these for empty cells and for walls."""


class TrafficEditor(Editor):
    """In this editor the user draws and moves whole cars, by dragging."""

    instructions = "Draw or move a car: Enter, arrows, Enter; or drag."
    longest_side = MAX_SIDE
    cell_keys = "target", "exit"

    _anchor: Cell | None = None
    """The cell where a drag by keys began."""

    @property
    def _target(self) -> str:
        return self.draft.header.get("target", "A")

    @property
    def _wall(self) -> str:
        return self.draft.header.get("wall", "x")

    def scene(self) -> Scene:
        draft = self.draft
        if self._anchor:
            draft = self._after_drag(self._anchor, self.cursor) or draft
        exit_side = draft.header.get("exit", "right")
        scene = grid_scene(draft.rows, self._target, exit_side, self._wall)
        if self._anchor:
            scene.mark([self.cursor], Mark.PICKED)
        return scene

    def guidance(self) -> str:
        if not self._anchor:
            return self.instructions
        action = "move the car" if self._car_at(self._anchor) else "stretch the car"
        return f"The arrows {action}. Enter puts it down, and Esc cancels."

    def own_tools(self) -> list[Tool]:
        return [
            Tool("R", "Turn the car", self._turn),
            Tool("L", "Label the car", self._ask_label),
            Tool("A", f"Make it the target (now {self._target})", self._make_target),
            Tool("E", f"Exit: {EXIT.value_in(self.draft.header)}", self._move_exit),
            Tool("X", "Wall", self._toggle_wall),
        ]

    # Dragging.

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        if origin != cell:
            self._change_if_it_fits(self._after_drag(origin, cell))

    def choose(self) -> None:
        if self._anchor:
            self.settle()
        else:
            self._anchor = self.cursor

    def settle(self) -> None:
        origin = self._anchor
        self._anchor = None
        if origin:
            self.drag(origin, self.cursor)

    def cancel(self) -> bool:
        was_dragging = self._anchor is not None
        self._anchor = None
        return was_dragging

    def _after_drag(self, origin: Cell, cell: Cell) -> Draft | None:
        """Return the draft with a car moved or a new one drawn, or None if it does not fit."""
        down = cell[0] - origin[0]
        across = cell[1] - origin[1]
        car = self._car_at(origin)
        if car:
            moved = [(row + down, column + across) for row, column in car]
            return self._with_car(self.draft.at(origin), moved)
        if down and across:
            return None
        return self._with_car(self._unused_label(), _cells_between(origin, cell))

    # Cars.

    def _car_at(self, cell: Cell) -> list[Cell]:
        """Return the cells of the car that covers a cell, or none if there is no car."""
        symbol = self.draft.at(cell)
        return [] if symbol in (EMPTY, self._wall) else self.draft.find(symbol)

    def _label_at_cursor(self) -> str:
        if not self._car_at(self.cursor):
            raise RuleError("Put the cursor on a car first.")
        return self.draft.at(self.cursor)

    def _unused_label(self) -> str:
        """Return the label for a new car, which is the target's if that is missing."""
        labels = self._target, *car_labels()
        return next(label for label in labels if not self.draft.find(label))

    def _with_car(self, label: str, cells: list[Cell]) -> Draft | None:
        """Return the draft with a car on these cells alone, or None if it does not fit there."""
        draft = self.draft.without(label)
        are_free = all(draft.holds(cell) and draft.at(cell) == EMPTY for cell in cells)
        if len(cells) < 2 or not are_free:
            return None
        return _with_target(draft.put(cells, label), self._target)

    def _change_if_it_fits(self, draft: Draft | None) -> None:
        if draft is None:
            raise RuleError("A car needs two or more free cells in one line.")
        self.change(draft)

    def erase(self) -> None:
        cells = self._car_at(self.cursor) or [self.cursor]
        self.change(self.draft.put(cells, EMPTY))

    def resized(self, size: Cell) -> Draft:
        """Return the draft at another size. A car that the new edge would cut is removed whole."""
        draft = super().resized(size)
        symbols = {symbol for row in draft.rows for symbol in row}
        for label in symbols - {EMPTY, self._wall}:
            if draft.find(label) != self.draft.find(label):
                draft = draft.without(label)
        return draft

    # Tools.

    def _turn(self) -> None:
        """Turn the car about the cursor, in whichever direction fits."""
        label = self._label_at_cursor()
        pivot_row, pivot_column = self.cursor
        offsets = [
            (row - pivot_row, column - pivot_column) for row, column in self.draft.find(label)
        ]
        one_way = [(pivot_row + across, pivot_column + down) for down, across in offsets]
        other_way = [(pivot_row - across, pivot_column - down) for down, across in offsets]
        self._change_if_it_fits(self._with_car(label, one_way) or self._with_car(label, other_way))

    def _ask_label(self) -> Ask:
        label = self._label_at_cursor()
        return Ask("Label", partial(self._relabel, label), label)

    def _relabel(self, old_label: str, text: str) -> None:
        label = text.strip()
        is_new = label != old_label
        if len(label.split()) != 1 or (is_new and label in RESERVED_LABELS):
            raise RuleError("Type one word, other than . o x or #.")
        if is_new and self.draft.find(label):
            raise RuleError("Another car has that label.")
        target = label if old_label == self._target else self._target
        self.change(self.draft.put(self.draft.find(old_label), label).set(target=target))

    def _make_target(self) -> None:
        self.change(_with_target(self.draft, self._label_at_cursor()))

    def _move_exit(self) -> None:
        side = EXIT.value_in(self.draft.header)
        self.change(self.draft.set(exit=OPPOSITE_SIDE[side]))

    def _toggle_wall(self) -> None:
        if self._car_at(self.cursor):
            raise RuleError("A car is there.", "Erase it first.")
        is_wall = self.draft.at(self.cursor) == self._wall
        self.change(self.draft.put([self.cursor], EMPTY if is_wall else self._wall))


def _with_target(draft: Draft, target: str) -> Draft:
    """Make a car the target, if it is on the board, with the exit on a side that it can reach."""
    cells = draft.find(target)
    if not cells:
        return draft
    is_horizontal = cells[0][0] == cells[-1][0]
    reachable = ("right", "left") if is_horizontal else ("bottom", "top")
    side = draft.header.get("exit", "")
    if side not in reachable:
        side = reachable[0]
    return draft.set(target=target, exit=side)


def _cells_between(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells from one to another in the same row or column, with both of them."""
    top, bottom = sorted((start[0], end[0]))
    left, right = sorted((start[1], end[1]))
    return list(product(range(top, bottom + 1), range(left, right + 1)))
