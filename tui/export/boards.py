"""Draws a scene's board as shapes: its ground, its cells, its rulers and its exit."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from core.board import Cell
from puzzles.shared.display.scene import Role, Scene
from tui.drawing.colours import ink_on
from tui.drawing.palette import BLOCKS, Palette
from tui.export.cells import LAYERS, CellShapes
from tui.export.glyphs import ARROWS, glyph
from tui.export.shapes import Box, Label, Shape, disc

SMALLEST_DETAILED_CELL = 10
RULER_WIDTH = 30
RULER_SPACING = 24
"""The numbers of a ruler stand at least so far apart."""
WALL_THICKNESS = 10
_EXIT_ARROWS = {"right": "→", "left": "←", "top": "↑", "bottom": "↓"}
_EXIT_ROOM = {"right": 84, "left": 84, "top": 60, "bottom": 60}


def margins(scene: Scene) -> dict[str, int]:
    """Return the room on each side of the cells, for the rulers and the exit."""
    room = {"left": RULER_WIDTH, "top": RULER_WIDTH, "right": 0, "bottom": 0}
    if scene.exit:
        edge, _lane = scene.exit
        room[edge] = _EXIT_ROOM[edge]
    return room


class BoardShapes(NamedTuple):
    scene: Scene
    palette: Palette
    side: int
    """The side of one cell."""
    left: float
    top: float

    def centre(self, cell: Cell) -> tuple[float, float]:
        row, column = cell
        x = self.left + (column - self.scene.columns.start + 0.5) * self.side
        y = self.top + (row - self.scene.rows.start + 0.5) * self.side
        return x, y

    def shapes(self) -> Iterator[Shape]:
        yield from self.cells()
        yield from self._rulers()
        if self.scene.exit:
            yield from self._exit(*self.scene.exit)

    def cells(self) -> Iterator[Shape]:
        for row in self.scene.rows:
            yield from self._ground(row)
        if self.side < SMALLEST_DETAILED_CELL:
            yield from self._pins()
            return
        places = [(row, column) for row in self.scene.rows for column in self.scene.columns]
        cells = [self._cell(place) for place in places]
        for layer in LAYERS:
            for cell in cells:
                yield from layer(cell)

    def _cell(self, place: Cell) -> CellShapes:
        x, y = self.centre(place)
        return CellShapes(self.scene.look(place), x, y, self.side, self.palette)

    def _ground(self, row: int) -> Iterator[Shape]:
        """Fill a row, with one box for each run of cells of one colour."""
        x = self.left
        y = self.top + (row - self.scene.rows.start) * self.side
        colours = (self._ground_colour((row, column)) for column in self.scene.columns)
        for colour, run in groupby(colours):
            width = self.side * len(list(run))
            yield Box(x, y, width, self.side, colour)
            x += width

    def _ground_colour(self, cell: Cell) -> str:
        look = self.scene.look(cell)
        if self.side < SMALLEST_DETAILED_CELL:
            return self.palette.dot(look)
        if look.role in BLOCKS:
            return self.palette.floor(look)
        return self.palette.swatch(look).fill

    def _pins(self) -> Iterator[Shape]:
        """Mark the ends of a walk, which would be lost among very small cells."""
        for cell in dict.fromkeys(self.scene.key_cells()):
            look = self.scene.look(cell)
            if look.role in (Role.START, Role.DOOR):
                swatch = self.palette.swatch(look)
                x, y = self.centre(cell)
                yield disc(x, y, 13, self.palette.text)
                yield disc(x, y, 11, swatch.fill)
                yield Label(x, y, swatch.text, swatch.ink, 14, bold=True)

    def _exit(self, edge: str, lane: int) -> Iterator[Shape]:
        """Draw a wall along that edge of the board, with a gap, an arrow and a sign."""
        wall_x, wall_y = self._beyond_exit(edge, lane, WALL_THICKNESS / 2)
        is_upright = edge in ("left", "right")
        lanes = self.scene.height if is_upright else self.scene.width
        wall = self.palette.colour("wall")
        for first, count in (0, lane - 1), (lane, lanes - lane):
            start = first * self.side
            length = count * self.side
            if length and is_upright:
                left = wall_x - WALL_THICKNESS / 2
                yield Box(left, self.top + start, WALL_THICKNESS, length, wall)
            elif length:
                top = wall_y - WALL_THICKNESS / 2
                yield Box(self.left + start, top, length, WALL_THICKNESS, wall)

        green = self.palette.colour("door")
        x, y = self._beyond_exit(edge, lane, 14)
        yield from glyph(_EXIT_ARROWS[edge], x, y, 11, green)
        x, y = self._beyond_exit(edge, lane, 56 if is_upright else 42)
        yield Box(x - 27, y - 13, 54, 26, green, radius=4)
        yield Label(x, y, "EXIT", ink_on(green), 16, bold=True)

    def _beyond_exit(self, edge: str, lane: int, distance: float) -> tuple[float, float]:
        """Return the point that lies so far outside the middle of the exit."""
        last_cells = {
            "left": (lane, 1),
            "right": (lane, self.scene.width),
            "top": (1, lane),
            "bottom": (self.scene.height, lane),
        }
        x, y = self.centre(last_cells[edge])
        across, down = ARROWS[_EXIT_ARROWS[edge]]
        reach = self.side / 2 + distance
        return x + across * reach, y + down * reach

    def _rulers(self) -> Iterator[Shape]:
        scene = self.scene
        every = next(step for step in (1, 2, 5, 10, 20, 50) if step * self.side >= RULER_SPACING)
        walled_edge = scene.exit[0] if scene.exit else None
        left = self.left - 16 - (WALL_THICKNESS if walled_edge == "left" else 0)
        top = self.top - 12 - (WALL_THICKNESS if walled_edge == "top" else 0)
        for row in range(every, scene.height + 1, every):
            if scene.exit != ("left", row):
                _, y = self.centre((row, 1))
                yield Label(left, y, str(row), self.palette.faint, 12)
        for column in range(every, scene.width + 1, every):
            if scene.exit != ("top", column):
                x, _ = self.centre((1, column))
                yield Label(x, top, str(column), self.palette.faint, 12)
