"""In a browser, files live in memory. This copies those that must last into the page's storage.

The page passes each change on to the other tabs at once, so that each tab sees the same files.
"""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path

from core.running.platform import IN_BROWSER
from tui import page


def make_lasting(path: Path) -> None:
    """Make a file outlive this run as it is now, or as gone. On a desktop it does so anyway."""
    if IN_BROWSER:
        content = b64encode(path.read_bytes()).decode() if path.exists() else None
        page.send("store", path=str(path.absolute()), content=content)


def restore(files: Mapping[str, str | None]) -> None:
    """Take files from the page: all of them at the start, and later what other tabs change."""
    for name, content in files.items():
        path = Path(name)
        if content is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(content))
