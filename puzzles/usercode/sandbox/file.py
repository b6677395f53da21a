"""A Python file of the user's, and the error that points at a line of it."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from core.search.outcomes import UserCodeError

TIMEOUT = 5.0
"""The seconds that loading the file, or one call, may take."""
LONGEST_QUOTE = 200


def split_function(text: str) -> tuple[str, str]:
    """Return the two parts of FILE:FUNCTION or FILE:CLASS.METHOD. The second may be empty."""
    path, colon, function = text.rpartition(":")
    is_name = re.fullmatch(r"(?!\d)\w+(\.(?!py$|ipynb$)(?!\d)\w+)?", function)
    if colon and is_name and not os.path.isfile(text):
        return path, function
    return text, ""


@dataclass(frozen=True)
class UserFile:
    """This names a user's file, and says how long its code may run."""

    path: str
    timeout: float = TIMEOUT
    notify: Callable[[str], None] = lambda _warning: None
    """This is called with each warning about the file, such as that a heuristic prints."""
    function: str = ""
    """The heuristic in it, if the user named one."""

    @property
    def name(self) -> str:
        return self._with_function(Path(self.path).name)

    @property
    def as_typed(self) -> str:
        return self._with_function(self.path)

    def _with_function(self, path: str) -> str:
        return f"{path}:{self.function}" if self.function else path

    def version(self) -> tuple[int, int] | None:
        """Return a value that changes whenever the file does."""
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def at_line(self, line: int | None, message: str) -> str:
        """Return a message with the file's name, and with the line that it concerns quoted."""
        # Every command imports this module, and few need to read a notebook.
        from puzzles.usercode.loading.source import NotebookError, read_source

        if not line:
            return f"{self.path}: {message}"
        try:
            source = read_source(self.path)
            quote = source.lines[line - 1].strip()[:LONGEST_QUOTE]
        except (OSError, IndexError, NotebookError):
            return f"{self.path}:{line}: {message}"
        place = f", {source.place(line)}" if source.cells else f":{line}"
        return f"{self.path}{place}: {message}\n    {quote}"


class UserFileError(UserCodeError):
    """Something went wrong in a user's file, at a line of it if that is known."""

    def __init__(self, file: UserFile, line: int | None, message: str) -> None:
        super().__init__(file.at_line(line, message))
        self.line = line
        self.message = message

    def __reduce__(self) -> tuple[type[UserCodeError], tuple[object, ...]]:
        """Send only the text to another process, as a `UserFile` cannot be pickled."""
        return UserCodeError, self.args
