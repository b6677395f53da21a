"""Drawing one cell of a board, in layers: its texture, what is on it, its gates, and the cursor.

`palette.py` chooses a cell's colours and its text. `floor.py`, `pieces.py` and `lines.py` decide
where in the cell they go.
"""

from functools import lru_cache

from rich.style import Style

from puzzles.shared.display.scene import DIAGONALS, Look, Role
from tui.drawing.canvas import NO_COLUMNS, Canvas, CellLines
from tui.drawing.colours import ink_on
from tui.drawing.floor import draw_floor
from tui.drawing.lines import draw_band, draw_dashes, draw_stroke, split_band
from tui.drawing.palette import BLOCKS, CARS, Palette, Swatch
from tui.drawing.pieces import Writing, draw_car, draw_tile, piece_width
from tui.drawing.text import clipped, style

_TEXTURES_WITHOUT_COLOUR = {Role.TARGET: "░", Role.OBSTACLE: "×", Role.VANISHING: "·"}
_CORNERS = {(-1, -1): "┏", (-1, 1): "┓", (1, -1): "┗", (1, 1): "┛"}
_TOO_LONG = "+"
"""This stands for a toll whose digits do not fit."""


@lru_cache(maxsize=16384)
def draw_cell(
    look: Look, width: int, height: int, palette: Palette, has_bands: bool = False
) -> CellLines:
    """Return the lines of a cell of this size. Most frames find all their cells in the cache.

    Lines are bands or strokes. That is chosen for a whole board, whose cells may differ in size.
    """
    swatch = palette.swatch(look)
    ground = palette.floor(look) if look.role in BLOCKS else swatch.fill
    canvas = Canvas(width, height, _texture(look, palette), swatch.ink, ground)
    if look.line:
        _draw_line(canvas, look, ground, palette, is_band=has_bands)
    if look.dashes:
        is_on_band = has_bands and not palette.mono
        draw_dashes(canvas, look, palette.colour("estimate"), is_on_band=is_on_band)
    writing = _draw_contents(canvas, look, swatch, palette)
    if any(look.tolls):
        _draw_gates(canvas, look, palette, writing.columns)
    if look.cursor and (look.role in BLOCKS or canvas.is_small):
        _draw_cursor_brackets(canvas, look, palette, writing)
    elif look.cursor:
        _draw_cursor_corners(canvas, look, swatch)
    if look.is_crossed:
        _draw_cross(canvas, palette, writing)
    return canvas.lines()


def _texture(look: Look, palette: Palette) -> str:
    """Return the character that fills the cell, under everything else."""
    if look.role is Role.WALL:
        return "▓" if palette.mono else "╱"
    return " "


def _draw_line(canvas: Canvas, look: Look, ground: str, palette: Palette, *, is_band: bool) -> None:
    colour = palette.line(look.ink)
    if palette.mono:
        draw_stroke(canvas, look, ink_on(ground), ground)
    elif look.is_wide and canvas.is_small:
        canvas.paint(range(2 * canvas.height), range(canvas.width), colour)
    elif is_band:
        draw_band(canvas, look, colour)
        split_band(canvas, look, colour, ground)
    else:
        draw_stroke(canvas, look, colour, ground)


def _draw_contents(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> Writing:
    if look.role is Role.WALL:
        return Writing(canvas.middle, NO_COLUMNS)
    if look.role not in BLOCKS:
        return Writing(canvas.middle, draw_floor(canvas, look, swatch, palette))
    draw_piece = draw_car if look.role in CARS else draw_tile
    writing = draw_piece(canvas, look, swatch)
    if palette.mono and look.role in _TEXTURES_WITHOUT_COLOUR and not look.is_outline:
        canvas.shade(swatch.fill, _TEXTURES_WITHOUT_COLOUR[look.role], ink_on(swatch.fill))
    return writing


def _draw_gates(canvas: Canvas, look: Look, palette: Palette, text_columns: range) -> None:
    """Draw a bar along the bottom or the right side of the cell, with the toll on it."""
    toll_right, toll_below = look.tolls
    colour = palette.colour("gate")
    sign = style(ink_on(colour), colour, bold=True)
    if toll_below and canvas.height > 1:
        room = canvas.width - 1
        for column in range(canvas.width):
            canvas.overprint(canvas.last_row, column, "▂", colour)
        canvas.put_centred(canvas.last_row, clipped(str(toll_below), room), sign, room)
    elif toll_below and 0 not in text_columns:
        # A flat cell has no row to spare, so an underline stands for the bar.
        canvas.put(0, 0, _toll_text(toll_below, room=1), sign + Style(underline=True))
    if toll_right:
        columns_after_text = canvas.width - max(1, text_columns.stop)
        text = _toll_text(toll_right, room=max(1, columns_after_text))
        for row in range(canvas.height):
            canvas.overprint(row, canvas.last_column, "▐", colour)
        canvas.put(canvas.middle, canvas.width - len(text), text, sign)


def _toll_text(toll: int, room: int) -> str:
    digits = str(toll)
    return digits if len(digits) <= room else _TOO_LONG


def _draw_cross(canvas: Canvas, palette: Palette, writing: Writing) -> None:
    """Put a cross before the cell's text, or after it if the text starts at the edge."""
    row, text_columns = writing
    if not text_columns:
        column = canvas.width // 2
    elif text_columns.start:
        column = text_columns.start - 1
    else:
        column = min(text_columns.stop, canvas.last_column)
    fill = palette.text if palette.mono else palette.colour("bad")
    canvas.put(row, column, "✗", style(ink_on(fill), fill, bold=True))


def _draw_cursor_corners(canvas: Canvas, look: Look, swatch: Swatch) -> None:
    """Mark each corner of the cell through which no line leaves it."""
    paint = style(ink_on(swatch.fill), swatch.fill, bold=True)
    for (down, across), corner in _CORNERS.items():
        if not look.line & DIAGONALS[down, across]:
            row = canvas.last_row if down > 0 else 0
            column = canvas.last_column if across > 0 else 0
            canvas.put(row, column, corner, paint)


def _draw_cursor_brackets(canvas: Canvas, look: Look, palette: Palette, writing: Writing) -> None:
    """Draw a bracket at each side of the cell where its text leaves room."""
    row, text_columns = writing
    width = piece_width(canvas, look) if look.role in BLOCKS else canvas.width
    brackets = {}
    if 0 not in text_columns:
        brackets[0] = "["
    if text_columns.stop < canvas.width:
        brackets[max(text_columns.stop, width - 1)] = "]"
    elif text_columns.start > 1:  # A car's letter is at the very end of the cell.
        brackets[text_columns.start - 1] = "]"
    is_on_tile = look.role is Role.TILE  # Its whole body shows the cursor already.
    fill = palette.swatch(look).fill if is_on_tile else palette.colour("head")
    for column, bracket in brackets.items():
        canvas.put(row, column, bracket, style(ink_on(fill), fill, bold=True))
