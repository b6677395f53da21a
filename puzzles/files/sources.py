"""What a BOARD argument can be: a file, `-`, a bundled set, or one board of a file or a set."""

import io
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

from core.board import Board
from puzzles.puzzle import Puzzle
from puzzles.registry import PUZZLES
from puzzles.shared.errors import BoardError
from puzzles.shared.overrides import Notice, Overrides
from puzzles.shared.text.formats import Format
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Lines, open_file, text_stream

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
    """The set and the number, if this names bundled boards. `./maze` names a file."""
    match = re.fullmatch(r"([a-z-]+)(?::([0-9]{1,9}))?", source)
    if not (match and _owner_of(match[1])):
        return None
    return match[1], int(match[2]) if match[2] else None


def _owner_of(name: str) -> Puzzle[Any] | None:
    """The puzzle that has a bundled set of this name. A user's file outranks a set of levels."""
    puzzle = PUZZLES.get(name.partition("-")[0])
    is_set = puzzle and name in puzzle.sets and (name == puzzle.name or not os.path.isfile(name))
    return puzzle if is_set else None


def split_number(source: str) -> tuple[str, int | None]:
    """The file or the set, and the N of `FILE:N`, unless a file has that whole name."""
    match = re.fullmatch(r"(.+):([0-9]{1,9})", source)
    if not match or (os.path.lexists(source) and not bundled_name(source)):
        return source, None
    return match[1], int(match[2])


def standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer) if sys.stdin else text_stream("")


def stream_entries(stream: io.BufferedReader, source: str, overrides: Overrides) -> Iterator[Entry]:
    """Each board in turn, or the error in its place. After some errors no more can be found."""
    number = 0
    try:
        if stream.closed:
            raise BoardError(source, None, "it has been read already. Name it once.")
        with stream:
            for number, content in enumerate(_read(Lines(stream, source, overrides)), 1):
                yield Entry(content, source, number)
        if not number:
            raise BoardError(source, 1, "there is no board here. See docs/formats.md for examples.")
    except BoardError as error:
        yield Entry(error, source, number + 1)
    except OSError as error:
        message = f"it cannot be read: {error.strerror}. Try a copy of it."
        yield Entry(BoardError(source, None, message), source, number + 1)


def _read(lines: Lines) -> Iterator[Board | BoardError]:
    # Imported late, as a judge needs neither, and start-up is much of its time.
    from puzzles.files.detect import detect_format
    from puzzles.files.native import read_native

    overrides, seen = lines.overrides, set[str]()
    if detected := detect_format(lines, overrides):
        lines.is_comment = may_be_comment
    for content in (detected.read if detected else read_native)(lines, overrides):
        if not isinstance(content, BoardError) and content.puzzle not in seen:
            seen.add(content.puzzle)
            warn_of_unused(lines, PUZZLES[content.puzzle], detected)
        yield content


def warn_of_unused(lines: Lines, puzzle: Puzzle[Any], known: Format | None) -> None:
    overrides = lines.overrides
    unused = {
        key: f"a {puzzle.notation.noun}"
        for key in overrides.rules
        if not puzzle.notation.has_option(key)
    }
    if known:
        unused |= {
            key: f"the {known.name} format" for key in known.ignores if key in overrides.rules
        }
        if overrides.format not in (None, known.name):
            unused["format"] = f"the {known.name} format"
    if overrides.puzzle not in (None, puzzle.name):
        unused["puzzle"] = f"a {puzzle.notation.noun}"
    for key, what in unused.items():
        overrides.notify(_ignored(lines.source, key, what))


def _ignored(source: str, option: str, what: str) -> Notice:
    return Notice(source, None, f"--{option} does not apply to {what}, and is ignored.")


def entries(source: str, overrides: Overrides) -> Iterator[Entry]:
    whole, number = split_number(source)
    if number is None:
        return _all_entries(whole, overrides)
    return _one_entry(whole, number, overrides)


def _all_entries(source: str, overrides: Overrides) -> Iterator[Entry]:
    if source == STANDARD_INPUT:
        yield from stream_entries(standard_input(), "stdin", overrides)
        return
    path = source
    if puzzle := _owner_of(source):
        path = str(puzzle.sets[source])
        for option, fitting in {
            "puzzle": puzzle.name,
            "format": "gridlight",
            "encoding": "utf-8",
        }.items():
            if getattr(overrides, option) not in (None, fitting):
                overrides.notify(_ignored(source, option, "bundled boards"))
        overrides = Overrides(None, None, overrides.rules, overrides.notify, "utf-8")
    try:
        yield from stream_entries(open_file(path), source, overrides)
    except BoardError as error:  # it cannot be opened
        yield Entry(error, source, 1)


def _one_entry(source: str, number: int, overrides: Overrides) -> Iterator[Entry]:
    entry = None
    for entry in _all_entries(source, overrides):
        if entry.number == number:
            break
    assert entry
    if entry.number != number and not isinstance(entry.content, BoardError):
        message = f"there is no such board. Use {source}:1 to {source}:{entry.number}."
        entry = Entry(BoardError(f"{source}:{number}", None, message), source, number)
    yield entry
