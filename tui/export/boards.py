"""Draws a scene's board as shapes: its ground, its cells, its rulers and its exit."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from core.board import Cell
from puzzles.shared.display.scene import Role, Scene
from tui.drawing.palette import BLOCKS, EXIT_GLYPHS, TICK, Palette
from tui.export.cells import LAYERS, CellShapes
from tui.export.glyphs import glyph
from tui.export.shapes import Box, Label, Shape

SMALLEST_DETAILED_CELL = 10
RULER_WIDTH = 30
RULER_SPACING = 24
"""The numbers of a ruler stand at least so far apart."""
WALL_THICKNESS = 8
_OUTWARDS = {"right": (1, 0), "left": (-1, 0), "top": (0, -1), "bottom": (0, 1)}
"""Each edge of a board faces so far across and so far down."""
_EXIT_ROOM = {"right": 84, "left": 84, "top": 56, "bottom": 56}


def margins(scene: Scene) -> dict[str, int]:
    """Return the room on each side of the cells, for the rulers, a lot's frame and its exit."""
    room = dict.fromkeys(_OUTWARDS, WALL_THICKNESS if scene.exit else 0)
    if scene.has_rulers:
        room["left"] += RULER_WIDTH
        room["top"] += RULER_WIDTH - 6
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
        yield from self.surroundings()

    def surroundings(self) -> Iterator[Shape]:
        if self.scene.has_rulers:
            yield from self._rulers()
        if self.scene.exit:
            yield from self._frame(*self.scene.exit)
            yield from self._exit(*self.scene.exit)

    def cells(self) -> Iterator[Shape]:
        yield from self.ground()
        yield from self.contents()

    def ground(self) -> Iterator[Box]:
        for row in self.scene.rows:
            yield from self._ground(row)

    def contents(self) -> Iterator[Shape]:
        """Draw all that lies on the ground."""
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

    def _ground(self, row: int) -> Iterator[Box]:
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
            if look.role in (Role.START, Role.DOOR, Role.REACHED):
                swatch = self.palette.swatch(look)
                x, y = self.centre(cell)
                yield Box(x - 13, y - 13, 26, 26, self.palette.paper, radius=5)
                yield Box(x - 11, y - 11, 22, 22, swatch.badge, radius=3)
                if look.role is Role.REACHED:
                    yield from glyph(TICK, x, y, 7, swatch.ink)
                else:
                    yield Label(x, y, swatch.text, swatch.ink, 14, bold=True)

    def _frame(self, exit_edge: str, lane: int) -> Iterator[Shape]:
        """Draw a wall round a lot, with a gap in that lane of that edge."""
        thickness = WALL_THICKNESS
        width = self.side * len(self.scene.columns)
        height = self.side * len(self.scene.rows)
        left = self.left - thickness
        top = self.top - thickness
        wall = self.palette.colour("wall")
        for y in top, self.top + height:
            yield Box(left, y, width + 2 * thickness, thickness, wall)
        for x in left, self.left + width:
            yield Box(x, top, thickness, height + 2 * thickness, wall)

        x, y = self._beyond_exit(exit_edge, lane, thickness / 2)
        is_upright = exit_edge in ("left", "right")
        across, down = (thickness, self.side) if is_upright else (self.side, thickness)
        yield Box(x - across / 2, y - down / 2, across, down, self.palette.colour("floor"))

    def _exit(self, edge: str, lane: int) -> Iterator[Shape]:
        """Write "EXIT" beyond the gap, with an arrow that points away."""
        green = self.palette.colour("door")
        to_word, to_arrow = (38, 72) if edge in ("left", "right") else (24, 44)
        yield Label(*self._beyond_exit(edge, lane, to_word), "EXIT", green, 16, bold=True)
        yield from glyph(EXIT_GLYPHS[edge], *self._beyond_exit(edge, lane, to_arrow), 6, green)

    def _beyond_exit(self, edge: str, lane: int, distance: float) -> tuple[float, float]:
        """Return the point that lies so far outside the middle of the exit."""
        last_cells = {
            "left": (lane, 1),
            "right": (lane, self.scene.width),
            "top": (1, lane),
            "bottom": (self.scene.height, lane),
        }
        x, y = self.centre(last_cells[edge])
        across, down = _OUTWARDS[edge]
        reach = self.side / 2 + distance
        return x + across * reach, y + down * reach

    def _rulers(self) -> Iterator[Shape]:
        scene = self.scene
        every = next(step for step in (1, 2, 5, 10, 20, 50) if step * self.side >= RULER_SPACING)
        frame = WALL_THICKNESS if scene.exit else 0
        left = self.left - 16 - frame
        top = self.top - 12 - frame
        for row in range(every, scene.height + 1, every):
            if scene.exit != ("left", row):
                _, y = self.centre((row, 1))
                yield Label(left, y, str(row), self.palette.faint, 12)
        for column in range(every, scene.width + 1, every):
            if scene.exit != ("top", column):
                x, _ = self.centre((1, column))
                yield Label(x, top, str(column), self.palette.faint, 12)
