"""Everything that a screen shows at one moment, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.scene import Scene
from core.words import Sentence


class Row(NamedTuple):
    """A line of a panel."""

    text: str
    tone: str = ""
    """That of a `Sentence`, or "current" for the row to keep in view."""
    target: int | str | None = None
    """What choosing it leads to: a position, or a command's name."""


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


@dataclass
class Frame:
    panes: list[Pane]
    state: str = ""
    sentences: Sequence[Sentence] = ()
    timeline: TimelineState | None = None
    counters: str = ""
    strategy: str = ""
