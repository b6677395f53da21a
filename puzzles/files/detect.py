"""Recognising a format by its content."""

from puzzles.errors import AmbiguityError
from puzzles.files.native import key_and_value, known_keys
from puzzles.overrides import Overrides
from puzzles.registry import formats_for
from puzzles.text.cells import is_title
from puzzles.text.formats import Format
from puzzles.text.lines import Lines

MOST_TITLE_LINES = 3


def detect_format(lines: Lines, overrides: Overrides) -> Format | None:
    """The `Format` that the lines are in, with any title above it consumed.

    None means Gridlight's own format, which includes bare grids.
    """
    allowed = formats_for(None if overrides.format else overrides.puzzle, overrides.format)
    candidates = [known for _, known in allowed if isinstance(known, Format)]
    for skip in range(MOST_TITLE_LINES + 1 if candidates else 0):
        text = lines.peek(skip)
        entry = key_and_value(text)
        if not text or (entry and entry[0] in known_keys()):
            break
        for known in candidates:
            try:
                if not known.starts(lines, skip):
                    continue
            except AmbiguityError:
                if not overrides.format:
                    raise
            for _ in range(skip):
                lines.take()
            return known
        if not is_title(text, ""):
            break
    return candidates[0] if overrides.format and candidates else None
