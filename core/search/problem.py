"""The textbook searches see a puzzle as a problem: states, and moves between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeAlias, TypeVar

from core.search.events import Event, SearchStep, Work
from core.search.outcomes import Impossible, Solved

S = TypeVar("S", bound=Hashable)

NO_MOVE = 0
"""This stands for the move that led to the start, where there was none."""

Heuristic: TypeAlias = Callable[[S], float]
"""A heuristic gives h, an estimate of the cost from a state to the nearest goal."""


class Problem(ABC, Generic[S]):
    """A problem has states of type `S`, and asks for a path from `start` to a goal."""

    start: S

    @abstractmethod
    def is_goal(self, state: S) -> bool:
        """Tell whether a path may end in this state."""

    @abstractmethod
    def successors(self, state: S, parent: S | None = None) -> Iterable[tuple[int, S, float]]:
        """Return each move from `state`, with the state that it leads to and its cost.

        A move is any number but `NO_MOVE`. The move straight back to `parent` never helps, so it
        may be left out.
        """

    @abstractmethod
    def solved(self, moves: list[int], optimal: bool) -> Solved:
        """Turn the moves from the start to a goal into a solution in the puzzle's own terms."""

    def build_solution(self, moves: list[int], optimal: bool) -> Work[Solved]:
        """Do what `solved` does. A puzzle with very long solutions overrides this to pause."""
        yield from ()  # This makes it a generator.
        return self.solved(moves, optimal)

    def subject(self, state: S, move: int) -> int:
        """Return the number for what the picture lights up: a cell of a maze, a move in traffic."""
        return move

    def goal_event(self, solved: Solved) -> Event:
        """Return the event that announces a solution."""
        return SearchStep.GOAL, solved.length, 0

    def no_solution(self, states: int) -> Impossible:
        """Say why there is no solution, once all the `states` in reach have been expanded."""
        return Impossible(f"none of the {states:,} states that can be reached is a goal")
