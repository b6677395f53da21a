"""Matching stored progress with a lesson, which may have changed since it was stored."""

import os
from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from hashlib import sha256
from pathlib import Path

from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.quiz import digest
from puzzles.lessons.staging import Lesson, Stage
from tui.stores.games import key_of
from tui.stores.lesson_progress import Progress, ProgressFile


class LessonRecord:
    """A record keeps the progress in an open lesson, and speaks of its pages by their indexes."""

    def __init__(self, lesson: Lesson, key: str, file: ProgressFile) -> None:
        """A bundled lesson's key is its name, and any other lesson's is its absolute path."""
        self._key = key
        self._file = file
        self._pages = _told_apart(map(_fingerprint_of_page, lesson.stages))
        quizzes = {page: stage.quiz for page, stage in enumerate(lesson.stages) if stage.quiz}
        fingerprints = _told_apart(quiz.fingerprint for quiz in quizzes.values())
        self._questions = dict(zip(quizzes, fingerprints, strict=True))

        self.progress = file.read().get(key, Progress())
        self._last_kept = deepcopy(self.progress)
        was_under_way = self.progress.page > 0
        self._adopt_numbered()
        self._take_edition()
        self.has_lost_place = was_under_way and self.progress.page_fingerprint not in self._pages
        self._set_place(self.index_of(self.progress.page_fingerprint) or 0)

    def _adopt_numbered(self) -> None:
        """Give fingerprints to what version 1 stored by number, if the lesson is still the same."""
        progress = self.progress
        numbered = progress.numbered
        if not numbered:
            return
        answers = {int(number) - 1: is_right for number, is_right in numbered.answers.items()}
        fits = answers.keys() <= self._questions.keys() and progress.page < len(self._pages)
        if fits and is_up_to_date(progress, self._key):
            progress.answers = {self._questions[page]: answers[page] for page in answers}
            progress.questions = list(self._questions.values())
            progress.earlier_score = None
            self._set_place(progress.page)
        progress.numbered = None

    def _take_edition(self) -> None:
        """Note what the lesson asks now. If that has changed, keep the score of what it asked."""
        progress = self.progress
        questions = list(self._questions.values())
        if progress.is_finished and set(questions) != set(progress.questions):
            progress.earlier_score = progress.last_score
        progress.questions = questions
        progress.edition = _edition_of(self._key)

    def index_of(self, fingerprint: str) -> int | None:
        """Return the page that has a fingerprint, if one still does."""
        return self._pages.index(fingerprint) if fingerprint in self._pages else None

    @property
    def answers(self) -> dict[int, bool]:
        """Whether the question was got right, for each page on which it has been answered."""
        stored = self.progress.answers
        return {page: stored[asked] for page, asked in self._questions.items() if asked in stored}

    @property
    def missed(self) -> list[int]:
        """The pages whose questions were got wrong or skipped."""
        return [page for page in self._questions if not self.answers.get(page)]

    def turn_to(self, page: int) -> None:
        self._set_place(page)
        self._save()

    def note_answer(self, page: int, *, is_right: bool) -> None:
        self.progress.answers[self._questions[page]] = is_right
        self._save()

    def finish(self) -> None:
        """Record that the lesson has been taken, so that it next starts from its first page."""
        self.progress.is_finished = True
        self.progress.earlier_score = None
        self.turn_to(0)

    def _set_place(self, page: int) -> None:
        self.progress.page = page
        # The start stays the start, even if a page is put before it.
        self.progress.page_fingerprint = self._pages[page] if page else ""

    def _save(self) -> None:
        self._file.change(self._key, self._last_kept, self.progress)
        self._last_kept = deepcopy(self.progress)


def is_up_to_date(progress: Progress, key: str) -> bool:
    """Return whether a lesson's file is the one in which this progress was made."""
    if not progress.numbered:
        return progress.edition == _edition_of(key)
    # Version 1 kept no trace of the lesson, so only dates can tell. Bundled lessons have changed.
    is_own_file = os.path.isabs(key) and os.path.isfile(key)
    return is_own_file and os.path.getmtime(key) <= progress.numbered.written_at


def _edition_of(key: str) -> str:
    path = Path(bundled_lessons().get(key, key))
    try:
        return sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
    except OSError:
        return ""


def _fingerprint_of_page(stage: Stage) -> str:
    board = key_of(stage.board) if stage.board else ""
    strategies = [strategy.name for strategy in stage.strategies]
    question = stage.quiz.fingerprint if stage.quiz else ""
    return digest(stage.title, stage.text, board, strategies, stage.position, question)


def _told_apart(fingerprints: Iterable[str]) -> list[str]:
    """Number any repeats, as a lesson may ask the same thing twice."""
    seen: Counter[str] = Counter()
    unique = []
    for fingerprint in fingerprints:
        seen[fingerprint] += 1
        count = seen[fingerprint]
        unique.append(fingerprint if count == 1 else f"{fingerprint}-{count}")
    return unique
