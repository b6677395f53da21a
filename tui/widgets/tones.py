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
_BOLD = {"good", "bad", "warning", "strong"}
_FILLS = {"current": "closed", "selected": "amber"}


@lru_cache(maxsize=256)
def tone_style(tone: str, palette: Palette) -> Style:
    if tone in _FILLS:
        return _highlight(tone, palette)
    has_colour = tone in _COLOURS and (tone == "faint" or not palette.mono)
    ink = palette.colour(_COLOURS[tone]) if has_colour else palette.text
    return Style.parse(f"bold {ink}" if tone in _BOLD else ink)


def _highlight(tone: str, palette: Palette) -> Style:
    """Without colours, a line under the selected row tells it from the current one."""
    fill = palette.text if palette.mono else palette.colour(_FILLS[tone])
    emphasis = "bold underline" if tone == "selected" and palette.mono else "bold"
    return Style.parse(f"{emphasis} {ink_on(fill)} on {fill}")


def toned(text: str, tone: str, palette: Palette, action: str = "") -> Content:
    """Style one line of plain text. A click on it runs the action, if there is one."""
    click = Style.from_meta({"@click": action} if action else {})
    return Content(one_line(text)).stylize(tone_style(tone, palette)).stylize(click)
