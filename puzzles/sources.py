"""What a BOARD argument can be: a file, `-`, a bundled set, or one bundled board."""

import io
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, cast

from puzzles.build import RULE_KEYS, AnyBoard
from puzzles.errors import BoardError
from puzzles.formats.detect import read_stream
from puzzles.options import Options

STANDARD_INPUT = "-"
BUNDLED_FOLDER = Path(__file__).parent / "boards"

_BUNDLED = re.compile(rf"({'|'.join(RULE_KEYS)})(?::([0-9]{{1,9}}))?")


class Entry(NamedTuple):
    """A board, or the error in its place, and where it came from."""

    content: AnyBoard | BoardError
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
    match = _BUNDLED.fullmatch(source)
    return (match[1], int(match[2]) if match[2] else None) if match else None


def open_file(source: str) -> io.BufferedReader:
    try:
        return open(source, "rb")
    except FileNotFoundError:
        message = (
            "there is no such file. Check the name, or see `gridlight list` for bundled boards."
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        message = f"it cannot be read: {cause}. Check its name and its permissions."
        if os.path.isdir(source):
            message = "this is a folder. Name a file inside it."
    raise BoardError(source, None, message)


def standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer) if sys.stdin else text_stream("")


def text_stream(text: str) -> io.BufferedReader:
    return io.BufferedReader(cast(io.RawIOBase, io.BytesIO(text.encode(errors="replace"))))


def stream_entries(stream: io.BufferedReader, source: str, options: Options) -> Iterator[Entry]:
    if stream.closed:
        yield Entry(BoardError(source, None, "it has been read already. Name it once."), source, 1)
        return
    with stream:
        for number, content in enumerate(read_stream(stream, source, options), 1):
            yield Entry(content, source, number)


def entries(source: str, options: Options) -> Iterator[Entry]:
    if source == STANDARD_INPUT:
        yield from stream_entries(standard_input(), "stdin", options)
    elif bundled := bundled_name(source):
        yield from _bundled_entries(*bundled, options)
    else:
        try:
            stream = open_file(source)
        except BoardError as error:
            yield Entry(error, source, 1)
        else:
            yield from stream_entries(stream, source, options)


def _bundled_entries(puzzle: str, number: int | None, options: Options) -> list[Entry]:
    stream = open_file(str(BUNDLED_FOLDER / f"{puzzle}.txt"))
    found = list(stream_entries(stream, puzzle, Options(rules=options.rules)))
    if number is None:
        return found
    if 1 <= number <= len(found):
        return [found[number - 1]]
    message = f"there is no such bundled board. Use {puzzle}:1 to {puzzle}:{len(found)}."
    return [Entry(BoardError(f"{puzzle}:{number}", None, message), puzzle, number)]
