"""The title bar, the goal, the explanation and the timeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Static

from core.words import Sentence
from tui.drawing.cells import clipped
from tui.drawing.palette import Palette
from tui.frame import Frame, TimelineState
from tui.panels.rows import wrapped
from tui.widgets.tones import toned

RESERVED_LINES = 3


class _Bar(Static):
    """Styled text in a widget of fixed size, so that new text needs no new layout."""

    ALLOW_SELECT = False
    palette = Palette()
    _shown: object = None

    def on_mount(self) -> None:
        self.auto_links = False

    def put(self, parts: list[tuple[str, str, str]], separator: str = "") -> None:
        """Each part is a text, its tone, and the command that a click on it runs."""
        if self._shown != (shown := (parts, separator, self.palette)):
            self._shown = shown
            contents = (
                toned(text, tone, self.palette, f"screen.command({command!r})" if command else "")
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
        self.styles.background = self.palette.colour("floor")
        self.put(tabs + parts)


class GoalLine(_Bar):
    def show(self, goal: str, screen: Size) -> None:
        self.styles.height = len(wrapped(goal, screen.width - self.gutter.width))
        label, space, rest = goal.partition(" ")
        self.put([(label + space, "warning", ""), (rest, "strong", "")])


class Explanation(_Bar):
    _lines = RESERVED_LINES
    _grown_for: object = None

    def show(self, words: Sequence[Sentence], subject: object, screen: Size) -> None:
        """Each sentence gets its own lines if there are enough, and otherwise they run on.

        The area grows to hold them. It shrinks only for a new subject, so the board holds still.
        """
        width, most = screen.width - self.gutter.width, max(1, screen.height // 2)
        if self._grown_for != (subject, screen):
            self._grown_for, self._lines = (subject, screen), RESERVED_LINES
        texts = [text[: width * most] for text, _ in words]
        self._lines = min(max(self._lines, len(wrapped(" ".join(texts), width))), most)
        self.styles.height = self._lines
        apart = sum(len(wrapped(text, width)) for text in texts)
        parts = [(text, tone, "") for text, (_, tone) in zip(texts, words, strict=True)]
        self.put(parts, "\n" if apart <= self._lines else " ")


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
        spots = []
        for x, (a, b) in enumerate(pairwise(ends)):
            span = max(0, a), min(b, length)
            line, marker, tone = ("━", "╋", "accent") if x < knob else ("─", "┆", "faint")
            if x == knob:
                spots.append(("●", "strong"))
            elif state.has_warning(*span):
                spots.append(("▲", "bad"))
            else:
                spots.append((marker if state.has_marker(*span) else line, tone))
        runs = groupby(spots, key=lambda spot: spot[1])
        bar = [("".join(glyph for glyph, _ in run), tone, "") for tone, run in runs]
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
