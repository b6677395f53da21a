"""A puzzle as the textbook searches see it: states, and moves between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeAlias, TypeVar

from core.search.events import Event, SearchStep, Work
from core.search.outcomes import Impossible, Solved

S = TypeVar("S", bound=Hashable)

NO_MOVE = 0
Heuristic: TypeAlias = Callable[[S], float]
"""An estimate, h, of the cost from a state to the nearest goal."""


class Problem(ABC, Generic[S]):
    start: S

    @abstractmethod
    def is_goal(self, state: S) -> bool: ...

    @abstractmethod
    def successors(self, state: S, parent: S | None = None) -> Iterable[tuple[int, S, float]]:
        """Each move from `state` as a number other than `NO_MOVE`, its result, and its cost.

        The move straight back to `parent` never helps, so it may be left out.
        """

    @abstractmethod
    def solved(self, moves: list[int], optimal: bool) -> Solved:
        """The moves from the start to a goal, in the puzzle's own terms."""

    def build_solution(self, moves: list[int], optimal: bool) -> Work[Solved]:
        """`solved` as work that can pause, for a puzzle whose solutions run to millions."""
        yield from ()
        return self.solved(moves, optimal)

    def subject(self, state: S, move: int) -> int:
        """The number by which events name the state that a move has led to."""
        return move

    def goal_event(self, solved: Solved) -> Event:
        return SearchStep.GOAL, solved.length, 0

    def no_solution(self, states: int) -> Impossible:
        """Why there is no solution, once all of so many states have been expanded."""
        return Impossible(f"none of the {states:,} states that can be reached is a goal")
