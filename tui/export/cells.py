"""Draws one cell as shapes, with all that `tui.drawing` shows of it on the screen.

Each public method draws one layer. Lengths that are written as fractions are shares of the side.
"""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.shared.display.scene import DIAGONALS, DOWN, RIGHT, SIDES, WAYS, Look, Mark, Role
from tui.drawing.colours import ink_on
from tui.drawing.palette import BLOCKS, CARS, TICK, Palette
from tui.export.glyphs import ARROWS, GLYPHS, SUITS, glyph
from tui.export.shapes import Box, Label, Shape, Stroke, disc, text_width
from tui.printable import one_line

SMALLEST_WITH_TWO_LINES = 36
SMALLEST_WITH_THIN_LINE = 16
HATCH_SPACING = 14
LONGEST_TEXT = 12
SMALL_PRINT = 0.19
SMALLEST_NUMBER = 11
"""A number on a line is small, so that the line keeps its shape, but not under this size."""
HALF_A_LINE = 0.12
SEAM = 0.08
HALF_A_BADGE = 0.29
HALF_A_PIECE = 0.44
TILE_EDGE = 0.13
_DASHES = (0.06, 0.19), (0.31, 0.44)
"""Each dash begins and ends so far from the centre. A number takes the first one's place."""
_SEARCHED = Role.FRONTIER, Role.CLOSED


class CellShapes(NamedTuple):
    look: Look
    x: float
    y: float
    """The cell's centre."""
    side: int
    palette: Palette

    def hatching(self) -> Iterator[Shape]:
        """Draw a wall's slanting lines."""
        if self.look.role is not Role.WALL:
            return
        half = self.side / 2 - 0.5
        ink = self.palette.swatch(self.look).ink
        lines_a_corner = 1 + self.side // HATCH_SPACING
        for number in range(1 - lines_a_corner, lines_a_corner):
            shift = 2 * half * number / lines_a_corner
            low = max(0, shift) - half
            high = min(0, shift) + half
            yield Stroke(((self.x + low, self.y + high), (self.x + high, self.y + low)), ink, 1)

    def terrain(self) -> Iterator[Shape]:
        """Outline terrain that the frontier has painted over."""
        if self.look.role is Role.FRONTIER and self.look.cost > 1:
            half = 0.46 * self.side
            # The stroke goes past its start, so that the first corner is joined too.
            corners = (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)
            points = tuple((self.x + x * half, self.y + y * half) for x, y in corners)
            yield Stroke(points, self.palette.floor(self.look), 0.08 * self.side)

    def line(self) -> Iterator[Shape]:
        """Draw a walk, from the centre to each side or corner through which it leaves."""
        fills_cell = self.look.is_wide and self.side < SMALLEST_WITH_THIN_LINE
        half_width = self.side / 2 if fills_cell else HALF_A_LINE * self.side
        colour = self.palette.line(self.look.ink)

        def extent(centre: float, sign: int) -> list[float]:
            """Along the line this reaches the cell's edge. Across it, the sign is 0."""
            if sign == 0:
                return [centre - half_width, centre + half_width]
            return sorted((centre - half_width * sign, centre + sign * self.side / 2))

        for (down, across), bit in SIDES.items():
            if self.look.line & bit:
                left, right = extent(self.x, across)
                top, bottom = extent(self.y, down)
                yield Box(left, top, right - left, bottom - top, colour)
        for (down, across), bit in DIAGONALS.items():
            if self.look.line & bit:
                corner = self.x + across * self.side / 2, self.y + down * self.side / 2
                yield Stroke(((self.x, self.y), corner), colour, 2 * half_width)
                yield disc(self.x, self.y, half_width, colour)

    def seams(self) -> Iterator[Shape]:
        """Split a line in two along each side or corner that the walk crosses again."""
        for (down, across), bit in WAYS.items():
            if self.look.retraced & bit:
                edge = self.x + across * self.side / 2, self.y + down * self.side / 2
                ground = self.palette.floor(self.look)
                yield Stroke(((self.x, self.y), edge), ground, SEAM * self.side)

    def estimate(self) -> Iterator[Shape]:
        """Draw the dashes of a way that an estimate counts."""
        look = self.look
        if not look.dashes:
            return
        colour = self.palette.colour("estimate")
        is_on_frontier = look.role is Role.FRONTIER
        for (down, across), bit in WAYS.items():
            if not look.dashes & bit:
                continue
            behind = self.palette.line(look.ink) if look.line & bit else ""
            behind = behind or (self.palette.swatch(look).fill if is_on_frontier else "")
            for dash in _DASHES[1:] if look.label else _DASHES:
                reaches = [share * self.side for share in dash]
                ends = sorted((self.x + across * far, self.y + down * far) for far in reaches)
                yield Stroke(tuple(ends), ink_on(behind) if behind else colour, self.side / 14)

    def piece(self) -> Iterator[Shape]:
        """Draw a tile, or part of a car, which reaches into the next cell that the car covers."""
        if self.look.is_outline:
            yield from self._dashes()
        elif self.look.role in BLOCKS:
            swatch = self.palette.swatch(self.look)
            half = HALF_A_PIECE * self.side
            width = 2 * half + (self.side if self.look.joins & RIGHT else 0)
            height = 2 * half + (self.side if self.look.joins & DOWN else 0)
            body = Box(self.x - half, self.y - half, width, height, swatch.fill, radius=half / 6)
            if swatch.edge:
                yield body._replace(colour=swatch.edge)
                body = body._replace(height=height - TILE_EDGE * self.side)
            yield body

    def _dashes(self) -> Iterator[Shape]:
        """Outline a car that is not really there, on the sides where it ends."""
        ink = self.palette.swatch(self.look).ink
        for (down, across), bit in SIDES.items():
            if self.look.joins & bit:
                continue
            for middle in -1 / 3, 0, 1 / 3:
                ends = (
                    self._on_edge(down, across, along=middle - 0.1),
                    self._on_edge(down, across, along=middle + 0.1),
                )
                yield Stroke(ends, ink, max(1.5, self.side / 16))

    def _on_edge(self, down: int, across: int, along: float) -> tuple[float, float]:
        """Return a point just inside one side of the cell, so far along from its middle."""
        if across:
            return self.x + self.side * 0.43 * across, self.y + self.side * along
        return self.x + self.side * along, self.y + self.side * 0.43 * down

    def face(self) -> Iterator[Shape]:
        """Draw all that is written in the cell."""
        text = one_line(self.palette.swatch(self.look).text)
        if self.look.role in CARS:
            return self._car_face(text)
        if self.look.role in BLOCKS:
            return self._tile_face(text)
        return self._floor_face(text)

    def _car_face(self, text: str) -> Iterator[Shape]:
        """Write a car's letter once, in its middle. Its first cell does that for all."""
        index, length = self.look.part
        if index > 0:
            return
        to_middle = (length - 1) * self.side / 2
        x, y = self.x, self.y
        if self.look.joins & RIGHT:
            x += to_middle
        else:
            y += to_middle
        swatch = self.palette.swatch(self.look)
        if swatch.badge:
            yield self._badge(x, y, text, swatch.badge, 0.22)
        yield self._label(x, y, text, swatch.ink, 0.32)

    def _tile_face(self, text: str) -> Iterator[Shape]:
        """Write a tile's label. A suit is drawn, since a font may lack it or make it an emoji."""
        ink = self.palette.swatch(self.look).ink
        side = self.side
        y = self.y - TILE_EDGE * side / 2
        rank, suit = text[:-1], text[-1:]
        if suit in SUITS and len(rank) == 1:
            yield self._label(self.x - 0.15 * side, y, rank, ink, 0.38)
            yield from glyph(suit, self.x + 0.16 * side, y, 0.145 * side, ink)
        else:
            yield self._label(self.x, y, text, ink, 0.38)
        if self.look.mark is not Mark.NONE:  # so that colour is not the only cue
            yield Box(self.x - 0.28 * side, y + 0.22 * side, 0.56 * side, side / 24, ink)

    def _floor_face(self, text: str) -> Iterator[Shape]:
        look = self.look
        is_roomy = self.side >= SMALLEST_WITH_TWO_LINES
        has_detail = is_roomy and bool(look.detail) and not (look.line or look.dashes)
        if look.arrow in ARROWS and not (look.line or look.dashes):
            yield from self._arrow(is_beside_text=bool(text))
        if is_roomy and look.cost > 1 and text != str(look.cost):
            yield self._small_print(str(look.cost), across=-0.38, down=0.38)
        if has_detail:
            yield self._small_print(look.detail, across=0, down=0.18)
        if text:
            yield from self._main_text(text, has_detail=has_detail)

    def _arrow(self, *, is_beside_text: bool) -> Iterator[Shape]:
        """Point to the parent. Beside text, the arrow stands at the edge that it points across."""
        x, y = self.x, self.y
        radius = self.side / 6
        if is_beside_text:
            across, down = ARROWS[self.look.arrow]
            x += 0.38 * self.side * across
            y += 0.38 * self.side * down
            radius = self.side / 10
        yield from glyph(self.look.arrow, x, y, radius, self._ink_on_ground)

    def _small_print(self, text: str, across: float, down: float) -> Label:
        x = self.x + across * self.side
        y = self.y + down * self.side
        return self._label(x, y, text, self._ink_on_ground, SMALL_PRINT)

    @property
    def _ink_on_ground(self) -> str:
        """The ink for what stands outside a badge, since a badge's own ink may not show there."""
        swatch = self.palette.swatch(self.look)
        return self.palette.faint if swatch.badge else swatch.ink

    def _main_text(self, text: str, *, has_detail: bool) -> Iterator[Shape]:
        """Draw the cell's label, on its badge or on the line that runs through it."""
        swatch = self.palette.swatch(self.look)
        ink = swatch.ink
        x, y = self.x, self.y
        share = 0.32 if self.side >= SMALLEST_WITH_TWO_LINES else 0.45
        if has_detail:
            y -= 0.1 * self.side
            share = 0.28

        if swatch.badge:
            half = 0.17 if has_detail else max(HALF_A_BADGE, 0.85 * share)
            yield self._badge(x, y, text, swatch.badge, half)
        elif self.look.line:
            colour = self.palette.line(self.look.ink)
            ink = ink_on(colour)
            share = min(share, max(SMALL_PRINT, SMALLEST_NUMBER / self.side))
            yield self._badge(x, y, text, colour, max(HALF_A_LINE, 0.6 * share))

        if text in GLYPHS:
            yield from glyph(text, x, y, 0.45 * share * self.side, ink)
        elif self.look.role is Role.REACHED:
            shift = 0.42 * share * self.side
            yield from glyph(TICK, x - shift, y, 0.36 * share * self.side, ink)
            yield self._label(x + shift, y, self.look.label, ink, share)
        else:
            yield self._label(x, y, text, ink, share)

    def _badge(self, x: float, y: float, text: str, colour: str, half: float) -> Box:
        """Make a square that reaches so far from its centre, or further across for long text."""
        down = half * self.side
        across = max(half, min(0.46, 0.02 + text_width(text, 0.75 * half))) * self.side
        return Box(x - across, y - down, 2 * across, 2 * down, colour, radius=self.side / 16)

    def _label(self, x: float, y: float, text: str, ink: str, share: float) -> Label:
        """Make text as tall as that share of the cell, or smaller if it would not fit across."""
        if len(text) > LONGEST_TEXT:
            text = f"{text[: LONGEST_TEXT - 1]}…"
        bold = not self.look.is_dim and self.look.role not in _SEARCHED
        fitting_share = 0.8 / max(0.1, text_width(text, 1, bold))
        size = self.side * min(share, fitting_share)
        return Label(x, y, text, ink, size, bold, stand_in=f"#{self.look.tone + 1}")

    def cursor(self) -> Iterator[Shape]:
        """Mark the corners of the cell in question."""
        if not self.look.cursor:
            return
        colour = ink_on(self.palette.swatch(self.look).fill)
        far = 0.4 * self.side
        near = 0.24 * self.side
        for down, across in DIAGONALS:
            bend = (near, far), (far, far), (far, near)
            points = tuple((self.x + across * x, self.y + down * y) for x, y in bend)
            yield Stroke(points, colour, self.side / 20)

    def gates(self) -> Iterator[Shape]:
        """Draw a bar across the right side or the bottom, with its toll on it."""
        right_toll, bottom_toll = self.look.tolls
        half = self.side / 2
        if right_toll:
            yield from self._gate(right_toll, self.x + half, self.y, across=0, down=0.9 * half)
        if bottom_toll:
            yield from self._gate(bottom_toll, self.x, self.y + half, across=0.9 * half, down=0)

    def _gate(self, toll: int, x: float, y: float, across: float, down: float) -> Iterator[Shape]:
        """Draw a gate whose bar reaches so far to each side of its middle."""
        colour = self.palette.colour("gate")
        yield Stroke(((x - across, y - down), (x + across, y + down)), colour, self.side / 10)
        yield disc(x, y, self.side / 5, colour)
        size = self.side * min(0.28, 0.5 / len(str(toll)))
        yield Label(x, y, str(toll), ink_on(colour), size, bold=True)


LAYERS = (
    CellShapes.hatching,
    CellShapes.terrain,
    CellShapes.line,
    CellShapes.seams,
    CellShapes.estimate,
    CellShapes.piece,
    CellShapes.face,
    CellShapes.cursor,
    CellShapes.gates,
)
"""From the bottom up. Each is drawn for all cells before the next, as some reach over the edge."""
