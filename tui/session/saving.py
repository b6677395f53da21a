"""Saving, with the questions that keep anything from being lost."""

import re
from pathlib import Path

from core.board import RuleError
from core.words import plural
from puzzles.errors import BoardError
from puzzles.files.saving import own_sections, save_board, still_holds, why_not_written
from puzzles.overrides import Overrides
from tui.session.board_set import BoardSet
from tui.session.modes.edit import EditMode
from tui.session.session import Session


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "board"


async def may_leave_draft(session: Session, *, keeping: bool = True) -> bool:
    """Ask what to do with an edited board, if there is one. False means to go on editing.

    With `keeping`, what comes next uses the same board, so that need not be saved first.
    """
    tab = session.tab
    if not (isinstance(mode := tab.mode, EditMode) and mode.has_changes):
        return True
    is_valid = not isinstance(mode.trial, str)
    choices = {"use": "Go on with it, unsaved"} if keeping and is_valid else {}
    choices |= {"save": "Save it…", "stay": "Keep editing", "drop": "Discard the changes"}
    choice = await session.prompts.choose("The board has unsaved changes.", choices)
    if choice == "use":
        session.unsaved.add(board := mode.current_board())
        session.show(session.made_here.add(board))
    elif choice == "drop":
        tab.enter(tab.watching)
    return await save(session) if choice == "save" else choice in ("use", "drop")


async def save(session: Session) -> bool:
    """Save the board on show, and return whether it was. The editor then works on that file."""
    prompts, tab, mode = session.prompts, session.tab, session.tab.mode
    try:
        board = mode.current_board()
    except RuleError as error:
        prompts.complain(f"Not saved, as {error}")
        return False
    origin = tab.selection.path
    if not (origin and _is_ours(origin)):
        origin = Path(f"{file_stem(board.name or board.puzzle)}.txt")
    if not (path := await prompts.choose_file("Save the board", origin.parent, origin.name)):
        return False
    try:
        if (slot := await _slot(session, path) if path.exists() else 0) is None:
            return False
        number = save_board(board, path, slot)
    except (BoardError, OSError) as error:
        cause = why_not_written(path, error) if isinstance(error, OSError) else error
        prompts.complain(f"Not saved. {cause}")
        return False
    prompts.tell(f"Saved as board {number} of {path}.")
    session.unsaved -= {board, tab.selection.board}
    if isinstance(mode, EditMode):
        mode.saved = mode.editor.draft
        if selection := BoardSet.of(str(path.absolute()), Overrides()).find(number - 1)[0]:
            session.show(selection)
            tab.enter(mode)
    return True


def _is_ours(path: Path) -> bool:
    try:
        own_sections(path)
    except BoardError:
        return False
    return True


async def _slot(session: Session, path: Path) -> int | None:
    """Which of a file's boards to replace: 0 for none of them, and None to cancel."""
    count, selection = len(own_sections(path)), session.tab.selection
    entry, choices = selection.entry, dict[int | None, str]()
    is_origin = selection.path and path.samefile(selection.path)
    overrides = selection.board_set.overrides
    if is_origin and still_holds(path, entry.number, selection.board, overrides):
        others = ", and keep the others" if count > 1 else ""
        choices[entry.number] = f"Overwrite {entry.title}{others}"
    choices[0] = "Add this board at its end"
    if count == 1 and 1 not in choices:
        choices[1] = "Overwrite that board"
    heading = f"{path.name} exists, and holds {plural(count, 'board')}."
    return await session.prompts.choose(heading, choices | {None: "Cancel"})
