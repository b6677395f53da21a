"""The colours themselves, chosen apart for each kind of terminal and each background.

Left to Rich's downgrade, a dark blue floor turns teal with 256 colours, and many roles share one
grey with 16. So a number here is one of the terminal's own colours, which comes through unchanged.
"""

from enum import IntEnum
from typing import TypeAlias

from rich.color import Color

Colour: TypeAlias = str | int
"""A colour is written as "#rrggbb", or as the number of one of the terminal's own."""

BLACK = "#000000"
WHITE = "#ffffff"
DARKEST_UNDER_BLACK_INK = 0.22
"""On a fill whose luminance is above this, black is easier to read than white."""
_SIXTEEN = (
    *("#000000", "#aa0000", "#00aa00", "#aa5500", "#0000aa", "#aa00aa", "#00aaaa", "#aaaaaa"),
    *("#555555", "#ff5555", "#55ff55", "#ffff55", "#5555ff", "#ff55ff", "#55ffff", "#ffffff"),
)


class Depth(IntEnum):
    """A depth says how many colours a terminal has."""

    FULL = 0
    """It has millions."""
    SOME = 1
    """It has 256."""
    FEW = 2
    """It has 16."""

    @classmethod
    def of(cls, color_system: str | None) -> "Depth":
        """Return the depth that has this name in Rich."""
        if color_system == "256":
            return cls.SOME
        if color_system in ("standard", "windows"):
            return cls.FEW
        return cls.FULL


def hex_of(colour: Colour) -> str:
    """Return a colour as "#rrggbb"."""
    if isinstance(colour, str):
        return colour
    if colour < len(_SIXTEEN):
        return _SIXTEEN[colour]
    return Color.from_ansi(colour).get_truecolor().hex


# Each row has a pair for each depth: on a dark background, then on a light one.
_TABLE: dict[str, tuple[Colour, ...]] = {
    "text": ("#eef1f8", "#1d2230", 255, 234, 15, 0),
    "faint": ("#98a0b4", "#5d6578", 248, 241, 7, 8),
    "speck": ("#667090", "#a3abc0", 242, 248, 8, 7),
    "surface": ("#1b1e2a", "#f0f1f5", 234, 255, 0, 15),
    "raised": ("#232738", "#e1e3eb", 236, 254, 0, 15),
    "highlight": ("#2b3045", "#d2d6e2", 238, 153, 4, 14),
    "button": ("#363d58", "#bec3d5", 240, 251, 8, 7),
    "accent": ("#5cc8ff", "#075cb0", 81, 25, 14, 4),
    "good": ("#53d68a", "#096b37", 78, 22, 10, 2),
    "bad": ("#ff7b7b", "#b71c1c", 210, 124, 9, 1),
    "warning": ("#ffc857", "#805400", 221, 94, 11, 3),
    # The ground.
    "floor": ("#1f2637", "#e9edf5", 235, 255, 0, 15),
    "dark_square": ("#1f2637", "#d3daea", 235, 252, 0, 7),
    "light_square": ("#2b3450", "#eef1f8", 237, 255, 4, 15),
    "wall": ("#7a84a1", "#6b7490", 103, 60, 7, 0),
    "mortar": ("#646d8a", "#838ca6", 60, 103, 8, 8),
    "gate": ("#b79ad6", "#7d55a8", 140, 97, 13, 5),
    # The search.
    "start": ("#5cc8ff", "#1673d1", 81, 26, 14, 4),
    "door": ("#53d68a", "#128047", 78, 28, 10, 2),
    "reached": ("#22553c", "#bfe3cd", 22, 151, 2, 10),
    "head": ("#e8ebf3", "#252b3d", 255, 235, 15, 0),
    "red": ("#ff6b6b", "#d23434", 203, 160, 9, 1),
    "amber": ("#ffc857", "#ffc857", 221, 221, 11, 11),
    "closed": ("#2f5d94", "#b1d0f5", 24, 153, 4, 14),
    "visited": ("#273f63", "#cfe0f6", 238, 189, 0, 15),
    "heat": ("#5a86bd", "#6f98cc", 67, 67, 6, 4),
    "backward": ("#54508f", "#cdc6f0", 54, 183, 5, 13),
    "backward_frontier": ("#ffe9b3", "#ffe3a0", 223, 223, 3, 3),
    "counted": ("#a99be0", "#7461c2", 146, 97, 13, 5),
    "dimmed": ("#3a4157", "#c9cfde", 239, 251, 8, 7),
    # Lines.
    "straight": ("#5cc8ff", "#1673d1", 81, 26, 14, 4),
    "one_corner": ("#8f9fff", "#5b4fd0", 105, 56, 12, 12),
    "two_corners": ("#d3a4f5", "#9a3fb5", 183, 127, 13, 5),
    "too_bent": ("#ff6b6b", "#d23434", 203, 160, 9, 1),
    "trail": ("#5cc8ff", "#1673d1", 81, 26, 14, 4),
    "estimate": ("#e3b8ff", "#8a2fa8", 183, 127, 13, 5),
    "found": ("#53d68a", "#128047", 78, 28, 10, 2),
    # Pieces.
    "target": ("#f0454f", "#e5383f", 203, 196, 9, 9),
    "tile": ("#ece7da", "#f3e7c9", 254, 230, 15, 7),
    "tile_edge": ("#b3ab98", "#b9ae92", 144, 144, 7, 8),
    "dim_tile": ("#bfbbb2", "#dfdcd2", 250, 253, 7, 7),
    "dim_tile_edge": ("#8c877c", "#bcb8ac", 245, 249, 8, 7),
    "twin": ("#ffe9b3", "#ffe08f", 229, 222, 15, 15),
    "amber_edge": ("#c99a2e", "#c99a2e", 178, 178, 3, 3),
    "cursor_tile": ("#b5e4ff", "#b5dcff", 153, 153, 14, 14),
    "spades": ("#1d2230", "#1d2230", 234, 234, 0, 0),
    "hearts": ("#c4283c", "#c4283c", 160, 160, 1, 1),
    "diamonds": ("#a85800", "#a85800", 130, 130, 4, 4),
    "clubs": ("#14733f", "#14733f", 22, 22, 2, 2),
}


def named(name: str, depth: Depth, *, dark: bool) -> str:
    """Return a colour from the table, for a dark background or a light one."""
    dark_column = 2 * depth
    return hex_of(_TABLE[name][dark_column if dark else dark_column + 1])


_MUD_ON_DARK = "#7a5826"
_MUD_ON_LIGHT = "#c2a272"
# With 256 colours, each cost from 2 to 9 has a shade picked for it.
_SHADES_OF_MUD_ON_DARK = 237, 237, 58, 58, 58, 94, 94, 94
_SHADES_OF_MUD_ON_LIGHT = 230, 230, 187, 187, 180, 180, 137, 137
_BROWN_OF_SIXTEEN = 3


def muddied(colour: str, cost: int, depth: Depth, *, dark: bool) -> str:
    """Return the colour of ground that costs from 2 to 9 to enter. The dearer, the browner."""
    if depth is Depth.FULL:
        share_of_mud = 0.2 + 0.09 * (cost - 1)
        return blend(colour, _MUD_ON_DARK if dark else _MUD_ON_LIGHT, share_of_mud)
    if depth is Depth.SOME:
        shades = _SHADES_OF_MUD_ON_DARK if dark else _SHADES_OF_MUD_ON_LIGHT
        return hex_of(shades[cost - 2])
    return hex_of(_BROWN_OF_SIXTEEN)


# None is near red, so that the target alone is.
_CARS: dict[Depth, tuple[Colour, ...]] = {
    Depth.FULL: ("#c2a25a", "#6fa6b8", "#7fa865", "#b58aa8", "#5b8fc9", "#5fae9b", "#8f86c9"),
    Depth.SOME: (143, 109, 107, 139, 68, 72, 104),
    Depth.FEW: (6, 2, 5, 7, 12, 3, 14),
}


def car_colour(number: int, depth: Depth) -> str:
    """Return the colour of a car that is not the target."""
    cars = _CARS[depth]
    return hex_of(cars[number % len(cars)])


def blend(base: str, tint: str, share: float) -> str:
    """Return the colour that is a share of the way from `base` to `tint`."""
    pairs = zip(_channels(base), _channels(tint), strict=True)
    mixed = bytes(round(start + (end - start) * share) for start, end in pairs)
    return f"#{mixed.hex()}"


def luminance(colour: str) -> float:
    """Return a colour's luminance, as the Web Content Accessibility Guidelines define it."""
    red, green, blue = map(_linear, _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def ink_on(fill: str) -> str:
    """Return black or white, whichever is easier to read on this fill."""
    return BLACK if luminance(fill) > DARKEST_UNDER_BLACK_INK else WHITE


def _channels(colour: str) -> bytes:
    """Return the red, the green and the blue of a colour, each from 0 to 255."""
    return bytes.fromhex(colour[1:7])


def _linear(channel: int) -> float:
    """Return the light that a channel gives, from 0 to 1, by undoing the gamma curve of sRGB."""
    level = channel / 255
    if level <= 0.04045:
        return level / 12.92
    return float(((level + 0.055) / 1.055) ** 2.4)
