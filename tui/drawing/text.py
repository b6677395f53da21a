"""Styled text for the terminal."""

from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from tui.printable import one_line

PaintedLine: TypeAlias = list[Segment]
MOST_CHARACTERS_PER_COLUMN = 4
"""Accents take no column of their own, so a text may have more characters than columns."""


@lru_cache(maxsize=4096)
def style(ink: str, fill: str, bold: bool = False, underline: bool = False) -> Style:
    """Return the style with these colours. The same arguments give the very same object."""
    return Style(color=ink, bgcolor=fill, bold=bold or None, underline=underline or None)


def clipped(text: str, width: int) -> str:
    """Return a text on one line, cut short with an ellipsis if it is wider than `width`."""
    text = one_line(text[: MOST_CHARACTERS_PER_COLUMN * max(0, width)])
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(0, width - 1)) + "…"
