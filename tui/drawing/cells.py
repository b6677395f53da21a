"""Drawing one cell of a board, in layers: its texture, what is on it, its gates, and the cursor.

`palette.py` chooses a cell's colours and its text. `floor.py`, `pieces.py` and `lines.py` decide
where in the cell they go.
"""

from functools import lru_cache

from rich.style import Style

from puzzles.shared.display.scene import Look, Role
from tui.drawing.canvas import NO_COLUMNS, Canvas, CellLines
from tui.drawing.colours import BLACK, ink_on
from tui.drawing.floor import draw_floor
from tui.drawing.palette import BLOCKS, Palette, Swatch
from tui.drawing.pieces import draw_outline, draw_piece, piece_width
from tui.drawing.text import clipped, style

_TEXTURES_WITHOUT_COLOUR = {
    Role.WALL: "▓",
    Role.TARGET: "░",
    Role.OBSTACLE: "×",
    Role.VANISHING: "·",
}
_TOO_LONG = "+"
"""This stands for a toll whose digits do not fit."""


@lru_cache(maxsize=16384)
def draw_cell(look: Look, width: int, height: int, palette: Palette) -> CellLines:
    """Return the lines of a cell of this size. Most frames find all their cells in the cache."""
    swatch = palette.swatch(look)
    texture = _texture(look, width, height, palette)
    canvas = Canvas(width, height, texture, style(swatch.ink, swatch.fill))
    text_columns = _draw_contents(canvas, look, swatch, palette)
    if any(look.tolls):
        _draw_gates(canvas, look, swatch, palette, text_columns)
    if look.cursor:
        _draw_cursor(canvas, look, palette, text_columns)
    return canvas.lines()


def _texture(look: Look, width: int, height: int, palette: Palette) -> str:
    """Return the character that fills the cell, under everything else."""
    if palette.mono:
        return " " if look.is_outline else _TEXTURES_WITHOUT_COLOUR.get(look.role, " ")
    if look.role is Role.WALL:
        is_tiny = height == 1 and width < 3
        return "╳" if is_tiny else "╱"
    return " "


def _draw_contents(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    """Draw what is on the cell. Return the columns of its text, which later layers keep off."""
    if look.is_outline:
        return draw_outline(canvas, look, swatch)
    if look.role in BLOCKS:
        return draw_piece(canvas, look, swatch, palette)
    if look.role is Role.WALL:
        return NO_COLUMNS
    return draw_floor(canvas, look, swatch, palette)


def _draw_gates(
    canvas: Canvas, look: Look, swatch: Swatch, palette: Palette, text_columns: range
) -> None:
    """Draw a bar along the bottom or the right side of the cell, with the toll on it."""
    toll_right, toll_below = look.tolls
    colour = palette.colour("gate")
    bar = style(colour, swatch.fill, bold=True)
    sign = style(ink_on(colour), colour, bold=True)
    if toll_below and canvas.height > 1:
        room = canvas.width - 1
        canvas.fill_row(canvas.last_row, range(canvas.width), "▂", bar)
        canvas.put_centred(canvas.last_row, clipped(str(toll_below), room), sign, room)
    elif toll_below and 0 not in text_columns:
        # A flat cell has no row to spare, so an underline stands for the bar.
        canvas.put(0, 0, _toll_text(toll_below, room=1), sign + Style(underline=True))
    if toll_right:
        columns_after_text = canvas.width - max(1, text_columns.stop)
        text = _toll_text(toll_right, room=max(1, columns_after_text))
        canvas.fill_column(canvas.last_column, "▐", bar)
        canvas.put(canvas.middle, canvas.width - len(text), text, sign)


def _toll_text(toll: int, room: int) -> str:
    digits = str(toll)
    return digits if len(digits) <= room else _TOO_LONG


def _draw_cursor(canvas: Canvas, look: Look, palette: Palette, text_columns: range) -> None:
    """Draw a bracket at each side of the cell where its text leaves room."""
    paint = style(BLACK, palette.colour("amber"), bold=True)
    width = piece_width(canvas, look) if look.role in BLOCKS else canvas.width
    if 0 not in text_columns:
        canvas.put(canvas.middle, 0, "[", paint)
    if text_columns.stop < canvas.width:
        canvas.put(canvas.middle, max(text_columns.stop, width - 1), "]", paint)
