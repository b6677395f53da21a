"""The colours and the glyphs that each role gets, on the screen and in exports alike."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from puzzles.shared.display.scene import Ink, Look, Mark, Role, Square
from tui.drawing.colours import BLACK, WHITE, Depth, blend, car_colour, face, ink_on, muddied, named

GLYPHS = {Role.HEAD: "●", Role.RETREAT: "○", Role.PRUNED: "×", Role.COUNTED: "✓"}
EXIT_GLYPHS = {"right": "▶", "left": "◀", "top": "▲", "bottom": "▼"}
HEAT_GLYPHS = " ·:∴∷≡"
"""These show how often a cell has been visited. Unlike a tint, they leave its colour in view."""
BLOCKS = frozenset({Role.TILE, Role.OBSTACLE, Role.VANISHING, Role.CAR, Role.TARGET})
"""These roles are drawn as separate pieces standing on the floor."""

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
_BACKWARD_COLOUR_OF = {Role.CLOSED: "backward", Role.FRONTIER: "backward_frontier"}
_SEARCHED_ROLES = Role.CLOSED, Role.FRONTIER
_BADGE_ROLES = Role.HEAD, Role.PRUNED, Role.RETREAT
"""These roles colour only a badge, so that the floor stays in view."""
_ROLES_UNDER_A_LINE = Role.FLOOR, Role.VISITED, Role.CLOSED, Role.FRONTIER, Role.OUTSIDE
"""A dot with one of these roles takes the colour of a line that passes through it."""
_FLOOR_SHARE_OF_VISITED_DOT = 0.45
_FLOOR_SHARE_OF_CLOSED_TERRAIN = 0.55
_GROUNDS = {Square.NONE: "floor", Square.DARK: "dark_square", Square.LIGHT: "light_square"}


class Swatch(NamedTuple):
    """A swatch holds the colours and the text of one cell, whatever its size."""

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
    """A palette gives the colours for one kind of terminal, or for an exported picture."""

    dark: bool = True
    paper: str = "#14161c"
    """The colour of the background."""
    mono: bool = False
    """Whether the terminal may show no colour, so that roles need textures too."""
    depth: Depth = Depth.FULL

    def colour(self, name: str) -> str:
        """Return a colour from the table in `colours.py`."""
        return named(name, self.depth, dark=self.dark)

    @property
    def text(self) -> str:
        return self.colour("text")

    @property
    def faint(self) -> str:
        return self.colour("faint")

    @property
    def speck(self) -> str:
        """The colour of the dot that marks an empty cell."""
        return self.colour("speck")

    def line(self, ink: Ink) -> str:
        """Return the colour of a line."""
        return self.colour(ink.name.lower())

    def floor(self, look: Look) -> str:
        """Return the colour of a cell's ground, which lies under any piece."""
        ground = self.paper if look.role is Role.OUTSIDE else self.colour(_GROUNDS[look.square])
        if look.cost > 1:
            return muddied(ground, look.cost, self.depth, dark=self.dark)
        return ground

    def swatch(self, look: Look) -> Swatch:
        """Return the colours and the text of a cell."""
        return _swatch(self, look)

    def dot(self, look: Look) -> str:
        """Return the one colour that stands for a cell that is too small for more."""
        if look.cursor:
            return self.colour("amber")
        if look.role is Role.HEAD:
            return self.text
        if look.line and look.role in _ROLES_UNDER_A_LINE:
            return self.line(look.ink)
        swatch = self.swatch(look._replace(square=Square.NONE))  # A checkerboard would dazzle.
        if look.role is not Role.VISITED:
            return swatch.badge or swatch.fill
        if self.depth is Depth.FULL:  # With colours to spare, it is fainter than an expanded cell.
            return blend(self.colour("closed"), swatch.fill, _FLOOR_SHARE_OF_VISITED_DOT)
        return self.colour("closed")


LIGHT = Palette(dark=False, paper=WHITE)


@lru_cache(maxsize=8192)
def _swatch(palette: Palette, look: Look) -> Swatch:
    if look.role in (Role.CAR, Role.TARGET):
        return _car_outline(palette, look) if look.is_outline else _car(palette, look)
    if look.role is Role.TILE:
        return _tile(palette, look)
    if look.role is Role.WALL:
        return _wall(palette, look)
    colour = _highlight_colour(palette, look)
    if colour:
        return _highlighted(palette, look, colour)
    return _ground(palette, look)


def _wall(palette: Palette, look: Look) -> Swatch:
    if palette.mono:  # The wall is a texture, drawn on the floor.
        return Swatch(palette.floor(look), palette.colour("wall"), "")
    return Swatch(palette.colour("wall"), palette.colour("mortar"), "")


def _ground(palette: Palette, look: Look) -> Swatch:
    """Return the swatch of a cell that keeps the floor's colour."""
    floor = palette.floor(look)
    if look.role is Role.VISITED and not look.label:
        return Swatch(floor, palette.colour("heat"), HEAT_GLYPHS[look.tone].strip())
    if look.cost > 1:
        return Swatch(floor, ink_on(floor), look.label or str(look.cost))
    return Swatch(floor, palette.text, look.label)


def _shows_mark(look: Look) -> bool:
    return bool(look.mark) and look.role is not Role.OBSTACLE


def _highlight_colour(palette: Palette, look: Look) -> str | None:
    """Return the colour that a cell has from its mark or its role, if it has one."""
    if _shows_mark(look):
        return palette.colour("amber")
    if look.role is Role.HEAD:
        return palette.line(look.ink)
    if look.role in _SEARCHED_ROLES:
        if look.line and look.ink is Ink.FOUND:  # A line alone would be lost among the numbers.
            return palette.line(Ink.FOUND)
        if look.tone:
            return palette.colour(_BACKWARD_COLOUR_OF[look.role])
    if look.role in _COLOUR_OF:
        return palette.colour(_COLOUR_OF[look.role])
    return None


def _highlighted(palette: Palette, look: Look, colour: str) -> Swatch:
    """Return the swatch of a cell that has a colour of its own, all over or as a badge."""
    floor = palette.floor(look)
    text = look.label or GLYPHS.get(look.role, "")
    if _shows_mark(look):
        text = text or "?"
    elif look.role is Role.HEAD:
        text = GLYPHS[Role.HEAD]
    if look.role is Role.CLOSED and look.cost > 1 and palette.depth is Depth.FULL:
        colour = blend(colour, floor, _FLOOR_SHARE_OF_CLOSED_TERRAIN)
    if look.square or look.role in _BADGE_ROLES:
        return Swatch(floor, ink_on(colour), text, badge=colour)
    return Swatch(colour, ink_on(colour), text)


def _tile(palette: Palette, look: Look) -> Swatch:
    fill, ink, symbol = face(look.tone, palette.depth)
    if look.mark:
        fill = palette.text if palette.mono else palette.colour("amber")
        ink = ink_on(fill)
    elif look.is_dim:
        fill = palette.colour("dimmed")
        ink = palette.faint
    elif palette.mono:  # Many greys would hide the marked tiles.
        fill = palette.colour("dimmed")
        ink = palette.text
    if not look.label.isascii():  # The label is a picture already.
        symbol = ""
    return Swatch(fill, ink, look.label, symbol=symbol)


def _car(palette: Palette, look: Look) -> Swatch:
    if look.role is Role.TARGET:
        fill = palette.colour("red")
    elif palette.mono:
        fill = palette.colour("dimmed")
    else:
        fill = car_colour(look.tone, palette.depth)
    if not look.mark:
        return Swatch(fill, ink_on(fill), _car_text(look))
    if look.mark is Mark.BLOCKER:
        return Swatch(fill, palette.colour("amber"), _car_text(look), badge=BLACK)
    badge = palette.colour("amber") if look.mark is Mark.HINT else WHITE
    return Swatch(fill, ink_on(badge), _car_text(look), badge=badge)


def _car_outline(palette: Palette, look: Look) -> Swatch:
    if look.role is Role.TARGET:
        ink = palette.line(Ink.TOO_BENT)
    elif palette.dark and not palette.mono:
        ink = car_colour(look.tone, palette.depth)
    else:  # The cars' colours are too pale for thin dashes here.
        ink = palette.text
    return Swatch(palette.floor(look), ink, _car_text(look))


def _car_text(look: Look) -> str:
    return f"{look.label}!" if look.mark is Mark.BLOCKER else look.label
