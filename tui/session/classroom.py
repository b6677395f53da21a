"""A lesson in progress: its page, the learner's answer, and whether they have left the script."""

import os
from contextlib import suppress
from dataclasses import dataclass

from core.board import Cell
from core.words import Sentence
from puzzles.lessons.questions import Mark, Quiz
from puzzles.lessons.staging import Lesson, Stage
from puzzles.shared.display.scene import Look, Role, Scene
from tui.frame import Frame, Row
from tui.modes.base import Mode
from tui.modes.compare import CompareMode
from tui.modes.replay import SearchMode
from tui.modes.watch import WatchMode
from tui.stores.lesson_progress import Progress, ProgressFile


@dataclass
class PageView:
    """What the lesson's own panel shows."""

    title: str
    place: str
    text: str
    rows: list[Row]
    """The question and its choices, or the mark. A choice's target is its index."""
    is_on_script: bool
    is_text_alone: bool = False


class Classroom:
    def __init__(self, lesson: Lesson, key: str, file: ProgressFile) -> None:
        self.lesson, self.key, self._file = lesson, key, file
        self._read_at = self._saved_at()
        self.progress = file.read().get(key, Progress())
        if self.progress.page >= len(lesson.stages):
            self.progress.page = 0
        self.mode: SearchMode | None = None
        """The one that the page has set up."""
        self.mark: Mark | None = None
        self.cursor: Cell | None = None
        self.choice = 0
        self.shows_panels = False

    def _saved_at(self) -> float | None:
        """A bundled lesson's key is its name, and any other's is its whole path."""
        with suppress(OSError):
            return os.path.getmtime(self.key) if os.path.isabs(self.key) else None
        return None

    @property
    def is_out_of_date(self) -> bool:
        return self._saved_at() != self._read_at

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.progress.page]

    @property
    def is_last(self) -> bool:
        return self.progress.page == len(self.lesson.stages) - 1

    def begin_page(self, page: int, mode: SearchMode) -> None:
        self.progress.page, self.mode, self.mark, self.choice = page, mode, None, 0
        self.shows_panels = self.stage.panel is not None
        self.cursor = None
        self.keep()

    def keep(self) -> None:
        self._file.write(self.key, self.progress)

    def is_on_script(self, mode: Mode) -> bool:
        """Stepping, or another search of the page's board, is fine unless a question is open."""
        if not self.mode or not isinstance(mode, WatchMode | CompareMode):
            return False
        if self.mark or not self.stage.quiz:
            return mode is self.mode or mode.board == self.stage.board
        here = mode.player.position if mode.player.goal is None else mode.player.goal
        return mode is self.mode and here == self.stage.position

    def open_quiz(self, mode: Mode) -> Quiz | None:
        return self.stage.quiz if self.is_on_script(mode) and not self.mark else None

    def move(self, direction: Cell) -> None:
        assert self.stage.quiz
        if choices := self.stage.quiz.choices:
            self.choice = (self.choice + sum(direction)) % len(choices)
        else:
            assert self.mode
            scene, (row, column) = self.mode.frame().panes[0].scene, self._cursor()
            if scene.holds(cell := (row + direction[0], column + direction[1])):
                self.cursor = cell

    def _cursor(self) -> Cell:
        """It starts where the search is."""
        assert self.mode
        return self.cursor or self.mode.frame().panes[0].scene.focus or (1, 1)

    def answer(self, given: Cell | int | None = None) -> None:
        """With nothing given, the cursor or the highlighted choice is the answer."""
        quiz = self.stage.quiz
        assert quiz and self.mode
        if given is None:
            given = self.choice if quiz.choices else self._cursor()
        self.mark = quiz.mark(given)
        self.progress.answers.setdefault(str(self.progress.page + 1), self.mark.is_right)
        self.mode.player.seek(self.stage.revealed_at)
        self.keep()

    def dress(self, frame: Frame, mode: Mode) -> None:
        """Add the cursor, and take away what would answer the question or contradict the page."""
        if not self.is_on_script(mode):
            return
        assert isinstance(mode, SearchMode)
        if not mode.player.position and not mode.player.at_end:
            frame.sentences = ()
        if not self.shows_panels:
            frame.maps = ()
        if not (quiz := self.open_quiz(mode)):
            return
        scene = frame.panes[0].scene
        frame.has_verdict = True
        if quiz.hides_numbers:
            _hide_frontier_numbers(scene)
        frame.sentences = [each for each in frame.sentences if each.tone != "bad"]
        if not quiz.choices:
            frame.sentences = [
                *frame.sentences,
                Sentence("Click a cell, or use the arrows and Enter.", "accent"),
            ]
        if cell := quiz.about if quiz.choices else self.cursor or scene.focus:
            scene.overlay = {at: look._replace(cursor=False) for at, look in scene.overlay.items()}
            if scene.holds(cell):
                scene.point_at(cell)

    def view(self, mode: Mode) -> PageView:
        stage, page = self.stage, self.progress.page + 1
        place = f"{page}/{len(self.lesson.stages)} · {self.lesson.title}"
        if not self.is_on_script(mode):
            row = Row(f"Try what you like. r goes back to page {page} of the lesson.", "accent")
            return PageView(stage.title, place, "", [row], is_on_script=False)
        rows = []
        if mode is not self.mode:
            rows.append(Row("You have changed the search. r sets it back.", "accent"))
        elif self.mark:
            is_right, why = self.mark
            rows.append(
                Row(
                    f"{'Right.' if is_right else 'Not quite.'} {why}", "good" if is_right else "bad"
                )
            )
        elif quiz := stage.quiz:
            rows.append(Row(quiz.prompt, "warning"))
            for index, choice in enumerate(quiz.choices):
                is_chosen = index == self.choice
                rows.append(
                    Row(
                        f"{'▶' if is_chosen else ' '} {choice} ",
                        "current" if is_chosen else "",
                        index,
                    )
                )
        return PageView(stage.title, place, stage.text, rows, True, stage.board is None)


def _hide_frontier_numbers(scene: Scene) -> None:
    def blank(look: Look) -> Look:
        return look._replace(label="?", detail="") if look.role is Role.FRONTIER else look

    base = scene.base
    scene.base = lambda row, column: blank(base(row, column))
    scene.overlay = {cell: blank(look) for cell, look in scene.overlay.items()}
