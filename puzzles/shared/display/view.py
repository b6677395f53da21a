"""What a search looks like at one step."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from typing import Any, ClassVar, Generic, Self, TypeVar

from core.board import Board, Cell
from core.replay.log import EventLog
from core.replay.tree import SearchTree
from core.search.events import BaseStep, Event, describe
from core.search.outcomes import Outcome
from core.search.strategy import Strategy
from puzzles.shared.display.scene import Scene

B = TypeVar("B", bound=Board)


class View(ABC, Generic[B]):
    """Mutable, and no bigger than its board, so that copies make cheap checkpoints."""

    steps: ClassVar[Iterable[BaseStep]] = ()
    """The puzzle's own steps, beside those of `SearchStep`."""
    landmarks: ClassVar[frozenset[BaseStep]] = frozenset()
    """Steps that earn a marker on the timeline, though their kind does not."""

    warnings: ClassVar[frozenset[BaseStep]] = frozenset()
    """Steps that point to a fault, and so get a marker of another kind."""
    cell_texts: Sequence[str] = ()
    """What the cells can show, such as g, h or f. The first is the default."""
    cell_text = ""
    """The one of those that the user has chosen, if any."""

    outcome: Outcome | None = None
    """How the search ended, once it has, for a solution that its events do not spell out."""

    def __init__(self, board: B, strategy: Strategy[B]) -> None:
        self.board, self.strategy = board, strategy
        self.tree = SearchTree(EventLog(self.steps))
        self.position = 0

    @property
    def event(self) -> Event | None:
        """The one that has just happened."""
        return self.tree.log[self.position - 1] if self.position else None

    def play_to(self, position: int) -> None:
        self.apply(self.tree.log.between(self.position, position))
        self.position = position

    def copy(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if name not in ("board", "strategy", "tree", "outcome"):
                setattr(twin, name, copy(value))
        return twin

    def apply(self, events: Iterable[tuple[int, Any, Any]]) -> None:
        """Bring the view up to date, if it keeps anything that the tree does not.

        Events come in bulk, since a call for each would halve the top speed.
        """

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def explain(self, event: Event) -> str:
        """One sentence on why the current event happened."""

    @abstractmethod
    def label(self, event: Event) -> str:
        """A few characters that name the node or the pruned branch that an event made."""

    def touches(self, cell: Cell) -> bool:
        """Whether the current event is about this cell."""
        return self.event is not None and cell in describe(self.event, self.board).values()
