"""What a search says as it runs: a stream of `(step, a, b)` tuples."""

from collections.abc import Generator
from enum import IntEnum, auto
from itertools import repeat
from typing import Self, TypeAlias, TypeVar

T = TypeVar("T")


class Kind(IntEnum):
    """What a step does to the search tree. The panels and counters need to know no more."""

    DESCEND = auto()
    """Depth first: make a child of the current node, and go into it."""
    BACKTRACK = auto()
    """Depth first: leave the current node for its parent."""
    OPEN = auto()
    """Best first: queue a child of the current node. `b` is its estimate, h."""
    EXPAND = auto()
    """Best first: take node `a` from the queue. Nodes count from 0 in the order opened."""
    DISCARD = auto()
    """Best first: take node `a` from the queue and drop it, as a shorter way there is known."""
    DUPLICATE = auto()
    PRUNE = auto()
    GOAL = auto()
    RESTART = auto()
    """Drop the tree and begin a new one."""
    MILESTONE = auto()
    """Leaves the tree alone, but deserves a marker on the timeline."""
    NOTE = auto()


class BaseStep(IntEnum):
    """The steps of one puzzle. Each member is declared as its kind and the names of a and b."""

    kind: Kind
    fields: tuple[str, ...]

    def __new__(cls, kind: Kind, *fields: str) -> Self:
        number = len(cls.__members__) + 1
        step = int.__new__(cls, number)
        step._value_, step.kind, step.fields = number, kind, fields
        return step

    @property
    def title(self) -> str:
        return self.name.lower().replace("_", " ")


Event: TypeAlias = tuple[BaseStep, int, int]

Work: TypeAlias = Generator[Event, None, T]
"""A computation that yields events as it goes, so that it can be shown, paused or stopped."""

EXPANSIONS = frozenset({Kind.DESCEND, Kind.EXPAND})


class _Idle(BaseStep):
    WAITING = Kind.NOTE


WAITING: Event = _Idle.WAITING, 0, 0
"""Yielded while another process is slow to answer. It hands back control, and is not recorded."""


def finish(work: Work[T]) -> T:
    """Run to the end, with no limit, and return the result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def take(work: Work[T], events: int) -> Work[T | None]:
    """Pass on so many events of `work`. Return its result, or None if it has more to do."""
    pull = work.__next__
    try:
        for _ in repeat(None, events):
            yield pull()
    except StopIteration as stop:
        result: T = stop.value
        return result
    return None


class Pseudocode:
    """The lines shown beside a search. A line may be followed by the steps that light it."""

    def __init__(self, *lines: str | tuple[str, *tuple[BaseStep, ...]]) -> None:
        self.source = lines
        self.lines = [line if isinstance(line, str) else line[0] for line in lines]
        self.line_of = {
            step: number
            for number, line in enumerate(lines)
            if not isinstance(line, str)
            for step in line[1:]
        }

    def __add__(self, other: "Pseudocode") -> "Pseudocode":
        return Pseudocode(*self.source, *other.source)
