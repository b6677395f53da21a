"""The header, the sentence, the timeline and the footer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rich.cells import cell_len
from textual import events
from textual.message import Message

from tui.frame import Hint, Ruler, Words
from tui.widgets.lines import Lines, Span, clipped


@dataclass
class Asked(Message):
    """A click that stands for a command."""

    command: str


class _Buttons(Lines):
    """One line, parts of which can be clicked."""

    _ends: Sequence[tuple[int, str]] = ()

    def put_buttons(self, parts: list[tuple[list[Span], str]]) -> None:
        x, self._ends = 0, []
        for spans, command in parts:
            x += sum(cell_len(text) for text, _ in spans)
            self._ends.append((x, command))
        self.put([[span for spans, _ in parts for span in spans]])

    def on_click(self, event: events.Click) -> None:
        if command := next((command for end, command in self._ends if event.x < end), ""):
            self.post_message(Asked(command))


class Header(_Buttons):
    def show(
        self, puzzles: Sequence[str], puzzle: str, board: str, strategy: str, mode: str, state: str
    ) -> None:
        parts: list[tuple[list[Span], str]] = [
            (
                [
                    (f"[{n} {name.title()}]", "current")
                    if name == puzzle
                    else (f" {n} {name.title()} ", "faint")
                ],
                name,
            )
            for n, name in enumerate(puzzles, 1)
        ]
        room = self.size.width - sum(len(spans[0][0]) for spans, _ in parts) - len(mode + state) - 7
        name = strategy.partition(" · ")[0]
        board = clipped(board, max(room - cell_len(name), room // 2))
        room -= cell_len(board)
        strategy = strategy if cell_len(strategy) <= room else clipped(name, room)
        parts.append(([(f" {board}  ", "strong")], "list"))
        parts.append(([(strategy + " " * (room - cell_len(strategy)), "accent")], "strategy"))
        self.put_buttons([*parts, ([(f" {mode} ", "strong"), (f" {state} ", "")], "run")])


class Footer(_Buttons):
    def show(self, hints: Sequence[Hint]) -> None:
        """Where room is short, the last two stay, and the ones before them go."""
        hints = list(hints)
        while (
            len(hints) > 2 and sum(len(h.keys + h.title) + 3 for h in hints) > self.size.width + 1
        ):
            del hints[-3]
        self.put_buttons(
            [([(f" {h.keys}", "accent"), (f" {h.title} ", "")], h.command) for h in hints]
        )


class Why(Lines):
    def show(self, words: Sequence[Words]) -> None:
        """Each sentence gets its own lines if there are enough, and otherwise they run on."""
        width, height = self.size
        lines = [line for sentence in words for line in _wrapped([sentence], width)]
        self.put(lines if len(lines) <= height else _wrapped(words, width))


def _wrapped(words: Sequence[Words], width: int) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0
    for text, tone in words:
        for word in text[:1000].replace("\n", " ").split(" "):
            if used and used + cell_len(word) > width:
                lines.append([])
                used = 0
            if lines[-1] and lines[-1][-1][1] == tone:
                lines[-1][-1] = f"{lines[-1][-1][0]}{word} ", tone
            else:
                lines[-1].append((f"{word} ", tone))
            used += cell_len(word) + 1
    return lines


class TimelineBar(Lines):
    @dataclass
    class Scrubbed(Message):
        position: int

    _length, _columns = 0, 1

    def show(self, ruler: Ruler | None) -> None:
        if ruler is None:
            self._length = 0
            self.put([])
            return
        position, length = ruler.position, ruler.length
        count = f"  {ruler.unit} {position:,}/{length:,}{'' if ruler.is_whole else '+'}"
        # The room for the count depends on the length alone, so that the bar holds still.
        count = count.ljust(len(count) + len(f"{length:,}") - len(f"{position:,}"))
        pace = clipped(f"   {ruler.pace:<12}", self.size.width // 2 - 8)
        self._length, self._columns = length, max(2, self.size.width - len(count) - cell_len(pace))
        knob = position * (self._columns - 1) // max(1, length)
        ends = [0, *(-(-(x + 1) * length // (self._columns - 1)) - 1 for x in range(self._columns))]
        marks = [ruler.has_marker(max(0, a), min(b, length)) for a, b in pairwise(ends)]
        past = "".join("╋" if mark else "━" for mark in marks[:knob])
        future = "".join("┆" if mark else "─" for mark in marks[knob + 1 :])
        self.put(
            [
                [
                    (past, "accent"),
                    ("●", "strong"),
                    (future, "faint"),
                    (count, "strong"),
                    (pace, "faint"),
                ]
            ]
        )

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
