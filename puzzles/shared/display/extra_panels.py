"""The panels that a view may add to the screen, as plain data."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias


class NoticePanel(NamedTuple):
    """A notice says why a panel has nothing to show."""

    text: str


class SourcePanel(NamedTuple):
    """A source panel shows a Python file. Its lines count from 1."""

    source: str
    current_line: int | None
    opening_line: int
    """The line to show while none is current."""


class QueuedNode(NamedTuple):
    """A queued node is one row of a `QueuePanel`."""

    label: str
    g: float
    priority: float | None
    is_next: bool


class QueuePanel(NamedTuple):
    """A queue panel lists the first nodes of a frontier."""

    name: str
    size: int
    order: str
    """How the nodes are listed, such as "lowest first"."""
    has_priorities: bool
    nodes: Sequence[QueuedNode]


class PrintedLine(NamedTuple):
    """A printed line is one row of an `OutputPanel`."""

    position: int
    """The step of the timeline at which it was printed."""
    text: str


class OutputPanel(NamedTuple):
    """An output panel shows what a program has printed so far, with the latest line last."""

    lines: Sequence[PrintedLine]


ExtraPanel: TypeAlias = NoticePanel | SourcePanel | QueuePanel | OutputPanel
