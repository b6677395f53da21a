"""The browser's section of lessons."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.board import Board
from core.words import capitalised, plural
from puzzles.files.sources import bundled_name
from puzzles.lessons.choosing import choose_board
from puzzles.lessons.library import bundled_lessons, is_lesson
from puzzles.lessons.mistakes import MistakeError
from puzzles.lessons.reading import read_script
from puzzles.lessons.script import Script
from puzzles.registry import puzzle_of
from puzzles.shared.errors import BoardError
from tui.browser.section import Item, ListedSection
from tui.flows.learning import open_own_lesson, read_and_open
from tui.frame import Span
from tui.session.lesson_record import is_up_to_date
from tui.session.session import Session
from tui.stores.lesson_progress import Progress

ABOUT = "Short lessons, with questions along the way"
RETRY = "Retry"


class Cover(NamedTuple):
    """A cover is what can be told of a lesson without running its searches."""

    key: str
    script: Script
    board: Board | None

    def is_about(self, puzzle: str) -> bool:
        return self.board is not None and self.board.puzzle == puzzle


def read_covers(session: Session) -> list[Cover]:
    """Return the bundled lessons, and then those of the user's own that have been opened."""
    paths = bundled_lessons()
    added = [str(path) for path in session.launch.added if is_lesson(path)]
    for key in *added, *session.progress.read():
        if os.path.isabs(key) and os.path.isfile(key):
            paths[key] = key
    return [_read_cover(key, path) for key, path in paths.items()]


def _read_cover(key: str, path: str) -> Cover:
    try:
        script = read_script(path)
    except BoardError:  # opening the lesson will say what is wrong
        script = Script(path)
    return Cover(key, script, _first_board(script))


def _first_board(script: Script) -> Board | None:
    """Return the first board that is drawn or bundled. One in a file could be slow to read."""
    for page in script.pages:
        named = page.settings.get("board")
        if page.drawn_board or (named and bundled_name(named.text)):
            try:
                return choose_board(script, page)
            except MistakeError:
                return None
    return None


class LessonSection(ListedSection):
    """This section has the lessons of every puzzle, with a site's own first, then one puzzle's."""

    def __init__(self, session: Session, covers: list[Cover], puzzle: str, group: str) -> None:
        self._session = session
        self._progress = session.progress.read()
        covers = sorted(covers, key=lambda cover: not cover.is_about(puzzle))
        covers.sort(key=lambda cover: Path(cover.key) not in session.launch.added)
        self._keys = [cover.key for cover in covers]
        self._done = [key for key in self._keys if _is_done(key, self._progress_in(key))]
        own_lesson = Item(
            name="A lesson of your own",
            open=partial(open_own_lesson, session),
            picture=Span("+", "brand"),
            about="Open a Markdown lesson that you or your teacher wrote.",
        )
        super().__init__(group, "Lessons", ABOUT, [*map(self._item_of, covers), own_lesson])

    def _progress_in(self, key: str) -> Progress:
        return self._progress.get(key, Progress())

    @property
    def unfinished(self) -> list[str]:
        """The keys of the lessons that have never been finished."""
        return [key for key in self._keys if not self._progress_in(key).is_finished]

    @property
    def figure(self) -> str:
        """How many lessons have been finished, whatever the score and whichever the edition."""
        return f"{len(self._keys) - len(self.unfinished)}/{len(self._keys)}"

    @property
    def suggestion(self) -> int:
        """The open lesson, or else the one to go on with, or the first that is not done."""
        classroom = self._session.classroom
        keys = [classroom.key] if classroom else []
        keys += self._after_last_finished()
        keys += [key for key, progress in reversed(self._progress.items()) if progress.page]
        keys += self.unfinished
        keys += [key for key in self._keys if key not in self._done]
        return next((self._keys.index(key) for key in keys if key in self._keys), 0)

    def _after_last_finished(self) -> list[str]:
        """If the lesson that was used last is finished, return the unfinished ones after it."""
        last = next(reversed(self._progress), "")
        progress = self._progress_in(last)
        if last not in self._keys or not progress.is_finished or progress.page:
            return []
        later = self._keys[self._keys.index(last) + 1 :]
        return [key for key in later if key in self.unfinished]

    def _item_of(self, cover: Cover) -> Item:
        key, script, board = cover
        progress = self._progress_in(key)
        standing = _standing(key, progress, len(script.pages))
        file_name = Path(key).name if os.path.isabs(key) else ""
        return Item(
            name=script.title or file_name,
            open=partial(read_and_open, self._session, key, offers_retry=standing.verb == RETRY),
            picture=partial(puzzle_of(board).scene, board) if board else Span("¶", "faint"),
            verb=standing.verb,
            detail=standing.detail,
            about=" · ".join(filter(None, [standing.remark, file_name, script.summary])),
        )


class _Standing(NamedTuple):
    """A standing says how far the learner has got with a lesson, and what Enter does about it."""

    verb: str
    detail: Span
    remark: str = ""


def _standing(key: str, progress: Progress, pages: int) -> _Standing:
    is_current = is_up_to_date(progress, key)
    score = progress.last_score
    taken = f"taken: {score.right} of {score.asked}" if score.asked else "taken"
    if progress.page and is_current:
        place = Span(f"at page {progress.page + 1} of {pages}", "accent")
        return _Standing("Resume", place, capitalised(taken) if progress.is_finished else "")
    remark = "" if is_current else "Changed since you opened it"
    if not progress.is_finished:
        length = Span(plural(pages, "page"), "faint")
        return _Standing("Start", length, remark if progress.page else "")
    if _is_done(key, progress):
        return _Standing("Start", Span(f"✓ {score if score.asked else 'finished'}", "good"))
    if progress.earlier_score or not is_current:
        return _Standing("Start", Span(taken), f"Last time: {score}" if score.asked else remark)
    return _Standing(RETRY, Span(str(score), "warning"))


def _is_done(key: str, progress: Progress) -> bool:
    """Return whether a lesson was finished as it now is, with every question got right."""
    is_all_right = progress.score.right == progress.score.asked and not progress.earlier_score
    return progress.is_finished and is_all_right and is_up_to_date(progress, key)
