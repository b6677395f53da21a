"""The app's prompts on the site, where files are left to the browser."""

import os
from pathlib import Path

from tui import page
from tui.prompts import ask
from tui.screens.prompts import DialogPrompts
from tui.web import files


class PagePrompts(DialogPrompts):
    """These prompts name a file without its folder, which is nowhere that the user could look."""

    def tell(self, message: str) -> None:
        super().tell(_without_folders(message))

    def complain(self, message: str) -> None:
        super().complain(_without_folders(message))

    def copy(self, text: str) -> None:
        page.send("copy", text=text)

    async def choose_file(self, heading: str, folder: Path, suggestion: str = "") -> Path | None:
        if suggestion:
            return await ask(self, f"{heading}: the name to download", _path_named, suggestion)
        return await files.pick(self)

    def deliver(self, path: Path, *, holds_boards: bool) -> None:
        files.download(path, holds_boards=holds_boards)


def _without_folders(text: str) -> str:
    for folder in Path.home(), files.ADDED:
        text = text.replace(f"{folder}{os.sep}", "")
    return text


def _path_named(name: str) -> Path:
    name = name.strip()
    if not name.strip(".") or "/" in name:
        raise ValueError("Type the name of a file, with no folder.")
    return Path.home() / name
