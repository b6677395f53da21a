"""Choosing a lesson, and turning its pages."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path

from core.board import DIRECTIONS
from puzzles.lessons.library import bundled_lessons, path_of
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import Lesson, Stage, stage_lesson
from puzzles.shared.errors import BoardError
from tui.flows.saving import may_leave_draft
from tui.modes.base import Command
from tui.modes.compare import CompareMode
from tui.modes.replay import SearchMode
from tui.prompts import work
from tui.session.board_set import BoardSet
from tui.session.classroom import Classroom
from tui.session.session import Session
from tui.session.tab import Tab
from tui.stores.lesson_progress import Progress

MOST_MISTAKES_SHOWN = 3
_CLOSE = "close the lesson"
_OWN_FILE = "a file of your own"


def lesson_commands(session: Session) -> dict[str, Command]:
    """Return the commands of the open lesson, if there is one."""
    classroom = session.classroom
    if not classroom:
        return {}
    mode = session.tab.mode
    previous_page = max(0, classroom.progress.page - 1)
    commands: dict[str, Command] = {
        "next_page": partial(_next_page, session, classroom),
        "previous_page": partial(_show_page, session, classroom, previous_page),
    }
    commands["reload_page"] = partial(_return_to_page, session, classroom)
    if classroom.is_as_set_up(mode):
        commands["close_lesson"] = partial(_close, session)
    elif not mode.is_typing:
        commands["resume_lesson"] = partial(_return_to_page, session, classroom)
    if not classroom.is_on_script(mode):
        return commands
    if classroom.open_quiz(mode):
        commands["answer"] = classroom.answer
        for name, direction in DIRECTIONS.items():
            commands[f"point_{name}"] = partial(classroom.move, direction)
    else:
        commands["go_on"] = partial(_go_on, session, classroom)
    return commands


# Pages.


async def _show_page(session: Session, classroom: Classroom, page: int) -> None:
    stage = classroom.lesson.stages[page]
    if stage.board:
        session.switch_to(stage.board.puzzle)
    if await may_leave_draft(session):
        classroom.begin_page(page, _set_up(session.tab, stage))


def _set_up(tab: Tab, stage: Stage) -> SearchMode:
    """Show a page's board and search, at the page's step, and return the mode that shows them."""
    tab.enter(tab.watching)  # or else a player would go on playing
    if not stage.board:
        return tab.watching
    tab.show(BoardSet.empty("Lesson").add(stage.board))
    tab.use_preferences(stage.preferences, searches_again=False)
    tab.strategies.choose(stage.strategies[0].name, stage.board, here_only=True)
    tab.watch(stage.board)
    mode: SearchMode = tab.watching
    if len(stage.strategies) > 1:
        mode = CompareMode(tab.prompts, stage.board, stage.strategies, tab.watching.speed)
        tab.enter(mode)
    if stage.position is not None:
        mode.go_to(stage.position)
    return mode


async def _return_to_page(session: Session, classroom: Classroom) -> None:
    """Set the page up afresh. If its author has changed the file, read that again."""
    if classroom.is_out_of_date:
        await _read_and_open(session, classroom.key)
    else:
        await _show_page(session, classroom, classroom.progress.page)


async def _next_page(session: Session, classroom: Classroom) -> None:
    """Turn the page. A clicker that is pressed once too often must not close the lesson."""
    if classroom.is_on_last_page:
        session.prompts.tell("This is the last page. Enter finishes the lesson.")
    else:
        await _show_page(session, classroom, classroom.progress.page + 1)


async def _go_on(session: Session, classroom: Classroom) -> None:
    """Turn the page, or on the last page, finish the lesson and offer another."""
    if not classroom.is_on_last_page:
        await _next_page(session, classroom)
        return
    classroom.finish()
    score = classroom.progress.score
    with_score = f", with {score}" if score else ""
    heading = f"You have finished {classroom.lesson.title}{with_score}. What next?"
    _close(session)
    await choose_lesson(session, heading)


def _close(session: Session) -> None:
    session.classroom = None
    for tab in session.tabs.values():
        tab.use_preferences(session.launch.preferences, searches_again=False)


# The menu of lessons.


async def choose_lesson(session: Session, heading: str = "Lessons") -> None:
    """Offer the bundled lessons, and those of the user's own that have been opened before."""
    prompts = session.prompts
    progress = session.progress.read()
    titles = _lesson_titles(progress)
    menu = {key: f"{title:<42}{_standing(progress.get(key))}" for key, title in titles.items()}
    menu[_OWN_FILE] = "Open a lesson of your own…"
    suggested = _suggested_lesson(titles, progress)
    if session.classroom:
        menu[_CLOSE] = "Close this lesson"
        suggested = _CLOSE

    choice = await prompts.choose(heading, menu, suggested)
    if choice == _CLOSE:
        _close(session)
    elif choice == _OWN_FILE:
        path = await prompts.choose_file("Open a lesson, in Markdown", Path())
        if path:
            await _read_and_open(session, str(path.absolute()))
    elif choice:
        await _read_and_open(session, choice)


def _lesson_titles(progress: dict[str, Progress]) -> dict[str, str]:
    """Return the title of each lesson, by its key. A lesson of the user's own goes by its file."""
    titles = {name: read_script(path).title for name, path in bundled_lessons().items()}
    for key in progress:
        if os.path.isabs(key) and os.path.isfile(key):
            titles[key] = Path(key).name
    return titles


def _standing(progress: Progress | None) -> str:
    if progress and progress.page:
        return f"at page {progress.page + 1}"
    if progress and progress.is_finished:
        return f"✓ {progress.score}"
    return ""


def _suggested_lesson(keys: Collection[str], progress: dict[str, Progress]) -> str | None:
    """Return the lesson that was last left half done, or else the first that is unfinished."""
    for key in reversed(progress):
        if key in keys and progress[key].page:
            return key
    for key in keys:
        if key not in progress or not progress[key].is_finished:
            return key
    return None


# Opening a lesson.


async def _read_and_open(session: Session, source: str) -> None:
    prompts = session.prompts
    try:
        script = read_script(path_of(source))
    except BoardError as error:
        prompts.complain(str(error))
        return
    lesson = await work(prompts, "Preparing the lesson", stage_lesson(script))
    if script.mistakes:
        prompts.complain("\n".join(map(str, script.mistakes[:MOST_MISTAKES_SHOWN])))
    elif lesson:
        for note in script.notes:
            prompts.tell(note)
        await open_lesson(session, source, lesson)


async def open_lesson(session: Session, source: str, lesson: Lesson) -> None:
    """Open a lesson at the page where it was left. `source` is its name or its file."""
    is_bundled = source.lower() in bundled_lessons()
    key = source.lower() if is_bundled else os.path.abspath(source)
    classroom = Classroom(lesson, key, session.progress)
    session.classroom = classroom
    if classroom.progress.page == 0:
        classroom.progress.answers = {}
    await _show_page(session, classroom, classroom.progress.page)
