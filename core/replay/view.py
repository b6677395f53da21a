"""What a search looks like at one step."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from copy import copy
from typing import ClassVar, Generic, Self, TypeVar

from core.board import Board, Cell
from core.events import BaseStep, Event
from core.replay.tree import SearchTree
from core.scene import Scene

B = TypeVar("B", bound=Board)


class View(ABC, Generic[B]):
    """Mutable, and no bigger than its board, so that copies make cheap checkpoints."""

    steps: ClassVar[type[BaseStep]]
    landmarks: ClassVar[frozenset[BaseStep]] = frozenset()
    """Steps that earn a marker on the timeline, though their kind does not."""

    def __init__(self, board: B, tree: SearchTree) -> None:
        self.board, self.tree = board, tree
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
            if name not in ("board", "tree"):
                setattr(twin, name, copy(value))
        return twin

    @abstractmethod
    def apply(self, events: Iterable[tuple[int, int, int]]) -> None:
        """Takes events in bulk, since a call for each would halve the top speed."""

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
        if (event := self.event) is None:
            return False
        named = zip(event[0].fields, event[1:], strict=False)
        return any(self.board.decode(name, value) == cell for name, value in named)
