"""A scene as plain shapes, which the SVG and the PNG writers both draw."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from core.board import Cell
from core.scene import DOWN, RIGHT, SIDES, Look, Role, Scene
from tui.drawing.palette import BLOCKS, GLYPHS, Palette
from tui.printable import one_line

LARGEST_CELL, SMALLEST_DETAILED_CELL = 64, 10
MARGIN, LINE_HEIGHT, CAPTION_LINES, LEAST_WIDTH = 40, 20, 3, 520
_POINTERS = {"right": (1, 0), "left": (-1, 0), "top": (0, -1), "bottom": (0, 1)}
_ARROWS = dict(zip("→←↑↓", _POINTERS, strict=True))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: str


class Label(NamedTuple):
    """Centred on its point."""

    x: float
    y: float
    text: str
    colour: str
    size: float
    bold: bool = False
    stand_in: str = ""
    """What to write if no font has the text's characters."""


Shape = Box | Polygon | Label


class Picture(NamedTuple):
    width: int
    height: int
    shapes: list[Shape]


class Still(NamedTuple):
    scene: Scene
    title: str
    caption: str


def picture_of(still: Still, palette: Palette, longest_side: int) -> Picture:
    scene = still.scene
    side = max(1, min(LARGEST_CELL, longest_side // max(len(scene.rows), len(scene.columns))))
    width = max(LEAST_WIDTH, side * len(scene.columns) + 2 * MARGIN)
    board = _Board(scene, palette, side, (width - side * len(scene.columns)) // 2, 2 * MARGIN)
    bottom = 2 * MARGIN + side * len(scene.rows) + MARGIN * 3 // 4
    height = bottom + CAPTION_LINES * LINE_HEIGHT + MARGIN // 4
    facts = "   ".join(f"{name} {value}" for name, value in scene.facts.items())
    shapes: list[Shape] = [Box(0, 0, width, height, palette.paper), *board.shapes()]
    title = wrap(one_line(still.title), width // 11, max_lines=1, placeholder="…") or [""]
    shapes.append(Label(width / 2, 22, title[0], palette.text, 18, bold=True))
    shapes.append(Label(width / 2, 44, facts, palette.faint, 13))
    caption = wrap(one_line(still.caption), width // 8, max_lines=CAPTION_LINES, placeholder="…")
    for number, line in enumerate(caption):
        y = bottom + (number + 0.5) * LINE_HEIGHT
        shapes.append(Label(width / 2, y, line, palette.text, 14))
    return Picture(width, height, shapes)


def _disc(x: float, y: float, radius: float, colour: str) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)


def _pointer(x: float, y: float, towards: str, size: float, colour: str) -> Polygon:
    across, down = (size * part for part in _POINTERS[towards])
    back_x, back_y = x - 0.7 * across, y - 0.7 * down
    base = (back_x + down, back_y + across), (back_x - down, back_y - across)
    return Polygon(((x + across, y + down), *base), colour)


class _Board(NamedTuple):
    scene: Scene
    palette: Palette
    side: int
    left: int
    top: int

    def centre(self, cell: Cell) -> tuple[float, float]:
        return (
            self.left + (cell[1] - self.scene.columns.start + 0.5) * self.side,
            self.top + (cell[0] - self.scene.rows.start + 0.5) * self.side,
        )

    def shapes(self) -> Iterator[Shape]:
        scene, is_detailed = self.scene, self.side >= SMALLEST_DETAILED_CELL
        for row in scene.rows:
            yield from self._ground(row, is_detailed)
        if is_detailed:
            looks = {(r, c): scene.look((r, c)) for r in scene.rows for c in scene.columns}
            for layer in self._line, self._piece, self._label:
                for cell, look in looks.items():
                    yield from layer(*self.centre(cell), look)
        yield from self._rulers()
        if scene.exit:
            towards, lane = scene.exit
            beyond = {"right": (lane, scene.width), "bottom": (scene.height, lane)}
            x, y = self.centre(beyond.get(towards, (lane, 1) if towards == "left" else (1, lane)))
            across, down = (part * (self.side / 2 + 11) for part in _POINTERS[towards])
            yield _pointer(x + across, y + down, towards, 9, self.palette.colour("door"))

    def _ground(self, row: int, is_detailed: bool) -> Iterator[Shape]:
        palette = self.palette

        def colour(column: int) -> str:
            look = self.scene.look((row, column))
            if not is_detailed:
                return palette.dot(look)
            return palette.floor(look) if look.role in BLOCKS else palette.swatch(look).fill

        x, y = self.left, self.top + (row - self.scene.rows.start) * self.side
        for fill, run in groupby(map(colour, self.scene.columns)):
            width = self.side * len(list(run))
            yield Box(x, y, width, self.side, fill)
            x += width

    def _line(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        half, colour = self.side / 14, self.palette.line(look.ink)
        if look.role not in BLOCKS and self.palette.swatch(look).text:
            return

        def span(centre: float, sign: int) -> list[float]:
            """Along the line, out to the cell's edge. Across it (sign 0), just its thickness."""
            if not sign:
                return [centre - half, centre + half]
            return sorted((centre - half * sign, centre + sign * self.side / 2))

        for (down, across), bit in SIDES.items():
            if look.line & bit:
                (left, right), (top, bottom) = span(x, across), span(y, down)
                yield Box(left, top, right - left, bottom - top, colour)

    def _piece(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        if look.role in BLOCKS:
            half = self.side * 0.45
            width, height = (2 * half + self.side * bool(look.joins & bit) for bit in (RIGHT, DOWN))
            yield Box(x - half, y - half, width, height, self.palette.swatch(look).fill, half / 3)

    def _label(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        (_, ink, text, badge, _), side = self.palette.swatch(look), self.side
        if badge:
            yield _disc(x, y, 0.3 * side, badge)
        if look.role is Role.FLOOR and not (look.line or look.square or text):
            yield _disc(x, y, side / 32, self.palette.speck)
        elif look.role is Role.FLOOR and text in _ARROWS:
            yield _pointer(x, y, _ARROWS[text], side / 8, self.palette.faint)
        elif text in (GLYPHS[Role.HEAD], GLYPHS[Role.RETREAT]) and look.role in GLYPHS:
            yield _disc(x, y, side / 6, ink)
        elif text := one_line(text)[:12]:
            size = side * min(0.42, 1.25 / len(text))
            yield Label(x, y, text, ink, size, look.role is not Role.CLOSED, f"#{look.tone + 1}")

    def _rulers(self) -> Iterator[Shape]:
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * self.side >= 24)
        faint, exit_at = self.palette.faint, self.scene.exit
        for row in range(every, self.scene.height + 1, every):
            if exit_at != ("left", row):
                yield Label(self.left - 16, self.centre((row, 1))[1], str(row), faint, 12)
        for column in range(every, self.scene.width + 1, every):
            if exit_at != ("top", column):
                yield Label(self.centre((1, column))[0], self.top - 12, str(column), faint, 12)
