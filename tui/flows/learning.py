"""Choosing a lesson, and turning its pages."""

import os
from functools import partial
from itertools import chain
from pathlib import Path

from core.board import DIRECTIONS
from puzzles.lessons.library import bundled_lessons, path_of
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import Lesson, stage_lesson
from puzzles.shared.errors import BoardError
from tui.flows.saving import may_leave_draft
from tui.modes.base import Command
from tui.modes.compare import CompareMode
from tui.modes.replay import SearchMode
from tui.prompts import work
from tui.session.board_set import BoardSet
from tui.session.classroom import Classroom
from tui.session.session import Session
from tui.stores.lesson_progress import Progress, ProgressFile

_CLOSE, _OWN = "close the lesson", "a file of your own"


def lesson_commands(session: Session) -> dict[str, Command]:
    if not (room := session.classroom):
        return {}
    page, mode = room.progress.page, session.tab.mode
    commands: dict[str, Command] = {"next_page": partial(_turn_page, session, room)}
    commands["previous_page"] = partial(show_page, session, max(0, page - 1))
    if not room.is_on_script(mode):
        return commands | {"resume_lesson": partial(_return_to_page, session, room)}
    commands["replay_page"] = partial(_return_to_page, session, room)
    if not room.open_quiz(mode):
        return commands | {"go_on": partial(_go_on, session, room)}
    commands["answer"] = room.answer
    return commands | {f"point_{name}": partial(room.move, way) for name, way in DIRECTIONS.items()}


async def show_page(session: Session, page: int) -> None:
    assert session.classroom
    stage = session.classroom.lesson.stages[page]
    if stage.board:
        session.switch_to(stage.board.puzzle)
    if not await may_leave_draft(session):
        return
    tab = session.tab
    tab.enter(tab.watching)
    if not stage.board:
        session.classroom.begin_page(page, tab.watching)
        return
    tab.show(BoardSet.empty("Lesson").add(stage.board))
    tab.use_preferences(stage.preferences, searches_again=False)
    tab.picker.choose(stage.strategies[0].name, stage.board, here_only=True)
    tab.watch(stage.board)
    mode: SearchMode = tab.watching
    if stage.strategies[1:]:
        mode = CompareMode(session.prompts, stage.board, [*stage.strategies], mode.player.speed)
        tab.enter(mode)
    if stage.position is not None:
        mode.player.seek(stage.position)
    session.classroom.begin_page(page, mode)


async def _return_to_page(session: Session, room: Classroom) -> None:
    if room.is_out_of_date:
        await _read_and_open(session, room.key)
    else:
        await show_page(session, room.progress.page)


async def _turn_page(session: Session, room: Classroom) -> None:
    """A clicker that is pressed once too often must not close the slides."""
    if room.is_on_last_page:
        session.prompts.tell("This is the last page. Enter finishes the lesson.")
    else:
        await show_page(session, room.progress.page + 1)


async def _go_on(session: Session, room: Classroom) -> None:
    if not room.is_on_last_page:
        await show_page(session, room.progress.page + 1)
        return
    room.finish()
    score = f", with {room.progress.score}" if room.progress.score else ""
    heading = f"You have finished {room.lesson.title}{score}. What next?"
    _close(session)
    await choose_lesson(session, heading)


def _close(session: Session) -> None:
    session.classroom = None
    for tab in session.tabs.values():
        tab.use_preferences(session.launch.preferences, searches_again=False)


def _standing(progress: Progress | None) -> str:
    if progress and progress.page:
        return f"at page {progress.page + 1}"
    return f"✓ {progress.score}" if progress and progress.is_finished else ""


async def choose_lesson(session: Session, heading: str = "Lessons") -> None:
    prompts, choices = session.prompts, {}
    progress = ProgressFile(prompts).read()
    titles = {name: read_script(path).title for name, path in bundled_lessons().items()}
    titles |= {
        key: Path(key).name for key in progress if os.path.isabs(key) and os.path.isfile(key)
    }
    for name, title in titles.items():
        choices[name] = f"{title:<42}{_standing(progress.get(name))}"
    begun = (name for name in reversed(progress) if name in choices and progress[name].page)
    unfinished = (name for name in choices if not progress.get(name, Progress()).is_finished)
    suggested = next(chain(begun, unfinished), None)
    choices[_OWN] = "Open a lesson of your own…"
    if session.classroom:
        choices[_CLOSE] = "Close this lesson"
    choice = await prompts.choose(heading, choices, _CLOSE if session.classroom else suggested)
    if choice == _CLOSE:
        _close(session)
    elif choice == _OWN:
        if path_chosen := await prompts.choose_file("Open a lesson, in Markdown", Path()):
            await _read_and_open(session, str(path_chosen.absolute()))
    elif choice:
        await _read_and_open(session, choice)


async def _read_and_open(session: Session, source: str) -> None:
    try:
        script = read_script(path_of(source))
    except BoardError as error:
        session.prompts.complain(str(error))
        return
    lesson = await work(session.prompts, "Preparing the lesson", stage_lesson(script))
    if script.mistakes:
        session.prompts.complain("\n".join(map(str, script.mistakes[:3])))
    elif lesson:
        for note in script.notes:
            session.prompts.tell(note)
        await open_lesson(session, source, lesson)


async def open_lesson(session: Session, source: str, lesson: Lesson) -> None:
    key = source.lower() if source.lower() in bundled_lessons() else os.path.abspath(source)
    session.classroom = room = Classroom(lesson, key, ProgressFile(session.prompts))
    if not room.progress.page:
        room.progress.answers = {}
    await show_page(session, room.progress.page)
