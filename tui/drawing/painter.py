"""A scene as lines of coloured characters, with rulers."""

from itertools import groupby

from rich.segment import Segment

from core.scene import Look, Role, Scene
from tui.drawing.cells import draw_cell, style
from tui.drawing.layout import Layout
from tui.drawing.palette import EXIT_GLYPHS, RED, Palette

PaintedLine = list[Segment]
_NOTHING = Look(Role.OUTSIDE)


class Painter:
    """A row that has not changed comes back as the very same lines, so it is easily skipped."""

    def __init__(self, layout: Layout, palette: Palette) -> None:
        self.layout, self.palette = layout, palette
        self._faint = style(palette.faint, palette.paper)
        self._arrow = style(RED, palette.paper, bold=True)
        self._painted: dict[int, tuple[list[Look], list[PaintedLine]]] = {}
        self._dots: dict[Look, str] = {}
        self._above = [self._column_ruler(), *self._exit_line("top")]
        self._below = self._exit_line("bottom")

    def paint(self, scene: Scene) -> list[PaintedLine]:
        rows, columns = self.layout.rows, self.layout.columns.shown
        lines = list(self._above)
        for row in rows.shown if rows.size else rows.shown[::2]:
            looks = [scene.look((row, column)) for column in columns]
            if not rows.size:
                has_row_below = row + 1 in rows.shown
                looks += [scene.look((row + 1, c)) if has_row_below else _NOTHING for c in columns]
            if row not in self._painted or self._painted[row][0] != looks:
                cells = self._cells(row, looks) if rows.size else [self._half_blocks(looks)]
                self._painted[row] = looks, self._with_margins(row, cells)
            lines += self._painted[row][1]
        return lines + self._below

    def _cells(self, row: int, looks: list[Look]) -> list[PaintedLine]:
        columns, height = self.layout.columns, self.layout.rows.size_of(row)
        blocks = [
            draw_cell(look, columns.size_of(column), height, self.palette)
            for column, look in zip(columns.shown, looks, strict=True)
        ]
        return [[segment for block in blocks for segment in block[y]] for y in range(height)]

    def _half_blocks(self, looks: list[Look]) -> PaintedLine:
        for look in set(looks) - self._dots.keys():
            self._dots[look] = self.palette.dot(look._replace(dark=True))  # a checker would dazzle
        colours, half = [self._dots[look] for look in looks], len(looks) // 2
        return [
            Segment("▀" * len(list(run)), style(*pair))
            for pair, run in groupby(zip(colours[:half], colours[half:], strict=True))
        ]

    def _with_margins(self, row: int, cells: list[PaintedLine]) -> list[PaintedLine]:
        """Add the row's number, and the exit's arrow if it is in this row."""
        layout, lines = self.layout, []
        for y, line in enumerate(cells):
            beside = row if y == (len(cells) - 1) // 2 else -1  # only the middle line has them
            number = str(row) if 1 <= beside <= layout.rows.last else ""
            left = Segment(self._exit_glyph("left", beside), self._arrow)
            lines.append([Segment(number.rjust(layout.left - 1), self._faint), left, *line])
            if layout.gutter("right"):
                lines[-1].append(Segment(self._exit_glyph("right", beside), self._arrow))
        return lines

    def _exit_glyph(self, side: str, lane: int) -> str:
        return EXIT_GLYPHS[side] if self.layout.exit == (side, lane) else " "

    def _column_ruler(self) -> PaintedLine:
        columns = self.layout.columns
        needed = len(str(min(columns.last, columns.shown[-1]))) + 1
        every = next(n for n in (1, 2, 5, 10) if n * columns.size >= needed)
        ruler, x = "", self.layout.left
        for column in columns.shown:
            size = columns.size_of(column)
            if 1 <= column <= columns.last and column % every == 0:
                start = x + max(0, (size - len(str(column))) // 2)
                if start + len(str(column)) <= self.layout.width:
                    ruler = ruler.ljust(start) + str(column)
            x += size
        return [Segment(ruler.ljust(self.layout.width), self._faint)]

    def _exit_line(self, side: str) -> list[PaintedLine]:
        layout, columns = self.layout, self.layout.columns
        if not layout.gutter(side):
            return []
        marks = (self._exit_glyph(side, c).center(columns.size - 1) + " " for c in columns.shown)
        return [[Segment(" " * layout.left + "".join(marks), self._arrow)]]
