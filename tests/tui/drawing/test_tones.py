"""The colours of text."""

from dataclasses import replace

import pytest
from rich.color import Color, ColorSystem

from tui.drawing.colours import Depth, luminance
from tui.drawing.palette import LIGHT, Palette
from tui.drawing.tones import TONES, tone_style


@pytest.mark.parametrize("depth", Depth)
@pytest.mark.parametrize("base", [Palette(), LIGHT, Palette(mono=True), replace(LIGHT, mono=True)])
def test_text_is_legible_after_the_downgrade(base, depth):
    palette = replace(base, depth=depth)
    system = (ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT, ColorSystem.STANDARD)[depth]

    def light(colour):
        return luminance(Color.parse(colour).downgrade(system).get_truecolor().hex) + 0.05

    for tone in TONES.keys() - {"track"}:
        for surface in "paper", "surface", "raised":
            style = tone_style(tone, palette, surface)
            pair = light(style.color.name), light(style.bgcolor.name)
            assert max(pair) / min(pair) >= 3, (tone, surface)
