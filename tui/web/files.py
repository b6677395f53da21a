"""Files in a browser: they come by its picker, a drop or a paste, and leave as downloads."""

import asyncio
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from core.board import RuleError
from puzzles.files.sources import read_source
from puzzles.lessons.library import is_lesson
from puzzles.shared.errors import BoardError, NeedsUserError
from puzzles.shared.overrides import Overrides
from tui import page
from tui.flows.opening import holds_code, is_program
from tui.prompts import Prompts
from tui.stores.page_storage import forget, make_lasting

ADDED = Path(__file__).parents[2] / "added"
"""The build puts the lessons and boards of `--add` here."""
MOST_BYTES_STORED = 1_000_000
"""A browser gives a site only a few megabytes, and games and drafts need those more."""
_IMPORT = re.compile(r"^(?:import|from) (\w+)", re.MULTILINE)


async def take_in(prompts: Prompts, contents: Mapping[str, str]) -> Path | None:
    """Write files that the page has sent into the home folder, and return the one to open.

    The others may be its parts, such as the modules that it imports.
    """
    paths = []
    for name, content in contents.items():
        path = Path.home() / Path(name).name
        if path.is_dir():  # It is one of the app's own, such as .config.
            raise RuleError(f"{name} cannot be opened under that name.", "Rename it.")
        path.write_bytes(b64decode(content))
        paths.append(path)
    for path in paths:
        _store_if_of_use(path)
    choices = {path: path.name for path in [*_importers_of(paths), *paths]}
    if len(choices) > 1:
        return await prompts.choose("Which file do you want to open?", choices)
    return next(iter(choices), None)


def _importers_of(paths: list[Path]) -> list[Path]:
    """Return the files, new or earlier, that import any of these."""
    modules = {path.stem for path in paths if path.suffix == ".py"}
    programs = sorted(Path.home().glob("*.py"), key=os.path.getmtime, reverse=True)
    return [
        program
        for program in programs
        if modules.intersection(_IMPORT.findall(program.read_text("utf-8", errors="replace")))
    ]


def take_paste(text: str) -> Path:
    """Write pasted code, or a pasted board, to a file."""
    content = text.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace")
    if is_program(content):  # It takes the place of the code that it mends.
        path = Path.home() / "pasted.py"
    else:
        numbered = (Path.home() / f"pasted-{number}.txt" for number in count(1))
        path = next(path for path in numbered if not path.exists())
    path.write_bytes(content)
    _store_if_of_use(path)
    return path


async def pick(prompts: Prompts) -> Path | None:
    """Open the browser's own picker."""
    picked: asyncio.Future[Mapping[str, str]] = asyncio.Future()
    page.on("picked", lambda contents: picked.set_result(contents))
    page.send("pick")
    return await take_in(prompts, await picked)


def download(path: Path, *, holds_boards: bool) -> None:
    page.send("download", name=path.name, content=b64encode(path.read_bytes()).decode())
    if holds_boards:
        _store_copy(path)
    else:
        path.unlink()


def stored_boards() -> list[Path]:
    """Return the files of boards that the user has saved or opened on earlier visits."""
    return [path for path in sorted(_copies()) if not (is_lesson(path) or holds_code(path))]


def _copies() -> list[Path]:
    return [path for path in Path.home().iterdir() if path.is_file()]


def _store_if_of_use(path: Path) -> None:
    if is_lesson(path) or holds_code(path) or _starts_with_board(path):
        _store_copy(path)


def _starts_with_board(path: Path) -> bool:
    if path.stat().st_size > MOST_BYTES_STORED:
        return False
    first = next(read_source(str(path), Overrides())).content
    return isinstance(first, NeedsUserError) or not isinstance(first, BoardError)


def _store_copy(path: Path) -> None:
    """Store a copy of a file for the next visit. Older copies make room, as the user has them."""
    if path.stat().st_size > MOST_BYTES_STORED:
        forget(path)
        return
    room = MOST_BYTES_STORED
    for copy in sorted(_copies(), key=lambda copy: copy.stat().st_mtime, reverse=True):
        size = copy.stat().st_size
        if size > room:
            forget(copy)
        else:
            room -= size
    make_lasting(path)
