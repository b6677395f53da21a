"""What is drawn round a board: the rulers, and the wall that has the exit in it."""

from rich.segment import Segment

from tui.drawing.colours import BLACK, ink_on
from tui.drawing.layout import EXIT_SIGN_WIDTH, Layout
from tui.drawing.palette import EXIT_GLYPHS, Palette
from tui.drawing.text import PaintedLine, style

_WALLS = {"left": "▐", "right": "▌", "top": "▄", "bottom": "▀"}
_RULER_INTERVALS = 1, 2, 5, 10


class Margins:
    """The margins of one layout. They light the cursor's numbers, as brackets are easy to miss."""

    def __init__(self, layout: Layout, palette: Palette) -> None:
        self._layout = layout
        green = palette.colour("door")
        self._faint = style(palette.faint, palette.paper)
        self._lit = style(BLACK, palette.colour("amber"), bold=True)
        self._wall = style(palette.colour("wall"), palette.paper)
        self._sign = style(ink_on(green), green, bold=True)
        self._column_rulers: dict[int | None, PaintedLine] = {}
        self._top_wall = self._wall_across("top")
        self._bottom_wall = self._wall_across("bottom")

    def above(self, cursor_column: int | None) -> list[PaintedLine]:
        """Return the lines above the board."""
        if not self._layout.has_rulers:
            return self._top_wall
        if cursor_column not in self._column_rulers:
            self._column_rulers[cursor_column] = self._column_ruler(cursor_column)
        return [self._column_rulers[cursor_column], *self._top_wall]

    def below(self) -> list[PaintedLine]:
        """Return the lines below the board."""
        return self._bottom_wall

    def around(
        self, row: int, lines: list[PaintedLine], *, has_cursor: bool = False
    ) -> list[PaintedLine]:
        """Return the lines of one row of the board, with their left and right margins added."""
        middle = (len(lines) - 1) // 2
        is_on_board = 1 <= row <= self._layout.rows.last
        framed = []
        for y, line in enumerate(lines):
            is_middle = y == middle
            number = str(row) if is_middle and is_on_board else ""
            ruler = self._row_ruler(number, is_lit=has_cursor)
            left = self._wall_beside("left", row, is_middle)
            right = self._wall_beside("right", row, is_middle)
            framed.append([*ruler, *left, *line, *right])
        return framed

    # Rulers.

    def _row_ruler(self, number: str, *, is_lit: bool) -> PaintedLine:
        if not self._layout.has_rulers:
            return []
        text = f"{number} ".rjust(self._layout.ruler_width)
        start = text.index(number)
        return self._ruler(text, range(start, start + len(number)) if is_lit else range(0))

    def _column_ruler(self, cursor_column: int | None) -> PaintedLine:
        columns = self._layout.columns
        width = self._layout.width
        interval = self._ruler_interval()
        text = ""
        lit = range(0)
        x = self._layout.left
        for column in columns.shown:
            size = columns.size_of(column)
            is_numbered = (column // columns.shown.step) % interval == 0
            if is_numbered and 1 <= column <= columns.last:
                number = str(column)
                start = x + max(0, (size - len(number)) // 2)
                stop = start + len(number)
                if stop <= width:
                    text = text.ljust(start) + number
                    if column == cursor_column:
                        lit = range(start, stop)
            x += size
        return self._ruler(text.ljust(width), lit)

    def _ruler_interval(self) -> int:
        """Return how many columns apart the numbers must be, to have gaps between them."""
        columns = self._layout.columns
        largest = min(columns.last, columns.shown[-1])
        needed = len(str(largest)) + 1
        return next(interval for interval in _RULER_INTERVALS if interval * columns.size >= needed)

    def _ruler(self, text: str, lit: range) -> PaintedLine:
        if not lit:
            return [Segment(text, self._faint)]
        return [
            Segment(text[: lit.start], self._faint),
            Segment(text[lit.start : lit.stop], self._lit),
            Segment(text[lit.stop :], self._faint),
        ]

    # The wall that has the exit.

    def _wall_beside(self, side: str, row: int, is_middle: bool) -> PaintedLine:
        """Return one line's piece of the wall on the left or the right, if that has the exit."""
        width = self._layout.gutter(side)
        if not width:
            return []
        if self._layout.exit != (side, row):
            wall = _WALLS[side].ljust(width) if side == "right" else _WALLS[side].rjust(width)
            return [Segment(wall, self._wall)]
        if not is_middle:
            return [Segment(" " * width, self._wall)]
        sign = EXIT_GLYPHS[side]
        if width >= EXIT_SIGN_WIDTH:
            sign = f"EXIT{sign}" if side == "right" else f"{sign}EXIT"
        return [Segment(sign, self._sign)]

    def _wall_across(self, side: str) -> list[PaintedLine]:
        """Return the line of the wall at the top or the bottom, if that has the exit."""
        layout = self._layout
        if not layout.gutter(side):
            return []
        size = layout.columns.size
        sign = EXIT_GLYPHS[side]
        if size >= EXIT_SIGN_WIDTH:
            sign += "EXIT"
        line = [Segment(" " * layout.left, self._wall)]
        for column in layout.columns.shown:
            if layout.exit == (side, column):
                line.append(Segment(sign.center(size), self._sign))
            else:
                line.append(Segment(_WALLS[side] * size, self._wall))
        return [line]
