"""One cell as a small block of characters."""

from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from core.scene import DOWN, LEFT, RIGHT, UP, Look, Mark, Role
from tui.drawing.palette import AMBER, BLACK, BLOCKS, Palette, blend
from tui.printable import one_line

CellLines = tuple[tuple[Segment, ...], ...]
_JOINTS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
"""Indexed by the bit mask of the sides through which a line leaves the cell."""
_TEXTURES = {Role.WALL: "▒", Role.TARGET: "░", Role.OBSTACLE: "×", Role.VANISHING: "·"}
_VISITS = " ·∙:∷≡"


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
    fill, ink, text = palette.swatch(look)
    texture = _TEXTURES.get(look.role, " ") if palette.mono else " "
    canvas = _Canvas(width, height, texture, style(ink, fill))
    is_block = look.role in BLOCKS
    room = _leave_gaps(canvas, look, palette) if is_block else width
    if look.line:
        _draw_line(canvas, look, palette, room if is_block else 0)
    elif not text and look.role is not Role.WALL:
        speck = _VISITS[look.tone or look.dark or look.role is Role.LANE]
        paint = style(blend(fill, ink, 1 if look.tone else 0.3), fill)
        canvas.put(canvas.middle, canvas.centre, speck, paint)
    start, end = _draw_label(canvas, look, palette, min(room, width - is_block))
    if look.cursor:
        paint = style(BLACK, AMBER, bold=True)
        if start > 0:
            canvas.put(canvas.middle, 0, "[", paint)
        if end < width:
            canvas.put(canvas.middle, max(end, room - 1), "]", paint)
    return canvas.lines()


def _leave_gaps(canvas: _Canvas, look: Look, palette: Palette) -> int:
    """Show floor right of and below a piece, unless it extends there. Returns its width."""
    floor, room = palette.floor(look), canvas.width - (not look.joins & RIGHT)
    if canvas.height > 1 and not look.joins & DOWN:
        canvas.put(-1, 0, "▀" * room, style(palette.swatch(look).fill, floor))
    for row in range(canvas.height):
        canvas.put(row, room, " " * (canvas.width - room), style(floor, floor))
    return room


def _draw_line(canvas: _Canvas, look: Look, palette: Palette, covered: int) -> None:
    """`covered` is the width of a piece that hides the line's end."""
    ink, middle, centre = palette.line(look.ink), canvas.middle, canvas.centre
    if covered:
        if look.line & RIGHT and covered < canvas.width:
            canvas.put(middle, covered, "━", style(ink, palette.floor(look), bold=True))
        return
    fill, own_ink, text = palette.swatch(look)
    paint = style(own_ink if text else ink, fill, bold=True)
    for row in range(canvas.height):
        if look.line & (UP if row < middle else DOWN):
            canvas.put(row, centre, "┃", paint)
    for column in range(canvas.width):
        if look.line & (LEFT if column < centre else RIGHT):
            canvas.put(middle, column, "━", paint)
    canvas.put(middle, centre, _JOINTS[look.line], paint)


def _draw_label(canvas: _Canvas, look: Look, palette: Palette, room: int) -> tuple[int, int]:
    """Returns the columns where it starts and ends."""
    fill, ink, text = palette.swatch(look)
    if not (text := one_line(text)):
        return canvas.width, 0
    if look.mark and look.role in (Role.CAR, Role.TARGET):
        fill, ink = palette.chip(look.mark)
    if look.mark is Mark.BLOCKER and cell_len(text) < room:
        text += "!"
    if cell_len(text) > room:
        text = set_cell_size(text, room - 1) + "…" if look.role in BLOCKS else "∙"
    start = max(0, min(canvas.centre - (cell_len(text) - 1) // 2, room - cell_len(text)))
    bold = look.role not in (Role.CLOSED, Role.FRONTIER)
    underline = bool(look.mark) or look.cursor
    canvas.put(canvas.middle, start, text, style(ink, fill, bold, underline))
    return start, start + cell_len(text)
