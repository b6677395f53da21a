"""A widget that shows lines of toned text, without markup and without a new layout each time."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from tui.printable import one_line

Span = tuple[str, str]
"""Text and its tone."""


class TextRows(Widget):
    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {
        "good",
        "bad",
        "warning",
        "accent",
        "faint",
        "current",
        "selected",
        "strong",
    }

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: list[Sequence[Span]] = []

    def put(self, lines: Iterable[Sequence[Span]]) -> None:
        if (lines := list(lines)) != self.lines:
            self.lines = lines
            self.refresh()

    def render_line(self, y: int) -> Strip:
        plain = self.rich_style
        segments = [
            Segment(one_line(text), self.get_component_rich_style(tone) if tone else plain)
            for text, tone in (self.lines[y] if y < len(self.lines) else ())
        ]
        return Strip(segments).adjust_cell_length(self.size.width, plain)


def clipped(text: str, width: int) -> str:
    text = one_line(text[: 4 * max(0, width)])
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"
