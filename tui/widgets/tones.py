"""The styles of text. They come from the palette, as a theme's tints merge with few colours."""

from functools import lru_cache

from textual.style import Style

from tui.drawing.colours import ink_on
from tui.drawing.palette import Palette

_COLOURS = {
    "good": "found",
    "bad": "too_bent",
    "warning": "one_corner",
    "accent": "trail",
    "faint": "faint",
    "expanded": "trail",
    "queued": "one_corner",
    "pruned": "too_bent",
}
_BOLD = {"good", "bad", "warning", "strong", "current"}


@lru_cache(maxsize=256)
def tone_style(tone: str, palette: Palette) -> Style:
    if tone in ("current", "selected"):
        fill = palette.colour("closed" if tone == "current" else "amber")
        fill = palette.text if palette.mono else fill
        underline = " underline" if tone == "selected" and palette.mono else ""
        return Style.parse(f"bold{underline} {ink_on(fill)} on {fill}")
    is_plain = tone not in _COLOURS or (palette.mono and tone != "faint")
    ink = palette.text if is_plain else palette.colour(_COLOURS[tone])
    return Style.parse(f"bold {ink}" if tone in _BOLD else ink)
