"""Draws the screen's symbols as shapes, so that a picture needs no font that has them."""

import math
from collections.abc import Iterator

from tui.export.shapes import Points, Polygon, Shape, Stroke, disc

# Every figure fits the square from (-1, -1) to (1, 1).
_SLANT = math.sqrt(0.5)
ARROWS: dict[str, tuple[float, float]] = {
    "→": (1, 0),
    "←": (-1, 0),
    "↑": (0, -1),
    "↓": (0, 1),
    "↗": (_SLANT, -_SLANT),
    "↘": (_SLANT, _SLANT),
    "↖": (-_SLANT, -_SLANT),
    "↙": (-_SLANT, _SLANT),
}
"""Each arrow points so far across and so far down."""


def _arrow(across: float, down: float) -> Points:
    """Return the outline of an arrow, turned to point that way."""
    rightwards = (1, 0), (0, 0.8), (0, 0.25), (-1, 0.25), (-1, -0.25), (0, -0.25), (0, -0.8)
    return tuple((x * across - y * down, x * down + y * across) for x, y in rightwards)


def _ring(count: int, *radii: float) -> Points:
    """Return points round a circle from its top, at each of the radii in turn."""
    points = []
    for number in range(count):
        radius = radii[number % len(radii)]
        angle = math.tau * number / count
        points.append((radius * math.sin(angle), -radius * math.cos(angle)))
    return tuple(points)


_POLYGONS: dict[str, Points] = {
    "▲": ((0, -0.9), (1, 0.85), (-1, 0.85)),
    "■": ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    "▼": ((0, 0.9), (1, -0.85), (-1, -0.85)),
    "▶": ((0.9, 0), (-0.85, 1), (-0.85, -1)),
    "◀": ((-0.9, 0), (0.85, 1), (0.85, -1)),
    "▪": ((-0.45, -0.45), (0.45, -0.45), (0.45, 0.45), (-0.45, 0.45)),
    "♦": _ring(4, 1.05, 0.8),
    "♠": ((0, -1), (0.8, 0), (0.1, 0.3), (0.35, 1), (-0.35, 1), (-0.1, 0.3), (-0.8, 0)),
    "♥": ((-0.92, -0.1), (0, -0.4), (0.92, -0.1), (0, 1)),
    "♣": ((0, -0.3), (0.35, 1), (-0.35, 1)),
    **{arrow: _arrow(across, down) for arrow, (across, down) in ARROWS.items()},
}
_DISCS: dict[str, tuple[float, Points]] = {
    "●": (0.9, ((0, 0),)),
    "♥": (0.52, ((-0.48, -0.38), (0.48, -0.38))),
    "♣": (0.45, _ring(3, 0.55)),
    "♠": (0.44, ((-0.46, 0.26), (0.46, 0.26))),
    "·": (0.28, ((0, 0),)),
}
"""These symbols have discs of one radius, at these centres."""
_STROKES: dict[str, tuple[Points, ...]] = {
    "○": ((*_ring(20, 0.8), *_ring(20, 0.8)[:2]),),
    "×": (((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8))),
    "✓": (((-0.85, 0), (-0.25, 0.65), (0.85, -0.75)),),
}
SUITS = frozenset("♠♥♦♣")
GLYPHS = frozenset({*_POLYGONS, *_DISCS, *_STROKES})


def glyph(symbol: str, x: float, y: float, radius: float, colour: str) -> Iterator[Shape]:
    def placed(points: Points) -> Points:
        return tuple((x + radius * across, y + radius * down) for across, down in points)

    if symbol in _POLYGONS:
        yield Polygon(placed(_POLYGONS[symbol]), colour)
    if symbol in _DISCS:
        size, centres = _DISCS[symbol]
        for centre in placed(centres):
            yield disc(*centre, size * radius, colour)
    for points in _STROKES.get(symbol, ()):
        yield Stroke(placed(points), colour, 0.32 * radius)
