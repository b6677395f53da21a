"""The styles of text, and the surfaces that it lies on."""

from functools import lru_cache
from typing import NamedTuple

from rich.style import Style

from tui.drawing.colours import Depth, blend, ink_on
from tui.drawing.palette import Palette
from tui.drawing.text import style


class Tone(NamedTuple):
    """A tone names its colours, which the palette supplies."""

    ink: str = "text"
    """If this is empty, the ink is whichever of black and white suits the fill."""
    is_bold: bool = False
    fill: str = ""


TONES = {
    "": Tone(),
    "strong": Tone(is_bold=True),
    "faint": Tone("faint"),
    "heading": Tone("faint", is_bold=True),
    "track": Tone("speck"),
    "accent": Tone("accent"),
    "brand": Tone("accent", is_bold=True),
    "good": Tone("good", is_bold=True),
    "bad": Tone("bad", is_bold=True),
    "warning": Tone("warning", is_bold=True),
    "expanded": Tone("accent"),
    "queued": Tone("warning"),
    "pruned": Tone("bad"),
    "key": Tone("warning", is_bold=True),
    "keycap": Tone("warning", is_bold=True, fill="raised"),
    "current": Tone(is_bold=True, fill="highlight"),
    "selected": Tone("", is_bold=True, fill="amber"),
    "button": Tone(fill="button"),
    "main_button": Tone("", is_bold=True, fill="good"),
}

_TINT_ON_DARK = "#8494d8"
_TINT_ON_LIGHT = "#34447c"
_SHARES_OF_TINT = {"surface": 0.075, "raised": 0.15, "highlight": 0.22, "button": 0.32}


def fill_colour(name: str, palette: Palette) -> str:
    """Return the colour of a fill. With colours to spare, a surface is a tint of the theme's."""
    if name == "paper":
        return palette.paper
    if name not in _SHARES_OF_TINT:
        return palette.colour(name)
    if palette.depth is not Depth.FULL:
        return palette.colour(name)
    tint = _TINT_ON_DARK if palette.dark else _TINT_ON_LIGHT
    return blend(palette.paper, tint, _SHARES_OF_TINT[name])


@lru_cache(maxsize=1024)
def tone_style(name: str, palette: Palette, surface: str = "paper") -> Style:
    """Return the style of text in a tone, on a surface."""
    tone = TONES[name]
    if palette.mono:
        return _colourless(name, palette)
    fill = fill_colour(tone.fill or surface, palette)
    ink = palette.colour(tone.ink) if tone.ink else ink_on(fill)
    return style(ink, fill, bold=tone.is_bold)


def _colourless(name: str, palette: Palette) -> Style:
    """Without colours a fill is reversed text, and a line tells the selected row from the rest."""
    tone = TONES[name]
    if tone.fill and tone.fill != "raised":
        is_underlined = name in ("selected", "main_button")
        return style(palette.paper, palette.text, bold=tone.is_bold, underline=is_underlined)
    ink = palette.faint if tone.ink in ("faint", "speck") else palette.text
    return style(ink, palette.paper, bold=tone.is_bold)
