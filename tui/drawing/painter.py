"""Painting a scene as lines of coloured characters."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment

from puzzles.shared.display.scene import Look, Role, Scene
from tui.drawing.canvas import SMALL_CELL_HEIGHT
from tui.drawing.cells import draw_cell
from tui.drawing.layout import Layout
from tui.drawing.margins import Margins
from tui.drawing.overview import overview
from tui.drawing.palette import Palette
from tui.drawing.text import PaintedLine, style

_OUTSIDE = Look(Role.OUTSIDE)


class _PaintedRow(NamedTuple):
    looks: list[Look]
    lines: list[PaintedLine]


class Painter:
    """A painter paints frame after frame with one layout and one palette.

    A row that has not changed comes back as the very same lines, so that a widget can skip it.
    """

    def __init__(self, layout: Layout, palette: Palette) -> None:
        self.layout = layout
        self.palette = palette
        self._margins = Margins(layout, palette)
        self._cell_widths = [layout.columns.size_of(column) for column in layout.columns.shown]
        self._painted: dict[int, _PaintedRow] = {}
        self._dot_colours: dict[Look, str] = {}

    def paint(self, scene: Scene) -> list[PaintedLine]:
        """Return the lines of a whole frame, with its margins."""
        above = self._margins.above(_cursor_column(scene))
        if self.layout.rows.shown.step > 1:
            return above + self._paint_overview(scene)
        board = self._paint_dots(scene) if self.layout.rows.has_dots else self._paint_cells(scene)
        return above + board + self._margins.below()

    def _paint_cells(self, scene: Scene) -> list[PaintedLine]:
        """Paint each cell as a block of characters."""
        rows = self.layout.rows.shown
        grid = scene.looks_in(rows, self.layout.columns.shown)
        # The ring is one line high, so a band in it would touch tiles that have no gap above them.
        has_bands = self.layout.rows.size > (SMALL_CELL_HEIGHT if scene.ring else 1)
        lines = []
        for row, looks in zip(rows, grid, strict=True):
            if self._has_changed(row, looks):
                has_cursor = any(look.cursor for look in looks)
                cells = self._row_of_cells(row, looks, has_bands)
                framed = self._margins.around(row, cells, has_cursor=has_cursor)
                self._painted[row] = _PaintedRow(looks, framed)
            lines += self._painted[row].lines
        return lines

    def _paint_dots(self, scene: Scene) -> list[PaintedLine]:
        """Paint each cell as half a character, so that two rows share a line."""
        rows = self.layout.rows.shown
        columns = self.layout.columns.shown
        grid = scene.looks_in(rows, columns)
        grid.append([_OUTSIDE] * len(columns))  # The last row may have no other under it.
        lines = []
        for row, upper, lower in zip(rows[::2], grid[::2], grid[1::2], strict=False):
            looks = upper + lower
            if self._has_changed(row, looks):
                line = stacked(self._colours_of(upper), self._colours_of(lower))
                self._painted[row] = _PaintedRow(looks, self._margins.around(row, [line]))
            lines += self._painted[row].lines
        return lines

    def _paint_overview(self, scene: Scene) -> list[PaintedLine]:
        """Paint a square of cells as half a character."""
        rows = self.layout.rows.shown
        dots = overview(scene, self.layout, self.palette)
        dots.append([self.palette.paper] * len(self.layout.columns.shown))
        lines = []
        for row, upper, lower in zip(rows[::2], dots[::2], dots[1::2], strict=False):
            lines += self._margins.around(row, [stacked(upper, lower)])
        return lines

    def _has_changed(self, row: int, looks: list[Look]) -> bool:
        return row not in self._painted or self._painted[row].looks != looks

    def _row_of_cells(self, row: int, looks: list[Look], has_bands: bool) -> list[PaintedLine]:
        height = self.layout.rows.size_of(row)
        blocks = [
            draw_cell(look, width, height, self.palette, has_bands)
            for look, width in zip(looks, self._cell_widths, strict=True)
        ]
        lines = []
        for y in range(height):
            lines.append(_merged([segment for block in blocks for segment in block[y]]))
        return lines

    def _colours_of(self, looks: list[Look]) -> list[str]:
        known = self._dot_colours
        for look in set(looks).difference(known):
            known[look] = self.palette.dot(look)
        return [known[look] for look in looks]


def _cursor_column(scene: Scene) -> int | None:
    if scene.focus and scene.look(scene.focus).cursor:
        return scene.focus[1]
    return None


def _merged(segments: Iterable[Segment]) -> PaintedLine:
    """Join the neighbours that share a style, as Textual's work grows with their number."""
    merged = []
    for _, group in groupby(segments, key=lambda segment: id(segment.style)):
        run = list(group)
        if len(run) == 1:
            merged.append(run[0])
        else:
            merged.append(Segment("".join([segment.text for segment in run]), run[0].style))
    return merged


def stacked(upper: Sequence[str], lower: Sequence[str]) -> PaintedLine:
    """Return one line of characters that shows two rows of coloured dots."""
    runs = groupby(zip(upper, lower, strict=True))
    return [Segment("▀" * len(list(run)), style(*colours)) for colours, run in runs]
