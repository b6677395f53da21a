"""Painting a row of toned text."""

from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment

from tui.drawing.cells import draw_cell
from tui.drawing.palette import Palette
from tui.drawing.text import MOST_CHARACTERS_PER_COLUMN, PaintedLine
from tui.drawing.tones import TONES, tone_style
from tui.frame import Row
from tui.printable import one_line


@lru_cache(maxsize=1024)
def paint_row(row: Row, width: int, palette: Palette, surface: str = "paper") -> PaintedLine:
    """Return a row at exactly this width. One that is too long ends in an ellipsis."""
    line: PaintedLine = []
    surface = TONES[row.tone].fill or surface
    for span in row.parts:
        if span.sample:
            line += draw_cell(span.sample, len(span.text), 1, palette)[0]
        elif span.text:
            text = one_line(span.text[: MOST_CHARACTERS_PER_COLUMN * (width + 1)])
            line.append(Segment(text, tone_style(span.tone, palette, surface)))
    padding = tone_style(row.tone, palette, surface)
    if Segment.get_line_length(line) > width > 0:
        return [*Segment.adjust_line_length(line, width - 1), Segment("…", padding)]
    return Segment.adjust_line_length(line, width, padding)


def target_at(row: Row, x: int) -> int | str | None:
    """Return what a click on a row leads to, so many columns along it."""
    for span in row.parts:
        width = cell_len(span.text)
        if span.command and 0 <= x < width:
            return span.command
        x -= width
    return row.target
