"""Laying out the rows of a panel: wrapping, and columns."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from math import ceil

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tui.frame import Row, Span
from tui.printable import one_line

BAR = "▌"
COLUMN_GAP = 2
WIDEST_CHARACTER = 2
_CONSOLE = Console()


@lru_cache(maxsize=64)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    """Return a text's lines. Unlike `textwrap`, this knows that some characters are wide."""
    if not text:
        return ()
    lines = Text(one_line(text)).wrap(_CONSOLE, max(WIDEST_CHARACTER, width))
    return tuple(line.plain.rstrip() for line in lines)


def paragraph(text: str, width: int, tone: str = "") -> list[Row]:
    """Return a text as rows, with a margin of one column on each side."""
    return [Row(f" {line}", tone) for line in wrapped(text, width - 2)]


def lit_row(text: str, tone: str = "", target: int | None = None) -> Row:
    """Return the row that is current, with a bar in its margin in the tone of the step."""
    spans = Span(BAR, tone or "accent"), Span(text, "current")
    return Row(BAR + text, "current", target, spans)


def blank_rows(count: int) -> list[Row]:
    """Return so many empty rows, or none if the count is negative."""
    return [Row("")] * count


def spaced(sections: Sequence[list[Row]]) -> list[Row]:
    """Join the sections that have any rows, with a blank row between each and the next."""
    return [row for section in sections if section for row in (Row(""), *section)][1:]


def widest(rows: Sequence[Row]) -> int:
    """Return the width of the widest row."""
    return max((cell_len(row.text) for row in rows), default=0)


def beside(left_rows: Sequence[Row], right_rows: Sequence[Row], column: int) -> list[Row]:
    """Join two lists of rows, with the right ones at a column. The left rows give the targets."""
    joined = []
    for left, right in zip_longest(left_rows, right_rows, fillvalue=Row("")):
        padding = Span(" " * (column - cell_len(left.text)))
        joined.append(Row.of([*left.parts, padding, *right.parts], left.target))
    return joined


def in_columns(rows: Sequence[Row], width: int, height: int) -> list[Row]:
    """Set rows in as few columns as fit a height, or else in as many as the width holds."""
    column_width = widest(rows) + COLUMN_GAP
    columns_that_fit = (width + COLUMN_GAP) // column_width
    columns_needed = ceil(len(rows) / max(1, height))
    columns = max(1, min(columns_that_fit, columns_needed))
    rows_per_column = ceil(len(rows) / columns)
    joined = list(rows[:rows_per_column])
    for column in range(1, columns):
        first = column * rows_per_column
        joined = beside(joined, rows[first : first + rows_per_column], column * column_width)
    return joined
