"""Everything that a screen shows at one moment, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.words import Sentence
from puzzles.shared.display.scene import Look, Scene


class Span(NamedTuple):
    """A part of a row."""

    text: str
    tone: str = ""
    sample: Look | None = None
    """A cell to draw in place of the text, and as wide as it."""


class Row(NamedTuple):
    """A line of a panel."""

    text: str
    tone: str = ""
    """That of a `Sentence`, or "current" for the row to keep in view."""
    target: int | str | None = None
    """What choosing it leads to: a position, or a command's name."""
    spans: tuple[Span, ...] = ()
    """The text in parts, if they differ in tone."""

    @classmethod
    def of(cls, spans: Sequence[Span], target: int | str | None = None) -> "Row":
        return cls("".join(span.text for span in spans), "", target, tuple(spans))

    @property
    def parts(self) -> tuple[Span, ...]:
        return self.spans or (Span(self.text, self.tone),)


Panel = Callable[[int, int], list[Row]]
"""Makes the rows for a width and a height."""


class Pane(NamedTuple):
    """A board on show."""

    title: str
    scene: Scene


@dataclass
class TimelineState:
    position: int
    length: int
    is_whole: bool
    unit: str
    pace: str
    has_marker: Callable[[int, int], bool] = lambda _after, _until: False
    has_warning: Callable[[int, int], bool] = lambda _after, _until: False


@dataclass
class Frame:
    panes: list[Pane]
    state: str = ""
    sentences: Sequence[Sentence] = ()
    timeline: TimelineState | None = None
    counters: str = ""
    strategy: str = ""
    has_verdict: bool = False
    """Whether the sentences say how the board ends, so that no other remark need."""
    maps: Sequence[tuple[str, Panel]] = ()
    """In a race: the title and the rows of each side's search map."""
    hides_counts: bool = False
    """Whether a count of the moves on offer would be a spoiler."""
    has_wide_code: bool = False
    """Whether the Code panel holds real source, which needs more width than the map."""

    @property
    def goal(self) -> str:
        goal = self.panes[0].scene.goal
        return f"Goal: {goal}" if goal else ""
