"""What the view of a user's search needs beside the events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.shared.display.extra_panels import PrintedLine
from puzzles.usercode.check.grading import Grade
from puzzles.usercode.world import State


class Node(NamedTuple):
    """A node is a state as one path reached it, by that path's last action and at the cost g."""

    state: State
    action: str | None
    g: float


class Queue(NamedTuple):
    """This is the user's queue at one moment."""

    size: int = 0
    listed: Sequence[tuple[int, float | None]] = ()
    """Nodes with their priorities: the best of them, or else both ends as they are stored."""


class Caption(NamedTuple):
    """A caption goes with one event: its sentence, and where the user's code then stood."""

    text: str
    line: int | None
    queue: Queue | None
    """This is None if no queue was found, or if it is no longer followed."""
    next_node: int | None
    """The node that will be expanded next."""


@dataclass
class Transcript:
    """A transcript only grows, so all the copies of a view share one."""

    source: str
    captions: list[Caption] = field(default_factory=list)
    """There is one for each event."""
    printed: list[PrintedLine] = field(default_factory=list)
    nodes: dict[int, Node] = field(default_factory=dict)
    queue_name: str = ""
    grade: Grade | None = None
    shape: str = ""
    """How the code is called, if it is a plain program."""
    is_for_a_course: bool = False
    """This stays False until it is known, which for a plain program may take seconds."""
    is_order_seen: bool = True

    @property
    def next_position(self) -> int:
        """The position on the timeline that the next event will have."""
        return len(self.captions) + 1
