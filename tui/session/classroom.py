"""A lesson in progress: its page, the learner's answer, and whether they have left the script."""

import os
from dataclasses import dataclass

from core.board import Cell
from puzzles.lessons.quiz import Quiz
from puzzles.lessons.staging import Lesson, Stage
from tui.frame import Frame, Panel, Row
from tui.modes.base import Mode
from tui.modes.replay import SearchMode
from tui.session.attempt import Attempt
from tui.session.lesson_record import LessonRecord
from tui.stores.lesson_progress import ProgressFile

PANELS_THAT_SPOIL = ("Why",)
"""These panels would give away the answer to an open question."""
PANELS_WITH_NUMBERS = ("Tree",)
"""So would these, if the question hides the numbers of the frontier."""


@dataclass
class PageView:
    """A page view holds what the lesson's own panel shows."""

    title: str
    place: str
    text: str
    rows: list[Row]
    """The question, its choices and any feedback. A choice's target is its index."""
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
        self._modified_when_read = self._modified_at()
        self.record = LessonRecord(lesson, key, file)
        self.page = self.record.progress.page
        self._route = list(range(len(lesson.stages)))
        """The pages to go through, which on a retry are only those with a missed question."""
        self._is_retry = False
        self._answered: set[int] = set()
        """The pages whose answers have been seen this time through, and so count no more."""
        self.shows_panels = False
        self.panel_request: PanelRequest | None = None
        self._page_mode: SearchMode | None = None
        self._attempt: Attempt | None = None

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
        return self.lesson.stages[self.page]

    @property
    def is_on_last_page(self) -> bool:
        return self.page == self._route[-1]

    def page_after(self, turns: int) -> int:
        """Return the page that is so many further on, as far as there are pages."""
        place = self._route.index(self.page) + turns
        return self._route[max(0, min(place, len(self._route) - 1))]

    def retry_missed(self) -> None:
        """Leave only the pages whose questions were got wrong or skipped, to be answered anew."""
        self._route = self.record.missed
        self._is_retry = True
        self._answered.clear()
        self.page = self._route[0]

    def begin_page(self, page: int, mode: SearchMode) -> None:
        """Turn to a page, whose board and search have been set up in `mode`."""
        self.page = page
        self._page_mode = mode
        self._attempt = Attempt(self.stage.quiz) if self.stage.quiz else None
        self.shows_panels = self.stage.panel is not None
        self._request_panel()
        self.record.turn_to(0 if self._is_retry else page)

    def _request_panel(self) -> None:
        name = self.stage.panel
        self.panel_request = PanelRequest(name) if name else None

    def is_on_script(self, mode: Mode) -> bool:
        """Return whether `mode` shows what the page is about.

        Stepping, or another search of the page's board, is fine unless a question is open.
        """
        if not self._page_mode or not mode.timelines:
            return False
        is_page_mode = mode is self._page_mode
        if not self._is_asking:
            return is_page_mode or mode.board == self.stage.board
        return is_page_mode and (not self._is_held or self._is_at(self.stage.position))

    @property
    def _is_held(self) -> bool:
        """Whether the page holds a search at one step. Text alone and a running race do not."""
        return self.stage.board is not None and self.stage.position is not None

    def _is_at(self, position: float | None) -> bool:
        assert self._page_mode
        return self._page_mode.player.destination == position

    def is_as_set_up(self, mode: Mode) -> bool:
        """Return whether `mode` is the page's own search, so that there is nothing to set back."""
        return mode is self._page_mode and self.is_on_script(mode)

    # Questions.

    @property
    def _is_asking(self) -> bool:
        return self._attempt is not None and self._attempt.feedback is None

    def open_quiz(self, mode: Mode) -> Quiz | None:
        """Return the question that is waiting for an answer, if there is one."""
        return self.stage.quiz if self._is_asking and self.is_on_script(mode) else None

    def is_reading(self, mode: Mode) -> bool:
        """Return whether a question is waiting, and the learner has not begun to answer it."""
        return bool(self.open_quiz(mode) and self._attempt and self._attempt.is_reading)

    def move(self, direction: Cell) -> None:
        """Move the highlight among the choices, or else the cursor on the board."""
        assert self._attempt and self._page_mode
        self._attempt.move(direction, self._page_mode.frame().panes[0].scene)

    def answer(self, clicked: Cell | int | None = None) -> None:
        """Mark what was clicked, or else what is chosen, and show what the search does."""
        assert self._attempt and self._page_mode
        feedback = self._attempt.answer(clicked)
        if not feedback:
            return
        if self.page not in self._answered:
            self._answered.add(self.page)
            self.record.note_answer(self.page, is_right=feedback.is_right)
        if self._is_held:
            self._page_mode.player.seek(self.stage.revealed_at)
        self._request_panel()  # it may have been hidden as a spoiler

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
        hidden: tuple[str, ...] = PANELS_THAT_SPOIL if quiz and not quiz.is_authored else ()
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
        if self._attempt and self.open_quiz(mode):
            self._picture_question(frame, self._attempt.quiz)
            self._attempt.pose(frame)
        elif self._attempt and mode is self._page_mode and self._is_at(self.stage.revealed_at):
            self._attempt.mark_board(frame.panes[0].scene)

    def _picture_question(self, frame: Frame, quiz: Quiz) -> None:
        """Show the board of an earlier step, if the question asks for that."""
        mode = self._page_mode
        if mode and quiz.pictured_at is not None and mode.position > quiz.pictured_at:
            scene = mode.pane("", mode.timelines[0], quiz.pictured_at).scene
            frame.panes = [frame.panes[0]._replace(scene=scene)]

    def page_view(self, mode: Mode) -> PageView:
        """Return what the lesson's own panel shows."""
        stage = self.stage
        number = self.page + 1
        place = f"page {number} of {len(self.lesson.stages)}"
        if self._is_retry:
            place = f"question {self._route.index(self.page) + 1} of {len(self._route)}"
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
        return self._attempt.rows() if self._attempt else []
