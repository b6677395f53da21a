"""A board on the screen, repainted a changed line at a time."""

from dataclasses import dataclass, replace

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from core.board import Cell, moved_within
from core.scene import Scene
from tui.drawing.cells import style
from tui.drawing.layout import fit
from tui.drawing.painter import Line, Painter
from tui.drawing.palette import Palette


class Grid(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        """A click, or a drag from one cell to another."""

        origin: Cell
        cell: Cell

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.painter: Painter | None = None
        self._lines: list[Line] = []
        self._corner = Offset()
        self._pressed: Cell | None = None
        self._panned: tuple[Cell | None, Cell] | None = None
        """The scene's focus when the wheel was turned, and the cell that it turned to."""

    def show(self, scene: Scene, palette: Palette) -> None:
        self.scene, (width, height) = scene, self.size
        if self._panned and self._panned[0] == scene.focus:
            scene = replace(scene, focus=self._panned[1])
        before = self.painter.layout if self.painter else None
        layout = fit(scene, width, height, dots=not palette.mono, before=before)
        corner = Offset(max(0, (width - layout.width) // 2), max(0, (height - layout.height) // 2))
        if not self.painter or (before, self.painter.palette, self._corner) != (
            layout,
            palette,
            corner,
        ):
            self.painter, self._corner = Painter(layout, palette), corner
            self.refresh()
        old, self._lines = self._lines, self.painter.paint(scene)
        changed = (y for y, (a, b) in enumerate(zip(old, self._lines, strict=False)) if a is not b)
        if regions := [Region(0, corner.y + y, width, 1) for y in changed]:
            self.refresh(*regions)

    def on_resize(self) -> None:
        if self.scene and self.painter:
            self.show(self.scene, self.painter.palette)

    def render_line(self, y: int) -> Strip:
        if not self.painter:
            return Strip.blank(self.size.width, self.rich_style)
        paper = style(self.painter.palette.text, self.painter.palette.paper)
        y -= self._corner.y
        line = self._lines[y] if 0 <= y < len(self._lines) else []
        return Strip([Segment(" " * self._corner.x, paper), *line]).adjust_cell_length(
            self.size.width, paper
        )

    def cell_at(self, offset: Offset) -> Cell | None:
        """The cell at an offset from the widget's corner."""
        x, y = offset - self.gutter.top_left - self._corner
        return self.painter.layout.cell_at(x, y) if self.painter else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.cell_at(event.offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        origin, self._pressed = self._pressed, None
        if origin and (cell := self.cell_at(event.offset)):
            self.post_message(self.Pointed(origin, cell))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._pan((0, 1) if event.shift else (1, 0))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._pan((0, -1) if event.shift else (-1, 0))

    def _pan(self, direction: Cell) -> None:
        if self.scene and self.painter and not self.painter.layout.is_whole:
            rows, columns = self.painter.layout.rows.shown, self.painter.layout.columns.shown
            centre = rows[len(rows) // 2], columns[len(columns) // 2]
            leap = direction[0] * (len(rows) // 2), direction[1] * (len(columns) // 2)
            self._panned = (
                self.scene.focus,
                moved_within(centre, leap, self.scene.height, self.scene.width),
            )
            self.show(self.scene, self.painter.palette)
