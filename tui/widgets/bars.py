"""The title bar, the goal, the explanation and the timeline."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Static

from puzzles.shared.display.sentence import Sentence
from tui.drawing.palette import Palette
from tui.drawing.text import clipped
from tui.frame import Frame, TimelineState
from tui.panels.rows import wrapped
from tui.widgets.tones import toned

RESERVED_LINES = 3


class Part(NamedTuple):
    text: str
    tone: str = ""
    command: str = ""
    """The command that a click on the text runs."""


class _Bar(Static):
    """Styled text in a widget of fixed size, so that new text needs no new layout."""

    ALLOW_SELECT = False
    palette = Palette()
    _shown: object = None

    def on_mount(self) -> None:
        self.auto_links = False

    def put(self, parts: list[Part], separator: str = "") -> None:
        shown = parts, separator, self.palette
        if shown == self._shown:
            return
        self._shown = shown
        contents = []
        for part in parts:
            action = f"screen.command({part.command!r})" if part.command else ""
            contents.append(toned(part.text, part.tone, self.palette, action))
        self.update(Content(separator).join(contents), layout=False)


class TitleBar(_Bar):
    def show(self, puzzles: list[str], puzzle: str, board: str, mode: str, frame: Frame) -> None:
        tabs = [_tab(number, name, puzzle) for number, name in enumerate(puzzles, 1)]
        status = [
            Part(f" {mode} ", "strong"),
            Part(f" {frame.state} ", "", "pause" if frame.state == "running" else "run"),
        ]
        room = self.size.width - sum(len(part.text) for part in (*tabs, *status))
        self.styles.background = self.palette.colour("floor")
        self.put([*tabs, *_names(board, frame, room), *status])


def _tab(number: int, name: str, current: str) -> Part:
    if name == current:
        return Part(f"[{number} {name.title()}]", "current")
    return Part(f" {number} {name.title()} ", "faint", f"puzzle {number}")


def _names(board: str, frame: Frame, room: int) -> list[Part]:
    """Fill the room with the board's name, and the strategy's. Its summary is dropped first."""
    name = frame.strategy
    room -= len("   ")  # the spaces round the board's name
    board = clipped(board, max(room - cell_len(name), room // 2))
    room -= cell_len(board)
    strategy = frame.strategy_in_full
    if cell_len(strategy) > room:
        strategy = clipped(name, room)
    return [
        Part(f" {board}  ", "strong", "list"),
        Part(set_cell_size(strategy, max(0, room)), "accent", "strategy"),
    ]


class GoalLine(_Bar):
    def show(self, goal: str, screen: Size) -> None:
        label = "Goal: " if goal else ""
        self.styles.height = len(wrapped(label + goal, screen.width - self.gutter.width))
        self.put([Part(label, "warning"), Part(goal, "strong")])


class Explanation(_Bar):
    _lines = RESERVED_LINES
    _grown_for: object = None

    def show(self, sentences: Sequence[Sentence], subject: object, screen: Size) -> None:
        """Give each sentence its own lines if there are enough, and otherwise run them on.

        The area grows to hold them. It shrinks only for a new subject, so the board holds still.
        """
        width = screen.width - self.gutter.width
        most_lines = max(1, screen.height // 2)
        parts = [Part(text[: width * most_lines], tone) for text, tone in sentences]
        lines_run_on = len(wrapped(" ".join(part.text for part in parts), width))
        lines_apart = sum(len(wrapped(part.text, width)) for part in parts)

        if self._grown_for != (subject, screen):
            self._grown_for = subject, screen
            self._lines = RESERVED_LINES
        self._lines = min(max(self._lines, lines_run_on), most_lines)
        self.styles.height = self._lines
        self.put(parts, "\n" if lines_apart <= self._lines else " ")


class TimelineBar(_Bar):
    @dataclass
    class Scrubbed(Message):
        position: int

    _length = 0
    _columns = 1

    def show(self, state: TimelineState | None) -> None:
        if state is None:
            self._length = 0
            self.put([])
            return
        # The room for the count depends on the length alone, so that the bar holds still.
        count = _count(state, state.position).ljust(len(_count(state, state.length)))
        pace = clipped(f"   {state.pace:<12}", self.size.width // 2 - 8)
        self._length = state.length
        self._columns = max(2, self.size.width - len(count) - cell_len(pace))

        spots = [self._spot(state, column) for column in range(self._columns)]
        bar = [
            Part("".join(spot.text for spot in run), tone)
            for tone, run in groupby(spots, key=lambda spot: spot.tone)
        ]
        self.put([*bar, Part(count, "strong"), Part(pace, "faint")])

    def _spot(self, state: TimelineState, column: int) -> Part:
        """Draw one column of the bar, which stands for a span of steps."""
        knob = state.position * (self._columns - 1) // max(1, state.length)
        if column == knob:
            return Part("●", "strong")
        after = max(0, self._position_at(column) - 1)
        until = min(self._position_at(column + 1) - 1, state.length)
        if state.has_warning(after, until):
            return Part("▲", "bad")
        has_marker = state.has_marker(after, until)
        if column < knob:
            return Part("╋" if has_marker else "━", "accent")
        return Part("┆" if has_marker else "─", "faint")

    def _position_at(self, column: int) -> int:
        """Return the first position that puts the knob in this column."""
        return math.ceil(column * self._length / (self._columns - 1))

    def _scrub(self, event: events.MouseEvent) -> None:
        column = max(0, min(event.x - self.gutter.left, self._columns - 1))
        self.post_message(self.Scrubbed(self._position_at(column)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._length and event.x - self.gutter.left <= self._columns:
            self.capture_mouse()
            self._scrub(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._scrub(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()


def _count(state: TimelineState, position: int) -> str:
    more = "" if state.is_whole else "+"
    return f"  {state.unit} {position:,}/{state.length:,}{more}"
