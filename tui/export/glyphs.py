"""The screen's symbols as shapes, so that a picture needs no font that has them."""

import math
from collections.abc import Iterator

from tui.export.shapes import Points, Polygon, Shape, Stroke, disc

# Every figure fits the square from (-1, -1) to (1, 1).
_SLANT = math.sqrt(0.5)
ARROWS: dict[str, tuple[float, float]] = {"→": (1, 0), "←": (-1, 0), "↑": (0, -1), "↓": (0, 1)}
ARROWS |= {"↗": (_SLANT, -_SLANT), "↘": (_SLANT, _SLANT)}
ARROWS |= {"↖": (-_SLANT, -_SLANT), "↙": (-_SLANT, _SLANT)}
_ARROW = (1, 0), (0, 0.8), (0, 0.25), (-1, 0.25), (-1, -0.25), (0, -0.25), (0, -0.8)


def _ring(count: int, *radii: float) -> Points:
    """Points round a circle from its top, at each of the radii in turn."""
    turns = ((radii[n % len(radii)], math.tau * n / count) for n in range(count))
    return tuple((radius * math.sin(turn), -radius * math.cos(turn)) for radius, turn in turns)


_POLYGONS: dict[str, Points] = {
    "▲": ((0, -0.9), (1, 0.85), (-1, 0.85)),
    "■": ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    "◆": _ring(4, 1),
    "★": _ring(10, 1.15, 0.48),
    "♥": ((-0.92, -0.1), (0, -0.4), (0.92, -0.1), (0, 1)),
    "♣": ((0, -0.3), (0.35, 1), (-0.35, 1)),
    **{
        arrow: tuple((x * across - y * down, x * down + y * across) for x, y in _ARROW)
        for arrow, (across, down) in ARROWS.items()
    },
}
_DISCS: dict[str, tuple[float, Points]] = {
    "●": (0.9, ((0, 0),)),
    "♥": (0.52, ((-0.48, -0.38), (0.48, -0.38))),
    "♣": (0.45, _ring(3, 0.55)),
    "·": (0.28, ((0, 0),)),
    ":": (0.28, _ring(2, 0.55)),
    "∴": (0.28, _ring(3, 0.7)),
    "∷": (0.28, ((-0.55, -0.55), (0.55, -0.55), (-0.55, 0.55), (0.55, 0.55))),
}
_STROKES: dict[str, tuple[Points, ...]] = {
    "○": ((*_ring(20, 0.8), *_ring(20, 0.8)[:2]),),
    "×": (((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8))),
    "✓": (((-0.85, 0), (-0.25, 0.65), (0.85, -0.75)),),
    "≡": tuple(((-0.9, y), (0.9, y)) for y in (-0.65, 0, 0.65)),
}
GLYPHS = frozenset({*_POLYGONS, *_DISCS, *_STROKES})


def glyph(symbol: str, x: float, y: float, radius: float, colour: str) -> Iterator[Shape]:
    def placed(points: Points) -> Points:
        return tuple((x + radius * across, y + radius * down) for across, down in points)

    if symbol in _POLYGONS:
        yield Polygon(placed(_POLYGONS[symbol]), colour)
    size, centres = _DISCS.get(symbol, (0, ()))
    for centre in placed(centres):
        yield disc(*centre, size * radius, colour)
    for points in _STROKES.get(symbol, ()):
        yield Stroke(placed(points), colour, 0.32 * radius)
