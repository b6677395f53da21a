"""Drilling exercises: the learner names each expansion in turn."""

from core.board import Cell
from core.words import format_cell, plural
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Role, Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.exercises import Drill
from tui.frame import Frame, Pane, Panel, Row, Span
from tui.modes.base import Command, Mode, arrows
from tui.panels.legend import entry_rows
from tui.panels.rows import lit_row, paragraph
from tui.prompts import Prompts

QUESTION = "Which cell is expanded next?"
HOW_TO_ANSWER = "Click it, or use the arrows and Enter."


class DrillMode(Mode):
    """A right answer leads straight to the next question. A wrong one stops for the working."""

    title = "Exercise"
    is_drilling = True

    def __init__(self, prompts: Prompts, drill: Drill) -> None:
        self._topic = drill.topic
        self._count = drill.count
        self._exercises = drill.exercises()
        self._exercise = next(self._exercises)
        super().__init__(prompts, self._exercise.board)
        self._number = 1
        self._flawless = 0
        """How many exercises have been finished without a mistake."""
        self._begin()

    def _begin(self) -> None:
        self._done = 1  # Every search expands its start first.
        self._mistakes = 0
        self._cursor: Cell | None = None
        self._wrong_cell: Cell | None = None
        """The answer that is being explained, if one is."""
        self._remark = Sentence("S is expanded first.")

    @property
    def _is_solved(self) -> bool:
        return self._done == len(self._exercise.order)

    @property
    def _is_asking(self) -> bool:
        return not (self._wrong_cell or self._is_solved)

    @property
    def _is_last(self) -> bool:
        return self._number == self._count

    # Answering.

    def commands(self) -> dict[str, Command]:
        if self._is_asking:
            answer = self._answer_with_cursor
            return {**arrows(self._move), "answer": answer, "pick": answer}
        commands = arrows(lambda _direction: None)  # or else they would pick rows of the working
        if not (self._is_solved and self._is_last):
            commands |= {"go_on": self._go_on, "pick": self._go_on}
        return commands

    def _move(self, direction: Cell) -> None:
        """Move the cursor, which sets out from the cell that was expanded last."""
        origin = self._cursor or self._exercise.order[self._done - 1]
        self._cursor = moved_within(origin, direction, self.board.height, self.board.width)

    def _answer_with_cursor(self) -> None:
        if self._cursor:
            self._answer(self._cursor)
        else:
            self._remark = Sentence("No cell is chosen yet.", "warning")

    def point(self, origin: Cell, cell: Cell) -> None:
        """Answer with the cell of a click. After a mistake, a click on the right cell goes on."""
        if self._is_asking:
            self._answer(cell)
        elif self._wrong_cell and cell == self._exercise.order[self._done]:
            self._go_on()

    def _answer(self, cell: Cell) -> None:
        self._cursor = None
        why = self._topic.why(self._exercise, self._done)
        if cell == self._exercise.order[self._done]:
            self._expand(Sentence(f"Right. {why}", "good"))
            return
        self._mistakes += 1
        self._wrong_cell = cell
        why_not = self._topic.why_not(self._exercise, self._done, cell)
        self._remark = Sentence(f"Not quite. {why_not} {why}", "bad")

    def _expand(self, remark: Sentence) -> None:
        self._remark = remark
        self._wrong_cell = None
        self._done += 1
        if self._is_solved and not self._mistakes:
            self._flawless += 1

    def _go_on(self) -> None:
        if self._wrong_cell:
            self._expand(Sentence(f"{format_cell(self._exercise.order[self._done])} is expanded."))
            return
        self._exercise = next(self._exercises)
        self.board = self._exercise.board
        self._number += 1
        self._begin()

    # Showing.

    @property
    def footer(self) -> tuple[str, ...]:
        own = ("right", "answer") if self._is_asking else ("go_on",)
        return *own, "cancel", "learn", "quit"

    @property
    def heading(self) -> str:
        of_count = f" of {self._count:,}" if self._count else ""
        return f"Exercise {self._number:,}{of_count}"

    def _scene(self) -> Scene:
        is_explained = self._wrong_cell is not None
        scene = self._topic.scene(self._exercise, self._done, is_answered=is_explained)
        scene.status = [*scene.status, f"{self._done} expanded", plural(self._mistakes, "mistake")]
        if self._wrong_cell:
            scene.overlay[self._wrong_cell] = scene.look(self._wrong_cell)._replace(is_crossed=True)
            scene.point_at(self._exercise.order[self._done])
        elif self._cursor:
            scene.point_at(self._cursor)
        return scene

    def frame(self) -> Frame:
        corner = Span(self._topic.strategy.title, "faint")
        return Frame([Pane("", self._scene())], sentences=self._sentences(), corner=corner)

    def _sentences(self) -> list[Sentence]:
        if self._is_asking:
            return [self._remark, Sentence(f"{QUESTION} {HOW_TO_ANSWER}")]
        if self._wrong_cell:
            return [self._remark]
        mistakes = plural(self._mistakes, "mistake") if self._mistakes else "no mistakes"
        ending = f"D is expanded, and the path costs {self._exercise.cost}. You made {mistakes}."
        score = f"Exercises without a mistake: {self._flawless:,} of {self._number:,}."
        way_on = "That was the last. Esc leaves." if self._is_last else "Enter starts another."
        tone = "warning" if self._mistakes else "good"
        return [Sentence(ending, tone), Sentence(f"{score} {way_on}")]

    def panels(self) -> dict[str, Panel]:
        return {"Why": self._panel_rows}

    def _panel_rows(self, width: int, _height: int) -> list[Row]:
        rows = [*paragraph(self._topic.reminder, width), Row("")]
        if self._wrong_cell:
            return rows + self._working_rows()
        legend = self._scene().legend
        searched = [entry for entry in legend if entry[0].role in (Role.CLOSED, Role.FRONTIER)]
        return [*rows, *entry_rows(searched), Row(""), Row(" ? has all the rules.", "faint")]

    def _working_rows(self) -> list[Row]:
        """Return the working, with the right cell's line lit."""
        heading, lines = self._topic.working(self._exercise, self._done)
        rows = [Row(f" {heading}", "heading")]
        for cell, line in lines.items():
            if cell == self._exercise.order[self._done]:
                rows.append(lit_row(f"{line}  ✓ ", "good"))
            elif cell == self._wrong_cell:
                rows.append(Row(f" {line}  ✗", "bad"))
            else:
                rows.append(Row(f" {line}"))
        return rows
