"""A search yields events as it runs. Each is a tuple of a step and two or more numbers."""

from collections.abc import Generator
from enum import IntEnum, auto
from typing import Any, Self, TypeAlias, TypeVar

from core.board import Board

T = TypeVar("T")


class Kind(IntEnum):
    """A kind says what a step does to the search tree, which is all that the panels need to know.

    The members are numbered only so that a kind fits in a byte. Their order means nothing.
    """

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
    """Pass over a child, because its state has been reached before."""
    PRUNE = auto()
    """Pass over a child, because it cannot lead to a solution."""
    GOAL = auto()
    """Announce a solution."""
    RESTART = auto()
    """Drop the tree and begin a new one."""
    MILESTONE = auto()
    """Leave the tree alone, but put a marker on the timeline."""
    NOTE = auto()
    """Leave the tree alone, and only say something."""
    REVISIT = auto()
    """Best first: expand a node again that has already left the queue."""
    BATCH = auto()
    """Expand many nodes without showing each. The first number says how many."""
    PROGRESS = auto()
    """Hand control back for a moment. This is no part of the search, and is never recorded."""


class BaseStep(IntEnum):
    """A set of steps. Each member is declared as its kind and the names of its numbers.

    A log stores a step as one byte, and holds the steps of `SearchStep` beside those of one other
    set. So `SearchStep` numbers its members from 1, and every other set from 32.
    """

    kind: Kind
    fields: tuple[str, ...]

    def __new__(cls, kind: Kind, *fields: str) -> Self:
        number = cls.first_number() + len(cls.__members__)
        step = int.__new__(cls, number)
        step._value_ = number
        step.kind = kind
        step.fields = fields
        return step

    @classmethod
    def first_number(cls) -> int:
        """Return the number of the set's first member."""
        return 32

    @property
    def title(self) -> str:
        """The step's name as people read it, such as "over bound"."""
        return self.name.lower().replace("_", " ")


class SearchStep(BaseStep):
    """The steps of the searches that work on any puzzle. See `Problem.subject`."""

    @classmethod
    def first_number(cls) -> int:
        return 1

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
    """The search has expanded a state at a cost g, which is above the true, cheapest one."""
    RETURN = Kind.MILESTONE, "length"
    FAULT = Kind.MILESTONE, "line"
    UNWATCHED = Kind.BATCH, "states"
    MISQUEUED = Kind.MILESTONE, "priority", "f"
    REMARK = Kind.NOTE, "line"
    """Gridlight says something about a plain program, such as how it is called."""


Event: TypeAlias = tuple[BaseStep, Any, Any, *tuple[Any, ...]]
"""An event is a step and its numbers. It has at least two, so a single one is followed by 0."""
Work: TypeAlias = Generator[Event, None, T]
"""Work is a computation that yields events, so that it can be shown, paused or stopped."""

EXPANSIONS = frozenset({Kind.DESCEND, Kind.EXPAND, Kind.REVISIT})
FRONTIER_GROWTH = {
    Kind.DESCEND: 1,
    Kind.OPEN: 1,
    Kind.BACKTRACK: -1,
    Kind.EXPAND: -1,
    Kind.DISCARD: -1,
}
"""These kinds push a node on the stack or the queue, or pop one."""


def progress(done: int = 0, total: int = 0) -> Event:
    """Return an event for a progress bar. A total of 0 means that it is not known."""
    return SearchStep.PROGRESS, done, total


def describe(event: Event, board: Board) -> dict[str, object]:
    """Name the parts of an event, as in `{"step": "enter", "cell": (1, 2), "walked": 1}`."""
    step, *values = event
    described: dict[str, object] = {"step": step.name.lower()}
    # A step with only one field is padded with a second number, which has no name.
    for field, value in zip(step.fields, values, strict=False):
        name = board.subject if field == "subject" else field
        described[name] = board.decode(name, value)
    return described
