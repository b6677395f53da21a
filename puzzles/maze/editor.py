"""Editing a maze."""

from collections.abc import Sequence
from functools import partial

from core.board import Board, Cell, RuleError, manhattan_distance
from core.maze.ends import MAX_GOALS
from core.maze.given_estimates import MAX_ESTIMATE
from core.maze.rules import ALL, DOOR, OPEN, START, WALL, Maze, Toll
from core.maze.terrain import DIGITS
from core.maze.tolls import MAX_TOLL
from puzzles.maze.build import (
    DIAGONAL,
    ENDS,
    ESTIMATES,
    GOALS,
    STEPS,
    TOLLS,
    diagonal_in,
    every_given_end,
    given_doors,
)
from puzzles.maze.display.scenes import grid_scene
from puzzles.maze.drafts import (
    Ends,
    estimates_of,
    gate_of,
    tolls_of,
    with_ends,
    with_estimates,
    with_tolls,
)
from puzzles.maze.pacman import note_after_change
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.editor import Draft, Editor, Rule, Tool, at_end
from puzzles.shared.numbers import decimal, integer

MAX_COST = int(DIGITS[-1])

_NOT_WITH_STEPS = {
    DIAGONAL.name: "diagonals",
    GOALS.name: "several goals",
    ESTIMATES.name: "estimates",
}
"""Like costs, these keys cannot go with a step count. Each has the words for it."""


class MazeEditor(Editor):
    """In this editor the user paints the ground and moves the ends over it."""

    cell_keys = TOLLS.name, GOALS.name, ESTIMATES.name, *(option.name for option in ENDS.values())

    cost = 5
    """The cost that the Cost tool paints."""
    toll = 4
    """The toll that the Toll tool sets."""
    estimate: float = 0
    """The h that the Estimate tool gives to a cell."""
    _draft_that_lost_a_rule: Draft | None = None
    """The draft in which one rule has just given way to another."""
    _loss = ""
    """The sentence that says which."""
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
            ends={cell: symbol for symbol, cell in every_given_end(draft.header)},
            tolls=tolls_of(draft),
            diagonal=diagonal_in(draft.header),
            goals=GOALS.value_in(draft.header) or "",
            estimates=estimates_of(draft).items(),
            has_digits=any(digit in text for text in texts for digit in DIGITS),
        )

    def shows_search(self, board: Board) -> bool:
        return isinstance(board, Maze) and board.steps is None

    def state_noun(self) -> str:
        return "state" if GOALS.value_in(self.draft.header) == ALL else "cell"

    def lasting_note(self, note: str) -> str:
        return note_after_change(note)

    def next_step(self) -> str:
        _, ends = self._ground_and_ends(self.draft)
        if not ends.start:
            return "The maze has no start. Place one with the Start tool."
        if not ends.doors:
            return "The maze has no door. Place one with the Door tool."
        return ""

    def guidance(self) -> str:
        if self._draft_that_lost_a_rule is self.draft:
            return f"{self._loss} u undoes it."
        return super().guidance()

    def own_rules(self) -> list[Rule]:
        """The rule for goals is listed only while there are several."""
        has_goals = GOALS.name in self.draft.header
        return [rule for rule in super().own_rules() if has_goals or rule.title != GOALS.title]

    def own_tools(self) -> list[Tool]:
        cost_question = f"The cost of entering a cell, from 1 to {MAX_COST}"
        toll_question = f"The toll for crossing a gate, from 1 to {MAX_TOLL}"
        estimate_question = "The estimate, h, of the cost from a cell to the end of the walk"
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
                at_end(self._place_start),
                "Enter or a click puts the start there.",
            ),
            Tool(
                "Door",
                Look(Role.DOOR, label=DOOR),
                at_end(self._place_only_door),
                "Enter or a click puts the door there, in place of any others.",
            ),
            Tool(
                "Goal",
                Look(Role.DOOR, label=f"+{DOOR}"),
                at_end(self._toggle_goal),
                "Enter or a click adds one more door as a goal, or removes one.",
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
                "Estimate",
                Look(Role.FLOOR, label="h"),
                at_end(self._toggle_estimate),
                f"Enter or a click gives a cell its own h, {self.estimate}. e changes the number.",
                setting=Rule("Estimate", str(self.estimate), self._set_estimate, estimate_question),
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
        """Clear the ground. One cell loses its end, estimate, ground and gates, in turn."""
        ground, ends = self._ground_and_ends(self.draft)
        estimates = estimates_of(ground)
        if origin == cell and cell in ends.cells:
            self.change(with_ends(ground, ends.without([cell])))
        elif origin == cell and cell in estimates:
            del estimates[cell]
            self.change(with_estimates(self.draft, estimates))
        elif origin == cell and ground.at(cell) == OPEN:
            kept_tolls = [toll for toll in tolls_of(ground) if cell not in gate_of(toll)]
            if len(kept_tolls) < len(tolls_of(ground)):
                self.change(with_tolls(self.draft, kept_tolls))
        else:
            self._paint(origin, cell, OPEN)

    def resized(self, size: Cell) -> Draft:
        """Return the draft at another size, without whatever falls outside it."""
        ground, ends = self._ground_and_ends(super().resized(size))
        kept_ends = ends.without(cell for cell in ends.cells if not ground.holds(cell))
        kept_tolls = [toll for toll in tolls_of(ground) if all(map(ground.holds, gate_of(toll)))]
        ground = with_estimates(ground, estimates_of(ground))
        return with_tolls(with_ends(ground, kept_ends), kept_tolls)

    def change(self, draft: Draft, *, adds_costs: bool = False) -> None:
        """Make this the draft. Steps or estimates that cannot go with it go, in the same edit."""
        if DIAGONAL.value_in(draft.header) == "off":
            draft = draft.set(diagonal="")
        new_keys = draft.header.keys() - self.draft.header.keys()
        additions = [words for key, words in _NOT_WITH_STEPS.items() if key in new_keys]
        if adds_costs:
            additions.append("costs")
        if additions and STEPS.name in draft.header:
            loss = f"A maze with {additions[0]} cannot ask for exact moves, so that rule is off."
            self._change_with_loss(draft.set(steps=""), loss)
        elif GOALS.value_in(draft.header) == ALL and ESTIMATES.name in draft.header:
            loss = "A walk to all the goals cannot use the cells' estimates, so they are gone."
            self._change_with_loss(draft.set(estimates=""), loss)
        else:
            super().change(draft)

    def _change_with_loss(self, draft: Draft, loss: str) -> None:
        super().change(draft)
        self._draft_that_lost_a_rule = self.draft
        self._loss = loss

    # The ground and the ends.

    def _row_texts(self, draft: Draft) -> list[str]:
        """Return each row as text, which is far quicker to search than its cells are."""
        # An edit leaves most rows as they were, so their texts are kept from the last call.
        known = {id(row): text for row, text in self._joined_rows}
        self._joined_rows = [(row, known.get(id(row)) or "".join(row)) for row in draft.rows]
        return [text for _, text in self._joined_rows]

    def _ground_and_ends(self, draft: Draft) -> tuple[Draft, Ends]:
        """Return the draft without its ends, and the ends. `with_ends` joins them again."""
        marked: dict[str, list[Cell]] = {START: [], DOOR: []}
        for row, text in enumerate(self._row_texts(draft), 1):
            for symbol, cells in marked.items():
                if symbol in text:
                    cells += [
                        (row, column) for column, held in enumerate(text, 1) if held == symbol
                    ]
        ground = draft.put(marked[START] + marked[DOOR], OPEN).set(start="", door="")
        start = ENDS[START].value_in(draft.header) or next(iter(marked[START]), None)
        doors = given_doors(draft.header) or marked[DOOR]
        return ground, Ends(start, frozenset(doors))

    def _set_cost(self, text: str) -> None:
        self.cost = _number_up_to(MAX_COST, text)

    def _paint_or_move_end(self, symbol: str, origin: Cell, cell: Cell) -> None:
        """Paint, or move an end. A second click clears a cell, and a drag from a wall clears."""
        ground, ends = self._ground_and_ends(self.draft)
        if origin != cell and origin == ends.start:
            self._place_start(cell)
        elif origin != cell and origin in ends.doors:
            self._move_door(origin, cell)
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
            for end in ends.cells:
                painted = painted.put([end], ground.at(end))
            painted = with_estimates(painted, estimates_of(painted))
        self.change(with_ends(painted, ends), adds_costs=symbol in DIGITS)

    def _place_start(self, cell: Cell) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        self._set_ends(ground, Ends(cell, ends.doors))

    def _place_only_door(self, cell: Cell) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        self._set_ends(ground, Ends(ends.start, frozenset([cell])))

    def _move_door(self, origin: Cell, cell: Cell) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        if cell in ends.doors:
            raise RuleError("There is a goal there already.")
        self._set_ends(ground, Ends(ends.start, ends.doors - {origin} | {cell}))

    def _toggle_goal(self, cell: Cell) -> None:
        ground, ends = self._ground_and_ends(self.draft)
        doors = ends.doors ^ {cell}
        if len(doors) > MAX_GOALS:
            raise RuleError(f"A maze can have at most {MAX_GOALS} goals.")
        self._set_ends(ground, Ends(ends.start, doors))

    def _set_ends(self, ground: Draft, ends: Ends) -> None:
        """Put the ends on the ground, and clear any wall that is in their way."""
        walls = [cell for cell in ends.cells if ground.at(cell) == WALL]
        self.change(with_ends(ground.put(walls, OPEN), ends))

    # Estimates.

    def _set_estimate(self, text: str) -> None:
        h = decimal(text.strip(), MAX_ESTIMATE)
        if h is None:
            raise RuleError(f"Type a number from 0 to {MAX_ESTIMATE:,}.")
        self.estimate = int(h) if h == int(h) else h

    def _toggle_estimate(self, cell: Cell) -> None:
        """Give a cell the estimate, or clear it if the cell has that very estimate already."""
        if self.draft.at(cell) == WALL:
            raise RuleError("A wall cannot have an estimate.")
        if GOALS.value_in(self.draft.header) == ALL:
            raise RuleError("With all goals to visit, h depends on more than the cell.")
        estimates = estimates_of(self.draft)
        if estimates.get(cell) == self.estimate:
            del estimates[cell]
        else:
            estimates[cell] = self.estimate
        self.change(with_estimates(self.draft, estimates))

    # Tolls.

    def _set_toll(self, text: str) -> None:
        self.toll = _number_up_to(MAX_TOLL, text)

    def _toggle_toll(self, origin: Cell, cell: Cell) -> None:
        """Set a toll between two cells, or clear it if that very toll is there already."""
        if manhattan_distance(origin, cell) != 1:
            raise RuleError("A toll lies between two cells that share a side.")
        gate = min(origin, cell), max(origin, cell)
        new_toll = Toll(*gate, self.toll)
        is_new = new_toll not in tolls_of(self.draft)
        tolls = [toll for toll in tolls_of(self.draft) if gate_of(toll) != gate]
        if is_new:
            tolls.append(new_toll)
        self.change(with_tolls(self.draft, tolls), adds_costs=is_new)


def _number_up_to(most: int, text: str) -> int:
    number = integer(text.strip())
    if number is None or not 1 <= number <= most:
        raise RuleError(f"Type a whole number from 1 to {most}.")
    return number
