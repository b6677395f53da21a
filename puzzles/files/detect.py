"""Detecting, from its first lines, a file in a format that has a reader of its own."""

from collections.abc import Sequence

from puzzles.files.keys import is_known_key, key_and_value
from puzzles.registry import formats_for
from puzzles.shared.errors import AmbiguityError
from puzzles.shared.text.formats import Format
from puzzles.shared.text.headings import (
    MOST_TITLE_LINES,
    is_prose,
    may_be_comment,
    title_assumption,
)
from puzzles.shared.text.lines import COMMENTS, Lines

MOST_COMMENT_LINES = 200


def detect_format(lines: Lines) -> Format | None:
    """Return the format that the lines are in, and take any titles and comments above it.

    None means Gridlight's own format, which includes bare grids.
    """
    overrides = lines.overrides
    # A format that is named outranks a puzzle that is named.
    allowed = formats_for(None if overrides.format else overrides.puzzle, overrides.format)
    candidates = [file_format for _, file_format in allowed if isinstance(file_format, Format)]
    if not candidates:
        return None
    detected = _find_signature(lines, candidates)
    if detected is None and overrides.format:
        return candidates[0]
    return detected


def _find_signature(lines: Lines, candidates: Sequence[Format]) -> Format | None:
    """Look down past comments and a few titles for the start of one of the formats."""
    title_numbers: list[int] = []
    for skip in range(MOST_COMMENT_LINES):
        text = lines.peek(skip)
        if may_be_comment(text):
            continue
        if not text or _is_our_key(text):
            return None
        for candidate in candidates:
            if _starts(candidate, lines, skip):
                _take_heading(lines, skip, title_numbers)
                return candidate
        if len(title_numbers) == MOST_TITLE_LINES or not is_prose(text):
            return None
        title_numbers.append(lines.number_of(skip))
    return None


def _is_our_key(text: str) -> bool:
    name_and_value = key_and_value(text)
    return name_and_value is not None and is_known_key(name_and_value[0])


def _starts(candidate: Format, lines: Lines, skip: int) -> bool:
    """Return whether a format starts here. Naming the format settles any doubt."""
    try:
        return candidate.starts(lines, skip)
    except AmbiguityError:
        if lines.overrides.format:
            return True
        raise


def _take_heading(lines: Lines, line_count: int, title_numbers: Sequence[int]) -> None:
    """Take the titles and comments above a format's first line, and say so."""
    assumptions = [title_assumption(number) for number in title_numbers]
    if line_count > len(title_numbers):
        assumptions.append(COMMENTS)
    lines.assume(*assumptions)
    for _ in range(line_count):
        lines.take()
