"""Drawing the part of a walk or a link that passes through one cell."""

from rich.style import Style

from core.board import Cell
from puzzles.shared.display.scene import DIAGONALS, DOWN, LEFT, RIGHT, UP, Ink, Look, Role
from tui.drawing.canvas import Canvas
from tui.drawing.palette import Palette, Swatch
from tui.drawing.text import style

_JOINTS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
"""These are indexed by the bit mask of the sides through which a line leaves the cell."""
_ALL_SIDES = UP | RIGHT | DOWN | LEFT
_THICK_FROM_WIDTH = 7
_THICK_FROM_HEIGHT = 3
_CORNER_INSET = 0.3
"""A diagonal's last stroke is this share of a row short of the corner, so that strokes line up."""


def draw_line(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> None:
    """Draw a line from the centre to each side and corner through which it leaves the cell."""
    ink = swatch.ink if _is_on_bright_fill(look, swatch, palette) else palette.line(look.ink)
    is_thick = has_thick_line(canvas, look, swatch, palette)
    paint = style(ink, ink if is_thick else swatch.fill, bold=True)
    sides = look.line & _ALL_SIDES
    # Two columns are about as wide as one row is high.
    _draw_straight(canvas, sides, paint, thickness=2 if is_thick else 1)
    for direction, corner in DIAGONALS.items():
        if look.line & corner:
            _draw_diagonal(canvas, direction, paint)
    if not sides:
        canvas.put(canvas.middle, canvas.centre, "•", paint)


def has_thick_line(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> bool:
    """Return whether the cell has a line that is drawn in solid blocks."""
    if not look.line or palette.mono:
        return False
    is_large = canvas.width >= _THICK_FROM_WIDTH and canvas.height >= _THICK_FROM_HEIGHT
    has_diagonal = look.line & ~_ALL_SIDES
    return is_large and not has_diagonal and not _is_on_bright_fill(look, swatch, palette)


def _is_on_bright_fill(look: Look, swatch: Swatch, palette: Palette) -> bool:
    """Return whether the cell has a colour of its own, on which the line's would be lost."""
    if look.role is Role.CLOSED and look.ink is not Ink.FOUND:
        return False
    return swatch.fill != palette.floor(look)


def _draw_straight(canvas: Canvas, sides: int, paint: Style, thickness: int) -> None:
    upright = range(canvas.centre, canvas.centre + thickness)
    top = 0 if sides & UP else canvas.middle
    bottom = canvas.last_row if sides & DOWN else canvas.middle
    left = 0 if sides & LEFT else upright[0]
    right = canvas.last_column if sides & RIGHT else upright[-1]
    canvas.fill(range(top, bottom + 1), upright, "┃", paint)
    canvas.fill_row(canvas.middle, range(left, right + 1), "━", paint)
    canvas.put(canvas.middle, canvas.centre, _JOINTS[sides], paint)


def _draw_diagonal(canvas: Canvas, direction: Cell, paint: Style) -> None:
    """Draw from the centre to a corner, with one stroke in each row on the way."""
    down, across = direction
    stroke = "╲" if down == across else "╱"
    rows = canvas.last_row - canvas.middle if down > 0 else canvas.middle
    columns = canvas.last_column - canvas.centre if across > 0 else canvas.centre
    if not rows:
        canvas.put(canvas.middle, canvas.centre + across * columns, stroke, paint)
    for step in range(1, rows + 1):
        reach = round(columns * step / (rows + _CORNER_INSET))
        canvas.put(canvas.middle + down * step, canvas.centre + across * reach, stroke, paint)
