"""A scene's board as shapes, with all that `tui.drawing.cells` shows on screen."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from core.board import Cell
from puzzles.shared.display.scene import CORNERS, DOWN, RIGHT, SIDES, Look, Role, Scene
from tui.drawing.colours import ink_on
from tui.drawing.palette import BLOCKS, Palette
from tui.export.glyphs import ARROWS, GLYPHS, glyph
from tui.export.shapes import Box, Label, Shape, Stroke, disc, text_width
from tui.printable import one_line

SMALLEST_DETAILED_CELL, SMALLEST_CELL_WITH_TWO_LINES = 10, 36
RULER, WALL_THICKNESS = 30, 10
_EXITS = {"right": "→", "left": "←", "top": "↑", "bottom": "↓"}


def margins(scene: Scene) -> dict[str, int]:
    """The room on each side of the cells, for the rulers and the exit."""
    room = {"left": RULER, "top": RULER, "right": 0, "bottom": 0}
    if scene.exit:
        room[scene.exit[0]] = 84 if scene.exit[0] in ("left", "right") else 60
    return room


class BoardShapes(NamedTuple):
    scene: Scene
    palette: Palette
    side: int
    left: float
    top: float

    def centre(self, cell: Cell) -> tuple[float, float]:
        return (
            self.left + (cell[1] - self.scene.columns.start + 0.5) * self.side,
            self.top + (cell[0] - self.scene.rows.start + 0.5) * self.side,
        )

    def shapes(self) -> Iterator[Shape]:
        yield from self.cells()
        yield from self._rulers()
        if self.scene.exit:
            yield from self._exit(*self.scene.exit)

    def cells(self) -> Iterator[Shape]:
        scene, is_detailed = self.scene, self.side >= SMALLEST_DETAILED_CELL
        for row in scene.rows:
            yield from self._ground(row, is_detailed)
        if is_detailed:
            looks = {(r, c): scene.look((r, c)) for r in scene.rows for c in scene.columns}
            layers = self._hatching, self._frame, self._line, self._piece, self._face, self._gates
            for layer in layers:
                for cell, look in looks.items():
                    yield from layer(*self.centre(cell), look)
        else:
            yield from self._pins()

    def _pins(self) -> Iterator[Shape]:
        """The ends of a walk, which would be lost among cells so small."""
        for cell in dict.fromkeys(self.scene.landmarks()):
            if (look := self.scene.look(cell)).role in (Role.START, Role.DOOR):
                swatch, (x, y) = self.palette.swatch(look), self.centre(cell)
                yield disc(x, y, 13, self.palette.text)
                yield disc(x, y, 11, swatch.fill)
                yield Label(x, y, swatch.text, swatch.ink, 14, bold=True)

    def _frame(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        """Round the cell in question, or round terrain that the search has painted over."""
        if look.role not in (Role.FRONTIER, Role.CLOSED) or not (look.cursor or look.cost > 1):
            return
        colour = self.palette.text if look.cursor else self.palette.floor(look)
        half = 0.46 * self.side
        corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)
        yield Stroke(
            tuple((x + a * half, y + b * half) for a, b in corners), colour, 0.08 * self.side
        )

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

    def _hatching(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        if look.role is Role.WALL:
            half, ink = self.side / 2 - 0.5, self.palette.swatch(look).ink
            count = 1 + self.side // 24
            for number in range(1 - count, count):
                cut = 2 * half * number / count
                low, high = max(0, cut) - half, min(0, cut) + half
                yield Stroke(((x + low, y + high), (x + high, y + low)), ink, 1.5)

    def _line(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        half, colour = self.side / 14, self.palette.line(look.ink)

        def span(centre: float, sign: int) -> list[float]:
            """Along the line, out to the cell's edge. Across it (sign 0), just its thickness."""
            if not sign:
                return [centre - half, centre + half]
            return sorted((centre - half * sign, centre + sign * self.side / 2))

        for (down, across), bit in SIDES.items():
            if look.line & bit:
                (left, right), (top, bottom) = span(x, across), span(y, down)
                yield Box(left, top, right - left, bottom - top, colour)

        for (down, across), bit in CORNERS.items():
            if look.line & bit:
                corner = x + across * self.side / 2, y + down * self.side / 2
                yield Stroke(((x, y), corner), colour, 2 * half)
                yield disc(x, y, half, colour)

    def _gates(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        """A bar across the right side or the bottom, with the toll on it."""
        colour, half = self.palette.colour("gate"), self.side / 2
        for toll, (down, across) in zip(look.tolls, ((0, 1), (1, 0)), strict=True):
            if toll:
                middle = x + across * half, y + down * half
                ends = (
                    (middle[0] + n * down * half, middle[1] + n * across * half)
                    for n in (-0.9, 0.9)
                )
                yield Stroke(tuple(ends), colour, self.side / 10)
                yield disc(*middle, self.side / 5, colour)
                size = self.side * min(0.28, 0.5 / len(str(toll)))
                yield Label(*middle, str(toll), ink_on(colour), size, bold=True)

    def _piece(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        if look.is_outline:
            yield from self._dashes(x, y, look)
        elif look.role in BLOCKS:
            half = self.side * 0.45
            width, height = (2 * half + self.side * bool(look.joins & bit) for bit in (RIGHT, DOWN))
            yield Box(x - half, y - half, width, height, self.palette.swatch(look).fill, half / 3)

    def _dashes(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        """A car that is not really there: dashes round the sides on which it ends."""
        ink, side = self.palette.swatch(look).ink, self.side
        for (down, across), bit in SIDES.items():
            if not look.joins & bit:
                for along in -1 / 3, 0, 1 / 3:
                    ends = tuple(
                        (x + side * (0.43 * across or at), y + side * (0.43 * down or at))
                        for at in (along - 0.1, along + 0.1)
                    )
                    yield Stroke(ends, ink, max(1.5, side / 16))

    def _face(self, x: float, y: float, look: Look) -> Iterator[Shape]:
        swatch, side = self.palette.swatch(look), self.side
        text, ink = one_line(swatch.text), swatch.ink
        is_roomy, is_bare = side >= SMALLEST_CELL_WITH_TWO_LINES, not (look.line or look.square)
        plain = self.palette.text if swatch.badge else ink
        if look.line and look.role is Role.VISITED and not look.label:
            return
        if look.role is Role.FLOOR and is_bare and not (text or look.arrow):
            yield disc(x, y, side / 32, self.palette.speck)
        if look.arrow in ARROWS and not look.line:
            # Beside a label, it stands at the edge that it points across.
            across, down = (0.38 * side * part * bool(text) for part in ARROWS[look.arrow])
            yield from glyph(look.arrow, x + across, y + down, side / (10 if text else 6), plain)
        if look.cost > 1 and text != str(look.cost) and is_roomy:
            yield self._text(x - 0.38 * side, y + 0.38 * side, str(look.cost), plain, 0.19, look)
        has_detail = look.detail and is_roomy and not look.line
        if has_detail:
            yield self._text(x, y + 0.18 * side, look.detail, plain, 0.19, look)
            y -= 0.1 * side
        scale = 0.7 if has_detail else 0.85 if look.arrow else 1
        if swatch.badge:
            radius = (0.18 if has_detail else 0.32 * scale) * side
            reach = max(radius, min(0.44, text_width(text, 0.24 * scale)) * side)
            yield Box(x - reach, y - radius, 2 * reach, 2 * radius, swatch.badge, radius)
        elif text and look.line and look.role not in BLOCKS:
            yield disc(x, y, 0.32 * side, swatch.fill)  # keeps the line off the text
        if swatch.symbol and side >= 24:
            yield from glyph(swatch.symbol, x, y - 0.19 * side, 0.15 * side, ink)
            y, scale = y + 0.19 * side, 0.85
        if text in GLYPHS and not (look.label and look.role in BLOCKS):
            yield from glyph(text, x, y, side * scale / 5.5, ink)
        elif text:
            yield self._text(x, y, text, ink, 0.42 * scale, look)

    def _text(self, x: float, y: float, text: str, ink: str, share: float, look: Look) -> Label:
        """As large as that share of the cell, or as fits across it."""
        text = text if len(text) <= 12 else f"{text[:11]}…"
        bold = not look.is_dim and look.role not in (Role.CLOSED, Role.FRONTIER)
        size = self.side * min(share, 0.8 / max(0.1, text_width(text, 1, bold)))
        return Label(x, y, text, ink, size, bold, f"#{look.tone + 1}")

    def _exit(self, towards: str, lane: int) -> Iterator[Shape]:
        """A wall along that side of the board, with a gap, an arrow and a sign."""
        scene, side, palette = self.scene, self.side, self.palette
        across, down = ARROWS[_EXITS[towards]]
        row = lane if across else scene.height if down > 0 else 1
        column = lane if down else scene.width if across > 0 else 1
        x, y = self.centre((row, column))

        def beyond(distance: float) -> tuple[float, float]:
            return x + across * (side / 2 + distance), y + down * (side / 2 + distance)

        wall_x, wall_y = (part - WALL_THICKNESS / 2 for part in beyond(WALL_THICKNESS / 2))
        lanes, colour = scene.height if across else scene.width, palette.colour("wall")
        for start, length in (0, (lane - 1) * side), (lane * side, (lanes - lane) * side):
            if length and across:
                yield Box(wall_x, self.top + start, WALL_THICKNESS, length, colour)
            elif length:
                yield Box(self.left + start, wall_y, length, WALL_THICKNESS, colour)
        green, (sign_x, sign_y) = palette.colour("door"), beyond(56 if across else 42)
        yield from glyph(_EXITS[towards], *beyond(14), 11, green)
        yield Box(sign_x - 27, sign_y - 13, 54, 26, green, 4)
        yield Label(sign_x, sign_y, "EXIT", ink_on(green), 16, bold=True)

    def _rulers(self) -> Iterator[Shape]:
        every = next(n for n in (1, 2, 5, 10, 20, 50) if n * self.side >= 24)
        faint, exit_at = self.palette.faint, self.scene.exit
        walled = exit_at[0] if exit_at else ""
        left = self.left - 16 - (WALL_THICKNESS if walled == "left" else 0)
        top = self.top - 12 - (WALL_THICKNESS if walled == "top" else 0)
        for row in range(every, self.scene.height + 1, every):
            if exit_at != ("left", row):
                yield Label(left, self.centre((row, 1))[1], str(row), faint, 12)
        for column in range(every, self.scene.width + 1, every):
            if exit_at != ("top", column):
                yield Label(self.centre((1, column))[0], top, str(column), faint, 12)
