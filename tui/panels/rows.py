"""Laying out the rows of a panel: wrapping, and columns."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tui.frame import Row, Span
from tui.printable import one_line

GAP = 2
_CONSOLE = Console()


@lru_cache(maxsize=64)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    """Unlike `textwrap`, this knows that some characters are two cells wide."""
    lines = Text(one_line(text)).wrap(_CONSOLE, max(2, width))
    return tuple(line.plain.rstrip() for line in lines) if text else ()


def paragraph(text: str, width: int, tone: str = "") -> list[Row]:
    return [Row(f" {line}", tone) for line in wrapped(text, width - 2)]


def widest(rows: Sequence[Row]) -> int:
    return max((cell_len(row.text) for row in rows), default=0)


def beside(left: Sequence[Row], right: Sequence[Row], column: int) -> list[Row]:
    """The right rows start at a column. Choosing a row means choosing its left part."""
    return [
        Row.of([*a.parts, Span(" " * (column - cell_len(a.text))), *b.parts], a.target)
        for a, b in zip_longest(left, right, fillvalue=Row(""))
    ]


def in_columns(rows: Sequence[Row], width: int, height: int) -> list[Row]:
    """As few columns as bring the rows within a height, or else as many as the width holds."""
    pitch, height = widest(rows) + GAP, max(1, height)
    columns = max(1, min((width + GAP) // pitch, -(-len(rows) // height)))
    depth = -(-len(rows) // columns)
    joined = list(rows[:depth])
    for column in range(1, columns):
        joined = beside(joined, rows[column * depth : (column + 1) * depth], column * pitch)
    return joined
