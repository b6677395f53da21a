"""Giving a program its input, and keeping it from changing the user's files."""

import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import IO, Any

from puzzles.usercode.shapes.errors import is_users

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {
    *("os.remove", "os.rename", "os.rmdir", "os.truncate", "os.chmod", "os.link", "os.symlink"),
    *("os.mkdir", "shutil.rmtree", "shutil.move", "subprocess.Popen", "os.system"),
}
"""These are the audit events of what can change a file without `open`."""

_real_open = io.open
_is_guarding = False


class _Printed(io.RawIOBase):
    """What is written to this counts as printed, as some judges want the answer in a file."""

    def __init__(self) -> None:
        self._output = sys.stdout

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        self._output.write(bytes(content).decode(errors="replace"))
        return len(content)


def _reader(text: str, mode: str = "r") -> IO[Any]:
    content = io.BytesIO(text.encode())
    return content if "b" in mode else io.TextIOWrapper(content, encoding="utf-8")


def _writer(mode: str) -> Any:
    if "b" in mode:
        return _Printed()
    return io.TextIOWrapper(_Printed(), encoding="utf-8", write_through=True)  # type: ignore[type-var]


@contextmanager
def private_files(text: str) -> Iterator[None]:
    """Make standard input, and each file that the user's code reads, hold this text.

    What it writes to a file is printed instead. This guards against accidents, not malice.
    """
    global _is_guarding

    def open_privately(file: Any, mode: str = "r", *details: Any, **keywords: Any) -> Any:
        if set(mode) & set("wax"):
            return _writer(mode)
        if _is_importing():
            return _real_open(file, mode, *details, **keywords)
        return _reader(text, mode)

    _watch_for_changes()
    streams = sys.stdin, sys.stdout
    system = os.system
    sys.stdin = _reader(text)
    sys.stdout = _writer("w")
    builtins.open = io.open = open_privately
    os.system = lambda command: 0  # Scripts use it to clear the screen.
    _is_guarding = True
    try:
        yield
    finally:
        _is_guarding = False
        os.system = system
        builtins.open = io.open = _real_open
        sys.stdin, sys.stdout = streams


def _is_importing() -> bool:
    """Tell whether a library is loading, in which case it needs its own files."""
    frame = sys._getframe()
    while frame.f_back and not is_users(frame):
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return True
        frame = frame.f_back
    return False


@cache
def _watch_for_changes() -> None:
    sys.addaudithook(_refuse_changes)


def _refuse_changes(event: str, arguments: tuple[Any, ...]) -> None:
    if not _is_guarding:
        return
    if event in _CHANGES or (event == "open" and arguments[2] & _WRITING):
        raise PermissionError("Gridlight does not let a search change files or run programs")
