"""Editing a board, with a live verdict on the draft."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.board import Board, Cell, RuleError
from core.running.latest import LatestTask
from core.running.task import Task, outcome_of
from core.search.outcomes import Impossible, Outcome, Solved
from core.search.strategy import Strategy
from puzzles.registry import best_search
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.editor import Ask, Draft
from tui.frame import Frame, Pane, Panel, Row, Span
from tui.modes.base import Command, Drag, Mode, arrows
from tui.modes.what_if import EVENTS_AT_ONCE, SECONDS_AT_ONCE, WhatIf
from tui.prompts import Prompts, ask
from tui.verdicts import TONES, measure, verdict

VERDICT_SECONDS = 10
HOW_TO_DRAG = "The arrows drag. Enter lets go, and Esc cancels."


class EditMode(Mode):
    """This mode passes keys and the mouse to the puzzle's editor, and solves each new draft."""

    title = "Edit"
    footer = ("place", "next_tool", "undo", "edit_rules", "play", "save", "cancel", "watch")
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
        self._previewed_drag: Drag | None = None
        self._held: Cell | None = None
        """The cell where a drag by keys began."""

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

    @property
    def origin(self) -> Board | None:
        """The board that is being changed. It is None for a new board, and after saving."""
        is_first_draft = self._saved_draft is self.editor.history.past[0]
        return self.board if is_first_draft else None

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
        scene.point_at(self.editor.cursor)
        title = f"Draft · {what_if.strategy.name} (a)" if what_if else "Draft"
        outcome = what_if.outcome if what_if else self._best_outcome()
        return Frame(
            panes=[Pane(title, scene)],
            corner=Span("unsaved" if self.has_changes else "no changes", "faint"),
            sentences=[self._verdict(), self._guidance()],
            has_verdict=isinstance(outcome, Impossible),
        )

    def _best_outcome(self) -> Outcome | None:
        solver = self._solver()
        return outcome_of(solver) if solver else None

    def _verdict(self) -> Sentence:
        built = self._build()
        if isinstance(built, RuleError):
            return Sentence(f"Not ready: {built.cause.rstrip('.')}.", "warning")
        what_if = self._what_if()
        outcome = self._best_outcome()
        if what_if:
            return what_if.sentence(outcome)
        if outcome is None:
            return Sentence("Solving…", "faint")
        if isinstance(outcome, Solved):
            return Sentence(f"Solvable in {measure(built, outcome)}.", "good")
        return Sentence(verdict(built, outcome), TONES[outcome.status])

    def _guidance(self) -> Sentence:
        if self._refusal:
            return Sentence(self._refusal, "warning")
        return Sentence(HOW_TO_DRAG if self._held else self.editor.guidance())

    def tools(self) -> dict[str, str]:
        return {tool.key: tool.label for tool in self.editor.tools()}

    def panels(self) -> dict[str, Panel]:
        rows = [_tool_row(key, label, f"tool {key}") for key, label in self.tools().items()]
        if self.editor.previews_drags:
            rows.append(_tool_row("R", "Drag with the arrows", "tool R"))
        rows += [
            _tool_row("Del", "Erase", "erase"),
            _tool_row(",", "Undo", "undo"),
            _tool_row(".", "Redo", "redo"),
            _tool_row("s", "Save", "save"),
        ]
        return {"Tools": lambda _width, _height: rows}

    # Keys.

    def commands(self) -> dict[str, Command]:
        editor = self.editor
        commands = arrows(self._move)
        commands["place"] = self._place
        commands["undo"] = partial(self._use_tool, editor.history.undo)
        commands["redo"] = partial(self._use_tool, editor.history.redo)
        commands["erase"] = partial(self._use_tool, editor.erase)
        if editor.previews_drags:
            commands["tool R"] = self._hold
        for tool in editor.tools():
            commands[f"tool {tool.key}"] = partial(self._use_tool, tool.use)
        return commands

    def _attempt(self, edit: Callable[[], object]) -> object:
        """End any drag, make an edit, and return its result. A refusal is shown, not raised."""
        self._refusal = ""
        self._previewed_drag = None
        self._held = None
        self.editor.preview(None)
        try:
            return edit()
        except RuleError as error:
            self._refusal = str(error)
            return None

    async def _use_tool(self, use: Callable[[], object]) -> None:
        self.settle()
        question = self._attempt(use)
        if isinstance(question, Ask):
            await ask(self.prompts, *question)

    def _hold(self) -> None:
        """Begin a drag by keys, from the cursor."""
        self.settle()
        self._held = self.editor.cursor

    def _move(self, direction: Cell) -> None:
        held = self._held
        self._attempt(partial(self.editor.move_cursor, direction))
        if held:
            self.drag_over((held, self.editor.cursor))
            self._held = held

    def _place(self) -> None:
        if self._held:
            self.point(self._held, self.editor.cursor)
        else:
            self._attempt(self.editor.choose)

    @property
    def is_typing(self) -> bool:
        return self.editor.is_typing

    def type_key(self, key: str, character: str | None) -> None:
        self.editor.type_key(key, character)

    def settle(self) -> None:
        self._attempt(self.editor.settle)

    def leave(self) -> None:
        self.drag_over(None)
        self._held = None

    def cancel(self) -> bool:
        was_dragging = bool(self._previewed_drag or self._held)
        self.leave()
        return self.editor.cancel() or was_dragging

    # The mouse.

    def _is_on_draft(self, *cells: Cell) -> bool:
        return all(self.editor.draft.holds(cell) for cell in cells)

    def drag_over(self, drag: Drag | None) -> None:
        if drag and not (self.editor.previews_drags and self._is_on_draft(*drag)):
            return
        if drag != self._previewed_drag:
            self._attempt(partial(self.editor.preview, drag))
            self._previewed_drag = drag

    def point(self, origin: Cell, cell: Cell) -> None:
        self.settle()
        if self._is_on_draft(origin, cell):
            self._attempt(partial(self.editor.drag, origin, cell))


def _start_solving(board: Board) -> Task[Outcome]:
    return Task(best_search(board), VERDICT_SECONDS)


def _tool_row(key: str, label: str, command: str) -> Row:
    return Row(f" {key:<4}{label}", target=command)
