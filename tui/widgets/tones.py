"""The styles of text. They come from the palette, as a theme's tints merge with few colours."""

from functools import lru_cache

from textual.content import Content
from textual.style import Style

from tui.drawing.colours import ink_on
from tui.drawing.palette import TONE_COLOURS, Palette
from tui.printable import one_line

_COLOURS = TONE_COLOURS | {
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


def toned(text: str, tone: str, palette: Palette, action: str = "") -> Content:
    """One line of plain text, which runs the action, if there is one, when it is clicked."""
    click = Style.from_meta({"@click": action} if action else {})
    return Content(one_line(text)).stylize(tone_style(tone, palette)).stylize(click)
