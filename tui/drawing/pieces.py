"""Drawing a cell that holds a tile, or a part of a car."""

from rich.cells import cell_len
from rich.style import Style

from puzzles.shared.display.scene import DOWN, LEFT, RIGHT, UP, Look
from tui.drawing.canvas import Canvas
from tui.drawing.palette import Palette, Swatch
from tui.drawing.text import clipped, style
from tui.printable import one_line

_ROOM_FOR_PADDING = 4
"""A badge gets a space at each side if there are this many columns to spare."""


def piece_width(canvas: Canvas, look: Look) -> int:
    """Return the columns that a piece covers. It leaves a gap, unless it goes on to the right."""
    return canvas.width if look.joins & RIGHT else canvas.width - 1


def draw_piece(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    """Draw a solid piece, and return the columns of its text."""
    _draw_gaps(canvas, look, swatch, palette)
    room = canvas.width - 1
    text = one_line(swatch.text)
    spare_columns = room - cell_len(text)
    columns_for_symbol = 2 if look.cursor else 1  # The cursor needs both of its brackets.
    if spare_columns < 0:
        text = clipped(look.label, room)
    elif swatch.symbol and canvas.middle > 0:
        canvas.put_centred(canvas.middle - 1, swatch.symbol, style(swatch.ink, swatch.fill), room)
    elif swatch.symbol and spare_columns >= columns_for_symbol:
        text = swatch.symbol + text
    elif swatch.badge and spare_columns >= _ROOM_FOR_PADDING:
        text = f" {text} "
    is_bold = not look.is_dim
    is_underlined = bool(look.mark) or look.cursor
    paint = style(swatch.ink, swatch.badge or swatch.fill, is_bold, is_underlined)
    return canvas.put_centred(canvas.middle, text, paint, room)


def _draw_gaps(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> None:
    """Show the floor below the piece and to its right, except where the piece goes on."""
    floor = palette.floor(look)
    if canvas.height > 1 and not look.joins & DOWN:
        canvas.put(canvas.last_row, 0, "▀" * piece_width(canvas, look), style(swatch.fill, floor))
    if not look.joins & RIGHT:
        canvas.fill_column(canvas.last_column, " ", style(floor, floor))
        if look.line & RIGHT:
            paint = style(palette.line(look.ink), floor, bold=True)
            canvas.put(canvas.middle, canvas.last_column, "━", paint)


def draw_outline(canvas: Canvas, look: Look, swatch: Swatch) -> range:
    """Draw a car that is only imagined, as dashes round it. Return the columns of its text."""
    paint = style(swatch.ink, swatch.fill, bold=True)
    width = piece_width(canvas, look)
    if canvas.height > 1:
        if not look.joins & UP:
            canvas.fill_row(0, range(width), "╍", paint)
        if not look.joins & DOWN:
            canvas.fill_row(canvas.last_row, range(width), "╍", paint)
    if not look.joins & LEFT:
        _draw_outline_side(canvas, look, 0, paint, corners="┏┗", bracket="[")
    if not look.joins & RIGHT:
        _draw_outline_side(canvas, look, width - 1, paint, corners="┓┛", bracket="]")
    room = canvas.width - 1
    return canvas.put_centred(canvas.middle, clipped(swatch.text, room), paint, room)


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
