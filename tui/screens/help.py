"""The help: the puzzle, its colours, and the keys."""

from typing import Any, ClassVar

from rich.segment import Segment, Segments
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Label, Static

from puzzles.puzzle import Puzzle
from tui.drawing.cells import draw_cell
from tui.drawing.palette import Palette
from tui.screens.dialogs import ModalDialog
from tui.screens.keys import GROUPS, key_label

MORE = (
    "The number keys change puzzle, and Ctrl+P lists every action by name. Ctrl+Z suspends. "
    "Click or drag the timeline to move along it. Click a row of a panel to go to it, and a cell "
    "to stop the run there. The wheel scrolls a large board, sideways with Shift."
)


class Help(ModalDialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1,q", "finish(None)", "Close")]

    def __init__(self, puzzle: Puzzle[Any], palette: Palette, topic: str | None) -> None:
        """`topic` is a group of keys to put before all else."""
        super().__init__("Help   (↑ ↓ scroll, Esc closes)")
        self.about = puzzle.about
        self.legend = puzzle.display().legend()
        self.palette = palette
        self.topic = topic

    def body(self) -> ComposeResult:
        with VerticalScroll():
            if self.topic:
                yield from self._keys(self.topic)
                yield Label("The puzzle", classes="section")
            yield Static(Content(self.about))
            yield Label("Colours", classes="section")
            yield self._legend()
            for group in GROUPS:
                if group != self.topic:
                    yield from self._keys(group)
            yield Label("More", classes="section")
            yield Static(Content(MORE))

    def _legend(self) -> Static:
        segments: list[Segment] = []
        for look, meaning in self.legend:
            segments += draw_cell(look, 3, 1, self.palette)[0]
            segments.append(Segment(f" {meaning}", self.rich_style.without_color))
            segments.append(Segment.line())
        return Static(Segments(segments))

    def _keys(self, group: str) -> ComposeResult:
        yield Label(f"Keys: {group.lower()}", classes="section")
        rows = (
            Content.assemble((f"{key_label(self.app, binding):<17}", "bold"), binding.tooltip)
            for binding in GROUPS[group]
            if binding.tooltip
        )
        yield Static(Content("\n").join(rows))
