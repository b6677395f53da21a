"""Everything that a mode shows at one moment, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from puzzles.shared.display.scene import Look, Scene
from puzzles.shared.display.sentence import Sentence


class Span(NamedTuple):
    """A span is a part of a row that has one tone."""

    text: str
    tone: str = ""
    sample: Look | None = None
    """A cell to draw in place of the text, and as wide as it."""


class Row(NamedTuple):
    """A row is one line of a panel."""

    text: str
    tone: str = ""
    """The tone of a `Sentence`, or "current" for the row to keep in view."""
    target: int | str | None = None
    """What choosing the row leads to: a position, or the name of a command."""
    spans: tuple[Span, ...] = ()
    """The text in parts, if they differ in tone."""

    @classmethod
    def of(cls, spans: Sequence[Span], target: int | str | None = None) -> "Row":
        """Return the row that is made of these spans."""
        text = "".join(span.text for span in spans)
        return cls(text, "", target, tuple(spans))

    @property
    def parts(self) -> tuple[Span, ...]:
        """The row as spans, even if it has only one tone."""
        return self.spans or (Span(self.text, self.tone),)


Panel: TypeAlias = Callable[[int, int], list[Row]]
"""A panel makes its rows for a width and a height."""


class Pane(NamedTuple):
    """A pane is a board on show."""

    title: str
    scene: Scene
    cell_text: str = ""
    """What the cells show, such as f, where the user can choose."""

    def with_remark(self, remark: str) -> "Pane":
        """Return this pane with a few more words at the end of its title."""
        return self._replace(title=f"{self.title} · {remark}")


def _never(_after: int, _until: int) -> bool:
    return False


@dataclass
class TimelineState:
    """This is what the bar of the timeline shows."""

    position: int
    length: int
    is_whole: bool
    """Whether the length is final, as nothing more will be recorded."""
    unit: str
    pace: str
    has_marker: Callable[[int, int], bool] = _never
    """This tells whether a step that matters comes after one position, up to another."""
    has_warning: Callable[[int, int], bool] = _never
    """This tells the same of a suspect step."""


@dataclass
class Frame:
    """A frame holds a mode's boards and sentences, and the words for the bars round them."""

    panes: list[Pane]
    state: str = ""
    """A word or two for the title bar, such as "paused"."""
    sentences: Sequence[Sentence] = ()
    timeline: TimelineState | None = None
    counters: Sequence[str] = ()
    strategy: str = ""
    strategy_summary: str = ""
    has_verdict: bool = False
    """Whether the sentences say how the board ends, so that no other remark need say it."""
    maps: Sequence[tuple[str, Panel]] = ()
    """In a race, the title and the rows of each side's search map."""
    hides_counts: bool = False
    """Whether a count of the moves on offer would be a spoiler."""
    has_wide_code: bool = False
    """Whether the Code panel holds real source, which needs more width than the map."""

    @property
    def strategy_in_full(self) -> str:
        if self.strategy_summary:
            return f"{self.strategy} · {self.strategy_summary}"
        return self.strategy

    @property
    def goal(self) -> str:
        """What the board asks. It may be empty."""
        return self.panes[0].scene.goal
