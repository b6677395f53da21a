"""What is drawn round a board: the rulers, and the frame of a board that has an exit."""

from rich.segment import Segment

from tui.drawing.layout import EXIT_SIGN_WIDTH, FRAME, Layout
from tui.drawing.palette import EXIT_GLYPHS, Palette
from tui.drawing.text import PaintedLine, style

_RULER_INTERVALS = 1, 2, 5, 10


class Margins:
    """The margins of one layout. They light the cursor's numbers, to lead the eye to it."""

    def __init__(self, layout: Layout, palette: Palette) -> None:
        self._layout = layout
        wall = palette.colour("wall")
        floor = palette.colour("floor")
        self._faint = style(palette.faint, palette.paper)
        self._lit = style(palette.text, palette.paper, bold=True, underline=True)
        self._wall = style(wall, palette.paper)
        self._wall_by_floor = style(wall, floor)
        self._sign = style(palette.colour("door"), palette.paper, bold=True)
        self._sign_on_floor = style(palette.colour("door"), floor, bold=True)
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
        middle = len(lines) // 2 if self._layout.exit else (len(lines) - 1) // 2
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

    # The frame.

    def _wall_beside(self, side: str, row: int, is_middle: bool) -> PaintedLine:
        """Return one line's piece of the frame on the left or the right, with its sign."""
        width = self._layout.gutter(side)
        if not width:
            return []
        is_exit = self._layout.exit == (side, row)
        has_room_for_word = width > FRAME[side]
        wall = Segment(" " if is_exit else "█", self._wall_by_floor)
        sign = ""
        if is_exit and is_middle and has_room_for_word:
            arrow = EXIT_GLYPHS[side]
            sign = f" EXIT {arrow}" if side == "right" else f"{arrow} EXIT "
        elif is_exit and is_middle:
            wall = Segment(EXIT_GLYPHS[side], self._sign_on_floor)
        outside = Segment(sign.ljust(width - FRAME[side]), self._sign)
        if side == "right":
            return [wall, outside]
        return [outside, wall, Segment(" ", self._wall_by_floor)]

    def _wall_across(self, side: str) -> list[PaintedLine]:
        """Return the line of the frame at the top or the bottom, with its sign."""
        layout = self._layout
        if not layout.gutter(side):
            return []
        size = layout.columns.size
        # Tall cars leave a gap above them, so the floor shows only inside the bottom wall.
        paint = self._wall if side == "top" else self._wall_by_floor
        corner = Segment("▄" if side == "top" else "█", paint)
        sign = EXIT_GLYPHS[side]
        if size >= EXIT_SIGN_WIDTH:
            sign = f"EXIT {sign}"
        line = [Segment(" " * (layout.left - FRAME["left"]), self._wall), corner]
        line.append(Segment("▄", paint))
        for column in layout.columns.shown:
            if layout.exit == (side, column):
                line.append(Segment(sign.center(size - 1), self._sign_on_floor))
                line.append(Segment("▄", paint))
            else:
                line.append(Segment("▄" * size, paint))
        beyond = layout.gutter("right") - FRAME["right"]
        return [[*line, corner, Segment(" " * beyond, self._wall)]]
