"""Editing a traffic board."""

from functools import partial
from itertools import product

from core.board import Cell, RuleError
from core.traffic.rules import EMPTY, MAX_SIDE, car_labels
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.editor import Draft, Editor, Rule, Tool, Typing, at_end
from puzzles.shared.grid import plain_rows
from puzzles.shared.history import History
from puzzles.traffic.build import DEFAULT_TARGET, EXIT
from puzzles.traffic.display.scenes import grid_scene

OPPOSITE_SIDE = {"right": "left", "left": "right", "top": "bottom", "bottom": "top"}
CARD_SIZE = 6, 6
CARD_START = 3, 1
"""The cursor starts in the exit's row, where a card has its red car."""
RESERVED_LABELS = ".", "o", "x", "#"
"""Files use these for empty cells and for walls."""


class TrafficEditor(Editor):
    """In this editor the user draws and moves whole cars, by dragging."""

    longest_side = MAX_SIDE
    cell_keys = "target", "exit"

    @property
    def _target(self) -> str:
        return self.draft.header.get("target", "A")

    @property
    def _wall(self) -> str:
        return self.draft.header.get("wall", "x")

    def scene(self) -> Scene:
        draft = self.draft
        exit_side = EXIT.value_in(draft.header)
        scene = grid_scene(draft.rows, self._target, exit_side, self._wall)
        if not scene.exit:  # The exit follows the red car, and waits for it in the middle.
            length = draft.width if exit_side in ("top", "bottom") else draft.height
            scene.exit = exit_side, (length + 1) // 2
        return scene

    def start_card(self) -> None:
        header = {"exit": EXIT.default, "target": DEFAULT_TARGET}
        self.history = History(Draft(plain_rows(CARD_SIZE, EMPTY), header, EMPTY))
        self.cursor = CARD_START

    def next_step(self) -> str:
        labels = set[str]().union(*self.history.now.rows) - {EMPTY, self._wall}
        if not labels:
            return "Place the red car first, in line with the exit."
        if self._target not in labels:
            return "The red car is missing. The next car that you draw will be red."
        if len(labels) == 1:
            return "Now place the other cars and trucks, in any order."
        return ""

    def guidance(self) -> str:
        if self.typing:
            return f"Label: {self.typing.text}_   Enter ends, and Esc cancels."
        if self.held and self._car_at(self.held, self.history.now):
            return "The arrows move the car, and Enter puts it down. Esc cancels."
        return super().guidance()

    def own_tools(self) -> list[Tool]:
        return [
            Tool(
                "Draw or move a car",
                Look(Role.CAR, 1),
                self._draw_or_move,
                "Drag along a car's cells, or press Enter at one end and then at the other.",
                while_held="The arrows stretch the car, and Enter puts it down.",
            ),
            Tool(
                "Turn a car",
                Look(Role.CAR, 1, "↻"),
                at_end(self._turn),
                "Enter or a click turns a car about that cell.",
            ),
            Tool(
                "Make a car red",
                Look(Role.TARGET),
                at_end(self._make_target),
                "Enter or a click chooses the car that must get out.",
            ),
            Tool(
                "Label a car",
                Look(Role.CAR, 1, "Aa"),
                at_end(self._start_typing),
                "Press Enter or click on a car, and type its label.",
            ),
            Tool(
                "Wall",
                Look(Role.WALL),
                at_end(self._toggle_wall),
                "Enter or a click makes or clears a wall.",
            ),
        ]

    def own_rules(self) -> list[Rule]:
        side = EXIT.value_in(self.draft.header)
        return [Rule("Exit", side, self._move_exit, choices=(side, OPPOSITE_SIDE[side]))]

    # Dragging.

    def _draw_or_move(self, origin: Cell, cell: Cell) -> None:
        draft = self._after_drag(origin, cell)
        if draft is None:
            raise RuleError("A car needs two or more free cells in one line.")
        self.change(draft)

    def _after_drag(self, origin: Cell, cell: Cell) -> Draft | None:
        """Return the draft with a car moved or a new one drawn, or None if it does not fit."""
        down = cell[0] - origin[0]
        across = cell[1] - origin[1]
        car = self._car_at(origin, self.draft)
        if car:
            moved = [(row + down, column + across) for row, column in car]
            return self._with_car(self.draft.at(origin), moved)
        if down and across:
            return None
        return self._with_car(self._unused_label(), _cells_between(origin, cell))

    # Cars.

    def _car_at(self, cell: Cell, draft: Draft) -> list[Cell]:
        """Return the cells of the car that covers a cell, or none if there is no car."""
        symbol = draft.at(cell)
        return [] if symbol in (EMPTY, self._wall) else draft.find(symbol)

    def _label_at(self, cell: Cell) -> str:
        if not self._car_at(cell, self.draft):
            raise RuleError("There is no car there.")
        return self.draft.at(cell)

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

    def erase(self, origin: Cell, cell: Cell) -> None:
        """Empty a rectangle. A car that it touches is removed whole."""
        draft = self.draft
        for covered in _cells_between(origin, cell):
            draft = draft.put(self._car_at(covered, draft) or [covered], EMPTY)
        self.change(draft)

    def resized(self, size: Cell) -> Draft:
        """Return the draft at another size. A car that the new edge would cut is removed whole."""
        draft = super().resized(size)
        symbols = {symbol for row in draft.rows for symbol in row}
        for label in symbols - {EMPTY, self._wall}:
            if draft.find(label) != self.draft.find(label):
                draft = draft.without(label)
        return draft

    # Tools.

    def _turn(self, pivot: Cell) -> None:
        """Turn a car about one of its cells, in whichever direction fits."""
        label = self._label_at(pivot)
        pivot_row, pivot_column = pivot
        offsets = [
            (row - pivot_row, column - pivot_column) for row, column in self.draft.find(label)
        ]
        one_way = [(pivot_row + across, pivot_column + down) for down, across in offsets]
        other_way = [(pivot_row - across, pivot_column - down) for down, across in offsets]
        turned = self._with_car(label, one_way) or self._with_car(label, other_way)
        if turned is None:
            raise RuleError("The car has no room to turn about that cell.")
        self.change(turned)

    def _start_typing(self, cell: Cell) -> None:
        self.typing = Typing(partial(self._relabel, self._label_at(cell)))

    def _relabel(self, old_label: str, text: str) -> None:
        label = text.strip()
        is_new = label != old_label
        if len(label.split()) != 1 or (is_new and label in RESERVED_LABELS):
            raise RuleError("Type one word, other than . o x or #.")
        if is_new and self.draft.find(label):
            raise RuleError("Another car has that label.")
        target = label if old_label == self._target else self._target
        self.change(self.draft.put(self.draft.find(old_label), label).set(target=target))

    def _make_target(self, cell: Cell) -> None:
        self.change(_with_target(self.draft, self._label_at(cell)))

    def _move_exit(self, side: str) -> None:
        self.change(self.draft.set(exit=side))

    def _toggle_wall(self, cell: Cell) -> None:
        if self._car_at(cell, self.draft):
            raise RuleError("A car is there.", "Erase it first.")
        is_wall = self.draft.at(cell) == self._wall
        self.change(self.draft.put([cell], EMPTY if is_wall else self._wall))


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
    """Return the cells of the line or the rectangle that has these two at its corners."""
    top, bottom = sorted((start[0], end[0]))
    left, right = sorted((start[1], end[1]))
    return list(product(range(top, bottom + 1), range(left, right + 1)))
