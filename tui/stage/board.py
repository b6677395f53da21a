"""A board in its place on the screen, with its camera and its answer to the mouse."""

from collections.abc import Sequence
from typing import Protocol

from textual.geometry import Offset, Region

from core.board import Cell
from puzzles.shared.display.scene import Scene
from tui.drawing.layout import Layout, zoomed, zooms
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette
from tui.frame import Span
from tui.stage.blocks import Block, Gesture, Wheel
from tui.stage.camera import Camera

ZOOM_IN = Span("m zooms in", "faint", command="zoom_in")
ZOOM_OUT = Span("M zooms out", "faint", command="zoom_out")


class Pointable(Protocol):
    """This takes clicks and drags on the cells of a board. The controller is one."""

    @property
    def needs_exact_cell(self) -> bool: ...

    def point(self, origin: Cell, cell: Cell) -> None: ...
    def overshoot(self, origin: Cell, cell: Cell) -> None: ...
    def drag_over(self, drag: tuple[Cell, Cell] | None) -> None: ...


class BoardView:
    """A view is first fitted to the room that there is, and then painted in its exact place."""

    def __init__(self, listener: Pointable | None = None) -> None:
        self.camera = Camera()
        self.region = Region()
        self._listener = listener
        self._painter: Painter | None = None
        self._scene: Scene | None = None
        self._keeps_its_place = True

    @property
    def layout(self) -> Layout:
        assert self._painter
        return self._painter.layout

    @property
    def is_zoomed_in(self) -> bool:
        """Whether the user has zoomed in so far that there is more to see than is in view."""
        return self.camera.zoom > 0 and self._painter is not None and not self.layout.is_whole

    def fit(self, scene: Scene, width: int, height: int, palette: Palette) -> Layout:
        """Choose the size of the cells, and which are in view."""
        self._scene = scene
        scene = self.camera.aimed(scene)
        layouts = zooms(scene, width, height, dots=not palette.mono)
        self.camera.zoom = min(self.camera.zoom, len(layouts) - 1)
        before = self.layout if self._painter and self._keeps_its_place else None
        self._keeps_its_place = True
        layout = zoomed(layouts[self.camera.zoom], scene, width, height, before)
        if not self._painter or (self.layout, self._painter.palette) != (layout, palette):
            self._painter = Painter(layout, palette)
        return layout

    def block(self, region: Region) -> Block:
        """Paint the scene that was last fitted."""
        assert self._painter and self._scene
        self.region = region
        lines = self._painter.paint(self.camera.aimed(self._scene))
        return Block(region, lines, self._press, self._turn_wheel)

    def remarks(self) -> Sequence[Span]:
        """Return what the status line should say about the view."""
        if self.is_zoomed_in:
            return [ZOOM_OUT]
        cells_a_dot = self.layout.rows.shown.step
        if cells_a_dot == 1:
            return []
        return [ZOOM_IN._replace(text=f"1:{cells_a_dot}, {ZOOM_IN.text}")]

    # The mouse.

    def cell_at(self, point: Offset) -> Cell | None:
        """Return the cell at a point of the screen."""
        return self.layout.cell_at(*(point - self.region.offset))

    def _press(self, point: Offset) -> Gesture | None:
        cell = self.cell_at(point)
        if not (cell and self._listener):
            return None
        if self.layout.rows.has_dots and self._listener.needs_exact_cell:
            self.zoom(1, towards=cell)  # several cells share the character that was clicked
            return None
        return _Drag(self, self._listener, cell)

    def _turn_wheel(self, wheel: Wheel) -> None:
        if wheel.is_zoom:
            self.zoom(-sum(wheel.direction), self.cell_at(wheel.point))
        else:
            self.pan(wheel.direction)

    def zoom(self, levels: int, towards: Cell | None = None) -> None:
        if self._scene:
            self.camera.zoom_by(levels, self._scene, towards)
            self._keeps_its_place = False  # so that the view is centred afresh

    def pan(self, direction: Cell) -> None:
        if self._scene and not self.layout.is_whole:
            self.camera.pan(direction, self._scene, self.layout)


class _Drag(Gesture):
    """A drag goes from one cell to another. A click is a drag from a cell to itself."""

    def __init__(self, view: BoardView, listener: Pointable, origin: Cell) -> None:
        self._view = view
        self._listener = listener
        self._origin = origin
        self._reached: Cell | None = None

    def move(self, point: Offset) -> None:
        cell = self._view.cell_at(point)
        if cell and cell != (self._reached or self._origin):
            self._reached = cell
            self._listener.drag_over((self._origin, cell))

    def release(self, point: Offset) -> None:
        view = self._view
        cell = view.cell_at(point)
        if cell:
            self._listener.point(self._origin, cell)
        else:
            nearest = view.layout.cell_near(*(point - view.region.offset))
            self._listener.overshoot(self._origin, nearest)
        self.cancel()

    def cancel(self) -> None:
        if self._reached:
            self._listener.drag_over(None)
