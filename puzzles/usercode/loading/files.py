"""Giving a program its input, and keeping it from changing the user's files."""

import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {
    *("os.remove", "os.rename", "os.rmdir", "os.truncate", "os.chmod", "os.link", "os.symlink"),
    *("os.mkdir", "shutil.rmtree", "shutil.move", "subprocess.Popen", "os.system"),
}
"""These are the audit events of what can change a file without `open`."""

_real_open = io.open
_guard = SimpleNamespace(is_on=False)


class _Bytes(io.BytesIO):
    def close(self) -> None:
        """Stay open, so that it can be asked how much was read."""


class Input(io.StringIO):
    """This stands in for standard input, or for a file that is read."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._bytes = _Bytes(text.encode())

    @property
    def buffer(self) -> _Bytes:
        return self._bytes

    def close(self) -> None:
        """Stay open, so that it can be asked how much was read."""

    def is_used_up(self) -> bool:
        return max(self.tell(), self._bytes.tell()) >= len(self.getvalue().rstrip())


class _Printer(io.TextIOBase):
    """What is written to this is printed, as some judges want the answer in a file."""

    def __init__(self) -> None:
        self._output = sys.stdout

    @property
    def buffer(self) -> "_Printer":
        return self

    def write(self, content: str | bytes) -> int:
        text = content if isinstance(content, str) else content.decode(errors="replace")
        self._output.write(text)
        return len(content)


class _KeptFile(_Printer):
    """What is written to this is printed, and also kept to be read back."""

    def __init__(self, kept: io.StringIO) -> None:
        super().__init__()
        self._kept = kept

    def write(self, content: str | bytes) -> int:
        self._kept.write(content if isinstance(content, str) else content.decode(errors="replace"))
        return super().write(content)


@contextmanager
def private_files(text: str) -> Iterator[list[Input]]:
    """Make standard input, and each file that the user's code reads, hold this text.

    Those inputs are listed as they are opened. What is written to a file is printed instead.
    With no text, such a file can be read back, so a `solve` can feed a search that wants a file.
    This guards against accidents, and not against malice.
    """
    inputs = [Input(text)]
    written: dict[str, io.StringIO] = {}

    def open_privately(file: Any, mode: str = "r", *details: Any, **keywords: Any) -> Any:
        if set(mode) & set("wax"):
            if "a" not in mode or str(file) not in written:
                written[str(file)] = io.StringIO()
            return _KeptFile(written[str(file)])
        if _is_importing():
            return _real_open(file, mode, *details, **keywords)
        is_its_own = not text and str(file) in written
        inputs.append(Input(written[str(file)].getvalue() if is_its_own else text))
        return inputs[-1].buffer if "b" in mode else inputs[-1]

    replacements = [
        (sys, "stdin", inputs[0]),
        (sys, "stdout", _Printer()),
        (sys, "argv", [*sys.argv[:1], "input.txt"]),
        (builtins, "open", open_privately),
        (io, "open", open_privately),
        (os, "system", lambda _command: 0),  # Scripts use it to clear the screen.
        (_guard, "is_on", True),
    ]
    _watch_for_changes()
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    try:
        for owner, name, value in replacements:
            setattr(owner, name, value)
        yield inputs
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)


def _is_importing() -> bool:
    """Tell whether a library is loading, in which case it needs its own files."""
    frame = sys._getframe()
    while frame.f_back:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return True
        frame = frame.f_back
    return False


@cache
def _watch_for_changes() -> None:
    sys.addaudithook(_refuse_changes)


def _refuse_changes(event: str, arguments: tuple[Any, ...]) -> None:
    if not _guard.is_on:
        return
    if event in _CHANGES or (event == "open" and arguments[2] & _WRITING):
        raise PermissionError("Gridlight does not let a search change files or run programs")
