"""The widget that shows blocks, and passes the mouse on to them."""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region, clamp
from textual.strip import Strip
from textual.widget import Widget

from core.board import Cell
from tui.drawing.palette import Palette
from tui.drawing.tones import tone_style
from tui.stage.blocks import Block, Gesture, Wheel


class BlockView(Widget):
    """This repaints only the lines that have changed."""

    DEFAULT_CSS = "BlockView { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self, repaint: Callable[[], None]) -> None:
        """`repaint` is called when the size or the mouse may have changed what should show."""
        super().__init__()
        self._ask_for_repaint = repaint
        self._blocks: Sequence[Block] = ()
        self._palette = Palette()
        self._strips: dict[int, Strip] = {}
        self._gesture: Gesture | None = None

    # Painting.

    def show(self, blocks: Sequence[Block], palette: Palette) -> None:
        before = self._blocks
        visible = (block for block in blocks if block.region.area)
        self._blocks = sorted(visible, key=lambda block: block.region.offset)
        is_same_layout = [old.region for old in before] == [new.region for new in self._blocks]
        if is_same_layout and palette == self._palette:
            for old, new in zip(before, self._blocks, strict=True):
                self._refresh_changed(old, new)
            return
        self._palette = palette
        self._strips = {}
        self.refresh()

    def _refresh_changed(self, old: Block, new: Block) -> None:
        x, top, width, height = new.region
        for index in range(height):
            if old.lines[index : index + 1] != new.lines[index : index + 1]:
                self._strips.pop(top + index, None)
                self.refresh(Region(x, top + index, width, 1))

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            self._strips[y] = self._strip(y)
        return self._strips[y]

    def _strip(self, y: int) -> Strip:
        paper = tone_style("", self._palette)
        segments: list[Segment] = []
        right = 0
        for region, lines, *_ in self._blocks:
            if not region.y <= y < region.y + min(region.height, len(lines)):
                continue
            if region.x > right:
                segments.append(Segment(" " * (region.x - right), paper))
            segments += Segment.adjust_line_length(lines[y - region.y], region.width, paper)
            right = region.right
        return Strip(segments, right).adjust_cell_length(self.size.width, paper)

    def on_resize(self) -> None:
        self._strips = {}
        self._ask_for_repaint()

    # The mouse.

    def _block_at(self, point: Offset) -> Block | None:
        return next((block for block in self._blocks if block.region.contains_point(point)), None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.cancel_gesture()
        block = self._block_at(event.offset)
        if block and block.press:
            self._gesture = block.press(event.offset)
            self._ask_for_repaint()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._gesture and event.button:
            self._gesture.move(event.offset)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        gesture = self._gesture
        self._gesture = None
        if gesture:
            gesture.release(event.offset)
            self._ask_for_repaint()

    def cancel_gesture(self) -> None:
        """Forget a press, because what was under it may change."""
        if self._gesture:
            self._gesture.cancel()
        self._gesture = None

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._turn_wheel(event, (0, 1) if event.shift else (1, 0))

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._turn_wheel(event, (0, -1) if event.shift else (-1, 0))

    def on_mouse_scroll_right(self, event: events.MouseEvent) -> None:
        self._turn_wheel(event, (0, 1))

    def on_mouse_scroll_left(self, event: events.MouseEvent) -> None:
        self._turn_wheel(event, (0, -1))

    def _turn_wheel(self, event: events.MouseEvent, direction: Cell) -> None:
        """Scroll whatever is nearest, so that the margin round a board serves as well."""
        point = event.offset

        def distance(block: Block) -> float:
            left, top, right, bottom = block.region.corners
            nearest = Offset(clamp(point.x, left, right - 1), clamp(point.y, top, bottom - 1))
            return point.get_distance_to(nearest)

        block = min((block for block in self._blocks if block.wheel), key=distance, default=None)
        if block and block.wheel:
            block.wheel(Wheel(point, direction, is_zoom=event.ctrl))
            self._ask_for_repaint()
