"""Drawing a cell that holds a tile, or a part of a car.

A piece leaves a column free to its right and, unless the cell is flat, half a line above it.
"""

from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style

from puzzles.shared.display.scene import DOWN, LEFT, RIGHT, UP, Look, Mark
from tui.drawing.canvas import NO_COLUMNS, Canvas
from tui.drawing.palette import Swatch
from tui.drawing.text import clipped, style
from tui.printable import one_line

_ROOM_FOR_PADDING = 4
"""A badge gets a space at each side if there are this many columns to spare."""
_SNUG_WIDTH = 4
"""In a cell of this width, a tile's gap is shared between its two sides."""


class Writing(NamedTuple):
    """This says where a cell's text is, so that later layers can keep off it."""

    row: int
    columns: range


def piece_width(canvas: Canvas, look: Look) -> int:
    """Return the columns that a piece covers. It leaves a gap, unless it goes on to the right."""
    return canvas.width if look.joins & RIGHT else canvas.width - 1


def draw_tile(canvas: Canvas, look: Look, swatch: Swatch) -> Writing:
    """Draw a tile with its lower edge. A low one has its gap under it, to keep the label inside."""
    text = clipped(swatch.text, canvas.width - 1)
    size = cell_len(text)
    is_snug = canvas.width == _SNUG_WIDTH and size <= _SNUG_WIDTH - 2
    columns = range(int(is_snug), canvas.width - 1)
    body = range(2) if canvas.is_small else range(1, 2 * canvas.height - 1)
    canvas.paint(body, columns, swatch.fill)
    canvas.paint(range(body.stop, body.stop + 1), columns, swatch.edge)
    if is_snug:
        _draw_half_columns(canvas, swatch)
    start = columns.start + (len(columns) - size) // 2
    is_bold = bool(look.mark) or not look.is_dim
    paint = style(swatch.ink, swatch.fill, is_bold, underline=bool(look.mark))
    canvas.put(canvas.middle, start, text, paint)
    return Writing(canvas.middle, range(start, start + size))


def _draw_half_columns(canvas: Canvas, swatch: Swatch) -> None:
    """Widen a tile by half a column at each side, which centres its label."""
    canvas.overprint(0, 0, "▐", swatch.fill)
    canvas.overprint(0, canvas.last_column, "▌", swatch.fill)
    if canvas.height > 1:
        canvas.overprint(1, 0, "▝", swatch.edge)
        canvas.overprint(1, canvas.last_column, "▘", swatch.edge)


def draw_car(canvas: Canvas, look: Look, swatch: Swatch) -> Writing:
    """Draw one cell of a car, solid or in outline."""
    if look.is_outline:
        _draw_outline(canvas, look, style(swatch.ink, swatch.fill, bold=True))
    else:
        top = 0 if look.joins & UP or canvas.height == 1 else 1
        canvas.paint(range(top, 2 * canvas.height), range(piece_width(canvas, look)), swatch.fill)
    return _draw_letter(canvas, look, swatch)


def _draw_letter(canvas: Canvas, look: Look, swatch: Swatch) -> Writing:
    """Draw as much of the car's letter and its badge as falls in this cell."""
    text = one_line(swatch.text)
    if cell_len(text) >= canvas.width:
        text = clipped(look.label, canvas.width - 1)
    size = cell_len(text)
    row, start = _place_of_letter(canvas, look, size)
    if not 0 <= row < canvas.height:
        return Writing(canvas.height // 2, NO_COLUMNS)
    if swatch.badge and canvas.width - size >= _ROOM_FOR_PADDING:
        canvas.paint(range(2 * row, 2 * row + 2), range(start - 1, start + size + 1), swatch.badge)
    if not 0 <= start < canvas.width:
        return Writing(row, NO_COLUMNS)
    is_underlined = look.mark not in (Mark.NONE, Mark.BLOCKER)
    paint = style(swatch.ink, swatch.badge or swatch.fill, bold=True, underline=is_underlined)
    canvas.put(row, start, text, paint)
    return Writing(row, range(start, start + size))


def _place_of_letter(canvas: Canvas, look: Look, size: int) -> tuple[int, int]:
    """Return the row and the column of the middle of the whole car, counted from this cell."""
    index, length = look.part
    if canvas.height == 1:  # Only their letters tell flat cars apart, so each cell has one.
        return 0, min(canvas.centred_start(size), canvas.width - 1 - size)
    if length == 1 or look.joins & (UP | DOWN):
        row = length * canvas.height // 2 - index * canvas.height
        return row, (canvas.width - 1 - size) // 2
    cell, start = divmod((length * canvas.width - 1 - size) // 2, canvas.width)
    start = min(start, canvas.width - size)  # A label is never split between two cells.
    return canvas.height // 2, start + (cell - index) * canvas.width


def _draw_outline(canvas: Canvas, look: Look, paint: Style) -> None:
    """Draw a car that is only imagined, as dashes round it."""
    width = canvas.width if canvas.height == 1 else piece_width(canvas, look)
    if canvas.height > 1:
        if not look.joins & UP:
            canvas.fill_row(0, range(width), "╍", paint)
        if not look.joins & DOWN:
            canvas.fill_row(canvas.last_row, range(width), "╍", paint)
    if not look.joins & LEFT:
        _draw_outline_side(canvas, look, 0, paint, corners="┏┗", bracket="[")
    if not look.joins & RIGHT:
        _draw_outline_side(canvas, look, width - 1, paint, corners="┓┛", bracket="]")


def _draw_outline_side(
    canvas: Canvas, look: Look, column: int, paint: Style, *, corners: str, bracket: str
) -> None:
    """Draw the left or the right side of an outline. In a flat cell it is only a bracket."""
    if canvas.height == 1:
        canvas.fill_column(column, bracket, paint)
        return
    canvas.fill_column(column, "╏", paint)
    if not look.joins & UP:
        canvas.put(0, column, corners[0], paint)
    if not look.joins & DOWN:
        canvas.put(canvas.last_row, column, corners[1], paint)
