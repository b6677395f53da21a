"""One cell as a small block of characters."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from core.board import Cell
from puzzles.shared.display.scene import CORNERS, DOWN, LEFT, RIGHT, UP, Ink, Look, Role
from tui.drawing.colours import BLACK, ink_on
from tui.drawing.palette import BLOCKS, Palette, Swatch
from tui.printable import one_line

CellLines = tuple[tuple[Segment, ...], ...]
_JOINTS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
"""Indexed by the bit mask of the sides through which a line leaves the cell."""
_SMALL_DIGITS = "₀₁₂₃₄₅₆₇₈₉"
_STRAIGHT = UP | RIGHT | DOWN | LEFT
_TEXTURES = {Role.WALL: "▓", Role.TARGET: "░", Role.OBSTACLE: "×", Role.VANISHING: "·"}
THICK = 7, 3
"""From this width and height up, a line is drawn in solid blocks."""


@lru_cache(maxsize=4096)
def style(ink: str, fill: str, bold: bool = False, underline: bool = False) -> Style:
    return Style(color=ink, bgcolor=fill, bold=bold or None, underline=underline or None)


def clipped(text: str, width: int) -> str:
    text = one_line(text[: 4 * max(0, width)])
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


class _Canvas:
    def __init__(self, width: int, height: int, texture: str, ground: Style) -> None:
        self.width, self.height = width, height
        self.middle, self.centre = (height - 1) // 2, (width - 1) // 2
        self.spots = [[(texture, ground)] * width for _ in range(height)]

    def put(self, row: int, column: int, text: str, paint: Style) -> None:
        """Wide text goes in its first spot, and leaves the others empty."""
        size = cell_len(text)
        if size:
            self.spots[row][column : column + size] = [(text, paint)] + [("", paint)] * (size - 1)

    def fill(self, rows: range, columns: range, character: str, paint: Style) -> None:
        for row in rows:
            for column in columns:
                self.spots[row][column] = character, paint

    def put_centred(self, row: int, text: str, paint: Style, room: int) -> range:
        """Within the first `room` columns. Returns the columns that it takes."""
        size = cell_len(text)
        start = max(0, min(self.centre - (size - 1) // 2, room - size))
        self.put(row, start, text, paint)
        return range(start, start + size)

    def lines(self) -> CellLines:
        return tuple(
            tuple(
                Segment("".join(text for text, _ in run), paint)
                for paint, run in groupby(row, key=lambda spot: spot[1])
            )
            for row in self.spots
        )


@lru_cache(maxsize=16384)
def draw_cell(look: Look, width: int, height: int, palette: Palette) -> CellLines:
    swatch = palette.swatch(look)
    texture = _TEXTURES.get(look.role, " ") if palette.mono and not look.is_outline else " "
    if look.role is Role.WALL and not palette.mono:
        texture = "╳" if height == 1 and width < 3 else "╱"
    canvas = _Canvas(width, height, texture, style(swatch.ink, swatch.fill))
    if look.is_outline:
        taken = _draw_outline(canvas, look, swatch)
    elif look.role in BLOCKS:
        taken = _draw_piece(canvas, look, swatch, palette)
    else:
        taken = _draw_floor(canvas, look, swatch, palette)
    if any(look.tolls):
        _draw_gates(canvas, look, swatch, palette, taken)
    if look.cursor:
        paint = style(BLACK, palette.colour("amber"), bold=True)
        last = width - 1 - (look.role in BLOCKS and not look.joins & RIGHT)
        if not taken or taken.start > 0:
            canvas.put(canvas.middle, 0, "[", paint)
        if taken.stop < width:
            canvas.put(canvas.middle, max(taken.stop, last), "]", paint)
    return canvas.lines()


def _draw_piece(canvas: _Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    """A tile or a car. Floor shows right of it and below, unless it extends there."""
    floor, room = palette.floor(look), canvas.width - (not look.joins & RIGHT)
    if canvas.height > 1 and not look.joins & DOWN:
        canvas.put(-1, 0, "▀" * room, style(swatch.fill, floor))
    canvas.fill(range(canvas.height), range(room, canvas.width), " ", style(floor, floor))
    if look.line & RIGHT and room < canvas.width:
        canvas.put(canvas.middle, room, "━", style(palette.line(look.ink), floor, bold=True))

    text, room = one_line(swatch.text), min(room, canvas.width - 1)
    paint = style(
        swatch.ink, swatch.badge or swatch.fill, not look.is_dim, bool(look.mark) or look.cursor
    )
    if cell_len(text) > room:
        text = clipped(look.label, room)
    elif swatch.symbol and canvas.middle > 0:
        canvas.put_centred(canvas.middle - 1, swatch.symbol, style(swatch.ink, swatch.fill), room)
    elif swatch.symbol and cell_len(text) + look.cursor < room:  # the cursor needs both brackets
        text = swatch.symbol + text
    elif swatch.badge and cell_len(text) + 4 <= room:
        text = f" {text} "
    return canvas.put_centred(canvas.middle, text, paint, room)


def _draw_outline(canvas: _Canvas, look: Look, swatch: Swatch) -> range:
    """A car that is not really there: dashes round the sides on which it ends."""
    paint, joins = style(swatch.ink, swatch.fill, bold=True), look.joins
    right, bottom = canvas.width - 1 - (not joins & RIGHT), canvas.height - 1
    ends = (LEFT, 0, ("┏", "┗", "[")), (RIGHT, right, ("┓", "┛", "]"))
    for side, row in ((UP, 0), (DOWN, bottom)) if bottom else ():
        if not joins & side:
            canvas.fill(range(row, row + 1), range(right + 1), "╍", paint)
    for side, column, (upper, lower, bracket) in ends:
        if not joins & side:
            canvas.fill(
                range(canvas.height), range(column, column + 1), "╏" if bottom else bracket, paint
            )
            if bottom and not joins & UP:
                canvas.put(0, column, upper, paint)
            if bottom and not joins & DOWN:
                canvas.put(bottom, column, lower, paint)
    room = canvas.width - 1
    return canvas.put_centred(canvas.middle, clipped(swatch.text, room), paint, room)


def _draw_floor(canvas: _Canvas, look: Look, swatch: Swatch, palette: Palette) -> range:
    if look.role is Role.WALL:
        return range(0)
    text, width, middle = one_line(swatch.text), canvas.width, canvas.middle
    behind = swatch.badge or swatch.fill
    ink = swatch.ink
    if look.line:
        is_thick = _draw_line(canvas, look, swatch, palette)
        if look.role is Role.VISITED and not look.label:
            text = ""
        if is_thick and not swatch.badge and look.role in (Role.FLOOR, Role.VISITED, Role.CLOSED):
            ink = ink_on(behind := palette.line(look.ink))
    elif not text and not look.arrow and look.role is Role.FLOOR and not look.square:
        canvas.put(middle, canvas.centre, "·", style(palette.speck, swatch.fill))
    if cell_len(text) >= width:
        text = text.partition(".")[0]
    if cell_len(text) >= width > 1:  # with no gap after it, it would run into the next cell's
        text = ""
    plain = style(swatch.ink if not swatch.badge else palette.text, swatch.fill)
    if (
        look.cost > 1
        and (look.label or swatch.text != str(look.cost))
        and canvas.height > 1
        and not look.line & CORNERS[1, -1]
    ):
        canvas.put(-1, 0, _SMALL_DIGITS[look.cost], plain)
    if look.arrow and not look.line:
        if canvas.height > 1 and text:
            canvas.put(middle - 1 if middle else 1, canvas.centre, look.arrow, plain)
        elif cell_len(text) + 1 < width or not text:
            text = look.arrow + text
    if look.detail and not look.line and canvas.height > 2 and len(look.detail) < width:
        canvas.put_centred(middle + 1, look.detail, plain, width - 1)
    if swatch.badge and text and width >= cell_len(text) + 4:
        _draw_badge(canvas, swatch, cell_len(text), is_large=look.role is not Role.HEAD)
    bold = look.role not in (Role.CLOSED, Role.FRONTIER)
    paint = style(
        ink,
        behind,
        bold,
        bool(look.mark) or look.cursor or (palette.mono and look.role is Role.FRONTIER),
    )
    return canvas.put_centred(middle, text, paint, max(1, width - 1)) if text else range(0)


def _draw_badge(canvas: _Canvas, swatch: Swatch, size: int, *, is_large: bool) -> None:
    """Larger in a larger cell, but always with the cell's own colour all round it."""
    reach_across, reach_down = max(1, (canvas.width - size) // 2 - 2), max(0, canvas.middle - 1)
    if not is_large:
        reach_across, reach_down = min(reach_across, 2), 0
    start = canvas.centre - (size - 1) // 2
    rows = range(canvas.middle - reach_down, canvas.middle + reach_down + 1)
    columns = range(start - reach_across, start + size + reach_across)
    canvas.fill(rows, columns, " ", style(swatch.badge, swatch.badge))


def _draw_line(canvas: _Canvas, look: Look, swatch: Swatch, palette: Palette) -> bool:
    """Returns whether it is thick."""
    middle, centre, sides = canvas.middle, canvas.centre, look.line & _STRAIGHT
    is_bright = look.role is not Role.CLOSED or look.ink is Ink.FOUND
    is_bright &= swatch.fill != palette.floor(look)
    ink = swatch.ink if is_bright else palette.line(look.ink)
    rows = range(0 if sides & UP else middle, canvas.height if sides & DOWN else middle + 1)
    is_thick = (
        canvas.width >= THICK[0] and canvas.height >= THICK[1] and not (palette.mono or is_bright)
    ) and sides == look.line
    last = centre + is_thick
    columns = range(0 if sides & LEFT else centre, canvas.width if sides & RIGHT else last + 1)
    paint = style(ink, ink if is_thick else swatch.fill, bold=True)
    canvas.fill(rows, range(centre, last + 1), "┃", paint)
    canvas.fill(range(middle, middle + 1), columns, "━", paint)
    canvas.put(middle, centre, _JOINTS[sides], paint)
    for direction, corner in CORNERS.items():
        if look.line & corner:
            _draw_diagonal(canvas, direction, paint, is_alone=not sides)
    return is_thick


def _draw_diagonal(canvas: _Canvas, direction: Cell, paint: Style, *, is_alone: bool) -> None:
    """From the middle to a corner, with one stroke in each row on the way."""
    down, across = direction
    stroke = "╲" if down == across else "╱"
    rows = canvas.height - 1 - canvas.middle if down > 0 else canvas.middle
    columns = canvas.width - 1 - canvas.centre if across > 0 else canvas.centre
    for step in range(1, rows + 1) if rows else (0,):
        reach = round(columns * step / (rows + 0.3)) if rows else columns
        canvas.put(canvas.middle + down * step, canvas.centre + across * reach, stroke, paint)
    if is_alone:
        canvas.put(canvas.middle, canvas.centre, "•", paint)


def _draw_gates(
    canvas: _Canvas, look: Look, swatch: Swatch, palette: Palette, taken: range
) -> None:
    """A bar across the right side or the bottom of the cell, with the toll on it."""
    (right, below), colour = look.tolls, palette.colour("gate")
    bar, sign = style(colour, swatch.fill, bold=True), style(ink_on(colour), colour, bold=True)
    last_row, last_column = canvas.height - 1, canvas.width - 1
    if below and last_row:
        canvas.fill(range(last_row, canvas.height), range(canvas.width), "▂", bar)
        canvas.put_centred(last_row, clipped(str(below), last_column), sign, last_column)
    elif below and (not taken or taken.start > 0):
        canvas.put(0, 0, str(below) if below < 10 else "+", sign + Style(underline=True))
    if right:
        canvas.fill(range(canvas.height), range(last_column, canvas.width), "▐", bar)
        text = str(right) if len(str(right)) <= max(1, canvas.width - max(1, taken.stop)) else "+"
        canvas.put(canvas.middle, canvas.width - len(text), text, sign)
