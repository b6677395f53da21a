"""Drawing a cell that has no piece on it.

Its text is in the centre. Where there is room, an arrow to its parent goes above that, a detail
below it, and the cost of entering the cell in the lower left corner.
"""

from rich.cells import cell_len

from puzzles.shared.display.scene import DIAGONALS, Look, Role, Square
from tui.drawing.canvas import NO_COLUMNS, Canvas
from tui.drawing.colours import ink_on
from tui.drawing.palette import Palette, Swatch
from tui.drawing.text import clipped, style
from tui.printable import one_line

_SMALL_DIGITS = "₀₁₂₃₄₅₆₇₈₉"
_COLUMNS_FOR_COST = 2
"""The small digit needs a gap after it, or it would read as part of the detail."""
_LOWER_LEFT = DIAGONALS[1, -1]
_BADGE_BORDER = 0.18
"""A badge leaves about this share of the cell's side free, all round it."""
_TIP_SIDE = 4
_ROOM_FOR_PADDING = 4
"""A number on a stroke gets a space at each side if there are this many columns to spare."""
_FILL_SHARE_OF_NOTES = 0.45
_SEARCHED_ROLES = Role.CLOSED, Role.FRONTIER


def draw_floor(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    """Draw what stands on the cell and on its line, and return the columns of its text."""
    text = _text_that_fits(look, swatch, canvas.width)
    if palette.mono and swatch.badge:
        text = text or "●"  # Plain text has no badge to show.
    would_hide_line = palette.mono and canvas.is_small and look.line
    if swatch.badge and not would_hide_line:
        _draw_badge(canvas, look, swatch.badge, cell_len(text))
    _draw_notes(canvas, look, swatch, palette)
    if text:
        return _draw_text(canvas, look, text, swatch, palette)
    if _needs_speck(look, palette):
        canvas.put(canvas.middle, canvas.centre, "·", style(palette.speck, swatch.fill))
    return NO_COLUMNS


def _text_that_fits(look: Look, swatch: Swatch, width: int) -> str:
    """Return the cell's text, short enough to leave a gap before the next cell's."""
    if look.line and look.role is Role.FLOOR and not look.label:
        return ""  # The digit of its cost would break the line.
    room = max(1, width - 1)
    if room == 1 and look.role is Role.CLOSED:
        return ""  # Few numbers would fit, and the rest would be a field of ellipses.
    text = one_line(swatch.text)
    if cell_len(text) <= room:
        return text
    if text.replace(".", "", 1).isdecimal():
        return _short_number(text, room)
    return text[0] if cell_len(text[0]) == room else clipped(text, room)


def _short_number(number: str, room: int) -> str:
    """Drop a number's decimals and, if that is not enough, put an ellipsis for its first digits."""
    whole_part, _, _ = number.partition(".")
    if len(whole_part) <= room:
        return whole_part
    return "…" + whole_part[len(whole_part) - room + 1 :]


def _needs_speck(look: Look, palette: Palette) -> bool:
    """Return whether nothing else would show that there is a cell here, or that it is dark."""
    if look.role is not Role.FLOOR or look.line or look.dashes or palette.has_shades:
        return False
    return look.square is Square.NONE or (palette.mono and look.square is Square.DARK)


def _draw_badge(canvas: Canvas, look: Look, colour: str, text_width: int) -> None:
    """Paint a patch behind the text. It fills a small cell, unless something else must show."""
    dots_down = 2 * canvas.height
    if look.role is Role.HEAD and not look.label and not canvas.is_small:
        # A probe's tip stays small, or it would be taken for a tile.
        side = _TIP_SIDE if canvas.width >= 2 * _TIP_SIDE else _TIP_SIDE // 2
        top = 2 * canvas.middle + 1 - side // 2
        left = canvas.centred_start(side)
        canvas.paint(range(top, top + side), range(left, left + side), colour)
    elif not canvas.is_small:
        down = round(_BADGE_BORDER * dots_down)
        across = round(_BADGE_BORDER * canvas.width)
        canvas.paint(range(down, dots_down - down), range(across, canvas.width - across), colour)
    elif not look.square:
        canvas.paint(range(dots_down), range(canvas.width), colour)
    else:
        start = min(1, canvas.centred_start(text_width))
        canvas.paint(range(3), range(start, canvas.width - 1), colour)


def _draw_text(canvas: Canvas, look: Look, text: str, swatch: Swatch, palette: Palette) -> range:
    """Write the text on whatever is painted in the centre: the ground, a badge or a band."""
    behind = swatch.badge or canvas.colour_at(canvas.middle, canvas.centre)
    is_on_band = not swatch.badge and behind != swatch.fill
    ink = ink_on(behind) if is_on_band else swatch.ink
    is_on_stroke = look.line and not (is_on_band or swatch.badge)
    if is_on_stroke and canvas.width - cell_len(text) >= _ROOM_FOR_PADDING:
        text = f" {text} "
    is_bold = is_on_band or look.role not in _SEARCHED_ROLES
    is_frontier_without_colour = palette.mono and look.role is Role.FRONTIER
    is_underlined = bool(look.mark) or is_frontier_without_colour
    paint = style(ink, behind, is_bold, is_underlined)
    return canvas.put_centred(canvas.middle, text, paint, room=max(1, canvas.width - 1))


def _draw_notes(canvas: Canvas, look: Look, swatch: Swatch, palette: Palette) -> None:
    """Draw the small print, faintly, where it has a line to itself."""
    if canvas.height == 1 or swatch.badge:
        return
    faint = palette.mixed(swatch.ink, swatch.fill, _FILL_SHARE_OF_NOTES)
    is_cost_the_text = not (look.label or look.line) and swatch.text == str(look.cost)
    shows_cost = look.cost > 1 and not is_cost_the_text and not look.line & _LOWER_LEFT
    if shows_cost:
        behind = canvas.colour_at(canvas.last_row, 0)
        ink = faint if behind == swatch.fill else ink_on(behind)
        canvas.put(canvas.last_row, 0, _SMALL_DIGITS[look.cost], style(ink, behind))
    if canvas.is_small or look.line or look.dashes or not look.label:
        return
    paint = style(faint, swatch.fill)
    room = canvas.width - 1
    canvas.put_centred(canvas.middle - 1, look.arrow, paint, room)
    row = canvas.middle + 1
    start = canvas.centred_start(len(look.detail))
    if shows_cost and row == canvas.last_row and start < _COLUMNS_FOR_COST:
        if _COLUMNS_FOR_COST + len(look.detail) <= room:
            canvas.put(row, _COLUMNS_FOR_COST, look.detail, paint)
    elif len(look.detail) <= room:
        canvas.put_centred(row, look.detail, paint, room)
