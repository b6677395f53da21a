"""A Python file of the user's."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

TIMEOUT = 5.0
"""The seconds that loading the file, or one call, may take."""


def split_function(text: str) -> tuple[str, str]:
    """The two parts of FILE.py:FUNCTION. The second may be empty."""
    path, colon, function = text.rpartition(":")
    is_split = colon and function.isidentifier() and not os.path.isfile(text)
    return (path, function) if is_split else (text, "")


@dataclass(frozen=True)
class UserFile:
    path: str
    timeout: float = TIMEOUT
    notify: Callable[[str], None] = lambda _note: None
    """Called with a warning if the user's code prints."""

    @property
    def name(self) -> str:
        return Path(self.path).name

    def version(self) -> tuple[int, int] | None:
        """Changes whenever the file does."""
        with suppress(OSError):
            status = os.stat(self.path)
            return status.st_mtime_ns, status.st_size
        return None

    def at_line(self, line: int | None, message: str) -> str:
        """A message about the file, with the line that it concerns."""
        quoted = ""
        with suppress(OSError, IndexError):
            if line:
                text = Path(self.path).read_bytes().splitlines()[line - 1]
                quoted = f"\n    {text.decode(errors='replace').strip()[:200]}"
        return f"{self.path}{f':{line}' if line else ''}: {message}{quoted}"
