"""A learner's attempt at one question: choosing an answer, giving it, and seeing it marked."""

from core.board import Cell
from core.words import format_cell
from puzzles.lessons.quiz import Feedback, Quiz
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.sentence import Sentence
from tui.frame import Frame, Row

RIGHT = "✓"
WRONG = "✗"
HOW_TO_POINT = Sentence("Click a cell, or use the arrows and Enter.", "accent")
CHOOSE_A_CELL = "Choose a cell first, with the arrows or a click."
CHOOSE_AN_ANSWER = "Choose an answer first, with ↑ ↓ or a click."


class Attempt:
    """An attempt starts with nothing chosen, so that Enter alone can never be right."""

    def __init__(self, quiz: Quiz) -> None:
        self.quiz = quiz
        self.chosen: Cell | int | None = None
        """The cell under the cursor, or the index of the highlighted choice."""
        self.feedback: Feedback | None = None
        """There is none until the answer is given."""
        self._needs_hint = False

    @property
    def is_reading(self) -> bool:
        """Whether nothing is chosen yet, and the learner has not been told to choose."""
        return self.chosen is None and not self._needs_hint

    def move(self, direction: Cell, scene: Scene) -> None:
        """Move the highlight among the choices, or else the cursor on the board."""
        self._needs_hint = False
        down, across = direction
        if self.quiz.choices:
            stops = [None, *range(len(self.quiz.choices))]
            place = self.chosen + 1 if isinstance(self.chosen, int) else 0
            self.chosen = stops[(place + down + across) % len(stops)]
            return
        # The cursor sets out from where the search is.
        row, column = self.chosen if isinstance(self.chosen, tuple) else scene.focus or (1, 1)
        cell = row + down, column + across
        self.chosen = cell if scene.holds(cell) else (row, column)

    def answer(self, clicked: Cell | int | None = None) -> Feedback | None:
        """Mark what was clicked, or else what is chosen. With neither, say how to choose."""
        if clicked is not None:
            self.chosen = clicked
        if self.chosen is None:
            self._needs_hint = True
        else:
            self.feedback = self.quiz.mark(self.chosen)
        return self.feedback

    # Beside the board.

    def rows(self) -> list[Row]:
        """Return the question, its choices and any feedback. A choice's target is its index."""
        rows = [Row(self.quiz.prompt, "warning")]
        if self.feedback:
            return [*rows, *self._marked_rows(), _feedback_row(self.feedback)]
        for index, choice in enumerate(self.quiz.choices):
            if index == self.chosen:
                rows.append(Row(f"▶ {choice}", "current", index))
            else:
                rows.append(Row(f"○ {choice}", "", index))
        if self._needs_hint:
            rows.append(Row(CHOOSE_AN_ANSWER if self.quiz.choices else CHOOSE_A_CELL, "accent"))
        return rows

    def _marked_rows(self) -> list[Row]:
        """Return a row for each choice, or else for the chosen cell and the right one."""
        names: list[tuple[Cell | int, str]] = list(enumerate(self.quiz.choices))
        names += [(cell, format_cell(cell)) for cell in self._marked_cells()]
        rows = []
        for index, (answer, name) in enumerate(names):
            words = f"{name} · your answer" if answer == self.chosen else name
            if self.quiz.mark(answer).is_right:
                rows.append(Row(f"{RIGHT} {words}", "good", index))
            elif answer == self.chosen:
                rows.append(Row(f"{WRONG} {words}", "bad", index))
            else:
                rows.append(Row(f"  {words}", "faint", index))
        return rows

    def _marked_cells(self) -> list[Cell]:
        answers = dict.fromkeys([self.chosen, self.quiz.answer])
        return [answer for answer in answers if isinstance(answer, tuple)]

    # On the board.

    def pose(self, frame: Frame) -> None:
        """Make a frame ask the question: hide the giveaways, and add the learner's cursor."""
        if self.quiz.is_authored:  # its author has chosen what the page shows
            return
        scene = frame.panes[0].scene
        frame.earlier = ""
        if self.quiz.hides_numbers:
            _hide_frontier_numbers(scene)
        frame.sentences = [sentence for sentence in frame.sentences if sentence.tone != "bad"]
        if not self.quiz.choices:
            frame.sentences = [*frame.sentences, HOW_TO_POINT]
        cursor = self.chosen if isinstance(self.chosen, tuple) else self.quiz.about
        if cursor:
            _move_cursor(scene, cursor)

    def mark_board(self, scene: Scene) -> None:
        """Cross out the cell that was given as the answer, if it was wrong."""
        if self.feedback and not self.feedback.is_right and isinstance(self.chosen, tuple):
            scene.overlay[self.chosen] = scene.look(self.chosen)._replace(is_crossed=True)


def _feedback_row(feedback: Feedback) -> Row:
    verdict = "Right." if feedback.is_right else "Not quite."
    return Row(f"{verdict} {feedback.why}".strip(), "strong")


def _move_cursor(scene: Scene, cursor: Cell) -> None:
    """Make this the scene's only cursor."""
    scene.overlay = {cell: look._replace(cursor=False) for cell, look in scene.overlay.items()}
    if scene.holds(cursor):
        scene.point_at(cursor)


def _hide_frontier_numbers(scene: Scene) -> None:
    def blank(look: Look) -> Look:
        if look.role is Role.FRONTIER:
            return look._replace(label="?", detail="")
        return look

    base = scene.base
    scene.base = lambda row, column: blank(base(row, column))
    scene.overlay = {cell: blank(look) for cell, look in scene.overlay.items()}
