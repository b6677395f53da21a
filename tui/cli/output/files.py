"""Writes the files that a command is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from puzzles.files.saving import replacing, why_not_written
from tui.cli.common import UsageError


@contextmanager
def output_file(path: Path) -> Iterator[IO[bytes]]:
    """Give a stream that replaces a file. If it cannot be written, a `UsageError` says why."""
    try:
        with replacing(path) as stream:
            yield stream
    except OSError as error:
        raise UsageError(why_not_written(path, error)) from None
