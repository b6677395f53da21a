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
    command: str = ""
    """The command that a click on this part runs."""


NO_WORDS = Span("")
MENU_MARK = " ▾"
"""This ends words that open a menu."""


class Row(NamedTuple):
    """A row is one line of a panel."""

    text: str
    tone: str = ""
    """One of `tui.drawing.tones.TONES`. A "current" row is kept in view."""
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


class Card(NamedTuple):
    """A card stands beside the board, in place of any panels."""

    rows: Sequence[Row]
    """The rows, without margins. A span with a command and the tone "button" is a button."""
    is_centred: bool = False


class Meter(NamedTuple):
    """A meter is a bar under a board, between a label and a figure."""

    label: str
    share: float
    """How much of the bar is filled, from 0 to 1."""
    figure: str
    tone: str = "faint"


class Pane(NamedTuple):
    """A pane is a board on show."""

    title: str
    """A line above the board. Most panes need none."""
    scene: Scene
    cell_text: str = ""
    """What the cells show, such as f, where the user can choose."""
    badge: Sentence | None = None
    """A few words at the end of the title's line."""
    meters: Sequence[Meter] = ()
    """These take the place of the status line."""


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
    """The speed in words, which shows while the replay runs."""
    rest: str = ""
    """What shows in its place at other times, if not the frame's state."""
    has_marker: Callable[[int, int], bool] = _never
    """This tells whether a step that matters comes after one position, up to another."""
    has_warning: Callable[[int, int], bool] = _never
    """This tells the same of a suspect step."""


@dataclass
class Frame:
    """A frame holds a mode's boards and sentences, and the words for the bars round them."""

    panes: list[Pane]
    state: str = ""
    """A word or two for the end of the timeline, such as "paused"."""
    sentences: Sequence[Sentence] = ()
    timeline: TimelineState | None = None
    earlier: str = ""
    """The sentence of the step before, which shows faintly where there is room."""
    corner: Span = NO_WORDS
    """The words at the right of the title bar, such as the strategy or the clock."""
    card: Card | None = None
    maps: Sequence[tuple[str, Panel]] = ()
    """In a race, the title and the rows of each side's search map."""
    has_wide_code: bool = False
    """Whether the Code panel holds real source, which needs a wide column."""

    @property
    def goal(self) -> str:
        """What the board asks. It may be empty."""
        return self.panes[0].scene.goal
