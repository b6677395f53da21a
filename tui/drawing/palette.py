"""Roles to colours and glyphs, for the screen and for exports alike."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from puzzles.shared.display.scene import Ink, Look, Mark, Role, Square
from tui.drawing.colours import BLACK, WHITE, Depth, blend, car_colour, face, ink_on, muddied, named

GLYPHS = {Role.HEAD: "●", Role.RETREAT: "○", Role.PRUNED: "×", Role.COUNTED: "✓"}
EXIT_GLYPHS = {"right": "▶", "left": "◀", "top": "▲", "bottom": "▼"}
HEAT_GLYPHS = " ·:∴∷≡"
"""By how often a cell has been visited. They leave its own colour in view, as a tint would not."""
BLOCKS = frozenset({Role.TILE, Role.OBSTACLE, Role.VANISHING, Role.CAR, Role.TARGET})
"""Roles that are drawn as separate pieces standing on the floor."""

_COLOUR_OF = {
    Role.START: "start",
    Role.DOOR: "door",
    Role.PRUNED: "red",
    Role.RETREAT: "heat",
    Role.COUNTED: "counted",
    Role.FRONTIER: "amber",
    Role.CLOSED: "closed",
    Role.OBSTACLE: "red",
    Role.TARGET: "red",
    Role.VANISHING: "found",
}
_GROUNDS = {Square.NONE: "floor", Square.DARK: "dark_square", Square.LIGHT: "light_square"}


class Swatch(NamedTuple):
    fill: str
    """The colour of the whole cell, or of the piece on it."""
    ink: str
    text: str
    badge: str = ""
    """The colour just behind the text, if that differs."""
    symbol: str = ""
    """A shape that tells a tile's kind without its colour."""


TONE_COLOURS = {
    "good": "found",
    "bad": "too_bent",
    "warning": "one_corner",
    "accent": "trail",
    "faint": "faint",
}
"""The colour of a sentence in each tone, on the screen and in a picture."""


@dataclass(frozen=True)
class Palette:
    dark: bool = True
    paper: str = "#14161c"
    mono: bool = False
    """Whether the terminal may show no colour, so that roles need textures too."""
    depth: Depth = Depth.FULL

    def colour(self, name: str) -> str:
        return named(name, self.depth, dark=self.dark)

    @property
    def text(self) -> str:
        return self.colour("text")

    @property
    def faint(self) -> str:
        return self.colour("faint")

    @property
    def speck(self) -> str:
        return self.colour("speck")

    def line(self, ink: Ink) -> str:
        return self.colour(ink.name.lower())

    def floor(self, look: Look) -> str:
        """What lies under a cell's piece, if it has one."""
        ground = self.paper if look.role is Role.OUTSIDE else self.colour(_GROUNDS[look.square])
        return muddied(ground, look.cost, self.depth, dark=self.dark) if look.cost > 1 else ground

    def swatch(self, look: Look) -> Swatch:
        return _swatch(self, look)

    def dot(self, look: Look) -> str:
        """The one colour that stands for a cell too small for more."""
        swatch = self.swatch(look._replace(square=Square.NONE))  # a checkerboard would dazzle
        if look.cursor:
            return self.colour("amber")
        if look.role is Role.HEAD:
            return self.text
        if look.line and look.role in (
            Role.FLOOR,
            Role.VISITED,
            Role.CLOSED,
            Role.FRONTIER,
            Role.OUTSIDE,
        ):
            return self.line(look.ink)
        if look.role is Role.VISITED:  # fainter than expanded, where there are colours to spare
            closed = self.colour("closed")
            return blend(closed, swatch.fill, 0.45) if self.depth is Depth.FULL else closed
        return swatch.badge or swatch.fill


LIGHT = Palette(dark=False, paper=WHITE)


@lru_cache(maxsize=8192)
def _swatch(palette: Palette, look: Look) -> Swatch:
    role, floor, text = look.role, palette.floor(look), look.label or GLYPHS.get(look.role, "")
    if role in (Role.CAR, Role.TARGET):
        return _car(palette, look)
    if role is Role.TILE:
        return _tile(palette, look)
    if role is Role.WALL:
        wall = palette.colour("wall")
        return (
            Swatch(floor, wall, "") if palette.mono else Swatch(wall, palette.colour("mortar"), "")
        )
    if look.mark and role is not Role.OBSTACLE:
        colour, text = palette.colour("amber"), text or "?"
    elif role is Role.HEAD:
        colour, text = palette.line(look.ink), GLYPHS[role]
    elif look.line and look.ink is Ink.FOUND and role in (Role.CLOSED, Role.FRONTIER):
        colour = palette.line(Ink.FOUND)  # a line alone would be lost among the numbers
    elif role in (Role.CLOSED, Role.FRONTIER) and look.tone:
        colour = palette.colour("backward" if role is Role.CLOSED else "backward_frontier")
    elif role in _COLOUR_OF:
        colour = palette.colour(_COLOUR_OF[role])
    elif role is Role.VISITED and not text:
        return Swatch(floor, palette.colour("heat"), HEAT_GLYPHS[look.tone].strip())
    elif look.cost > 1:
        return Swatch(floor, ink_on(floor), text or str(look.cost))
    else:
        return Swatch(floor, palette.text, text)
    if role is Role.CLOSED and look.cost > 1 and palette.depth is Depth.FULL:
        colour = blend(colour, floor, 0.55)  # the terrain shows through
    if look.square or role in (Role.HEAD, Role.PRUNED, Role.RETREAT):  # the floor stays in view
        return Swatch(floor, ink_on(colour), text, badge=colour)
    return Swatch(colour, ink_on(colour), text)


def _tile(palette: Palette, look: Look) -> Swatch:
    fill, ink, symbol = face(look.tone, palette.depth)
    if look.mark:
        fill = palette.text if palette.mono else palette.colour("amber")
        ink = ink_on(fill)
    elif look.is_dim:
        fill, ink = palette.colour("dimmed"), palette.faint
    elif palette.mono:  # many greys would hide the marked ones
        fill, ink = palette.colour("dimmed"), palette.text
    return Swatch(fill, ink, look.label, symbol=symbol if look.label.isascii() else "")


def _car(palette: Palette, look: Look) -> Swatch:
    is_target = look.role is Role.TARGET
    fill = palette.colour("red") if is_target else car_colour(look.tone, palette.depth)
    if palette.mono and not is_target:
        fill = palette.colour("dimmed")
    if look.is_outline:
        vivid = palette.dark and not palette.mono
        ink = palette.line(Ink.TOO_BENT) if is_target else fill if vivid else palette.text
        return Swatch(palette.floor(look), ink, look.label + "!" * (look.mark is Mark.BLOCKER))
    if not look.mark:
        return Swatch(fill, ink_on(fill), look.label)
    if look.mark is Mark.BLOCKER:
        return Swatch(fill, palette.colour("amber"), f"{look.label}!", badge=BLACK)
    badge = palette.colour("amber") if look.mark is Mark.HINT else WHITE
    return Swatch(fill, ink_on(badge), look.label, badge=badge)
