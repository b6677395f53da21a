"""Files in a browser: they come by its picker, a drop or a paste, and leave as downloads."""

import asyncio
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from puzzles.shared.overrides import Overrides
from tui import page
from tui.flows.boards import open_set
from tui.flows.checking import check_own_search
from tui.flows.learning import read_and_open
from tui.prompts import ask
from tui.screens.prompts import DialogPrompts
from tui.session.board_set import BoardSet
from tui.session.session import Session
from tui.stores.page_storage import make_lasting

LARGEST_KEPT = 200_000
"""A browser gives a site only a few megabytes, and games and drafts need those more."""
CODE_SUFFIXES = ".py", ".ipynb"
_STARTS_CODE = re.compile(r"^(def|class|import|from) ", re.MULTILINE)


def take_in(files: Mapping[str, str]) -> list[Path]:
    """Write files that the page has sent into the home folder, and return their paths."""
    paths = []
    for name, content in files.items():
        path = Path.home() / Path(name).name
        path.write_bytes(b64decode(content))
        _keep_if_small(path)
        paths.append(path)
    return paths


def take_paste(text: str) -> Path:
    """Write pasted code, or a pasted board, to a file."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    path = Path.home() / ("pasted.py" if _STARTS_CODE.search(text) else "pasted.txt")
    path.write_text(text, encoding="utf-8")
    _keep_if_small(path)
    return path


def _keep_if_small(path: Path) -> None:
    if path.stat().st_size <= LARGEST_KEPT:
        make_lasting(path)


async def open_files(session: Session, paths: list[Path]) -> None:
    """Check code, start a lesson, or show boards. Of several files, the others may be its parts."""
    path = paths[0]
    if len(paths) > 1:
        chosen = await session.prompts.choose("Open", {path: path.name for path in paths})
        if not chosen:
            return
        path = chosen
    if path.suffix in CODE_SUFFIXES:
        await check_own_search(session, path)
    elif path.suffix == ".md":
        await read_and_open(session, str(path))
    else:
        await open_set(session, BoardSet.of(str(path), Overrides(notify=session.prompts.tell)))


class PagePrompts(DialogPrompts):
    """These prompts leave files to the browser."""

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        if suggestion:
            return await ask(self, f"{heading}: the name to download", _path_named, suggestion)
        picked: asyncio.Future[Mapping[str, str]] = asyncio.Future()
        page.on("picked", lambda files: picked.set_result(files))
        page.send("pick")
        return next(iter(take_in(await picked)), None)

    def deliver(self, path: Path) -> None:
        if path.suffix == ".txt":  # It holds boards, and may be the file to reopen.
            _keep_if_small(path)
        page.send("download", name=path.name, content=b64encode(path.read_bytes()).decode())


def _path_named(name: str) -> Path:
    name = name.strip()
    if not name.strip(".") or "/" in name:
        raise ValueError("Type the name of a file, with no folder.")
    return Path.home() / name
