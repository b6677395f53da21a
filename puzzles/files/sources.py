"""Reading what a BOARD argument names: a file, `-`, a bundled set, or one board of any of them."""

import io
import os
import re
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from core.board import Board
from core.words import join_sentences
from puzzles.puzzle import Puzzle
from puzzles.registry import OWN_FORMAT, PUZZLES
from puzzles.shared.errors import (
    BoardError,
    NeedsUserError,
    UnclaimedError,
)
from puzzles.shared.overrides import Notice, Overrides
from puzzles.shared.text.encoding import is_image
from puzzles.shared.text.formats import Format
from puzzles.shared.text.headings import may_be_comment
from puzzles.shared.text.lines import Lines, open_file, text_stream

STANDARD_INPUT = "-"
STANDARD_INPUT_NAME = "stdin"


class ReadResult(NamedTuple):
    """This is a board, or the error in its place, with its source and its number there."""

    content: Board | BoardError
    source: str
    number: int

    @property
    def title(self) -> str:
        """Return the board's own name, or else one that is made from its source."""
        if not isinstance(self.content, BoardError) and self.content.name:
            return self.content.name
        name = _file_name(self.source)
        return name if self.number == 1 else f"{name} #{self.number}"


@lru_cache(maxsize=1)
def _file_name(source: str) -> str:
    """Return a path's last part. It is asked for once for each of a file's many boards."""
    return Path(source).name


# Names


def bundled_name(source: str) -> tuple[str, int | None] | None:
    """Return the set and any number, if this names bundled boards. `./maze` names a file."""
    match = re.fullmatch(r"(?P<set>[a-z-]+)(?::(?P<number>[0-9]{1,9}))?", source)
    if not match or not _owner_of(match["set"]):
        return None
    number = int(match["number"]) if match["number"] else None
    return match["set"], number


def _owner_of(name: str) -> Puzzle[Any] | None:
    """Return the puzzle that has a bundled set of this name, or None."""
    puzzle = PUZZLES.get(name.partition("-")[0])
    if not puzzle or name not in puzzle.sets:
        return None
    is_set_of_levels = name != puzzle.name
    if is_set_of_levels and os.path.isfile(name):  # A user's file outranks it.
        return None
    return puzzle


def split_number(source: str) -> tuple[str, int | None]:
    """Split `FILE:N` into the file or set and the number, unless a file has that whole name."""
    match = re.fullmatch(r"(?P<name>.+):(?P<number>[0-9]{1,9})", source)
    if not match or (os.path.lexists(source) and not bundled_name(source)):
        return source, None
    return match["name"], int(match["number"])


# Reading


def standard_input() -> io.BufferedReader:
    """Return the bytes of standard input, which are none if it has been closed."""
    return cast(io.BufferedReader, sys.stdin.buffer) if sys.stdin else text_stream("")


def read_source(source: str, overrides: Overrides) -> Iterator[ReadResult]:
    """Yield a result for each board that a BOARD argument names. There is always at least one."""
    name, number = split_number(source)
    if number is None:
        return _read_all(name, overrides)
    return _read_one(name, number, overrides)


def _read_all(source: str, overrides: Overrides) -> Iterator[ReadResult]:
    if source == STANDARD_INPUT:
        yield from read_stream(standard_input(), STANDARD_INPUT_NAME, overrides)
        return
    path = source
    puzzle = _owner_of(source)
    if puzzle:
        path = str(puzzle.sets[source])
        overrides = _for_bundled_set(source, puzzle, overrides)
    try:
        stream = open_file(path)
    except BoardError as error:
        yield ReadResult(error, source, 1)
        return
    for result in read_stream(stream, source, overrides):
        if puzzle and not isinstance(result.content, BoardError):
            yield result._replace(content=puzzle.styled(result.content))
        else:
            yield result


def _for_bundled_set(source: str, puzzle: Puzzle[Any], overrides: Overrides) -> Overrides:
    """Drop the overrides that say how a file is written, and warn of any that is untrue."""
    true_values = {"puzzle": puzzle.name, "format": OWN_FORMAT, "encoding": "utf-8"}
    for option, true_value in true_values.items():
        if getattr(overrides, option) not in (None, true_value):
            overrides.notify(_ignored(source, option, "bundled boards"))
    return Overrides(rules=overrides.rules, notify=overrides.notify, encoding="utf-8")


def _read_one(source: str, number: int, overrides: Overrides) -> Iterator[ReadResult]:
    """Yield the result with this number, or an error if the source ends before it."""
    for result in _read_all(source, overrides):
        if result.number == number:
            yield result
            return
    if isinstance(result.content, BoardError):  # This may be why no more boards were found.
        yield result
        return
    cure = f"Use {source}:1 to {source}:{result.number}."
    error = BoardError(f"{source}:{number}", None, "there is no such board.", cure)
    yield ReadResult(error, source, number)


def read_stream(
    stream: io.BufferedReader, source: str, overrides: Overrides
) -> Iterator[ReadResult]:
    """Yield each board in turn, or the error in its place, and then close the stream.

    After some errors no more boards can be found.
    """
    count = 0
    try:
        if stream.closed:
            raise BoardError(source, None, "it has been read already.", "Name it once.")
        with stream:
            if is_image(stream):
                cause = "this is an image, and Gridlight reads only text."
                raise BoardError(source, 1, cause, "Write the board as docs/formats.md shows.")
            for content in _read_lines(Lines(stream, source, overrides)):
                count += 1
                yield ReadResult(content, source, count)
        if count == 0:
            cure = "See docs/formats.md for examples."
            raise BoardError(source, 1, "there is no board here.", cure)
    except BoardError as error:
        yield ReadResult(error, source, count + 1)
    except OSError as error:
        cause = f"it cannot be read: {error.strerror}."
        yield ReadResult(BoardError(source, None, cause, "Try a copy of it."), source, count + 1)


def _read_lines(lines: Lines) -> Iterator[Board | BoardError]:
    """Detect the format and read the boards, warning once for each puzzle of unused options."""
    # These are imported late, as a judge needs neither, and start-up is much of its time.
    from puzzles.files.detect import detect_format
    from puzzles.files.native import NativeReader

    file_format = detect_format(lines)
    if file_format:
        lines.is_comment = may_be_comment
        contents = file_format.read(lines, lines.overrides)
    else:
        contents = NativeReader(lines).boards()
    seen_puzzles: set[str] = set()
    for content in contents:
        if isinstance(content, BoardError):
            yield _with_advice_on_encoding(content, lines.guessed_encoding)
            continue
        if content.puzzle not in seen_puzzles:
            seen_puzzles.add(content.puzzle)
            warn_of_unused(lines, PUZZLES[content.puzzle], file_format)
        yield content


def _with_advice_on_encoding(error: BoardError, guessed_encoding: str) -> BoardError:
    """Add that the encoding was a guess, as the symbols may not be those that the user wrote."""
    if not guessed_encoding:
        return error
    advice = f"If the file is not in {guessed_encoding}, name its encoding with --encoding."
    cure = join_sentences(error.cure, advice)
    if isinstance(error, UnclaimedError):
        assert error.line is not None
        return UnclaimedError(error.source, error.line, error.choices, (error.cause, cure))
    if isinstance(error, NeedsUserError):
        return error
    return BoardError(
        error.source, error.line, error.cause, cure, puzzle_is_unclear=error.puzzle_is_unclear
    )


def warn_of_unused(lines: Lines, puzzle: Puzzle[Any], file_format: Format | None) -> None:
    """Tell the user of each option that means nothing to this puzzle or this format."""
    overrides = lines.overrides
    a_board = f"a {puzzle.notation.noun}"
    ignored_by = {name: a_board for name in overrides.rules if not puzzle.notation.has_option(name)}
    if file_format:
        the_format = f"the {file_format.name} format"
        ignored_by |= {name: the_format for name in file_format.ignores if name in overrides.rules}
        if overrides.format not in (None, file_format.name):
            ignored_by["format"] = the_format
    if overrides.puzzle not in (None, puzzle.name):
        ignored_by["puzzle"] = a_board
    for option, what in ignored_by.items():
        overrides.notify(_ignored(lines.source, option, what))


def _ignored(source: str, option: str, what: str) -> Notice:
    return Notice(source, None, f"--{option} does not apply to {what}, and is ignored.")
