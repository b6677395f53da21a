"""Editing a board, with a live verdict on the draft."""

from collections.abc import Callable
from functools import partial
from inspect import isawaitable
from typing import Any

from core.board import Board, Cell, RuleError
from core.running.latest import LatestTask
from core.running.task import Task, outcome_of
from core.search.outcomes import Outcome, Solved
from core.search.strategy import Strategy
from core.words import plural
from puzzles.registry import best_search
from puzzles.shared.display.scene import Mark
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.editor import Draft, Rule, next_in_cycle
from tui.frame import Frame, Pane, Panel, Span
from tui.modes.base import Command, Drag, Mode, arrows
from tui.modes.what_if import EVENTS_AT_ONCE, SECONDS_AT_ONCE, WhatIf
from tui.panels import tools
from tui.prompts import Prompts, ask
from tui.verdicts import TONES, measure, shown_verdict

VERDICT_SECONDS = 10


class EditMode(Mode):
    """This mode passes keys and the mouse to the puzzle's editor, and solves each new draft."""

    title = "Edit"
    is_editing = True

    def __init__(
        self, prompts: Prompts, board: Board, strategy_for: Callable[[Board], Strategy[Any]]
    ) -> None:
        super().__init__(prompts, board)
        assert self.puzzle.editor
        self.editor = self.puzzle.editor(board)
        self._strategy_for = strategy_for
        self._saved_draft = self.editor.draft
        self._refusal = ""
        """Why the last edit was refused, if it was."""
        self._mouse_drag: Drag | None = None
        self.origin: Board | None = board
        """The board that is being changed. It is None for a new board, and after saving."""
        self._is_card = False
        self._new_title = ""
        """What a new board is called, until it is saved."""

        self._built_draft: Draft | None = None
        self._built: Board | RuleError = board
        self._solving = LatestTask(_start_solving)
        self._what_ifs = LatestTask(self._start_what_if)

    # The draft.

    @property
    def has_changes(self) -> bool:
        return self.editor.history.now != self._saved_draft

    def mark_saved(self) -> None:
        """Count the draft as it stands as having no changes."""
        self._saved_draft = self.editor.draft
        self.origin = None
        self._new_title = ""

    def start_blank(self) -> None:
        """Start a new board, with the size and the rules of the old one."""
        self.editor.start_blank()
        self.mark_saved()
        self._new_title = "New board"

    def start_card(self) -> None:
        """Start a new board that is copied from a printed card, and lead on to a hint."""
        self.editor.start_card()
        self.mark_saved()
        self._is_card = True
        self._new_title = self.puzzle.card

    def current_board(self) -> Board:
        return self.editor.board()

    def _build(self) -> Board | RuleError:
        """Return the draft as a board, or else what keeps it from being one."""
        if self._built_draft != self.editor.draft:
            self._built_draft = self.editor.draft
            self._solving.forget()
            self._what_ifs.forget()
            try:
                self._built = self.editor.board()
            except RuleError as error:
                self._built = error
        return self._built

    @property
    def valid_board(self) -> Board | None:
        """The draft as a board, or None if it breaks a rule."""
        built = self._build()
        return None if isinstance(built, RuleError) else built

    @property
    def board_to_tune(self) -> Board:
        return self.valid_board or self.board

    # Searching the draft.

    def _solver(self) -> Task[Outcome] | None:
        """Return the best search of the draft, if that is a valid board."""
        board = self.valid_board
        return self._solving.task_for(board) if board else None

    def _what_if(self) -> WhatIf | None:
        """Return the chosen strategy's search of the draft, if the editor shows one."""
        board = self.valid_board
        if board and self.editor.shows_search(board):
            return self._what_ifs.task_for(board)
        return None

    def _start_what_if(self, board: Board) -> WhatIf:
        what_if = WhatIf(board, self._strategy_for(board))
        if what_if.is_small:  # its sentence needs the best solution too
            self._solving.task_for(board).advance(SECONDS_AT_ONCE, EVENTS_AT_ONCE)
        return what_if

    @property
    def gives_answer_away(self) -> bool:
        return self._what_if() is not None

    def resume(self) -> None:
        self._what_ifs.forget()

    @property
    def flat_out(self) -> bool:
        what_if = self._what_if()
        return what_if is not None and not what_if.is_done

    @property
    def busy(self) -> bool:
        if self.flat_out:
            return True
        solver = self._solver()
        return solver is not None and not solver.is_done

    def tick(self, elapsed: float) -> bool:
        if self.flat_out:
            self._what_ifs.advance()
            return True
        return self.busy and self._solving.advance()

    # Showing.

    def frame(self) -> Frame:
        what_if = self._what_if()
        scene = self.editor.scene()
        if what_if and what_if.has_begun:
            scene = what_if.scene(scene)
        if self.editor.held:
            scene.mark([self.editor.held], Mark.PICKED)
        scene.point_at(self.editor.cursor)
        corner = Span("Editing · unsaved", "warning") if self.has_changes else Span("Editing")
        return Frame(
            panes=[Pane("", scene)],
            corner=corner,
            sentences=[self._verdict(), self._guidance()],
        )

    @property
    def heading(self) -> str:
        return self._new_title

    @property
    def footer(self) -> tuple[str, ...]:
        if self.is_typing:
            return ("cancel",)
        way_on = "play_with_hint" if self._has_hint_for_card else "play"
        strategy = ("strategy",) if self._what_if() else ()
        return "place", "next_tool", "edit_rules", "undo", way_on, "save", "cancel", *strategy

    @property
    def _has_hint_for_card(self) -> bool:
        is_entered = self._is_card and not self.editor.next_step()
        return is_entered and isinstance(self._best_outcome(), Solved)

    def _best_outcome(self) -> Outcome | None:
        solver = self._solver()
        return outcome_of(solver) if solver else None

    def _verdict(self) -> Sentence:
        next_step = self.editor.next_step()
        if next_step:
            return Sentence(next_step, "accent")
        built = self._build()
        if isinstance(built, RuleError):
            return Sentence(f"Not ready: {built.cause.rstrip('.')}.", "warning")
        what_if = self._what_if()
        outcome = self._best_outcome()
        if what_if:
            return what_if.sentence(outcome, self.editor.state_noun())
        if outcome is None:
            return Sentence("Solving…", "faint")
        if isinstance(outcome, Solved) and self._is_card:
            moves = plural(int(outcome.cost), "move")
            text = f"This card needs {moves}. Once every car is in, press h for a hint."
            return Sentence(text, "good")
        if isinstance(outcome, Solved):
            return Sentence(f"Solvable in {measure(built, outcome)}.", "good")
        return Sentence(shown_verdict(built, outcome), TONES[outcome.status])

    def _guidance(self) -> Sentence:
        if self._refusal:
            return Sentence(self._refusal, "warning")
        return Sentence(self.editor.guidance(), "faint")

    def panels(self) -> dict[str, Panel]:
        return {"Tools": partial(tools.tool_rows, self.editor)}

    # Keys.

    def commands(self) -> dict[str, Command]:
        editor = self.editor
        commands = arrows(self._move)
        commands["place"] = partial(self._attempt, editor.choose)
        commands["erase"] = partial(self._after_settling, self._erase)
        commands["undo"] = partial(self._after_settling, editor.history.undo)
        commands["redo"] = partial(self._after_settling, editor.history.redo)
        commands["next_tool"] = partial(self._take_tool, editor.tool_index + 1)
        commands["previous_tool"] = partial(self._take_tool, editor.tool_index - 1)
        commands["edit_rules"] = self._choose_rule
        commands[tools.CLEAR] = partial(self._after_settling, editor.clear)
        for index, tool in enumerate(editor.tools()):
            commands[tools.command_of(tool)] = partial(self._take_tool, index)
            if tool.setting:
                commands[tools.command_of(tool.setting)] = partial(self._set_tool, index)
        for rule in editor.rules():
            commands[tools.command_of(rule)] = partial(self._change_rule, rule)
        return commands

    def _attempt(self, edit: Callable[[], object]) -> None:
        """Make an edit. A refusal is shown, not raised."""
        self._refusal = ""
        self._mouse_drag = None
        try:
            edit()
        except RuleError as error:
            self._refusal = str(error)

    def _after_settling(self, edit: Callable[[], object]) -> None:
        self.settle()
        if not self._refusal:
            self._attempt(edit)

    def _move(self, direction: Cell) -> None:
        self.drag_over(None)
        self._attempt(partial(self.editor.move_cursor, direction))

    def _erase(self) -> None:
        self.editor.erase(self.editor.cursor, self.editor.cursor)

    def _take_tool(self, index: int) -> None:
        self._after_settling(partial(self.editor.take_tool, index))

    async def _set_tool(self, index: int) -> None:
        self._take_tool(index)
        if self.editor.tool.setting:
            await self._change_rule(self.editor.tool.setting)

    async def _choose_rule(self) -> None:
        self.settle()
        command = await self.prompts.choose("Rules", tools.rule_menu(self.editor))
        if command:
            reply = self.commands()[command]()
            if isawaitable(reply):
                await reply

    async def _change_rule(self, rule: Rule) -> None:
        """Ask for a rule's new value. One that has only two values just takes the other."""
        self.settle()
        value: str | None
        if not rule.choices:
            await ask(self.prompts, rule.question, rule.apply, rule.value)
            return
        if len(rule.choices) == 2:
            value = next_in_cycle(rule.choices, rule.value)
        else:
            menu = {choice: choice for choice in rule.choices}
            value = await self.prompts.choose(rule.question, menu, rule.value)
        if value:
            self._attempt(partial(rule.apply, value))

    @property
    def is_typing(self) -> bool:
        return self.editor.typing is not None

    def type_key(self, key: str, character: str | None) -> None:
        self._attempt(partial(self.editor.type_key, key, character))

    def settle(self) -> None:
        self._attempt(self.editor.settle)

    def leave(self) -> None:
        self._mouse_drag = None
        self.editor.let_go()

    def cancel(self) -> bool:
        self._refusal = ""
        self._mouse_drag = None
        return self.editor.cancel()

    # The mouse.

    def _is_on_draft(self, *cells: Cell) -> bool:
        return all(self.editor.draft.holds(cell) for cell in cells)

    def drag_over(self, drag: Drag | None) -> None:
        if drag == self._mouse_drag or (drag and not self._is_on_draft(*drag)):
            return
        if drag:
            self.editor.let_go()
        self._attempt(partial(self.editor.preview, drag))
        self._mouse_drag = drag

    def point(self, origin: Cell, cell: Cell) -> None:
        if self._is_on_draft(origin, cell):
            self._attempt(partial(self.editor.drag, origin, cell))


def _start_solving(board: Board) -> Task[Outcome]:
    return Task(best_search(board), VERDICT_SECONDS)
