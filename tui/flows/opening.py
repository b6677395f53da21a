"""Opening a file of the user's: boards, a lesson, or a search to check."""

import os
import re
from codecs import BOM_UTF8
from pathlib import Path

from puzzles.lessons.library import is_lesson
from puzzles.shared.overrides import Overrides
from tui.flows.boards import open_set
from tui.flows.learning import read_and_open
from tui.session.board_set import BoardSet
from tui.session.session import Session

_STATEMENT = re.compile(rb"^[ \t]*(def|class|import|from|for|while) ", re.MULTILINE)


def is_program(content: bytes) -> bool:
    """Tell Python code from a board, which may be written as a Python list."""
    return _STATEMENT.search(content.removeprefix(BOM_UTF8)) is not None


async def open_file(session: Session) -> None:
    """Ask for a file, and open it."""
    prompts = session.prompts
    current_file = session.tab.selection.path
    folder = current_file.parent if current_file else Path()
    path = await prompts.choose_file("Open: type a name, or ↓ to browse", folder)
    if path and os.path.exists(path) and not os.path.isfile(path):
        # Reading a pipe would hold up the keys for ever.
        prompts.complain(f"{path}: it is not a plain file. Choose a file of boards.")
    elif path:
        await open_path(session, path.absolute())


async def open_path(session: Session, path: Path) -> None:
    """Check a search, start a lesson, or show boards."""
    if holds_code(path):
        from tui.flows.checking import check_own_search  # the first screen should not wait for it

        await check_own_search(session, path)
    elif is_lesson(path):
        await read_and_open(session, str(path))
    else:
        await open_set(session, BoardSet.of(str(path), Overrides(notify=session.prompts.tell)))


def holds_code(path: Path) -> bool:
    """Tell whether a file is a notebook, or Python that is more than a board."""
    suffixes = [suffix.lower() for suffix in path.suffixes]  # Notepad may have added .txt.
    if ".py" in suffixes and os.access(path, os.R_OK):
        content = path.read_bytes()
        return is_program(content) or b"[" not in content
    return ".ipynb" in suffixes[-1:]
