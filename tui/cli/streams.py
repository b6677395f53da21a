"""Guards the standard streams, so that a failure of one is never taken for something else."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast


class OutputError(Exception):
    """Standard output cannot be written. It is no `OSError`, so code for files lets it pass."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"the output cannot be written: {error.strerror}.")
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        self.is_closed = isinstance(error, BrokenPipeError) or is_closed_on_windows
        """Whether its reader has gone, as `head` does when it has had enough."""


class _Guarded:
    """A stream that is given up at its first failure, which it passes to `on_failure`."""

    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream = stream
        self._on_failure = on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def writelines(self, pieces: Iterable[str]) -> None:
        for piece in pieces:
            self.write(piece)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # What is still in the buffer would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        self._on_failure(error)


def _end_command(error: OSError) -> None:
    raise OutputError(error) from error


@contextmanager
def guarded_streams() -> Iterator[None]:
    """End the command if its output fails. If only its messages cannot be shown, it goes on."""
    output = cast(TextIO, _Guarded(sys.stdout, _end_command))
    messages = cast(TextIO, _Guarded(sys.stderr, lambda _error: None))
    with redirect_stdout(output), redirect_stderr(messages):
        yield


def write_utf8() -> None:
    """Write UTF-8 to files and pipes, not Windows' code page. A terminal keeps its encoding."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def write_bare_line_feeds() -> None:
    """End the lines of standard output with the same byte on every system."""
    cast(io.TextIOWrapper, sys.stdout).reconfigure(newline="\n")
