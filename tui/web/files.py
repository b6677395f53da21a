"""Files in a browser: they come by its picker, a drop or a paste, and leave as downloads."""

import asyncio
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from tui import page
from tui.flows.opening import is_program
from tui.prompts import Prompts
from tui.stores.page_storage import forget, make_lasting

ADDED = Path(__file__).parents[2] / "added"
"""The build puts the lessons and boards of `--add` here."""
MOST_BYTES_KEPT = 1_000_000
"""A browser gives a site only a few megabytes, and games and drafts need those more."""
_IMPORT = re.compile(r"^(?:import|from) (\w+)", re.MULTILINE)


async def take_in(prompts: Prompts, contents: Mapping[str, str]) -> Path | None:
    """Write files that the page has sent into the home folder, and return the one to open.

    The others may be its parts, such as the modules that it imports.
    """
    paths = []
    for name, content in contents.items():
        path = Path.home() / Path(name).name
        path.write_bytes(b64decode(content))
        _keep(path)
        paths.append(path)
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
    path = Path.home() / ("pasted.py" if is_program(content) else "pasted.txt")
    path.write_bytes(content)
    _keep(path)
    return path


async def pick(prompts: Prompts) -> Path | None:
    """Open the browser's own picker."""
    picked: asyncio.Future[Mapping[str, str]] = asyncio.Future()
    page.on("picked", lambda contents: picked.set_result(contents))
    page.send("pick")
    return await take_in(prompts, await picked)


def download(path: Path) -> None:
    page.send("download", name=path.name, content=b64encode(path.read_bytes()).decode())
    if path.suffix == ".txt":  # It holds boards, and may be the file to reopen.
        _keep(path)
    else:
        path.unlink()


def _keep(path: Path) -> None:
    """Keep a copy of a file for the next visit. Older copies make room, as the user has them."""
    if path.stat().st_size > MOST_BYTES_KEPT:
        forget(path)
        return
    room = MOST_BYTES_KEPT
    copies = [copy for copy in Path.home().iterdir() if copy.is_file()]
    for copy in sorted(copies, key=lambda copy: copy.stat().st_mtime, reverse=True):
        size = copy.stat().st_size
        if size > room:
            forget(copy)
        else:
            room -= size
    make_lasting(path)
