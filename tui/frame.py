"""Everything that a workbench shows at one moment, as plain data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.scene import Scene


class Row(NamedTuple):
    """A line of a panel."""

    text: str
    tone: str = ""
    """good, bad, warning, accent, faint, or current for the row to keep in view."""
    target: int | str | None = None
    """What choosing it leads to: a position, or a command's name."""


Panel = Callable[[int, int], list[Row]]
"""Makes the rows for a width and a height."""


class Words(NamedTuple):
    text: str
    tone: str = ""


class Stage(NamedTuple):
    """A board on show."""

    title: str
    scene: Scene


class Ruler(NamedTuple):
    """The timeline."""

    position: int
    length: int
    is_whole: bool
    unit: str
    pace: str
    has_marker: Callable[[int, int], bool] = lambda _after, _until: False


class Hint(NamedTuple):
    """A key in the footer."""

    keys: str
    title: str
    command: str


@dataclass
class Frame:
    stages: list[Stage]
    state: str = ""
    words: Sequence[Words] = ()
    ruler: Ruler | None = None
    counters: str = ""
    strategy: str = ""
    hints: Sequence[Hint] = field(default_factory=list)
