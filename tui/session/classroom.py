"""A lesson in progress: its page, the learner's answer, and whether they have left the script."""

import os
from copy import deepcopy
from dataclasses import dataclass

from core.board import Cell
from puzzles.lessons.quiz import Feedback, Quiz
from puzzles.lessons.staging import Lesson, Stage
from puzzles.shared.display.scene import Look, Role, Scene
from puzzles.shared.display.sentence import Sentence
from tui.frame import Frame, Panel, Row
from tui.modes.base import Mode
from tui.modes.replay import SearchMode
from tui.stores.lesson_progress import Progress, ProgressFile

PANELS_THAT_SPOIL = ("Why",)
"""These panels would give away the answer to an open question."""
PANELS_WITH_NUMBERS = ("Tree",)
"""So would these, if the question hides the numbers of the frontier."""
HOW_TO_POINT = Sentence("Click a cell, or use the arrows and Enter.", "accent")


@dataclass
class PageView:
    """A page view holds what the lesson's own panel shows."""

    title: str
    place: str
    text: str
    rows: list[Row]
    """The question and its choices, or the feedback. A choice's target is its index."""
    is_on_script: bool
    is_text_alone: bool = False


@dataclass(eq=False)
class PanelRequest:
    """A request asks the screen to bring a panel to the front, once."""

    name: str


class Classroom:
    """A classroom takes the learner through one lesson.

    The learner is "on script" while the screen shows what the page has set up. They are free to
    do anything else, and the lesson then waits for them.
    """

    def __init__(self, lesson: Lesson, key: str, file: ProgressFile) -> None:
        """A bundled lesson's key is its name, and any other lesson's is its absolute path."""
        self.lesson = lesson
        self.key = key
        self._file = file
        self._modified_when_read = self._modified_at()
        self.progress = file.read().get(key, Progress())
        self._last_kept = deepcopy(self.progress)
        if self.progress.page >= len(lesson.stages):
            self.progress.page = 0
        self.shows_panels = False
        self.panel_request: PanelRequest | None = None
        self._page_mode: SearchMode | None = None
        self._feedback: Feedback | None = None
        self._cursor: Cell | None = None
        self._choice = 0

    # Pages.

    def _modified_at(self) -> float | None:
        """Return when the lesson's file was last changed, or None for a bundled lesson."""
        if not os.path.isabs(self.key):
            return None
        try:
            return os.path.getmtime(self.key)
        except OSError:
            return None

    @property
    def is_out_of_date(self) -> bool:
        """Whether the lesson's file has changed since it was read."""
        return self._modified_at() != self._modified_when_read

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.progress.page]

    @property
    def is_on_last_page(self) -> bool:
        return self.progress.page == len(self.lesson.stages) - 1

    def begin_page(self, page: int, mode: SearchMode) -> None:
        """Turn to a page, whose board and search have been set up in `mode`."""
        self.progress.page = page
        self._page_mode = mode
        self._feedback = None
        self._cursor = None
        self._choice = 0
        self.shows_panels = self.stage.panel is not None
        self._request_panel()
        self._save_progress()

    def finish(self) -> None:
        """Record that the lesson is finished, so that next time it starts from its first page."""
        self.progress.is_finished = True
        self.progress.page = 0
        self._save_progress()

    def _request_panel(self) -> None:
        name = self.stage.panel
        self.panel_request = PanelRequest(name) if name else None

    def _save_progress(self) -> None:
        self._file.change(self.key, self._last_kept, self.progress)
        self._last_kept = deepcopy(self.progress)

    def is_on_script(self, mode: Mode) -> bool:
        """Return whether `mode` shows what the page is about.

        Stepping, or another search of the page's board, is fine unless a question is open.
        """
        if not self._page_mode or not mode.timelines:
            return False
        is_page_mode = mode is self._page_mode
        if self._feedback or not self.stage.quiz:
            return is_page_mode or mode.board == self.stage.board
        return is_page_mode and self._page_mode.player.destination == self.stage.position

    def is_as_set_up(self, mode: Mode) -> bool:
        """Return whether `mode` is the page's own search, so that there is nothing to set back."""
        return mode is self._page_mode and self.is_on_script(mode)

    # Questions.

    def open_quiz(self, mode: Mode) -> Quiz | None:
        """Return the question that is waiting for an answer, if there is one."""
        if self._feedback or not self.is_on_script(mode):
            return None
        return self.stage.quiz

    def move(self, direction: Cell) -> None:
        """Move the highlight among the choices, or else the cursor on the board."""
        assert self.stage.quiz
        down, across = direction
        choices = self.stage.quiz.choices
        if choices:
            self._choice = (self._choice + down + across) % len(choices)
            return
        row, column = self._cursor_cell()
        cell = row + down, column + across
        if self._page_scene().holds(cell):
            self._cursor = cell

    def _page_scene(self) -> Scene:
        assert self._page_mode
        return self._page_mode.frame().panes[0].scene

    def _cursor_cell(self) -> Cell:
        """Return the cursor's cell. Until it is moved, the cursor is where the search is."""
        return self._cursor or self._page_scene().focus or (1, 1)

    def answer(self, given: Cell | int | None = None) -> None:
        """Mark an answer. With none given, the answer is the cursor or the highlighted choice."""
        quiz = self.stage.quiz
        assert quiz and self._page_mode
        if given is None:
            given = self._choice if quiz.choices else self._cursor_cell()
        self._feedback = quiz.mark(given)
        page_number = str(self.progress.page + 1)
        self.progress.answers.setdefault(page_number, self._feedback.is_right)
        self._page_mode.player.seek(self.stage.revealed_at)
        self._request_panel()  # it may have been hidden as a spoiler
        self._save_progress()

    # What the screen shows.

    def footer(self, mode: Mode) -> tuple[str, ...]:
        """Return the commands for the footer, as `Mode.footer` does."""
        if not self.is_on_script(mode):
            return "resume_lesson", *(command for command in mode.footer if command != "cancel")
        can_replay = self.stage.board and not self.open_quiz(mode)
        replay = ("run", "pause", "step_forward") if can_replay else ()
        return "answer", "go_on", *replay, "next_page", "resume_lesson", "close_lesson", "quit"

    def visible_panels(self, mode: Mode) -> dict[str, Panel]:
        """Return the panels of `mode` that the lesson leaves in view."""
        if self.is_on_script(mode) and not self.shows_panels:
            return {}
        quiz = self.open_quiz(mode)
        hidden: tuple[str, ...] = PANELS_THAT_SPOIL if quiz else ()
        if quiz and quiz.hides_numbers:
            hidden += PANELS_WITH_NUMBERS
        return {name: panel for name, panel in mode.panels().items() if name not in hidden}

    def hide_answers(self, frame: Frame, mode: Mode) -> None:
        """Take out of a frame whatever would answer the question or contradict the page."""
        if not self.is_on_script(mode):
            return
        if mode.position == 0 and not mode.is_at_end:
            frame.sentences = ()
        if not self.shows_panels:
            frame.maps = ()
        quiz = self.open_quiz(mode)
        if quiz:
            self._pose(quiz, frame)

    def _pose(self, quiz: Quiz, frame: Frame) -> None:
        """Make a frame ask a question: hide the giveaways, and add the learner's cursor."""
        scene = frame.panes[0].scene
        frame.earlier = ""
        if quiz.hides_numbers:
            _hide_frontier_numbers(scene)
        frame.sentences = [sentence for sentence in frame.sentences if sentence.tone != "bad"]
        if quiz.choices:
            cursor = quiz.about
        else:
            frame.sentences = [*frame.sentences, HOW_TO_POINT]
            cursor = self._cursor or scene.focus
        if cursor:
            _move_cursor(scene, cursor)

    def page_view(self, mode: Mode) -> PageView:
        """Return what the lesson's own panel shows."""
        stage = self.stage
        number = self.progress.page + 1
        place = f"page {number} of {len(self.lesson.stages)}"
        if not self.is_on_script(mode):
            way_back = f"Try what you like. Esc goes back to page {number} of the lesson."
            return PageView(stage.title, place, "", [Row(way_back, "accent")], is_on_script=False)
        rows = self._question_rows(mode)
        is_text_alone = stage.board is None
        return PageView(
            stage.title, place, stage.text, rows, is_on_script=True, is_text_alone=is_text_alone
        )

    def _question_rows(self, mode: Mode) -> list[Row]:
        if mode is not self._page_mode:
            return [Row("You have changed the search. Esc sets it back.", "accent")]
        if self._feedback:
            return [_feedback_row(self._feedback)]
        quiz = self.stage.quiz
        if not quiz:
            return []
        rows = [Row(quiz.prompt, "warning")]
        for index, choice in enumerate(quiz.choices):
            if index == self._choice:
                rows.append(Row(f"▶ {choice} ", "current", index))
            else:
                rows.append(Row(f"  {choice} ", "", index))
        return rows


def _feedback_row(feedback: Feedback) -> Row:
    if feedback.is_right:
        return Row(f"Right. {feedback.why}", "good")
    return Row(f"Not quite. {feedback.why}", "bad")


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
