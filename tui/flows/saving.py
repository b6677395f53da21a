"""Saving, with the questions that keep anything from being lost."""

import re
from dataclasses import replace
from pathlib import Path

from core.board import Board, RuleError
from core.words import plural
from puzzles.files.saving import BoardFile, Original, save_board, why_not_written
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Overrides
from tui.modes.edit import EditMode
from tui.prompts import work
from tui.session.board_set import BoardSet, is_same_file
from tui.session.session import Session
from tui.session.tab import Tab

CHECKING = "Checking board {done:,}"


def file_stem(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "board"


async def may_leave_draft(session: Session) -> bool:
    """Ask what to do with an edited board, if there is one. False means to go on editing."""
    tab = session.tab
    if not (draft := tab.unsaved_draft):
        return True
    choices = {"save": "Save it…", "stay": "Keep editing", "drop": "Discard the changes"}
    choice = await session.prompts.choose("The board has unsaved changes.", choices)
    if choice == "drop":
        tab.editing = None
        tab.return_to_watching(tab.selection.board)
    elif choice:
        tab.enter(draft)
    return await save(session) if choice == "save" else choice == "drop"


def _draft_on_show(tab: Tab) -> EditMode | None:
    """The editor, if saving now would save its draft."""
    if isinstance(tab.mode, EditMode):
        return tab.mode
    draft = tab.unsaved_draft
    return draft if draft and draft.valid_board == tab.mode.current_board() else None


async def save(session: Session) -> bool:
    """Save the board on show, and return whether it was. The editor then works on that file."""
    prompts, tab, mode = session.prompts, session.tab, session.tab.mode
    try:
        board = mode.current_board()
    except RuleError as error:
        prompts.complain(f"Not saved, as {error}")
        return False
    if not (path := await _ask_path(tab, board)):
        return False
    overrides = _overrides_for(session, path)
    try:
        if (place := await _ask_place(tab, path, overrides)) is None:
            return False
        session.let_go_of(path)
        original = place if isinstance(place, Original) else None
        saving = save_board(board, path, original, overrides.encoding)
        if (number := await work(prompts, CHECKING, saving)) is None:
            prompts.tell("Not saved, as it was stopped.")
            return False
    except (BoardError, OSError) as error:
        cause = why_not_written(path, error) if isinstance(error, OSError) else error
        prompts.complain(f"Not saved. {cause}")
        return False
    session.unsaved.discard(board)
    if draft := _draft_on_show(tab):
        session.unsaved -= {draft.origin}
        draft.saved = draft.editor.draft
        plain = replace(overrides, puzzle=None, format=None, rules={})
        board_set = BoardSet.of(str(path.absolute()), plain)
        index = await work(prompts, "Reading board {done:,}", board_set.read_to(number - 1))
        if index is not None and (selection := board_set.find(index)[0]):
            was_watching, game = mode is tab.watching, tab.playing
            session.show(selection)
            tab.editing, tab.playing = draft, game
            tab.enter(tab.watching if was_watching else mode)
    prompts.tell(f"Saved as board {number} of {path}.")
    return True


def _overrides_for(session: Session, path: Path) -> Overrides:
    """Those that the file was opened with, if it is open."""
    for tab in session.tab, *session.tabs.values():
        if tab.selection.path and is_same_file(tab.selection.path, path):
            return tab.selection.board_set.overrides
    return Overrides()


def _is_position(tab: Tab) -> bool:
    """Whether the board on show comes from a game or a search, and so is not the puzzle itself."""
    draft = _draft_on_show(tab)
    start = draft.origin if draft else tab.mode.current_board()
    return start not in (None, tab.selection.board)


async def _ask_path(tab: Tab, board: Board) -> Path | None:
    origin, stem = tab.selection.path, file_stem(board.name or board.puzzle)
    if _is_position(tab):
        heading, folder = "Save this position, as a new board", origin.parent if origin else Path()
        return await tab.prompts.choose_file(heading, folder, f"{stem}-position.txt")
    heading, suggestion = "Save the board", Path(f"{stem}.txt")
    try:
        if origin:
            suggestion = BoardFile.read(origin, tab.selection.board_set.overrides.encoding).path
    except (BoardError, OSError):
        assert origin
        heading = f"Save a copy, as {origin.name} is not in Gridlight's own format"
        suggestion = origin.with_name(f"{origin.stem}-edited.txt")
    return await tab.prompts.choose_file(heading, suggestion.parent, suggestion.name)


async def _ask_place(tab: Tab, path: Path, overrides: Overrides) -> Original | str | None:
    """The board to replace, or "end", or None to cancel. The default replaces nothing."""
    file, selection = BoardFile.read(path, overrides.encoding), tab.selection
    if not file.content.text.strip():
        return "end"
    if (boards := await work(tab.prompts, CHECKING, file.boards(overrides))) is None:
        return None
    number, label = 1, "Overwrite that board" if len(boards) == 1 else ""
    is_origin = selection.path and is_same_file(selection.path, path)
    if is_origin and boards[selection.entry.number - 1 :][:1] == [selection.board]:
        number, label = selection.entry.number, f"Overwrite {selection.entry.title}"
    choices = {"end": "Add this board at its end"}
    if label:
        label += " with this position, losing the puzzle" if _is_position(tab) else ""
        choices["overwrite"] = label + (", and keep the others" if boards[1:] else "")
    heading = f"{path.name} exists, and holds {plural(len(boards), 'board')}."
    choice = await tab.prompts.choose(heading, choices | {"": "Cancel"})
    if choice == "overwrite":
        return Original(number, boards[number - 1], overrides)
    return choice or None
