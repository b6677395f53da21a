"""A board on the screen, repainted a changed line at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from core.board import Cell
from puzzles.shared.display.scene import Scene
from tui.drawing.layout import Layout, zoomed, zooms
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette
from tui.drawing.text import PaintedLine, clipped, style
from tui.frame import Pane
from tui.widgets.camera import Camera


class _Shown(NamedTuple):
    pane: Pane
    palette: Palette
    bordered: bool


class BoardWidget(Widget):
    """It draws its own border, as Textual would repaint every line to change a border's text."""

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
        self._shown: _Shown | None = None
        self._camera = Camera()
        self._painted_for: object = None
        """All that the painter depends on. When it changes, every line is painted again."""
        self._corner = Offset()
        self._lines: dict[int, PaintedLine] = {}
        self._strips: dict[int, Strip] = {}

        self._pressed: Cell | None = None
        self._pressed_at = 0.0
        self._dragged_to: Cell | None = None

    # Painting.

    def show(self, pane: Pane, palette: Palette, bordered: bool) -> None:
        self._shown = _Shown(pane, palette, bordered)
        scene = self._camera.aimed(pane.scene)
        layout = self._layout_of(scene, palette)
        painted_for = layout, self.size, palette, bordered
        if self.painter is None or painted_for != self._painted_for:
            self._painted_for = painted_for
            self.painter = Painter(layout, palette)
            self._start_afresh(layout)

        title = self._title(pane, layout) if bordered else ""
        facts = "  ".join(f"{name} {value}" for name, value in scene.facts.items())
        lines = dict(enumerate(self.painter.paint(scene), self._corner.y))
        lines[0] = self._top_edge(title)
        lines[self.size.height - 1] = self._bottom_edge(facts)
        self._repaint_changed(lines)

    def _layout_of(self, scene: Scene, palette: Palette) -> Layout:
        width = self.size.width - 2
        height = self.size.height - 2
        layouts = zooms(scene, width, height, dots=not palette.mono)
        self._camera.zoom = min(self._camera.zoom, len(layouts) - 1)
        before = self.painter.layout if self.painter else None
        return zoomed(layouts[self._camera.zoom], scene, width, height, before)

    def _start_afresh(self, layout: Layout) -> None:
        """Centre the board, and forget every painted line."""
        x = (self.size.width - layout.width) // 2
        y = (self.size.height - layout.height) // 2
        self._corner = Offset(max(1, x), max(1, y))
        self._lines = {}
        self._strips = {}
        self.refresh()

    def _repaint_changed(self, lines: dict[int, PaintedLine]) -> None:
        for y, line in lines.items():
            before = self._lines.get(y)
            if line is not before and line != before:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, self.size.width, 1))
        self._lines = lines

    def _title(self, pane: Pane, layout: Layout) -> str:
        title = pane.title
        cells_a_dot = layout.rows.shown.step
        if cells_a_dot > 1:
            title += f" · 1:{cells_a_dot}"
        elif pane.cell_text:
            title += f" · cells: {pane.cell_text} (i)"
        if self._camera.zoom:
            return f"{title} · m/M zoom, Ctrl+arrows pan"
        if cells_a_dot > 1:
            return f"{title} · m zooms in"
        return title

    def _top_edge(self, title: str) -> PaintedLine:
        words, rule = self._words_and_rule(title)
        line = self._border_style()
        return [Segment("╭─", line), words, Segment(f"{rule}╮", line)]

    def _bottom_edge(self, facts: str) -> PaintedLine:
        words, rule = self._words_and_rule(facts)
        line = self._border_style()
        return [Segment(f"╰{rule}", line), words, Segment("─╯", line)]

    def _words_and_rule(self, text: str) -> tuple[Segment, str]:
        """Return the words that stand in an edge, and the line that fills the rest of it."""
        assert self._shown
        palette = self._shown.palette
        words = f" {clipped(text, self.size.width - 6)} " if text else ""
        rule = "─" * (self.size.width - 3 - cell_len(words))
        return Segment(words, style(palette.text, palette.paper, bold=True)), rule

    def _border_style(self) -> Style:
        """A border that is not wanted is drawn in the colour of the background."""
        assert self._shown
        palette = self._shown.palette
        return style(palette.speck if self._shown.bordered else palette.paper, palette.paper)

    def _show_again(self) -> None:
        if self._shown:
            self.show(*self._shown)

    def on_resize(self) -> None:
        self._show_again()

    def render_line(self, y: int) -> Strip:
        if not self._shown:
            return Strip.blank(self.size.width, self.rich_style)
        if y not in self._strips:
            self._strips[y] = self._strip(y)
        return self._strips[y]

    def _strip(self, y: int) -> Strip:
        width, height = self.size
        border = self._border_style()
        line = self._lines.get(y, [])
        if 0 < y < height - 1:
            inside = Strip([Segment("│".ljust(self._corner.x), border), *line])
            line = [*inside.adjust_cell_length(width - 1, border), Segment("│", border)]
        return Strip(line).adjust_cell_length(width, border)

    # Clicks and drags.

    def cell_at(self, offset: Offset) -> Cell | None:
        """Return the cell at an offset from the widget's corner."""
        if not self.painter:
            return None
        x, y = offset - self._corner
        return self.painter.layout.cell_at(x, y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = self.cell_at(event.offset)
        self._pressed_at = event.time

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not (self._pressed and event.button):
            return
        cell = self.cell_at(event.offset)
        if cell and cell != (self._dragged_to or self._pressed):
            self._dragged_to = cell
            self.post_message(self.Dragged((self._pressed, cell)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        cell = self.cell_at(event.offset)
        if self._pressed and cell:
            self.post_message(self.Pointed(self._pressed, cell))
        else:
            self.release_outside(event)
        self._end_drag()

    def release_outside(self, event: events.MouseUp) -> None:
        if self._pressed and self.painter and self._pressed_at <= event.time:
            x, y = event.screen_offset - self.region.offset - self._corner
            self.post_message(self.Overshot(self._pressed, self.painter.layout.cell_near(x, y)))

    def forget_press(self, before: float) -> None:
        if self._pressed_at < before:
            self._end_drag()

    def _end_drag(self) -> None:
        if self._dragged_to:
            self.post_message(self.Dragged(None))
        self._pressed = None
        self._dragged_to = None

    # Zooming and panning.

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(event, -1)

    def on_mouse_scroll_right(self) -> None:
        self.pan((0, 1))

    def on_mouse_scroll_left(self) -> None:
        self.pan((0, -1))

    def _turn_wheel(self, event: events.MouseEvent, notches: int) -> None:
        if event.ctrl:
            self.zoom(-notches, self.cell_at(event.offset))
        elif event.shift:
            self.pan((0, notches))
        else:
            self.pan((notches, 0))

    def zoom(self, levels: int, towards: Cell | None = None) -> None:
        if self._shown:
            self._camera.zoom_by(levels, self._shown.pane.scene, towards)
            self.painter = None  # so that the view is centred afresh
            self._show_again()

    def pan(self, direction: Cell) -> None:
        if self._shown and self.painter and not self.painter.layout.is_whole:
            self._camera.pan(direction, self._shown.pane.scene, self.painter.layout)
            self._show_again()
