"""A board on the screen, repainted a changed line at a time."""

from dataclasses import dataclass, replace

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from core.board import Cell, moved_within
from tui.drawing.cells import clipped, style
from tui.drawing.layout import zoomed, zooms
from tui.drawing.painter import PaintedLine, Painter
from tui.drawing.palette import Palette
from tui.frame import Pane


class BoardWidget(Widget):
    ALLOW_SELECT = False

    @dataclass
    class Pointed(Message):
        """A click, or a drag from one cell to another."""

        origin: Cell
        cell: Cell

    @dataclass
    class Overshot(Message):
        """A drag that has ended off the board, and the cell nearest to where it did."""

        origin: Cell
        cell: Cell

    @dataclass
    class Dragged(Message):
        """The button is still down, and has gone from one cell to another. None ends that."""

        drag: tuple[Cell, Cell] | None

    def __init__(self) -> None:
        super().__init__()
        self.painter: Painter | None = None
        self._shown: tuple[Pane, Palette, bool] | None = None
        self._lines: dict[int, PaintedLine] = {}
        self._strips: dict[int, Strip] = {}
        self._corner, self._size_painted = Offset(), Size()
        self._pressed: Cell | None = None
        self._pressed_at = 0.0
        self._over: Cell | None = None
        self._panned: tuple[Cell | None, Cell] | None = None
        """The scene's focus when the view was moved, and the cell that it was moved to."""
        self._zoom, self._board_size = 0, (0, 0)

    def show(self, pane: Pane, palette: Palette, bordered: bool) -> None:
        """Textual would repaint every line to change a border's text, so this draws its own."""
        scene, (width, height) = pane.scene, self.size
        if self._board_size != (scene.height, scene.width):
            self._zoom, self._panned, self._board_size = 0, None, (scene.height, scene.width)
        # The view follows the action, unless the user has zoomed in and moved it.
        if self._panned and (self._zoom or self._panned[0] == scene.focus):
            scene = replace(scene, focus=self._panned[1])
        before = self.painter.layout if self.painter else None
        layouts = zooms(scene, width - 2, height - 2, dots=not palette.mono)
        self._zoom = min(self._zoom, len(layouts) - 1)
        layout = zoomed(layouts[self._zoom], scene, width - 2, height - 2, before)
        same_look = self._shown and self._shown[1:] == (palette, bordered)
        if not (self.painter and same_look and (before, self._size_painted) == (layout, self.size)):
            self.painter, self._size_painted = Painter(layout, palette), self.size
            x, y = (width - layout.width) // 2, (height - layout.height) // 2
            self._corner = Offset(max(1, x), max(1, y))
            self._lines, self._strips = {}, {}
            self.refresh()
        self._shown = pane, palette, bordered
        facts = "  ".join(f"{name} {value}" for name, value in scene.facts.items())
        lines = dict(enumerate(self.painter.paint(scene), self._corner.y))
        title = pane.title
        if (step := layout.rows.shown.step) > 1 or self._zoom:
            # Dots show no numbers, so that part of the title makes way.
            title = f"{title.partition(' · cells:')[0]} · 1:{step}" if step > 1 else title
            title += " · m/M zoom, Ctrl+arrows pan" if self._zoom else " · m zooms in"
        lines[0] = self._edge("╭╮", title if bordered else "", at_start=True)
        lines[height - 1] = self._edge("╰╯", facts, at_start=False)
        for y, line in lines.items():
            if line is not (old := self._lines.get(y)) and line != old:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, width, 1))
        self._lines = lines

    def _border_styles(self) -> tuple[Style, Style]:
        """The styles of the border's line, which is invisible when unwanted, and of its text."""
        assert self._shown
        _, palette, bordered = self._shown
        line = palette.speck if bordered else palette.paper
        return style(line, palette.paper), style(palette.text, palette.paper, bold=True)

    def _edge(self, corners: str, words: str, at_start: bool) -> PaintedLine:
        line, text = self._border_styles()
        words = f" {clipped(words, self.size.width - 6)} " if words else ""
        rest = "─" * (self.size.width - 3 - cell_len(words))
        left, right = ("─", rest) if at_start else (rest, "─")
        left, right = corners[0] + left, right + corners[1]
        return [Segment(left, line), Segment(words, text), Segment(right, line)]

    def on_resize(self) -> None:
        if self._shown:
            self.show(*self._shown)

    def render_line(self, y: int) -> Strip:
        (width, height), line = self.size, self._lines.get(y, [])
        if not self._shown:
            return Strip.blank(width, self.rich_style)
        if y not in self._strips:
            paint = self._border_styles()[0]
            if 0 < y < height - 1:
                inside = Strip([Segment("│".ljust(self._corner.x), paint), *line])
                line = [*inside.adjust_cell_length(width - 1, paint), Segment("│", paint)]
            self._strips[y] = Strip(line).adjust_cell_length(width, paint)
        return self._strips[y]

    def cell_at(self, offset: Offset) -> Cell | None:
        """The cell at an offset from the widget's corner."""
        return self.painter.layout.cell_at(*offset - self._corner) if self.painter else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed, self._pressed_at = self.cell_at(event.offset), event.time

    def forget_press(self, before: float) -> None:
        if self._pressed_at < before:
            self._end_drag()

    def _end_drag(self) -> None:
        if self._over:
            self.post_message(self.Dragged(None))
        self._pressed = self._over = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self.cell_at(event.offset) if self._pressed and event.button else None
        if self._pressed and cell and cell != (self._over or self._pressed):
            self._over = cell
            self.post_message(self.Dragged((self._pressed, cell)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._pressed and (cell := self.cell_at(event.offset)):
            self.post_message(self.Pointed(self._pressed, cell))
        else:
            self.release_outside(event)
        self._end_drag()

    def release_outside(self, event: events.MouseUp) -> None:
        if self._pressed and self.painter and self._pressed_at <= event.time:
            x, y = event.screen_offset - self.region.offset - self._corner
            self.post_message(self.Overshot(self._pressed, self.painter.layout.cell_near(x, y)))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(event, -1)

    def _turn_wheel(self, event: events.MouseEvent, notches: int) -> None:
        if event.ctrl:
            self.zoom(-notches, self.cell_at(event.offset))
        else:
            self.pan((0, notches) if event.shift else (notches, 0))

    def zoom(self, levels: int, towards: Cell | None = None) -> None:
        if self._shown:
            self._zoom = max(0, self._zoom + levels)
            if towards or not self._zoom:
                self._panned = (
                    (self._shown[0].scene.focus, towards) if towards and self._zoom else None
                )
            self.painter = None  # so that the view is centred afresh
            self.show(*self._shown)

    def pan(self, direction: Cell) -> None:
        if self._shown and self.painter and not self.painter.layout.is_whole:
            scene, layout = self._shown[0].scene, self.painter.layout
            rows, columns = layout.rows.shown, layout.columns.shown
            centre = rows[len(rows) // 2], columns[len(columns) // 2]
            down, across = (max(1, len(shown) // 2) * shown.step for shown in (rows, columns))
            leap = direction[0] * down, direction[1] * across
            self._panned = scene.focus, moved_within(centre, leap, scene.height, scene.width)
            self.show(*self._shown)
