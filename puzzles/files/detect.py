"""Recognising a format by content, and reading it as a stream."""

import io
from collections.abc import Iterator

from core.board import Board
from puzzles.errors import AmbiguityError, BoardError
from puzzles.files.native import key_and_value, known_keys, read_native
from puzzles.overrides import Overrides
from puzzles.registry import all_formats
from puzzles.text.cells import is_title
from puzzles.text.formats import Format
from puzzles.text.lines import Lines

MOST_TITLE_LINES = 3


def find_signature(lines: Lines, overrides: Overrides) -> Format | None:
    """The format with a signature that the lines are in, with any title taken off.

    Such formats outrank ours, which takes in the bare grids.
    """
    candidates = [
        known
        for name, (puzzle, known) in all_formats().items()
        if isinstance(known, Format)
        and (
            name == overrides.format
            if overrides.format
            else overrides.puzzle in (None, puzzle.name)
        )
    ]
    for skip in range(MOST_TITLE_LINES + 1 if candidates else 0):
        text = lines.peek(skip)
        entry = key_and_value(text)
        if not text or (entry and entry[0] in known_keys()):
            break
        for known in candidates:
            if _matches(known, lines, skip, forced=bool(overrides.format)):
                for _ in range(skip):
                    lines.take()
                return known
        if not is_title(text, ""):
            break
    return candidates[0] if overrides.format and candidates else None


def _matches(known: Format, lines: Lines, skip: int, forced: bool) -> bool:
    try:
        return known.starts(lines, skip)
    except AmbiguityError:
        if forced:
            return True
        raise


def read_stream(
    stream: io.BufferedReader, source: str, overrides: Overrides
) -> Iterator[Board | BoardError]:
    """Each board in turn, or the error in its place. After some errors no more can be found."""
    lines, found = Lines(stream, source), False
    try:
        signed = find_signature(lines, overrides)
        for board in (signed.read if signed else read_native)(lines, overrides):
            found = True
            yield board
    except BoardError as error:
        yield error
    except OSError as error:
        yield BoardError(source, None, f"it cannot be read: {error.strerror}. Try a copy of it.")
    else:
        if not found:
            yield BoardError(source, 1, "there is no board here. See docs/formats.md for examples.")
