"""Saving, with the questions that keep anything from being lost."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from core.board import Board, RuleError
from core.words import plural
from puzzles.files.saving import BoardFile, Original, save_board, why_not_written
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from tui.modes.edit import EditMode
from tui.prompts import work
from tui.session.board_set import BoardSet, Selection
from tui.session.session import Session
from tui.session.tab import Tab

CHECKING = "Checking board {done:,}"
LONGEST_STEM = 60


class _Place(NamedTuple):
    """A place in a file is that of a board to replace, or else the end of the file."""

    replaces: Original | None = None


_AT_END = _Place()


def file_stem(title: str) -> str:
    """Return a file name for a title, without a suffix, such as "first-steps"."""
    words = re.sub(r"\W+", "-", title.lower()).strip("-")
    return words[:LONGEST_STEM] or "board"


async def may_leave_draft(session: Session) -> bool:
    """Ask what to do with an edited board, if there is one. Return False to go on editing."""
    tab = session.tab
    editor = tab.unsaved_draft
    if not editor:
        return True
    menu = {"save": "Save it…", "stay": "Keep editing", "drop": "Discard the changes"}
    choice = await session.prompts.choose("The board has unsaved changes.", menu)
    if choice is None:
        return False
    if choice == "drop":
        tab.editing = None
        tab.return_to_watching(tab.selection.board)
        return True
    tab.enter(editor)
    return choice == "save" and await save(session)


async def save_everything(session: Session) -> bool:
    """Show and save each unsaved board in turn. Stop, and return False, at one that is not."""
    for name, tab in session.tabs.items():
        if tab.unsaved_draft:
            session.switch_to(name)
            tab.enter(tab.unsaved_draft)
            if not await save(session):
                return False
    for board in list(session.unsaved):
        session.show(session.made_here.add(board))
        session.tab.return_to_watching(board)
        if not await save(session):
            return False
    return True


async def save(session: Session) -> bool:
    """Save the board on show, and return whether it was saved."""
    prompts = session.prompts
    tab = session.tab
    try:
        board = tab.mode.current_board()
    except RuleError as error:
        prompts.complain(f"Not saved, as {error.cause}")
        return False
    path = await _ask_path(session, board)
    if not path:
        return False
    overrides = _overrides_for(session, path)
    try:
        number = await _write(session, board, path, overrides)
    except BoardError as error:
        prompts.complain(f"Not saved. {error}")
        return False
    except OSError as error:
        prompts.complain(f"Not saved. {why_not_written(path, error)}")
        return False
    if number is None:
        return False

    prompts.deliver(path, holds_boards=True)
    session.unsaved.discard(board)
    editor = _editor_on_show(tab)
    if editor:
        session.unsaved -= {editor.origin}
        editor.mark_saved()
        await _select_saved(session, editor, path, overrides, number)
    prompts.tell(f"Saved as board {number} of {path}.")
    return True


async def _write(session: Session, board: Board, path: Path, overrides: Overrides) -> int | None:
    """Put a board in a file, and return its number there. Return None if the user cancels."""
    place = await _ask_place(session.tab, path, overrides)
    if place is None:
        return None
    session.let_go_of(path)
    saving = save_board(board, path, place.replaces, overrides.encoding)
    number = await work(session.prompts, CHECKING, saving)
    if number is None:
        session.prompts.tell("Not saved, as it was stopped.")
    return number


async def _select_saved(
    session: Session, editor: EditMode, path: Path, overrides: Overrides, number: int
) -> None:
    """Select the board that a draft was saved as, keeping the editor, the game and the mode."""
    own_format = replace(overrides, puzzle=None, format=None, rules={})
    board_set = BoardSet.of(str(path.absolute()), own_format)
    index = await work(session.prompts, "Reading board {done:,}", board_set.read_to(number - 1))
    selection = None if index is None else board_set.find(index).selection
    if not selection:
        return
    tab = session.tab
    mode = tab.mode
    game = tab.playing
    session.show(selection)
    tab.editing = editor
    tab.playing = game
    tab.enter(tab.watching if mode.is_watching else mode)


def _editor_on_show(tab: Tab) -> EditMode | None:
    """Return the editor, if saving now would save its draft."""
    if tab.mode.is_editing:
        return tab.editing
    editor = tab.unsaved_draft
    if editor and editor.valid_board == tab.mode.current_board():
        return editor
    return None


def _overrides_for(session: Session, path: Path) -> Overrides:
    """Return the overrides that a file was opened with, if it is open."""
    for tab in session.tab, *session.tabs.values():
        if tab.selection.is_from(path):
            return tab.selection.board_set.overrides
    return Overrides()


def _shows_position(tab: Tab) -> bool:
    """Return whether the board on show comes from a game or a search, and is not the puzzle."""
    editor = _editor_on_show(tab)
    start = editor.origin if editor else tab.mode.current_board()
    return start is not None and start != tab.selection.board


async def _ask_path(session: Session, board: Board) -> Path | None:
    origin = session.tab.selection.path
    is_users_own = origin not in session.launch.added
    heading, suggestion = _suggest_path(session.tab, board, origin if is_users_own else None)
    return await session.prompts.choose_file(heading, suggestion.parent, suggestion.name)


def _suggest_path(tab: Tab, board: Board, origin: Path | None) -> tuple[str, Path]:
    """Return a heading that says what will be saved, and the file to suggest for it."""
    stem = file_stem(board.name or board.puzzle)
    if _shows_position(tab):
        folder = origin.parent if origin else Path()
        return "Save this position, as a new board", folder / f"{stem}-position.txt"
    if not origin:
        return "Save the board", Path(f"{stem}.txt")
    try:
        file = BoardFile.read(origin, tab.selection.board_set.overrides.encoding)
    except (BoardError, OSError):
        heading = f"Save a copy, as {origin.name} is not in Gridlight's own format"
        return heading, origin.with_name(f"{origin.stem}-edited.txt")
    return "Save the board", file.path


async def _ask_place(tab: Tab, path: Path, overrides: Overrides) -> _Place | None:
    """Ask where the board goes in a file that has others. The first choice replaces nothing."""
    file = BoardFile.read(path, overrides.encoding)
    if not file.content.text.strip():
        return _AT_END
    boards = await work(tab.prompts, CHECKING, file.boards(overrides))
    if boards is None:
        return None

    menu = {"end": "Add this board at its end"}
    replaceable = _replaceable(tab.selection, path, boards)
    if replaceable:
        menu["overwrite"] = f"Overwrite {replaceable.title}"
        if _shows_position(tab):
            menu["overwrite"] += " with this position, losing the puzzle"
        if len(boards) > 1:
            menu["overwrite"] += ", and keep the others"
    menu["cancel"] = "Cancel"
    heading = f"{path.name} exists, and holds {plural(len(boards), 'board')}."
    choice = await tab.prompts.choose(heading, menu)
    if replaceable and choice == "overwrite":
        number = replaceable.number
        return _Place(Original(number, boards[number - 1], overrides))
    return _AT_END if choice == "end" else None


class _Replaceable(NamedTuple):
    number: int
    title: str


def _replaceable(
    selection: Selection, path: Path, boards: Sequence[Board | None]
) -> _Replaceable | None:
    """Return the board of a file that may be overwritten: the selected one, or the only one."""
    number = selection.entry.number
    is_unchanged = number <= len(boards) and boards[number - 1] == selection.board
    if selection.is_from(path) and is_unchanged:
        return _Replaceable(number, selection.entry.title)
    if len(boards) == 1:
        return _Replaceable(1, "that board")
    return None
