"""The colours themselves, chosen apart for each kind of terminal and each background.

Left to Rich's downgrade, a dark blue floor turns teal with 256 colours, and many roles share one
grey with 16. So a number here is one of the terminal's own colours, which comes through unchanged.
"""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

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
    "floor": ("#262c3d", "#e9ecf4", 236, 255, 0, 15),
    "dark_square": ("#1d2334", "#b4bed6", 235, 146, 0, 7),
    "light_square": ("#49557a", "#f3f5fa", 60, 231, 8, 15),
    "wall": ("#cfc2a6", "#3d362d", 187, 236, 15, 0),
    "mortar": ("#a89a7c", "#655a4a", 144, 240, 7, 8),
    "start": ("#4aa3ff", "#1763c6", 75, 26, 14, 4),
    "door": ("#3ddc84", "#0b7f41", 78, 28, 10, 2),
    "red": ("#e5383b", "#d62828", 160, 160, 1, 1),
    "amber": ("#ffc53d", "#ffc53d", 220, 220, 11, 11),
    "heat": ("#ff9640", "#b84a00", 209, 130, 9, 1),
    "closed": ("#27538f", "#a9cbf5", 25, 153, 4, 14),
    "backward": ("#1f7a68", "#a5e3d2", 29, 158, 6, 10),
    "backward_frontier": ("#ff9ecf", "#ff9ecf", 218, 218, 13, 13),
    "gate": ("#ff8fe0", "#a3209c", 213, 127, 13, 5),
    "counted": ("#c9a7ff", "#7a3fd1", 183, 92, 13, 5),
    "dimmed": ("#3a4157", "#cfd4e2", 239, 251, 8, 7),
    "straight": ("#5fd7ff", "#0769c4", 81, 26, 14, 4),
    "one_corner": ("#f4f4f4", "#33384a", 231, 237, 15, 0),
    "two_corners": ("#ff8fe0", "#a3209c", 213, 127, 13, 5),
    "too_bent": ("#ff5c5c", "#d62828", 203, 160, 9, 1),
    "trail": ("#5fd7ff", "#0769c4", 81, 26, 14, 4),
    "found": ("#5cf29b", "#0b7f41", 84, 28, 10, 2),
}


def named(name: str, depth: Depth, *, dark: bool) -> str:
    """Return a colour from the table, for a dark background or a light one."""
    dark_column = 2 * depth
    return hex_of(_TABLE[name][dark_column if dark else dark_column + 1])


_MUD_ON_DARK = "#8a5a14"
_MUD_ON_LIGHT = "#c98a2b"
# With 256 colours, each cost from 2 to 9 has a shade picked for it.
_SHADES_OF_MUD_ON_DARK = 58, 58, 94, 94, 94, 130, 130, 130
_SHADES_OF_MUD_ON_LIGHT = 230, 229, 223, 222, 180, 179, 173, 172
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


class Face(NamedTuple):
    """A face is how one kind of tile looks. No two of the first 36 have the same colours."""

    fill: str
    ink: str
    symbol: str


_SYMBOLS = "●▲■◆★♥♣"
_PALE = 117, 215, 120, 219, 230, 147, 87, 210, 148, 177, 180, 73
_DEEP = 26, 130, 28, 162, 55, 124, 30, 100, 24, 91, 22, 95
# Each face is a fill and an ink. 16 is black, 231 is white and 227 is yellow.
_FACES = (
    *((fill, 16) for fill in _PALE),
    *((fill, 231) for fill in _DEEP[:6]),
    *((fill, 227) for fill in _DEEP[6:]),
    *((231, ink) for ink in _DEEP[:6]),
    *((16, ink) for ink in (51, 208, 46, 213, 226, 203)),
)
_FEW_FACES = (
    *((fill, 0) for fill in (14, 10, 13, 9, 15, 7)),
    *((fill, 15) for fill in (4, 1, 5, 3, 12, 2)),
    *((fill, 4) for fill in (14, 10, 13, 9, 15, 7)),
    *((fill, 11) for fill in (4, 1, 5, 3, 12, 6)),
    *((14, 1), (10, 1), (15, 1), (7, 1), (15, 5), (15, 2)),
    *((4, 14), (1, 14), (5, 14), (4, 10), (6, 0), (2, 0)),
)
# None is near red, so that the target alone is.
_CARS = 117, 120, 147, 228, 87, 183, 149, 111, 158, 141, 187, 75
_FEW_CARS = 14, 10, 13, 11, 12, 7, 6, 2, 5


def face(kind: int, depth: Depth) -> Face:
    """Return the face of a kind of tile."""
    faces = _FEW_FACES if depth is Depth.FEW else _FACES
    fill, ink = faces[kind % len(faces)]
    return Face(hex_of(fill), hex_of(ink), _SYMBOLS[kind % len(_SYMBOLS)])


def car_colour(number: int, depth: Depth) -> str:
    """Return the colour of a car that is not the target."""
    cars = _FEW_CARS if depth is Depth.FEW else _CARS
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
