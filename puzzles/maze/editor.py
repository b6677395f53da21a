"""Editing a maze."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from core.board import DIRECTIONS, Board, Cell, RuleError
from core.maze.rules import DOOR, MAX_TOLL, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from core.words import format_cell
from puzzles.maze.build import DIAGONAL, ENDS, STEPS, TOLLS, given_ends, toll_text
from puzzles.maze.display.scenes import grid_scene
from puzzles.shared.display.scene import Scene
from puzzles.shared.editor import Ask, Draft, Editor, Tool

BRUSHES = {"wall": WALL, "open": OPEN} | {digit: digit for digit in DIGITS}


class MazeEditor(Editor):
    instructions = "Enter or a click makes or clears a wall; drag for many, or to move S or D."
    cell_keys = TOLLS.name, *(option.name for option in ENDS.values())
    previews_drags = True

    brush = "wall"
    _lost_steps: Draft | None = None
    """The draft that costs have just taken the step count from."""
    _joined: Sequence[tuple[tuple[str, ...], str]] = ()
    """Each row of the draft that was last looked at, with its text."""

    def _texts(self, draft: Draft) -> list[str]:
        """Text is far quicker to search than cells, and an edit leaves most rows alone."""
        known = {id(row): text for row, text in self._joined}
        self._joined = [(row, known.get(id(row)) or "".join(row)) for row in draft.rows]
        return [text for _, text in self._joined]

    def _split(self, draft: Draft) -> tuple[Draft, dict[str, Cell]]:
        """The ground alone, and the cell of each end that the draft has."""
        rows = list(enumerate(self._texts(draft), 1))
        marks = {end: (r, text.index(end) + 1) for end in ENDS for r, text in rows if end in text}
        ground = draft.put(marks.values(), OPEN).set(start="", door="")
        return ground, marks | given_ends(draft.header)

    def shows_search(self, board: Board) -> bool:
        return isinstance(board, Maze) and board.steps is None

    def scene(self) -> Scene:
        draft = self.draft
        try:
            steps = STEPS.value_in(draft.header)
        except RuleError:  # the editor reports that itself
            steps = None
        return grid_scene(
            draft.rows,
            steps,
            ends={cell: symbol for symbol, cell in given_ends(draft.header).items()},
            tolls=_tolls_of(draft),
            diagonal=DIAGONAL.value_in(draft.header) == "on",
            has_digits=any(digit in text for text in self._texts(draft) for digit in DIGITS),
        )

    def guidance(self) -> str:
        if self._lost_steps is self.draft:
            return "Adding costs removed the step count. Press the comma key to undo."
        if self.brush == "wall":
            return self.instructions
        paint = "open ground" if self.brush == "open" else f"a cost of {self.brush}"
        return f"Enter or a click paints {paint}; drag for a patch, or to move S or D."

    def own_tools(self) -> list[Tool]:
        brush = Ask("Brush: wall, open, or a cost from 1 to 9", self._set_brush, self.brush)
        return [
            Tool("B", f"Brush: {self.brush}", lambda: brush),
            Tool("X", "Wall", lambda: self._paint(self.cursor, self.cursor, WALL)),
            Tool("S", "Start", partial(self._place, START)),
            Tool("D", "Door", partial(self._place, DOOR)),
            Tool("L", "Toll", self._ask_toll),
        ]

    def choose(self) -> None:
        self.drag(self.cursor, self.cursor)

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.cursor = cell
        _, ends = self._split(self.draft)
        held = [symbol for symbol, end in ends.items() if end == origin]
        if held and origin != cell:
            self._place(held[0])
        else:
            self._paint(origin, cell, BRUSHES[self.brush])

    def erase(self) -> None:
        """An end goes first, and leaves the ground that it stood on."""
        ground, ends = self._split(self.draft)
        if self.cursor in ends.values():
            others = {symbol: cell for symbol, cell in ends.items() if cell != self.cursor}
            self.change(_with_ends(ground, others))
        else:
            super().erase()

    def resized(self, size: Cell) -> Draft:
        draft, ends = self._split(super().resized(size))
        ends = {symbol: cell for symbol, cell in ends.items() if draft.holds(cell)}
        tolls = (toll for toll in _tolls_of(draft) if all(map(draft.holds, toll[:2])))
        return _with_tolls(_with_ends(draft, ends), tolls)

    def change(self, draft: Draft, *, adds_costs: bool = False) -> None:
        """Costs take the place of a step count, in the same step of the history."""
        if DIAGONAL.value_in(draft.header) == "off":
            draft = draft.set(diagonal="")
        adds_costs |= DIAGONAL.name in draft.header.keys() - self.draft.header.keys()
        loses_steps = adds_costs and STEPS.name in draft.header
        super().change(draft.set(steps="") if loses_steps else draft)
        if loses_steps:
            self._lost_steps = self.draft

    def _set_brush(self, text: str) -> None:
        word = text.strip().lower()
        names = [name for name, symbol in BRUSHES.items() if word in (name, symbol.lower())]
        if not names:
            raise RuleError(f"{text[:40]!r} is not a brush. Use wall, open, or a cost from 1 to 9.")
        self.brush = names[0]

    def _paint(self, origin: Cell, cell: Cell, symbol: str) -> None:
        """A second click clears a cell again, and a drag that starts on a wall clears walls."""
        ground, ends = self._split(self.draft)
        if ground.at(origin) == symbol and (symbol == WALL or origin == cell):
            symbol = OPEN
        painted = ground.filled(origin, cell, symbol)
        for end in ends.values() if symbol == WALL else ():
            painted = painted.put([end], ground.at(end))
        self.change(_with_ends(painted, ends), adds_costs=symbol in DIGITS)

    def _place(self, symbol: str) -> None:
        ground, ends = self._split(self.draft)
        if ground.at(self.cursor) == WALL:
            ground = ground.put([self.cursor], OPEN)
        self.change(_with_ends(ground, ends | {symbol: self.cursor}))

    def _ask_toll(self) -> Ask:
        costs = {toll[:2]: toll.cost for toll in _tolls_of(self.draft)}
        here = (
            f"{side} {costs[gate]}" for side in DIRECTIONS if (gate := self._gate(side)) in costs
        )
        heading = f"Toll at {format_cell(self.cursor)}: a side and a cost, as in up 4; 0 clears it"
        return Ask(heading, self._set_toll, next(here, ""))

    def _gate(self, side: str) -> tuple[Cell, Cell]:
        beyond = self.cursor[0] + DIRECTIONS[side][0], self.cursor[1] + DIRECTIONS[side][1]
        return min(self.cursor, beyond), max(self.cursor, beyond)

    def _set_toll(self, text: str) -> None:
        words = re.fullmatch(r"\s*([a-z]+)\s*([0-9]{1,9})\s*", text.lower())
        side = words and next((name for name in DIRECTIONS if name.startswith(words[1])), None)
        if not (words and side) or (cost := int(words[2])) > MAX_TOLL:
            raise RuleError(f"Write up, down, left or right, and a cost from 0 to {MAX_TOLL}.")
        if not all(map(self.draft.holds, gate := self._gate(side))):
            raise RuleError("That side is the edge of the board. Choose another.")
        tolls = [toll for toll in _tolls_of(self.draft) if toll[:2] != gate]
        tolls += [Toll(*gate, cost)] if cost else []
        self.change(_with_tolls(self.draft, tolls), adds_costs=bool(cost))


def _tolls_of(draft: Draft) -> tuple[Toll, ...]:
    return TOLLS.value_in(draft.header) or ()


def _with_tolls(draft: Draft, tolls: Iterable[Toll]) -> Draft:
    return draft.set(tolls=toll_text(tuple(sorted(tolls))))


def _with_ends(ground: Draft, ends: dict[str, Cell]) -> Draft:
    """As in a file, the ends are marks, unless a mark would hide a cost or the other end."""
    cells = set(ends.values())
    if len(cells) < len(ends) or any(ground.at(cell) != OPEN for cell in cells):
        return ground.set(**{ENDS[symbol].name: f"{r},{c}" for symbol, (r, c) in ends.items()})
    for symbol, cell in ends.items():
        ground = ground.put([cell], symbol)
    return ground
