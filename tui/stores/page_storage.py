"""In a browser, files live in memory. This copies those that must last into the page's storage.

The page passes each change on to the other tabs at once, so that each tab sees the same files.
"""

import os
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict

from tui import page


class StoredFile(TypedDict):
    content: str
    """The bytes, in base64."""
    modified: float
    """This tells which game was played last."""


def make_lasting(path: Path) -> None:
    """Make a file outlive this run as it is now, or as gone. On a desktop it does so anyway."""
    if not page.is_present():
        return
    if not path.exists():
        forget(path)
        return
    file = StoredFile(content=b64encode(path.read_bytes()).decode(), modified=path.stat().st_mtime)
    page.send("store", path=str(path.absolute()), file=file)


def forget(path: Path) -> None:
    """Take a file out of the page's storage. This run may go on using it."""
    page.send("store", path=str(path.absolute()), file=None)


def restore(files: Mapping[str, StoredFile | None]) -> None:
    """Take files from the page: all of them at the start, and later what other tabs change."""
    for name, file in files.items():
        path = Path(name)
        if file is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(file["content"]))
            os.utime(path, (file["modified"], file["modified"]))
