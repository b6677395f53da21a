"""A scene as lines of coloured characters, with rulers."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.segment import Segment

from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.cells import draw_cell, style
from tui.drawing.colours import BLACK, ink_on
from tui.drawing.layout import Layout
from tui.drawing.overview import overview
from tui.drawing.palette import EXIT_GLYPHS, Palette

PaintedLine = list[Segment]
_NOTHING = Look(Role.OUTSIDE)


def _merged(segments: Iterable[Segment]) -> PaintedLine:
    runs = groupby(segments, key=lambda segment: id(segment.style))
    return [
        Segment("".join([each.text for each in run]), run[0].style) if run[1:] else run[0]
        for run in (list(group) for _, group in runs)
    ]


def _stacked(upper: Sequence[str], lower: Sequence[str]) -> PaintedLine:
    """Two rows of dots in one line of characters."""
    pairs = groupby(zip(upper, lower, strict=True))
    return [Segment("▀" * len(list(run)), style(*pair)) for pair, run in pairs]


class Painter:
    """A row that has not changed comes back as the very same lines, so it is easily skipped."""

    def __init__(self, layout: Layout, palette: Palette) -> None:
        self.layout, self.palette = layout, palette
        self._faint = style(palette.faint, palette.paper)
        self._wall = style(palette.colour("wall"), palette.paper)
        self._sign = style(ink_on(green := palette.colour("door")), green, bold=True)
        self._painted: dict[int, tuple[list[Look], list[PaintedLine]]] = {}
        self._dots: dict[Look, str] = {}
        self._lit = style(BLACK, palette.colour("amber"), bold=True)
        self._rulers: dict[int | None, PaintedLine] = {}
        """By the cursor's column. Its numbers are lit, as brackets get lost on a busy board."""
        self._above = self._exit_line("top")
        self._below = self._exit_line("bottom")

    def paint(self, scene: Scene) -> list[PaintedLine]:
        rows, columns = self.layout.rows, self.layout.columns.shown
        at = scene.focus[1] if scene.focus and scene.look(scene.focus).cursor else None
        if at not in self._rulers:
            self._rulers[at] = self._column_ruler(at)
        lines = [self._rulers[at], *self._above]
        if rows.shown.step > 1:
            dots = [
                *overview(scene, self.layout, self.palette),
                [self.palette.paper] * len(columns),
            ]
            for row, upper, lower in zip(rows.shown[::2], dots[::2], dots[1::2], strict=False):
                lines += self._with_margins(row, [_stacked(upper, lower)])
            return lines
        grid, together = scene.looks_in(rows.shown, columns), 1 if rows.size else 2
        grid.append([_NOTHING] * len(columns))
        for index, row in list(enumerate(rows.shown))[::together]:
            looks = grid[index] if rows.size else grid[index] + grid[index + 1]
            if row not in self._painted or self._painted[row][0] != looks:
                cells = self._cells(row, looks) if rows.size else [self._half_blocks(looks)]
                is_lit = bool(rows.size) and any(look.cursor for look in looks)
                self._painted[row] = looks, self._with_margins(row, cells, is_lit=is_lit)
            lines += self._painted[row][1]
        return lines + self._below

    def _cells(self, row: int, looks: list[Look]) -> list[PaintedLine]:
        columns, height = self.layout.columns, self.layout.rows.size_of(row)
        blocks = [
            draw_cell(look, columns.size_of(column), height, self.palette)
            for column, look in zip(columns.shown, looks, strict=True)
        ]
        # Textual's work grows with the number of segments, and neighbours often look alike.
        lines = ((segment for block in blocks for segment in block[y]) for y in range(height))
        return [_merged(line) for line in lines]

    def _half_blocks(self, looks: list[Look]) -> PaintedLine:
        for look in set(looks) - self._dots.keys():
            self._dots[look] = self.palette.dot(look)
        colours, half = [self._dots[look] for look in looks], len(looks) // 2
        return _stacked(colours[:half], colours[half:])

    def _with_margins(
        self, row: int, cells: list[PaintedLine], *, is_lit: bool = False
    ) -> list[PaintedLine]:
        """Add the row's number, and the wall with the exit if that is on the left or the right."""
        layout, lines = self.layout, []
        for y, line in enumerate(cells):
            is_middle = y == (len(cells) - 1) // 2
            number = str(row) if is_middle and 1 <= row <= layout.rows.last else ""
            text = f"{number} ".rjust(layout.left - layout.gutter("left"))
            ruler = self._ruler(text, text.index(number), len(number) if is_lit else 0)
            left, right = (self._beside(side, row, is_middle) for side in ("left", "right"))
            lines.append([*ruler, *left, *line, *right])
        return lines

    def _beside(self, side: str, row: int, is_middle: bool) -> PaintedLine:
        if not (width := self.layout.gutter(side)):
            return []
        if self.layout.exit != (side, row):
            return [Segment("▌".ljust(width) if side == "right" else "▐".rjust(width), self._wall)]
        arrow = EXIT_GLYPHS[side]
        sign = arrow if width == 1 else f"EXIT{arrow}" if side == "right" else f"{arrow}EXIT"
        return [Segment(sign, self._sign) if is_middle else Segment(" " * width, self._wall)]

    def _ruler(self, text: str, start: int, lit: int) -> PaintedLine:
        if not lit:
            return [Segment(text, self._faint)]
        parts = text[:start], text[start : start + lit], text[start + lit :]
        return list(map(Segment, parts, (self._faint, self._lit, self._faint)))

    def _column_ruler(self, cursor: int | None) -> PaintedLine:
        columns = self.layout.columns
        needed = len(str(min(columns.last, columns.shown[-1]))) + 1
        every = next(n for n in (1, 2, 5, 10) if n * columns.size >= needed)
        ruler, x, lit = "", self.layout.left, (0, 0)
        for column in columns.shown:
            size = columns.size_of(column)
            if 1 <= column <= columns.last and column // columns.shown.step % every == 0:
                start = x + max(0, (size - len(str(column))) // 2)
                if start + len(str(column)) <= self.layout.width:
                    ruler = ruler.ljust(start) + str(column)
                    lit = (start, len(str(column))) if column == cursor else lit
            x += size
        return self._ruler(ruler.ljust(self.layout.width), *lit)

    def _exit_line(self, side: str) -> list[PaintedLine]:
        layout, columns = self.layout, self.layout.columns
        if not layout.gutter(side):
            return []
        sign = EXIT_GLYPHS[side] + ("EXIT" if columns.size > 4 else "")
        wall = Segment(("▄" if side == "top" else "▀") * columns.size, self._wall)
        gap = Segment(sign.center(columns.size), self._sign)
        marks = (gap if layout.exit == (side, column) else wall for column in columns.shown)
        return [[Segment(" " * layout.left, self._wall), *marks]]
