"""Prints small boards in a row."""

from collections.abc import Mapping

from rich.columns import Columns
from rich.text import Text

from puzzles.shared.display.scene import Scene
from tui.cli.output.printing import console, console_palette
from tui.drawing.layout import sized
from tui.drawing.painter import Painter

CELL = 6, 3
"""A cell of so many columns and lines has room for a path, a cost and a toll."""


def print_side_by_side(scenes: Mapping[str, Scene]) -> None:
    """Print each scene under its heading. In a narrow terminal they go one below another."""
    pictures = [_picture(heading, scene) for heading, scene in scenes.items()]
    console().print(Columns(pictures, padding=(0, 4)))


def _picture(heading: str, scene: Scene) -> Text:
    lines = [Text(heading, "bold")]
    for segments in Painter(sized(scene, CELL), console_palette()).paint(scene):
        pieces = [(segment.text, segment.style or "") for segment in segments]
        lines.append(Text.assemble(*pieces))
    return Text("\n", no_wrap=True).join(lines)
