"""Editing a maze."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeAlias

from core.board import DIRECTIONS, Board, Cell, RuleError
from core.maze.rules import DOOR, MAX_TOLL, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from core.words import format_cell
from puzzles.maze.build import DIAGONAL, ENDS, STEPS, TOLLS, given_ends, toll_text
from puzzles.maze.display.scenes import grid_scene
from puzzles.maze.pacman import note_after_change
from puzzles.shared.display.scene import Scene
from puzzles.shared.editor import Ask, Draft, Editor, Tool

BRUSHES = {"wall": WALL, "open": OPEN} | {digit: digit for digit in DIGITS}
"""The symbol that each brush paints, by its name."""
_SIDE_AND_COST = re.compile(r"\s*(?P<side>[a-z]+)\s*(?P<cost>[0-9]{1,9})\s*")

Ends: TypeAlias = dict[str, Cell]
"""The cells of the start and the door, by their symbols. A draft may lack either."""
Gate: TypeAlias = tuple[Cell, Cell]
"""A gate is the two neighbouring cells that a toll lies between, in reading order."""


class MazeEditor(Editor):
    """In this editor the user paints the ground with a brush, and moves the ends over it."""

    instructions = "Enter or a click makes or clears a wall; drag for many, or to move S or D."
    cell_keys = TOLLS.name, *(option.name for option in ENDS.values())
    previews_drags = True

    brush = "wall"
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

    def guidance(self) -> str:
        if self._draft_that_lost_steps is self.draft:
            return "Adding costs removed the step count. Press the comma key to undo."
        if self.brush == "wall":
            return self.instructions
        paint = "open ground" if self.brush == "open" else f"a cost of {self.brush}"
        return f"Enter or a click paints {paint}; drag for a patch, or to move S or D."

    def own_tools(self) -> list[Tool]:
        ask_brush = Ask("Brush: wall, open, or a cost from 1 to 9", self._set_brush, self.brush)
        return [
            Tool("B", f"Brush: {self.brush}", lambda: ask_brush),
            Tool("X", "Wall", lambda: self._paint(self.cursor, self.cursor, WALL)),
            Tool("S", "Start", partial(self._place_end, START)),
            Tool("D", "Door", partial(self._place_end, DOOR)),
            Tool("L", "Toll", self._ask_toll),
        ]

    def choose(self) -> None:
        self.drag(self.cursor, self.cursor)

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        _, ends = self._ground_and_ends(self.draft)
        held = [symbol for symbol, end in ends.items() if end == origin]
        if held and origin != cell:
            self._place_end(held[0])
        else:
            self._paint(origin, cell, BRUSHES[self.brush])

    def erase(self) -> None:
        """Remove what is at the cursor. An end goes first, and leaves the ground under it."""
        ground, ends = self._ground_and_ends(self.draft)
        if self.cursor in ends.values():
            kept_ends = {symbol: cell for symbol, cell in ends.items() if cell != self.cursor}
            self.change(_with_ends(ground, kept_ends))
        else:
            super().erase()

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

    def _set_brush(self, text: str) -> None:
        word = text.strip().lower()
        for name, symbol in BRUSHES.items():
            if word in (name, symbol.lower()):
                self.brush = name
                return
        raise RuleError(f"{text[:40]!r} is not a brush.", "Use wall, open, or a cost from 1 to 9.")

    def _paint(self, origin: Cell, cell: Cell, symbol: str) -> None:
        """Paint a rectangle. A second click clears a cell, and a drag from a wall clears walls."""
        ground, ends = self._ground_and_ends(self.draft)
        if ground.at(origin) == symbol and (symbol == WALL or origin == cell):
            symbol = OPEN
        painted = ground.put_rectangle(origin, cell, symbol)
        if symbol == WALL:  # A wall never covers an end.
            for end in ends.values():
                painted = painted.put([end], ground.at(end))
        self.change(_with_ends(painted, ends), adds_costs=symbol in DIGITS)

    def _place_end(self, symbol: str) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        if ground.at(self.cursor) == WALL:
            ground = ground.put([self.cursor], OPEN)
        self.change(_with_ends(ground, ends | {symbol: self.cursor}))

    # Tolls.

    def _ask_toll(self) -> Ask:
        heading = f"Toll at {format_cell(self.cursor)}: a side and a cost, as in up 4; 0 clears it"
        costs = {_gate_of(toll): toll.cost for toll in _tolls_of(self.draft)}
        for side in DIRECTIONS:
            gate = self._gate_on(side)
            if gate in costs:
                return Ask(heading, self._set_toll, f"{side} {costs[gate]}")
        return Ask(heading, self._set_toll, "")

    def _set_toll(self, text: str) -> None:
        side, cost = _parse_toll(text)
        gate = self._gate_on(side)
        if not _holds_gate(self.draft, gate):
            raise RuleError("That side is the edge of the board.", "Choose another.")
        tolls = [toll for toll in _tolls_of(self.draft) if _gate_of(toll) != gate]
        if cost:
            tolls.append(Toll(*gate, cost))
        self.change(_with_tolls(self.draft, tolls), adds_costs=cost > 0)

    def _gate_on(self, side: str) -> Gate:
        """Return the gate on one side of the cursor."""
        row, column = self.cursor
        down, across = DIRECTIONS[side]
        beyond = row + down, column + across
        return min(self.cursor, beyond), max(self.cursor, beyond)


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


def _parse_toll(text: str) -> tuple[str, int]:
    """Return the side and the cost in a text such as "up 4". The side may be cut short."""
    match = _SIDE_AND_COST.fullmatch(text.lower())
    if match and int(match["cost"]) <= MAX_TOLL:
        for side in DIRECTIONS:
            if side.startswith(match["side"]):
                return side, int(match["cost"])
    raise RuleError(f"Write up, down, left or right, and a cost from 0 to {MAX_TOLL}.")


def _tolls_of(draft: Draft) -> tuple[Toll, ...]:
    return TOLLS.value_in(draft.header) or ()


def _with_tolls(draft: Draft, tolls: Iterable[Toll]) -> Draft:
    return draft.set(tolls=toll_text(tuple(sorted(tolls))))


def _gate_of(toll: Toll) -> Gate:
    return toll.first, toll.second


def _holds_gate(draft: Draft, gate: Gate) -> bool:
    return all(draft.holds(cell) for cell in gate)
