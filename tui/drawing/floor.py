"""Drawing a cell that has no piece on it.

Its text is in the centre. Where there is room, an arrow to its parent goes above that, a detail
below it, and the cost of entering the cell in the lower left corner.
"""

from rich.cells import cell_len
from rich.style import Style

from puzzles.shared.display.scene import DIAGONALS, Look, Role
from tui.drawing.canvas import NO_COLUMNS, Canvas
from tui.drawing.colours import ink_on
from tui.drawing.lines import draw_line, has_thick_line
from tui.drawing.palette import Palette, Swatch
from tui.drawing.text import style
from tui.printable import one_line

_SMALL_DIGITS = "₀₁₂₃₄₅₆₇₈₉"
_LOWER_LEFT = DIAGONALS[1, -1]
_BADGE_BORDER = 2
"""A badge leaves this many columns of the cell's own colour at each side, if it can."""
_HEAD_BADGE_PADDING = 2
_ROLES_WITH_TEXT_ON_THE_LINE = Role.FLOOR, Role.VISITED, Role.CLOSED
_ROLES_WITH_LIGHT_TEXT = Role.CLOSED, Role.FRONTIER


def draw_floor(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    """Draw the cell, and return the columns of its text."""
    text = _text_that_fits(look, swatch, canvas.width)
    note_paint = style(palette.text if swatch.badge else swatch.ink, swatch.fill)
    if look.line:
        draw_line(canvas, look, swatch, palette)
    elif _is_bare(look, swatch):
        canvas.put(canvas.middle, canvas.centre, "·", style(palette.speck, swatch.fill))
    _draw_cost(canvas, look, swatch, note_paint)
    if not look.line:
        text = _add_arrow(canvas, look.arrow, text, note_paint)
        _draw_detail(canvas, look.detail, note_paint)
    if not text:
        return NO_COLUMNS
    if swatch.badge:
        _draw_badge(canvas, look, swatch, cell_len(text))
    paint = _text_paint(canvas, look, swatch, palette)
    return canvas.put_centred(canvas.middle, text, paint, room=max(1, canvas.width - 1))


def _text_that_fits(look: Look, swatch: Swatch, width: int) -> str:
    """Return the cell's text, without its decimals or not at all if it is too wide."""
    if look.line and look.role is Role.VISITED and not look.label:
        return ""  # The glyph for its heat would break the line.
    text = one_line(swatch.text)
    if cell_len(text) < width:
        return text
    whole_part, _, _ = text.partition(".")
    would_touch_next_cell = width > 1 and cell_len(whole_part) >= width
    return "" if would_touch_next_cell else whole_part


def _is_bare(look: Look, swatch: Swatch) -> bool:
    """Return whether nothing would show that there is a cell here."""
    return look.role is Role.FLOOR and not (one_line(swatch.text) or look.arrow or look.square)


def _draw_cost(canvas: Canvas, look: Look, swatch: Swatch, paint: Style) -> None:
    """Draw the cost in the corner, unless it is the cell's text already."""
    if look.cost <= 1:
        return
    is_the_text = not look.label and swatch.text == str(look.cost)
    is_corner_free = canvas.height > 1 and not look.line & _LOWER_LEFT
    if is_corner_free and not is_the_text:
        canvas.put(canvas.last_row, 0, _SMALL_DIGITS[look.cost], paint)


def _add_arrow(canvas: Canvas, arrow: str, text: str, paint: Style) -> str:
    """Draw the arrow on a row of its own, or else put it before the text. Return the text."""
    if not arrow:
        return text
    if not text:
        return arrow
    if canvas.height > 1:
        has_row_above = canvas.middle > 0
        row = canvas.middle - 1 if has_row_above else canvas.middle + 1
        canvas.put(row, canvas.centre, arrow, paint)
        return text
    has_room_beside = cell_len(text) + 1 < canvas.width
    return arrow + text if has_room_beside else text


def _draw_detail(canvas: Canvas, detail: str, paint: Style) -> None:
    room = canvas.width - 1
    if detail and canvas.height > 2 and len(detail) <= room:
        canvas.put_centred(canvas.middle + 1, detail, paint, room)


def _draw_badge(canvas: Canvas, look: Look, swatch: Swatch, text_width: int) -> None:
    """Colour a patch behind the text. It grows with the cell, whose own colour stays round it."""
    columns_per_side = (canvas.width - text_width) // 2
    if columns_per_side < _BADGE_BORDER:
        return
    padding_across = max(1, columns_per_side - _BADGE_BORDER)
    padding_down = max(0, canvas.middle - 1)
    if look.role is Role.HEAD:  # It stays small, so that the line to it can be seen.
        padding_across = min(padding_across, _HEAD_BADGE_PADDING)
        padding_down = 0
    start = canvas.centred_start(text_width)
    rows = range(canvas.middle - padding_down, canvas.middle + padding_down + 1)
    columns = range(start - padding_across, start + text_width + padding_across)
    canvas.fill(rows, columns, " ", style(swatch.badge, swatch.badge))


def _text_paint(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> Style:
    ink = swatch.ink
    behind = swatch.badge or swatch.fill
    may_stand_on_line = look.role in _ROLES_WITH_TEXT_ON_THE_LINE and not swatch.badge
    if may_stand_on_line and has_thick_line(canvas, look, swatch, palette):
        behind = palette.line(look.ink)
        ink = ink_on(behind)
    is_bold = look.role not in _ROLES_WITH_LIGHT_TEXT
    is_frontier_without_colour = palette.mono and look.role is Role.FRONTIER
    is_underlined = bool(look.mark) or look.cursor or is_frontier_without_colour
    return style(ink, behind, is_bold, is_underlined)
