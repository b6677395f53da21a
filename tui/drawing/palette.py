"""The colours and the glyphs that each role gets, on the screen and in exports alike."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from puzzles.shared.display.scene import Ink, Look, Mark, Role, Square
from tui.drawing.colours import BLACK, WHITE, Depth, blend, car_colour, ink_on, muddied, named

GLYPHS = {Role.HEAD: "●", Role.RETREAT: "○", Role.PRUNED: "×", Role.COUNTED: "✓"}
TICK = "✓"
"""This goes before the letter of a goal that has been visited, and alone in a narrow cell."""
EXIT_GLYPHS = {"right": "▶", "left": "◀", "top": "▲", "bottom": "▼"}
HEAT_GLYPHS = " ·▪▪■■"
"""These show how often a cell has been visited. Unlike a tint, they leave its colour in view."""
BLOCKS = frozenset({Role.TILE, Role.OBSTACLE, Role.VANISHING, Role.CAR, Role.TARGET})
"""These roles are drawn as separate pieces standing on the floor."""
CARS = frozenset({Role.CAR, Role.TARGET})

_BADGE_COLOURS = {
    Role.START: "start",
    Role.DOOR: "door",
    Role.REACHED: "reached",
    Role.HEAD: "head",
    Role.PRUNED: "red",
    Role.RETREAT: "dimmed",
    Role.COUNTED: "counted",
}
"""These roles colour only a badge, so that the floor stays in view."""
_SEARCH_COLOURS = {
    Role.CLOSED: ("closed", "backward"),
    Role.FRONTIER: ("amber", "backward_frontier"),
}
"""Each role has a colour for a search that runs forwards, and for one that runs backwards."""
_ROLES_UNDER_A_LINE = Role.FLOOR, Role.VISITED, Role.CLOSED, Role.FRONTIER, Role.OUTSIDE
"""A dot with one of these roles takes the colour of a line that passes through it."""
_GROUNDS = {Square.NONE: "floor", Square.DARK: "dark_square", Square.LIGHT: "light_square"}
_SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_FLOOR_SHARE_OF_SEARCHED_TERRAIN = 0.7
_WHITE_SHARE_OF_MARKED_CAR = 0.3
_FILL_SHARE_OF_QUIET_INK = 0.3


class Swatch(NamedTuple):
    """A swatch holds the colours and the text of one cell, whatever its size."""

    fill: str
    """The colour of the whole cell, or of the piece on it."""
    ink: str
    text: str
    badge: str = ""
    """The colour just behind the text, if that differs."""
    edge: str = ""
    """The colour of a tile's lower edge."""


TONE_COLOURS = {
    "good": "good",
    "bad": "bad",
    "warning": "warning",
    "accent": "accent",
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

    @property
    def has_shades(self) -> bool:
        """Whether the floor can be told from the paper. If not, specks mark its cells."""
        return not self.mono and self.depth is not Depth.FEW

    def mixed(self, colour: str, tint: str, share: float) -> str:
        """Return a colour with a share of another in it, if there are colours to spare."""
        return blend(colour, tint, share) if self.depth is Depth.FULL else colour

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
            return self.colour("head")
        if look.line and look.role in _ROLES_UNDER_A_LINE:
            return self.line(look.ink)
        if look.dashes and look.role in _ROLES_UNDER_A_LINE:
            return self.colour("estimate")
        if look.role is Role.VISITED and not self.has_shades:
            return self.colour("closed")
        swatch = self.swatch(look._replace(square=Square.NONE))  # A checkerboard would dazzle.
        return swatch.fill if look.role in BLOCKS else swatch.badge or swatch.fill


LIGHT = Palette(dark=False, paper=WHITE)


@lru_cache(maxsize=8192)
def _swatch(palette: Palette, look: Look) -> Swatch:
    if look.role in CARS:
        return _car_outline(palette, look) if look.is_outline else _car(palette, look)
    if look.role in BLOCKS:
        return _tile(palette, look)
    if look.role is Role.WALL:
        return _wall(palette, look)
    if look.mark or look.role in _BADGE_COLOURS:
        return _badge(palette, look)
    if look.role in _SEARCH_COLOURS:
        return _searched(palette, look)
    if look.role is Role.VISITED:
        return _visited(palette, look)
    return _ground(palette, look)


def _wall(palette: Palette, look: Look) -> Swatch:
    if look.cursor:  # Its corners alone would be lost in the wall's texture.
        return Swatch(palette.colour("head"), palette.colour("wall"), "")
    if palette.mono:  # The wall is a texture, drawn on the floor.
        return Swatch(palette.floor(look), palette.colour("wall"), "")
    return Swatch(palette.colour("wall"), palette.colour("mortar"), "")


def _ground(palette: Palette, look: Look) -> Swatch:
    floor = palette.floor(look)
    if look.cost > 1 and not look.label:
        ink = palette.mixed(ink_on(floor), floor, _FILL_SHARE_OF_QUIET_INK)
        return Swatch(floor, ink, str(look.cost))
    return Swatch(floor, palette.text, look.label)


def _visited(palette: Palette, look: Look) -> Swatch:
    """Tint a visited cell, unless its own colour matters. Then it gets a glyph instead."""
    if palette.has_shades and not look.square and look.cost == 1:
        return Swatch(palette.colour("visited"), palette.text, look.label)
    if look.label:
        return _ground(palette, look)
    glyph = "" if look.line or look.dashes else HEAT_GLYPHS[look.tone].strip()
    return Swatch(palette.floor(look), palette.colour("heat"), glyph)


def _searched(palette: Palette, look: Look) -> Swatch:
    floor = palette.floor(look)
    forwards, backwards = _SEARCH_COLOURS[look.role]
    colour = palette.colour(backwards if look.tone else forwards)
    if look.cursor:  # It is the head of the search.
        head = palette.colour("head")
        return Swatch(floor if look.square else colour, ink_on(head), look.label, badge=head)
    if look.square:
        return Swatch(floor, ink_on(colour), look.label, badge=colour)
    if look.role is Role.FRONTIER:
        return Swatch(colour, ink_on(colour), look.label)
    if look.cost > 1:
        colour = palette.mixed(colour, floor, _FLOOR_SHARE_OF_SEARCHED_TERRAIN)
    ink = palette.mixed(ink_on(colour), colour, _FILL_SHARE_OF_QUIET_INK)
    return Swatch(colour, ink, look.label)


def _badge(palette: Palette, look: Look) -> Swatch:
    text = look.label or GLYPHS.get(look.role, "?")
    if look.role is Role.PRUNED and look.label.isalpha():
        text += GLYPHS[Role.PRUNED]
    elif look.role is Role.REACHED:
        text = TICK + look.label
    if look.mark:
        colour = palette.colour("amber")
    elif look.role is Role.START and look.line:
        colour = palette.line(look.ink)
    else:
        colour = palette.colour(_BADGE_COLOURS[look.role])
    has_been_expanded = look.role is Role.START and look.is_wide
    ground = palette.colour("closed") if has_been_expanded else palette.floor(look)
    return Swatch(ground, ink_on(colour), text, badge=colour)


def _tile(palette: Palette, look: Look) -> Swatch:
    """All tiles have one body. The ink tells the suit, which a user's label gets from its kind."""
    if look.role is not Role.TILE:
        fill = palette.colour("red" if look.role is Role.OBSTACLE else "found")
        return Swatch(fill, ink_on(fill), look.label, edge=palette.mixed(fill, BLACK, 0.25))
    if palette.mono:  # Many greys would hide the marked tiles.
        is_lit = look.mark not in (Mark.NONE, Mark.TWIN)
        fill = palette.text if is_lit else palette.colour("dimmed")
        return Swatch(fill, ink_on(fill), look.label, edge=fill)
    body, edge = map(palette.colour, _tile_colours(look))
    suit = _SUITS.get(look.label[-1:]) or list(_SUITS.values())[look.tone % len(_SUITS)]
    ink = palette.colour(suit)
    if look.is_dim and not look.mark:
        ink = palette.mixed(ink, body, _FILL_SHARE_OF_QUIET_INK)
    return Swatch(body, ink, look.label, edge=edge)


def _tile_colours(look: Look) -> tuple[str, str]:
    """Return the names of the colours of a tile's body and of its edge."""
    if look.mark and look.mark is not Mark.TWIN:
        return "amber", "amber_edge"
    if look.cursor:
        return "cursor_tile", "trail"
    if look.mark:
        return "twin", "amber_edge"
    if look.is_dim:
        return "dim_tile", "dim_tile_edge"
    return "tile", "tile_edge"


def _car(palette: Palette, look: Look) -> Swatch:
    if look.role is Role.TARGET:
        fill = palette.colour("target")
    elif palette.mono:
        fill = palette.colour("dimmed")
    else:
        fill = car_colour(look.tone, palette.depth)
    if not look.mark:
        return Swatch(fill, ink_on(fill), look.label)
    if look.mark is not Mark.BLOCKER:
        fill = palette.mixed(fill, WHITE, _WHITE_SHARE_OF_MARKED_CAR)
    badge = WHITE if look.mark is Mark.MOVED else palette.colour("amber")
    return Swatch(fill, ink_on(badge), _car_text(look), badge=badge)


def _car_outline(palette: Palette, look: Look) -> Swatch:
    if look.role is Role.TARGET:
        ink = palette.colour("red")
    elif palette.dark and not palette.mono:
        ink = car_colour(look.tone, palette.depth)
    else:  # The cars' colours are too pale for thin dashes here.
        ink = palette.text
    return Swatch(palette.floor(look), ink, _car_text(look))


def _car_text(look: Look) -> str:
    return f"{look.label}!" if look.mark is Mark.BLOCKER else look.label
