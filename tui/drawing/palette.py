"""Roles to colours and glyphs, for the screen and for exports alike."""

from colorsys import hls_to_rgb
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.scene import Ink, Look, Mark, Role

BLACK, WHITE = "#14161c", "#ffffff"
RED, AMBER, GREEN, BLUE = "#e5383b", "#ffc53d", "#2fbf71", "#3b8eea"
GLYPHS = {Role.HEAD: "●", Role.RETREAT: "○", Role.PRUNED: "×"}
EXIT_GLYPHS = {"right": "▶", "left": "◀", "top": "▲", "bottom": "▼"}
BLOCKS = frozenset({Role.TILE, Role.OBSTACLE, Role.VANISHING, Role.CAR, Role.TARGET})
"""Roles that are drawn as separate pieces standing on the floor."""

# Each pair is for a dark background, then for a light one.
_FLOOR = "#2d3345", "#e9ecf4"
_DARK_FLOOR = "#212636", "#d3d8e6"
_WALL = "#737d99", "#454d63"
_HEAT = "#c2571a", "#ff9640"
_TEXT = "#e6e9f2", "#1d2230"
_INKS = {
    Ink.STRAIGHT: ("#5fd7ff", "#0769c4"),
    Ink.ONE_CORNER: ("#ffe066", "#9a7400"),
    Ink.TWO_CORNERS: ("#ff9d4d", "#d9530b"),
    Ink.TOO_BENT: ("#ff5c8a", "#c2185b"),
    Ink.TRAIL: ("#5fd7ff", "#0769c4"),
    Ink.FOUND: ("#5cf29b", "#0b8a45"),
}
_SOLID = {
    Role.START: (BLUE, WHITE),
    Role.DOOR: (GREEN, BLACK),
    Role.PRUNED: (RED, WHITE),
    Role.OBSTACLE: (RED, WHITE),
    Role.TARGET: (RED, WHITE),
}
_GOLDEN = 0.618034


class Swatch(NamedTuple):
    fill: str
    ink: str
    text: str


def blend(base: str, tint: str, share: float) -> str:
    pairs = zip(bytes.fromhex(base[1:7]), bytes.fromhex(tint[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _pastel(hue: float, lightness: float) -> str:
    return "#" + bytes(round(255 * part) for part in hls_to_rgb(hue, lightness, 0.62)).hex()


@dataclass(frozen=True)
class Palette:
    dark: bool = True
    paper: str = BLACK
    mono: bool = False
    """Whether the terminal may show no colour, so that roles need textures too."""

    def pick(self, pair: tuple[str, str]) -> str:
        return pair[not self.dark]

    @property
    def text(self) -> str:
        return self.pick(_TEXT)

    @property
    def faint(self) -> str:
        return blend(self.paper, self.text, 0.6)

    @property
    def speck(self) -> str:
        return blend(self.pick(_FLOOR), self.text, 0.3)

    def line(self, ink: Ink) -> str:
        return self.pick(_INKS[ink])

    def floor(self, look: Look) -> str:
        """What lies under a cell's piece, if it has one."""
        if look.role is Role.OUTSIDE:
            return self.paper
        return self.pick(_DARK_FLOOR if look.dark else _FLOOR)

    def chip(self, mark: Mark) -> tuple[str, str]:
        """The fill and the ink of a marked label."""
        return (AMBER, BLACK) if mark in (Mark.HINT, Mark.BLOCKER) else (self.text, self.paper)

    def swatch(self, look: Look) -> Swatch:
        return _swatch(self, look)

    def dot(self, look: Look) -> str:
        """The one colour that stands for a cell too small for more."""
        plain = look.role not in BLOCKS and look.role not in _SOLID
        if look.cursor:
            return AMBER
        if look.role is Role.HEAD:
            return self.text
        return self.line(look.ink) if look.line and plain else self.swatch(look).fill


LIGHT = Palette(dark=False, paper=WHITE)


@lru_cache(maxsize=8192)
def _swatch(palette: Palette, look: Look) -> Swatch:
    role, floor, text = look.role, palette.floor(look), look.label or GLYPHS.get(look.role, "")
    if look.mark and role not in (Role.CAR, Role.TARGET, Role.OBSTACLE):
        return Swatch(*palette.chip(look.mark), text or "?")
    if role in _SOLID:
        return Swatch(*_SOLID[role], text)
    if palette.mono and role in (Role.TILE, Role.CAR):  # many greys would hide the marked ones
        return Swatch(blend(floor, palette.text, 0.25), palette.text, text)
    if palette.mono and role is Role.WALL:
        return Swatch(floor, palette.text, "")
    match role:
        case Role.WALL:
            return Swatch(palette.pick(_WALL), palette.paper, "")
        case Role.TILE:
            hue = (0.58 + look.tone * _GOLDEN) % 1
            return Swatch(_pastel(hue, (0.73, 0.65, 0.81)[look.tone % 3]), BLACK, text)
        case Role.CAR:  # from yellow round to violet, so that the target alone is red
            hue = 0.12 + (0.7 + look.tone * _GOLDEN) % 1 * 0.66
            return Swatch(_pastel(hue, (0.67, 0.77)[look.tone % 2]), BLACK, text)
        case Role.VANISHING:
            return Swatch(blend(floor, GREEN, 0.45), palette.text, text)
        case Role.VISITED:
            return Swatch(blend(floor, palette.pick(_HEAT), 0.14 * look.tone), palette.faint, "")
        case Role.FRONTIER:
            return Swatch(blend(floor, AMBER, 0.85), BLACK, text)
        case Role.CLOSED:
            return Swatch(blend(floor, BLUE, 0.3), palette.text, text)
        case Role.HEAD:
            return Swatch(palette.line(look.ink), palette.paper, GLYPHS[role])
        case Role.RETREAT:
            return Swatch(blend(floor, AMBER, 0.5), palette.text, text)
    return Swatch(floor, palette.text, text)
