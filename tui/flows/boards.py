"""Getting from one board to another: paging through a set, and opening one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from core.board import Board, Cell
from core.words import capitalised
from puzzles.registry import puzzle_of
from puzzles.shared.errors import (
    AmbiguityError,
    BoardError,
    Choice,
    NeedsUserError,
    UnfinishedError,
)
from puzzles.shared.option import cell_text
from puzzles.shared.overrides import ignore_notice
from tui.flows.saving import may_leave_draft
from tui.modes.pick_pair import PickPairMode
from tui.session.board_set import BoardSet, Found, Selection, is_same_file
from tui.session.session import Session

WHAT_OPENS = (
    "A maze is text such as S.#D, with a line for each row. "
    "A lesson must be in a .md file, and a search in Python, in a .py file or a notebook."
)
_ADVICE_OF_OPTION = re.compile(r", (or|and) [^.-]*--[^.]*\.$")


async def show_board(session: Session, selection: Selection) -> bool:
    """Show a board, and return whether it is shown. If its tab has a draft, ask first."""
    session.switch_to(selection.board.puzzle)
    before = session.tab.selection
    if not await may_leave_draft(session):
        return False
    after = session.tab.selection
    was_saved = after is not before
    if was_saved and after.path and is_same_file(selection.entry.source, after.path):
        # The draft went into the file that this board was read from, so it is read again.
        selection = after.board_set.find(selection.position).selection or after
    session.show(selection)
    return True


async def turn_page(session: Session, direction: int) -> None:
    """Show the next board of the set, or the previous one."""
    here = session.tab.selection
    index = here.position + direction
    selection, errors = here.board_set.find(index, direction)
    if errors and isinstance(errors[0], NeedsUserError):
        await open_set(session, here.board_set, index)
        return
    _report(session, errors)
    if selection:
        await show_board(session, selection)
    elif not errors:
        end = "last" if direction > 0 else "first"
        session.prompts.tell(f"This is the {end} board of the set.")


async def open_set(session: Session, board_set: BoardSet, index: int = 0) -> None:
    """Show a board of a set. Whatever goes wrong, the board that was open stays open."""
    selection, errors = board_set.find(index)
    first_error = errors[0] if errors else None
    if isinstance(first_error, AmbiguityError):
        choice = await _ask_reading(session, board_set, index, first_error.choices)
        if choice:
            await open_set(session, _read_as(board_set, choice), index)
    elif isinstance(first_error, UnfinishedError):
        await _ask_ends(session, board_set, index, first_error)
    else:
        _report(session, errors)
        if selection:
            await show_board(session, selection)


def _report(session: Session, errors: Sequence[BoardError]) -> None:
    """Show the first of the errors, and count the rest."""
    if not errors:
        return
    message = _for_site(errors[0]) if session.launch.is_on_site else str(errors[0])
    if len(errors) > 1:
        message += f"\n{len(errors) - 1} more could not be read either."
    session.prompts.complain(message)


def _for_site(error: BoardError) -> str:
    """Return an error without the advice that needs a command line, or the manual's files."""
    cure = _ADVICE_OF_OPTION.sub(".", error.cure)
    if " --" in cure or "docs/" in cure:
        cure = WHAT_OPENS
    return str(BoardError(error.source, error.line, error.cause, cure))


# A file that can be read in more than one way.


def _read_as(board_set: BoardSet, choice: Choice) -> BoardSet:
    return board_set.read_with(board_set.overrides.given(choice.option, choice.value))


async def _ask_reading(
    session: Session, board_set: BoardSet, index: int, choices: Sequence[Choice]
) -> Choice | None:
    """Ask which reading is meant. If each of them gives a board, show those boards."""
    quiet_set = board_set.read_with(replace(board_set.overrides, notify=ignore_notice))
    boards = [_preview(quiet_set, index, choice) for choice in choices]
    scenes = []
    if all(boards):
        scenes = [puzzle_of(board).scene(board) for board in boards if board]
    heading = f"{board_set.title} can be read in more than one way. Which is it?"
    if len(choices) == 1:
        heading = f"It is not clear what {board_set.title} holds. Open it as:"
    labels = {choice: capitalised(choice.description) for choice in choices}
    return await session.prompts.choose_board(heading, labels, scenes, session.palette)


def _preview(board_set: BoardSet, index: int, choice: Choice) -> Board | None:
    """Return the board that a choice gives. A second question is given its first answer."""
    chosen_set = _read_as(board_set, choice)
    entry = chosen_set.get(index)
    if entry is None:
        return None
    if isinstance(entry.content, AmbiguityError):
        return _preview(chosen_set, index, entry.content.choices[0])
    return None if isinstance(entry.content, BoardError) else entry.content


# A map that has no start or door.


async def _ask_ends(
    session: Session, board_set: BoardSet, index: int, unfinished: UnfinishedError
) -> None:
    """Show the ground, and read the file again once two cells are picked on it."""

    def open_between(start: Cell, door: Cell) -> None:
        selection, errors = _read_with_ends(board_set, index, unfinished, start, door)
        _report(session, errors)
        if selection:
            session.show(selection)
            session.tab.watching.player.toggle()

    session.switch_to(unfinished.ground.puzzle)
    if await may_leave_draft(session):
        file_name = Path(unfinished.source).name
        session.tab.enter(PickPairMode(session.prompts, unfinished.ground, open_between, file_name))


def _read_with_ends(
    board_set: BoardSet, index: int, unfinished: UnfinishedError, start: Cell, door: Cell
) -> Found:
    overrides = board_set.overrides
    for option, cell in zip(unfinished.options, (start, door), strict=True):
        overrides = overrides.given(option, cell_text(cell))
    has_several_sources = not board_set.source
    if has_several_sources and Path(unfinished.source).is_file():
        # The file is read alone, or these ends would be given to the other files too.
        return BoardSet.of(unfinished.source, overrides).find(0)
    return board_set.read_with(overrides).find(index)
