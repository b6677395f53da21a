"""Editing a board, with a live verdict on the draft."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.board import Board, Cell, RuleError
from core.running.task import Task, outcome_of
from core.search.outcomes import Outcome, Solved
from core.search.strategy import Strategy
from core.words import Sentence
from puzzles.registry import best_search
from puzzles.shared.editor import Ask, Draft
from tui.frame import Frame, Pane, Panel, Row
from tui.modes.base import Command, Mode, arrows
from tui.modes.what_if import EVENTS_AT_ONCE, SECONDS_AT_ONCE, WhatIf
from tui.prompts import Prompts, ask
from tui.verdicts import TONES, measure, verdict

VERDICT_SECONDS = 10
DRAGGING = "The arrows drag. Enter lets go, and Esc cancels."


class EditMode(Mode):
    title = "EDIT"
    is_editing = True

    def __init__(
        self, prompts: Prompts, board: Board, strategy_for: Callable[[Board], Strategy[Any]]
    ) -> None:
        super().__init__(prompts, board)
        self._strategy_for = strategy_for
        assert self.puzzle.editor
        self.editor = self.puzzle.editor(board)
        self.saved = self.editor.draft
        self.refusal = ""
        self._tried: Draft | None = None
        self._trial: tuple[Board, Task[Outcome]] | str = ""
        self._what_if: WhatIf | None = None
        self._drag: tuple[Cell, Cell] | None = None
        self._held: Cell | None = None
        """Where a drag by keys began."""

    @property
    def has_changes(self) -> bool:
        return self.editor.history.now != self.saved

    @property
    def origin(self) -> Board | None:
        """The board that is being changed: None for a new one, and once it has been saved."""
        return self.board if self.saved is self.editor.history.past[0] else None

    @property
    def board_to_tune(self) -> Board:
        return self.valid_board or self.board

    def tools(self) -> dict[str, str]:
        return {tool.key: tool.label for tool in self.editor.tools()}

    def current_board(self) -> Board:
        return self.editor.board()

    @property
    def trial(self) -> tuple[Board, Task[Outcome]] | str:
        """The draft as a board with its search, or else what keeps it from being one."""
        if self._tried != self.editor.draft:
            self._tried = self.editor.draft
            self.forget_search()
            try:
                board = self.editor.board()
                self._trial = board, Task(best_search(board), VERDICT_SECONDS)
            except RuleError as error:
                self._trial = str(error)
        return self._trial

    @property
    def valid_board(self) -> Board | None:
        return None if isinstance(trial := self.trial, str) else trial[0]

    @property
    def what_if(self) -> WhatIf | None:
        """The chosen strategy's search of the draft, where the editor shows one."""
        if isinstance(trial := self.trial, str) or not self.editor.shows_search(trial[0]):
            return None
        if not self._what_if:
            self._what_if = WhatIf(trial[0], self._strategy_for(trial[0]))
            if self._what_if.is_small:
                trial[1].advance(SECONDS_AT_ONCE, EVENTS_AT_ONCE)
        return self._what_if

    def forget_search(self) -> None:
        """The draft or the strategy has changed."""
        if self._what_if:
            self._what_if.cancel()
        self._what_if = None

    @property
    def flat_out(self) -> bool:
        return bool((what_if := self.what_if) and not what_if.outcome)

    @property
    def busy(self) -> bool:
        return self.flat_out or not (isinstance(trial := self.trial, str) or trial[1].is_done)

    def tick(self, elapsed: float) -> bool:
        if (what_if := self.what_if) and not what_if.outcome:
            what_if.advance()
            return True
        if isinstance(trial := self.trial, str) or trial[1].is_done:
            return False
        trial[1].advance()
        return trial[1].is_done

    def verdict(self) -> Sentence:
        if isinstance(trial := self.trial, str):
            return Sentence(f"Not ready: {trial.partition('. ')[0].rstrip('.')}.", "warning")
        board, outcome = trial[0], outcome_of(trial[1])
        if what_if := self.what_if:
            return what_if.sentence(outcome)
        if outcome is None:
            return Sentence("Solving…", "faint")
        if isinstance(outcome, Solved):
            return Sentence(f"Solvable in {measure(board, outcome)}.", "good")
        return Sentence(verdict(board, outcome), TONES[outcome.status])

    def frame(self) -> Frame:
        what_if = self.what_if
        scene = self.editor.scene()
        if what_if and what_if.has_begun:
            scene = what_if.scene(scene)
        scene.point_at(self.editor.cursor)
        guidance = DRAGGING if self._held else self.editor.guidance()
        words = Sentence(self.refusal or guidance, "warning" if self.refusal else "")
        state = "unsaved" if self.has_changes else "no changes"
        judged = self.verdict()
        is_lost = judged.tone == TONES["impossible"]
        title = f"Draft · {what_if.strategy.name} (a)" if what_if else "Draft"
        return Frame([Pane(title, scene)], state, [judged, words], has_verdict=is_lost)

    def panels(self) -> dict[str, Panel]:
        tools = [(tool.key, tool.label, f"tool {tool.key}") for tool in self.editor.tools()]
        tools += [("R", "Drag with the arrows", "tool R")] if self.editor.previews_drags else []
        tools += [("Del", "Erase", "erase"), (",", "Undo", "undo"), (".", "Redo", "redo")]
        tools += [("s", "Save", "save")]
        rows = [Row(f" {key:<4}{label}", "", command) for key, label, command in tools]
        return {"Tools": lambda _width, _height: rows}

    def commands(self) -> dict[str, Command]:
        editor = self.editor
        edits = {"undo": editor.history.undo, "redo": editor.history.redo, "erase": editor.erase}
        return {
            **arrows(self._move),
            "place": self._place,
            **({"tool R": self._hold} if editor.previews_drags else {}),
            **{name: partial(self._use, action) for name, action in edits.items()},
            **{f"tool {tool.key}": partial(self._use, tool.use) for tool in editor.tools()},
        }

    def _hold(self) -> None:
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

    def _attempt(self, action: Callable[[], object]) -> object:
        self.refusal, self._drag, self._held = "", None, None
        self.editor.preview(None)
        try:
            return action()
        except RuleError as error:
            self.refusal = str(error)
            return None

    async def _use(self, action: Callable[[], object]) -> None:
        self.settle()
        if isinstance(question := self._attempt(action), Ask):
            await ask(self.prompts, *question)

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
        was_dragging = bool(self._drag or self._held)
        self.leave()
        return self.editor.cancel() or was_dragging

    def drag_over(self, drag: tuple[Cell, Cell] | None) -> None:
        if drag and not (self.editor.previews_drags and all(map(self.editor.draft.holds, drag))):
            return
        if drag != self._drag:
            self._attempt(partial(self.editor.preview, drag))
            self._drag = drag

    def point(self, origin: Cell, cell: Cell) -> None:
        self.settle()
        if self.editor.draft.holds(origin) and self.editor.draft.holds(cell):
            self._attempt(partial(self.editor.drag, origin, cell))
