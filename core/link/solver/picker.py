"""What the two pickers of `auto` share."""

from abc import ABC, abstractmethod
from random import Random

from core.link.rules import Pair
from core.link.searches.clearing import Move, Node
from core.link.searches.position import Position
from core.link.solver.sweep import Sweep
from core.link.steps import Step
from core.search import Work


class LearningPicker(ABC):
    """A picker that lives through all the rounds of a search, and keeps what it learns."""

    def __init__(self, most_weighed: int) -> None:
        self.most_weighed = most_weighed
        """The most pairs to choose among at once."""
        self.random = Random(0)
        """It breaks ties, so that each round takes another way."""
        self.sweep: Sweep | None = None
        """While this is set, it gives each position's first move, and no pairs are weighed."""

    @abstractmethod
    def pick(self, position: Position, stack: list[Node]) -> Work[Move | None]:
        """Return the next move to try from the last node of `stack`, or None to backtrack."""


def announce(position: Position, pair: Pair, why: Step) -> Work[Move]:
    """Turn a pair that is known to join into a move, and say why it was picked."""
    yield why, *pair
    start, end = map(position.tiles.place, pair)
    path = position.rays.route(start, end)
    assert path is not None
    return pair, path
