"""What a BOARD argument can be: a file, `-`, a bundled set, or one bundled board."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

from core.board import Board
from puzzles.errors import BoardError
from puzzles.files.detect import detect_format
from puzzles.files.native import read_native
from puzzles.overrides import Overrides
from puzzles.registry import PUZZLES
from puzzles.text.lines import Lines, open_file, text_stream

STANDARD_INPUT = "-"


class Entry(NamedTuple):
    """A board, or the error in its place, and where it came from."""

    content: Board | BoardError
    source: str
    number: int

    @property
    def title(self) -> str:
        if not isinstance(self.content, BoardError) and self.content.name:
            return self.content.name
        name = Path(self.source).name
        return name if self.number == 1 else f"{name} #{self.number}"


def bundled_name(source: str) -> tuple[str, int | None] | None:
    """The puzzle and the number, if this names bundled boards. `./maze` names a file."""
    match = re.fullmatch(rf"({'|'.join(PUZZLES)})(?::([0-9]{{1,9}}))?", source)
    return (match[1], int(match[2]) if match[2] else None) if match else None


def standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer) if sys.stdin else text_stream("")


def stream_entries(stream: io.BufferedReader, source: str, overrides: Overrides) -> Iterator[Entry]:
    """Each board in turn, or the error in its place. After some errors no more can be found."""
    number = 0
    try:
        if stream.closed:
            raise BoardError(source, None, "it has been read already. Name it once.")
        with stream:
            lines = Lines(stream, source)
            read = detected.read if (detected := detect_format(lines, overrides)) else read_native
            for number, content in enumerate(read(lines, overrides), 1):
                yield Entry(content, source, number)
        if not number:
            raise BoardError(source, 1, "there is no board here. See docs/formats.md for examples.")
    except BoardError as error:
        yield Entry(error, source, number + 1)
    except OSError as error:
        message = f"it cannot be read: {error.strerror}. Try a copy of it."
        yield Entry(BoardError(source, None, message), source, number + 1)


def entries(source: str, overrides: Overrides) -> Iterator[Entry]:
    if source == STANDARD_INPUT:
        yield from stream_entries(standard_input(), "stdin", overrides)
    elif bundled := bundled_name(source):
        yield from _bundled_entries(*bundled, overrides)
    else:
        try:
            yield from stream_entries(open_file(source), source, overrides)
        except BoardError as error:  # it cannot be opened
            yield Entry(error, source, 1)


def _bundled_entries(puzzle: str, number: int | None, overrides: Overrides) -> list[Entry]:
    stream = open_file(str(PUZZLES[puzzle].boards))
    found = list(stream_entries(stream, puzzle, Overrides(rules=overrides.rules)))
    if number is None:
        return found
    if 1 <= number <= len(found):
        return [found[number - 1]]
    message = f"there is no such bundled board. Use {puzzle}:1 to {puzzle}:{len(found)}."
    return [Entry(BoardError(f"{puzzle}:{number}", None, message), puzzle, number)]
