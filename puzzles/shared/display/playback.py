"""A solution is played back a move at a time."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from core.board import Board
from core.search.outcomes import Solved
from puzzles.shared.display.scene import Scene

B = TypeVar("B", bound=Board)


class Playback(ABC, Generic[B]):
    """A playback shows a solution as a row of pictures, one for each move."""

    moves_a_second: ClassVar[int] = 2
    could_be_longer = False
    """Whether solutions differ in length, so that being the shortest means something."""
    counts_cost = False
    """Whether moves differ in cost, so that the best solution is the cheapest."""
    has_one_picture = False
    """Whether `summary` shows all of the solution."""

    def __init__(self, board: B, solved: Solved) -> None:
        self.board = board
        self.solved = solved
        self.moves: tuple[Any, ...] = solved.solution

    def __len__(self) -> int:
        return len(self.moves)

    @property
    def best(self) -> str:
        """The word for an optimal solution, as in "8 slides, the fewest possible"."""
        return "cheapest" if self.counts_cost else "fewest"

    def caption(self, made: int) -> str:
        """Return the sentence under the picture after so many moves."""
        return f"Move {made:,} of {len(self):,}: {self.name(made - 1)}."

    def listing(self) -> str:
        """Return all the moves as one line of text."""
        return ", ".join(map(self.name, range(len(self))))

    @abstractmethod
    def name(self, index: int) -> str:
        """Return one move, in a few characters."""

    @abstractmethod
    def scene(self, made: int) -> Scene:
        """Draw the board after so many moves."""

    def summary(self) -> Scene:
        """Return the one picture that best shows the solution."""
        return self.scene(len(self))

    @abstractmethod
    def measure(self) -> str:
        """Return the solution's length, with its unit."""
