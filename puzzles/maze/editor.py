"""Editing a maze."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeAlias

from core.board import Board, Cell, RuleError
from core.maze.rules import DOOR, MAX_TOLL, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from puzzles.maze.build import DIAGONAL, ENDS, STEPS, TOLLS, given_ends, toll_text
from puzzles.maze.display.scenes import grid_scene
from puzzles.maze.pacman import note_after_change
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.editor import Draft, Editor, Rule, Tool, at_end
from puzzles.shared.numbers import integer

MAX_COST = int(DIGITS[-1])

Ends: TypeAlias = dict[str, Cell]
"""The cells of the start and the door, by their symbols. A draft may lack either."""
Gate: TypeAlias = tuple[Cell, Cell]
"""A gate is the two neighbouring cells that a toll lies between, in reading order."""


class MazeEditor(Editor):
    """In this editor the user paints the ground and moves the ends over it."""

    cell_keys = TOLLS.name, *(option.name for option in ENDS.values())

    cost = 5
    """The cost that the Cost tool paints."""
    toll = 4
    """The toll that the Toll tool sets."""
    _draft_that_lost_steps: Draft | None = None
    """The draft whose step count has just given way to costs."""
    _joined_rows: Sequence[tuple[tuple[str, ...], str]] = ()
    """Each row of the draft that was last searched, with its text."""

    def scene(self) -> Scene:
        draft = self.draft
        try:
            steps = STEPS.value_in(draft.header)
        except RuleError:  # Building the board reports this.
            steps = None
        texts = self._row_texts(draft)
        return grid_scene(
            draft.rows,
            steps,
            ends={cell: symbol for symbol, cell in given_ends(draft.header).items()},
            tolls=_tolls_of(draft),
            diagonal=DIAGONAL.value_in(draft.header) == "on",
            has_digits=any(digit in text for text in texts for digit in DIGITS),
        )

    def shows_search(self, board: Board) -> bool:
        return isinstance(board, Maze) and board.steps is None

    def lasting_note(self, note: str) -> str:
        return note_after_change(note)

    def next_step(self) -> str:
        _, ends = self._ground_and_ends(self.draft)
        if START not in ends:
            return "The maze has no start. Place one with the Start tool."
        if DOOR not in ends:
            return "The maze has no door. Place one with the Door tool."
        return ""

    def guidance(self) -> str:
        if self._draft_that_lost_steps is self.draft:
            return "A maze with costs cannot ask for exact moves, so that rule is off. u undoes it."
        return super().guidance()

    def own_tools(self) -> list[Tool]:
        cost_question = f"The cost of entering a cell, from 1 to {MAX_COST}"
        toll_question = f"The toll for crossing a gate, from 1 to {MAX_TOLL}"
        return [
            Tool(
                "Wall",
                Look(Role.WALL),
                partial(self._paint_or_move_end, WALL),
                "Enter or a click makes or clears a wall. Drag for many, or to move S or D.",
            ),
            Tool(
                "Start",
                Look(Role.START, label=START),
                at_end(partial(self._place_end, START)),
                "Enter or a click puts the start there.",
            ),
            Tool(
                "Door",
                Look(Role.DOOR, label=DOOR),
                at_end(partial(self._place_end, DOOR)),
                "Enter or a click puts the door there.",
            ),
            Tool(
                "Cost",
                Look(Role.FLOOR, cost=self.cost),
                partial(self._paint_or_move_end, str(self.cost)),
                f"Enter, a click or a drag makes cells cost {self.cost}. e changes the cost.",
                setting=Rule("Cost to paint", str(self.cost), self._set_cost, cost_question),
            ),
            Tool(
                "Toll",
                Look(Role.FLOOR, tolls=(self.toll, 0)),
                self._toggle_toll,
                "Drag to the next cell, or press Enter, an arrow, Enter. e changes the toll.",
                while_held="Go to the cell across the gate, and press Enter.",
                setting=Rule("Toll to set", str(self.toll), self._set_toll, toll_question),
            ),
            Tool(
                "Fill",
                Look(Role.FLOOR, label="↘"),
                self._fill,
                "Spread a wall, a cost or bare floor: drag from it, or press Enter on it.",
                while_held="The arrows stretch a rectangle, and Enter fills it.",
            ),
        ]

    def erase(self, origin: Cell, cell: Cell) -> None:
        """Clear the ground. On one cell an end goes first, then the ground, and then its gates."""
        ground, ends = self._ground_and_ends(self.draft)
        if origin == cell and cell in ends.values():
            kept_ends = {symbol: end for symbol, end in ends.items() if end != cell}
            self.change(_with_ends(ground, kept_ends))
        elif origin == cell and ground.at(cell) == OPEN:
            kept_tolls = [toll for toll in _tolls_of(ground) if cell not in _gate_of(toll)]
            if len(kept_tolls) < len(_tolls_of(ground)):
                self.change(_with_tolls(self.draft, kept_tolls))
        else:
            self._paint(origin, cell, OPEN)

    def resized(self, size: Cell) -> Draft:
        """Return the draft at another size, without the ends and the tolls that fall outside."""
        ground, ends = self._ground_and_ends(super().resized(size))
        kept_ends = {symbol: cell for symbol, cell in ends.items() if ground.holds(cell)}
        kept_tolls = [toll for toll in _tolls_of(ground) if _holds_gate(ground, _gate_of(toll))]
        return _with_tolls(_with_ends(ground, kept_ends), kept_tolls)

    def change(self, draft: Draft, *, adds_costs: bool = False) -> None:
        """Make this the draft. Costs replace a step count, in the same step of the history."""
        if DIAGONAL.value_in(draft.header) == "off":
            draft = draft.set(diagonal="")
        adds_diagonals = DIAGONAL.name in draft.header and DIAGONAL.name not in self.draft.header
        if (adds_costs or adds_diagonals) and STEPS.name in draft.header:
            super().change(draft.set(steps=""))
            self._draft_that_lost_steps = self.draft
        else:
            super().change(draft)

    # The ground and the ends.

    def _row_texts(self, draft: Draft) -> list[str]:
        """Return each row as text, which is far quicker to search than its cells are."""
        # An edit leaves most rows as they were, so their texts are kept from the last call.
        known = {id(row): text for row, text in self._joined_rows}
        self._joined_rows = [(row, known.get(id(row)) or "".join(row)) for row in draft.rows]
        return [text for _, text in self._joined_rows]

    def _ground_and_ends(self, draft: Draft) -> tuple[Draft, Ends]:
        """Return the draft without its ends, and the ends. `_with_ends` joins them again."""
        texts = self._row_texts(draft)
        marked: Ends = {}
        for symbol in ENDS:
            for row, text in enumerate(texts, 1):
                if symbol in text:
                    marked[symbol] = row, text.index(symbol) + 1
        ground = draft.put(marked.values(), OPEN).set(start="", door="")
        return ground, marked | given_ends(draft.header)

    def _set_cost(self, text: str) -> None:
        self.cost = _number_up_to(MAX_COST, text)

    def _paint_or_move_end(self, symbol: str, origin: Cell, cell: Cell) -> None:
        """Paint, or move an end. A second click clears a cell, and a drag from a wall clears."""
        ground, ends = self._ground_and_ends(self.draft)
        dragged_ends = [end_symbol for end_symbol, end in ends.items() if end == origin]
        if dragged_ends and origin != cell:
            self._place_end(dragged_ends[0], cell)
        elif ground.at(origin) == symbol and (symbol == WALL or origin == cell):
            self._paint(origin, cell, OPEN)
        else:
            self._paint(origin, cell, symbol)

    def _fill(self, origin: Cell, cell: Cell) -> None:
        ground, _ = self._ground_and_ends(self.draft)
        self._paint(origin, cell, ground.at(origin))

    def _paint(self, origin: Cell, cell: Cell, symbol: str) -> None:
        """Paint the rectangle between two cells."""
        ground, ends = self._ground_and_ends(self.draft)
        painted = ground.put_rectangle(origin, cell, symbol)
        if symbol == WALL:  # A wall never covers an end.
            for end in ends.values():
                painted = painted.put([end], ground.at(end))
        self.change(_with_ends(painted, ends), adds_costs=symbol in DIGITS)

    def _place_end(self, symbol: str, cell: Cell) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        if ground.at(cell) == WALL:
            ground = ground.put([cell], OPEN)
        self.change(_with_ends(ground, ends | {symbol: cell}))

    # Tolls.

    def _set_toll(self, text: str) -> None:
        self.toll = _number_up_to(MAX_TOLL, text)

    def _toggle_toll(self, origin: Cell, cell: Cell) -> None:
        """Set a toll between two cells, or clear it if that very toll is there already."""
        if abs(origin[0] - cell[0]) + abs(origin[1] - cell[1]) != 1:
            raise RuleError("A toll lies between two cells that share a side.")
        gate = min(origin, cell), max(origin, cell)
        new_toll = Toll(*gate, self.toll)
        is_new = new_toll not in _tolls_of(self.draft)
        tolls = [toll for toll in _tolls_of(self.draft) if _gate_of(toll) != gate]
        if is_new:
            tolls.append(new_toll)
        self.change(_with_tolls(self.draft, tolls), adds_costs=is_new)


def _with_ends(ground: Draft, ends: Ends) -> Draft:
    """Mark the ends on the grid, or name them in the header if a mark would hide something."""
    cells = set(ends.values())
    share_a_cell = len(cells) < len(ends)
    if share_a_cell or any(ground.at(cell) != OPEN for cell in cells):
        keys = {ENDS[symbol].name: f"{row},{column}" for symbol, (row, column) in ends.items()}
        return ground.set(**keys)
    for symbol, cell in ends.items():
        ground = ground.put([cell], symbol)
    return ground


def _number_up_to(most: int, text: str) -> int:
    number = integer(text.strip())
    if number is None or not 1 <= number <= most:
        raise RuleError(f"Type a whole number from 1 to {most}.")
    return number


def _tolls_of(draft: Draft) -> tuple[Toll, ...]:
    return TOLLS.value_in(draft.header) or ()


def _with_tolls(draft: Draft, tolls: Iterable[Toll]) -> Draft:
    return draft.set(tolls=toll_text(tuple(sorted(tolls))))


def _gate_of(toll: Toll) -> Gate:
    return toll.first, toll.second


def _holds_gate(draft: Draft, gate: Gate) -> bool:
    return all(draft.holds(cell) for cell in gate)
