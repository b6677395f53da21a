"""Small boards, printed in a row."""

from collections.abc import Mapping

from rich.columns import Columns
from rich.text import Text

from puzzles.shared.display.scene import Scene
from tui.cli.output.printing import console
from tui.drawing.colours import Depth
from tui.drawing.layout import sized
from tui.drawing.painter import Painter
from tui.drawing.palette import Palette

CELL = 6, 3
"""Columns and lines: enough for a path, a cost and a toll."""


def print_side_by_side(scenes: Mapping[str, Scene]) -> None:
    """Each under its heading. They go one below another if the terminal is too narrow."""
    out, pictures = console(), []
    palette = Palette(
        mono=out.color_system is None or out.no_color, depth=Depth.of(out.color_system)
    )
    for heading, scene in scenes.items():
        painted = Painter(sized(scene, CELL), palette).paint(scene)
        lines = (
            Text.assemble(*((each.text, each.style or "") for each in line)) for line in painted
        )
        pictures.append(Text("\n", no_wrap=True).join([Text(heading, "bold"), *lines]))
    out.print(Columns(pictures, padding=(0, 4)))
