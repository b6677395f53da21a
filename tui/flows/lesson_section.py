"""The browser's section of lessons."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.board import Board
from core.words import plural
from puzzles.files.sources import bundled_name
from puzzles.lessons.choosing import choose_board
from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.mistakes import MistakeError
from puzzles.lessons.reading import read_script
from puzzles.lessons.script import Script
from puzzles.registry import puzzle_of
from puzzles.shared.errors import BoardError
from tui.browser.section import Item, ListedSection
from tui.flows.learning import open_own_lesson, read_and_open
from tui.frame import Span
from tui.session.session import Session
from tui.stores.lesson_progress import Progress

ABOUT = "Short lessons, with questions along the way"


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
    for key in session.progress.read():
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
    """This section has the lessons of every puzzle, with one puzzle's first."""

    def __init__(self, session: Session, covers: list[Cover], puzzle: str, group: str) -> None:
        self._session = session
        self._progress = session.progress.read()
        covers = sorted(covers, key=lambda cover: not cover.is_about(puzzle))
        self._keys = [cover.key for cover in covers]
        own_lesson = Item(
            name="A lesson of your own",
            open=partial(open_own_lesson, session),
            picture=Span("+", "brand"),
            about="Open a lesson that you or your teacher wrote, as a Markdown file.",
        )
        super().__init__(group, "Lessons", ABOUT, [*map(self._item_of, covers), own_lesson])

    @property
    def unfinished(self) -> list[str]:
        """The keys of the lessons that have never been finished."""
        return [key for key in self._keys if not self._progress.get(key, Progress()).is_finished]

    @property
    def figure(self) -> str:
        return f"{len(self._keys) - len(self.unfinished)}/{len(self._keys)}"

    @property
    def suggestion(self) -> int:
        """The open lesson, or the last that was left half done, or the first unfinished one."""
        classroom = self._session.classroom
        keys = [classroom.key] if classroom else []
        keys += [key for key, progress in reversed(self._progress.items()) if progress.page]
        keys += self.unfinished
        return next((self._keys.index(key) for key in keys if key in self._keys), 0)

    def _item_of(self, cover: Cover) -> Item:
        key, script, board = cover
        progress = self._progress.get(key, Progress())
        file_name = Path(key).name if os.path.isabs(key) else ""
        return Item(
            name=script.title or file_name,
            open=partial(read_and_open, self._session, key),
            picture=partial(puzzle_of(board).scene, board) if board else Span("¶", "faint"),
            verb="Resume" if progress.page else "Start",
            detail=_standing(progress, len(script.pages)),
            about=" · ".join(filter(None, [file_name, script.summary])),
        )


def _standing(progress: Progress, pages: int) -> Span:
    if progress.page:
        return Span(f"at page {progress.page + 1} of {pages}", "accent")
    if progress.is_finished:
        return Span(f"✓ {progress.score or 'finished'}", "good")
    return Span(plural(pages, "page"), "faint")
