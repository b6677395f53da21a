"""What a search says as it runs: a stream of tuples, each a step and two or more numbers."""

from collections.abc import Generator
from enum import IntEnum, auto
from typing import Any, Self, TypeAlias, TypeVar

from core.board import Board

T = TypeVar("T")


class Kind(IntEnum):
    """What a step does to the search tree. The panels and counters need to know no more."""

    DESCEND = auto()
    """Depth first: make a child of the current node, and go into it."""
    BACKTRACK = auto()
    """Depth first: leave the current node for its parent."""
    OPEN = auto()
    """Best first: queue a child of the current node. The event carries its h, g and f."""
    EXPAND = auto()
    """Best first: take a node from the queue. Nodes are numbered from 0, in the order opened."""
    DISCARD = auto()
    """Best first: take a node from the queue and drop it, as a cheaper path to it is known."""
    DUPLICATE = auto()
    PRUNE = auto()
    GOAL = auto()
    RESTART = auto()
    """Drop the tree and begin a new one."""
    MILESTONE = auto()
    """Leaves the tree alone, but deserves a marker on the timeline."""
    NOTE = auto()
    REVISIT = auto()
    """Best first: expand a node again that has already left the queue."""
    BATCH = auto()
    """Many expansions that are not shown one by one. The first number says how many."""
    PROGRESS = auto()
    """Not part of the search: it only hands back control, and is never recorded."""


class BaseStep(IntEnum):
    """A set of steps. Each member is declared as its kind and the names of its numbers."""

    kind: Kind
    fields: tuple[str, ...]

    def __new__(cls, kind: Kind, *fields: str) -> Self:
        # A puzzle's own steps share a log with those of this file, so they are numbered apart.
        number = len(cls.__members__) + (1 if cls.__module__ == __name__ else 32)
        step = int.__new__(cls, number)
        step._value_, step.kind, step.fields = number, kind, fields
        return step

    @property
    def title(self) -> str:
        return self.name.lower().replace("_", " ")


class SearchStep(BaseStep):
    """The steps of the searches that work on any puzzle. See `Problem.subject`."""

    # Best first.
    OPEN = Kind.OPEN, "subject", "h", "g", "f"
    EXPAND = Kind.EXPAND, "node", "subject", "g"
    STALE = Kind.DISCARD, "node", "subject", "g"
    SEEN = Kind.DUPLICATE, "subject", "g"
    # Iterative deepening.
    DEEPEN = Kind.RESTART, "bound"
    ENTER = Kind.DESCEND, "subject", "h", "g"
    LEAVE = Kind.BACKTRACK, "subject"
    OVER_BOUND = Kind.PRUNE, "subject", "h", "g"
    # Any long work.
    GOAL = Kind.GOAL, "length"
    PROGRESS = Kind.PROGRESS, "done", "total"
    # A user's own search.
    REVISIT = Kind.REVISIT, "node", "subject", "g"
    PRINT = Kind.NOTE, "line"
    REPEATED = Kind.MILESTONE, "line"
    TOO_DEAR = Kind.MILESTONE, "g", "true"
    RETURN = Kind.MILESTONE, "length"
    FAULT = Kind.MILESTONE, "line"
    UNWATCHED = Kind.BATCH, "states"
    MISQUEUED = Kind.MILESTONE, "priority", "f"


Event: TypeAlias = tuple[BaseStep, Any, Any, *tuple[Any, ...]]
Work: TypeAlias = Generator[Event, None, T]
"""A computation that yields events as it goes, so that it can be shown, paused or stopped."""

EXPANSIONS = frozenset({Kind.DESCEND, Kind.EXPAND, Kind.REVISIT})


def progress(done: int = 0, total: int = 0) -> Event:
    """An event for a progress bar. A total of 0 means that it is not known."""
    return SearchStep.PROGRESS, done, total


def describe(event: Event, board: Board) -> dict[str, object]:
    """An event with its parts named, such as `{"step": "enter", "cell": (1, 2), "walked": 1}`."""
    step, *values = event
    names = (board.subject if name == "subject" else name for name in step.fields)
    named = {name: board.decode(name, value) for name, value in zip(names, values, strict=False)}
    return {"step": step.name.lower()} | named
