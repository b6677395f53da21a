"""The title bar, the explanation and the timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from textwrap import wrap

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widgets import Static

from core.words import Sentence
from tui.drawing.cells import clipped
from tui.printable import one_line
from tui.session.frame import Frame, TimelineState

TONE_STYLES = {
    "good": "bold $text-success",
    "bad": "bold $text-error",
    "warning": "bold $text-warning",
    "accent": "$text-primary",
    "faint": "$foreground 60%",
    "strong": "bold",
    "current": "bold $foreground on $primary 40%",
}


class _Bar(Static):
    """Styled text in a widget of fixed size, so that new text needs no new layout."""

    ALLOW_SELECT = False
    _shown: object = None

    def on_mount(self) -> None:
        self.auto_links = False

    def put(self, parts: list[tuple[str, str, str]], separator: str = "") -> None:
        """Each part is a text, its tone, and the command that a click on it runs."""
        if self._shown != (parts, separator):
            self._shown = parts, separator
            contents = (
                Content.styled(one_line(text), TONE_STYLES.get(tone, "")).stylize(
                    Style.from_meta({"@click": f"screen.command({command!r})"} if command else {})
                )
                for text, tone, command in parts
            )
            self.update(Content(separator).join(contents), layout=False)


class TitleBar(_Bar):
    def show(self, puzzles: list[str], puzzle: str, board: str, mode: str, frame: Frame) -> None:
        tabs = [
            (f"[{n} {name.title()}]", "current", "")
            if name == puzzle
            else (f" {n} {name.title()} ", "faint", f"puzzle {n}")
            for n, name in enumerate(puzzles, 1)
        ]
        room = self.size.width - sum(len(tab[0]) for tab in tabs) - len(mode + frame.state) - 7
        name = frame.strategy.partition(" · ")[0]
        board = clipped(board, max(room - cell_len(name), room // 2))
        room -= cell_len(board)
        strategy = frame.strategy if cell_len(frame.strategy) <= room else clipped(name, room)
        parts = [
            (f" {board}  ", "strong", "list"),
            (set_cell_size(strategy, max(0, room)), "accent", "strategy"),
            (f" {mode} ", "strong", ""),
            (f" {frame.state} ", "", "pause" if frame.state == "running" else "run"),
        ]
        self.put(tabs + parts)


class Explanation(_Bar):
    def show(self, words: Sequence[Sentence]) -> None:
        """Each sentence gets its own lines if there are enough, and otherwise they run on."""
        width, height = self.size
        parts = [(text[:1000], tone, "") for text, tone in words]
        needed = sum(len(wrap(text, max(1, width))) for text, _, _ in parts)
        self.put(parts, "\n" if needed <= height else " ")


class TimelineBar(_Bar):
    @dataclass
    class Scrubbed(Message):
        position: int

    _length, _columns = 0, 1

    def show(self, state: TimelineState | None) -> None:
        if state is None:
            self._length = 0
            self.put([])
            return
        position, length = state.position, state.length
        count = f"  {state.unit} {position:,}/{length:,}{'' if state.is_whole else '+'}"
        # The room for the count depends on the length alone, so that the bar holds still.
        count = count.ljust(len(count) + len(f"{length:,}") - len(f"{position:,}"))
        pace = clipped(f"   {state.pace:<12}", self.size.width // 2 - 8)
        self._length, self._columns = length, max(2, self.size.width - len(count) - cell_len(pace))
        knob = position * (self._columns - 1) // max(1, length)
        ends = [0, *(-(-(x + 1) * length // (self._columns - 1)) - 1 for x in range(self._columns))]
        marks = [state.has_marker(max(0, a), min(b, length)) for a, b in pairwise(ends)]
        past = "".join("╋" if mark else "━" for mark in marks[:knob])
        future = "".join("┆" if mark else "─" for mark in marks[knob + 1 :])
        bar = [(past, "accent", ""), ("●", "strong", ""), (future, "faint", "")]
        self.put([*bar, (count, "strong", ""), (pace, "faint", "")])

    def _scrub(self, event: events.MouseEvent) -> None:
        x = max(0, min(event.x - self.gutter.left, self._columns - 1))
        self.post_message(self.Scrubbed(-(-x * self._length // (self._columns - 1))))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._length and event.x - self.gutter.left <= self._columns:
            self.capture_mouse()
            self._scrub(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._scrub(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()
