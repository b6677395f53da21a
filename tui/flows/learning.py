"""Opening a lesson, and turning its pages."""

import os
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from core.board import DIRECTIONS
from core.words import plural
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
from tui.session.place import Place
from tui.session.session import Session
from tui.session.tab import Tab

MOST_MISTAKES_SHOWN = 3

LeadOn: TypeAlias = Callable[[str], Awaitable[None]]
"""This tells the learner how a lesson went, and offers what comes next."""


def lesson_commands(session: Session, lead_on: LeadOn) -> dict[str, Command]:
    """Return the commands of the open lesson, if there is one."""
    classroom = session.classroom
    if not classroom:
        return {}
    mode = session.tab.mode
    commands: dict[str, Command] = {
        "next_page": partial(_next_page, session, classroom),
        "previous_page": partial(_show_page, session, classroom, classroom.page_after(-1)),
    }
    commands["reload_page"] = partial(_return_to_page, session, classroom)
    if classroom.is_as_set_up(mode):
        commands["close_lesson"] = partial(_leave_lesson, session)
    elif not mode.is_typing:
        commands["resume_lesson"] = partial(_return_to_page, session, classroom)
    if not classroom.is_on_script(mode):
        return commands
    if classroom.open_quiz(mode):
        commands["answer"] = classroom.answer
        for name, direction in DIRECTIONS.items():
            commands[f"point_{name}"] = partial(classroom.move, direction)
    else:
        commands["go_on"] = partial(_go_on, session, classroom, lead_on)
    return commands


# Pages.


async def _show_page(session: Session, classroom: Classroom, page: int) -> None:
    stage = classroom.lesson.stages[page]
    if stage.board:
        session.switch_to(stage.board.puzzle)
    if await may_leave_draft(session):
        _remember_place(session)
        classroom.begin_page(page, _set_up(session.tab, stage))


def _remember_place(session: Session) -> None:
    session.places_before_lesson.setdefault(session.tab.puzzle.name, Place(session.tab))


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
        mode = CompareMode(tab.prompts, stage.board, stage.strategies)
        tab.enter(mode)
    if stage.position is not None:
        mode.go_to(stage.position)
    return mode


async def _return_to_page(session: Session, classroom: Classroom) -> None:
    """Set the page up afresh. If its author has changed the file, read that again."""
    if classroom.is_out_of_date:
        await _read_again(session, classroom)
    else:
        await _show_page(session, classroom, classroom.page)


async def _read_again(session: Session, classroom: Classroom) -> None:
    """An author stays on the page in view, even if it is the one that they have changed."""
    lesson = await _read(session, classroom.key)
    if not lesson:
        return
    fresh = Classroom(lesson, classroom.key, session.progress)
    if not fresh.page:
        fresh.page = min(classroom.page, len(lesson.stages) - 1)
    await _begin(session, fresh)


async def _next_page(session: Session, classroom: Classroom) -> None:
    """Turn the page. A clicker that is pressed once too often must not close the lesson."""
    if classroom.is_on_last_page:
        session.prompts.tell("This is the last page. Enter finishes the lesson.")
    else:
        await _show_page(session, classroom, classroom.page_after(1))


async def _go_on(session: Session, classroom: Classroom, lead_on: LeadOn) -> None:
    """Turn the page, or on the last page, finish, and offer what was missed or another lesson."""
    if not classroom.is_on_last_page:
        await _next_page(session, classroom)
        return
    record = classroom.record
    record.finish()
    if record.missed:
        retries = await _offer_retry(session, classroom, "Finish for now")
        if retries is None:
            return
        if retries:
            classroom.retry_missed()
            await _show_page(session, classroom, classroom.page)
            return
    score = record.progress.score
    tick = "" if record.missed else "✓ "
    with_score = f", with {score}" if score.asked else ""
    _leave_lesson(session)
    await lead_on(f"{tick}You have finished {classroom.lesson.title}{with_score}.")


async def _offer_retry(session: Session, classroom: Classroom, otherwise: str) -> bool | None:
    """Return whether the learner wants the missed questions again, or None if they go back."""
    missed = plural(len(classroom.record.missed), "missed question")
    heading = f"{classroom.lesson.title}: {classroom.record.progress.score}"
    return await session.prompts.choose(heading, {True: f"Retry {missed}", False: otherwise})


def _leave_lesson(session: Session) -> None:
    """Close the lesson, and go back to where the user was before it."""
    close_lesson(session)
    places = session.places_before_lesson
    session.switch_to(next(iter(places)))
    for place in places.values():
        place.restore()
    places.clear()


def abandon_lesson(session: Session) -> None:
    """Close any lesson for something else, so that there is no going back to before it."""
    if session.classroom:
        close_lesson(session)
        session.places_before_lesson.clear()


def close_lesson(session: Session) -> None:
    """Close the lesson, and take back the heuristic and the weight that its pages have set."""
    session.classroom = None
    for tab in session.tabs.values():
        tab.use_preferences(session.launch.preferences, searches_again=False)


# Opening a lesson.


async def open_own_lesson(session: Session) -> None:
    """Ask for a lesson's file, and open it."""
    path = await session.prompts.choose_file("Open a lesson, in Markdown", Path())
    if path:
        await read_and_open(session, str(path.absolute()))


async def read_and_open(session: Session, source: str, *, offers_retry: bool = False) -> None:
    """Open a lesson by its name or its file, unless it has mistakes."""
    lesson = await _read(session, source)
    if lesson:
        await open_lesson(session, source, lesson, offers_retry=offers_retry)


async def _read(session: Session, source: str) -> Lesson | None:
    prompts = session.prompts
    try:
        script = read_script(path_of(source))
    except BoardError as error:
        prompts.complain(str(error))
        return None
    lesson = await work(prompts, "Preparing the lesson", stage_lesson(script))
    if script.mistakes:
        prompts.complain("\n".join(map(str, script.mistakes[:MOST_MISTAKES_SHOWN])))
        return None
    is_added = Path(source) in session.launch.added  # Its author saw the notes, in the build.
    if lesson and not is_added:
        for note in script.notes:
            prompts.tell(note)
    return lesson


async def open_lesson(
    session: Session, source: str, lesson: Lesson, *, offers_retry: bool = False
) -> None:
    """Open a lesson at the page where it was left. `source` is its name or its file."""
    is_bundled = source.lower() in bundled_lessons()
    key = source.lower() if is_bundled else os.path.abspath(source)
    classroom = Classroom(lesson, key, session.progress)
    if classroom.record.has_lost_place:
        session.prompts.tell("This lesson has changed, so it starts from its first page.")
    if offers_retry and classroom.record.missed:
        retries = await _offer_retry(session, classroom, "Start from the first page")
        if retries is None:
            return
        if retries:
            classroom.retry_missed()
    await _begin(session, classroom)


async def _begin(session: Session, classroom: Classroom) -> None:
    session.classroom = classroom
    _remember_place(session)
    await _show_page(session, classroom, classroom.page)
