"""The boards on which a user's search is checked. A puzzle's `Course` supplies them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Generic, TypeVar

from core.board import Board

B = TypeVar("B", bound=Board)


class Slip(Enum):
    """A slip is one of the usual mistakes that make a search miss the cheapest path."""

    IGNORES_COSTS = auto()
    WRONG_G = auto()
    MARKS_ON_PUSH = auto()
    TESTS_GOAL_EARLY = auto()


class SearchBoards(ABC, Generic[B]):
    """This makes boards within a `Contract`, and simpler versions of one that shows a fault."""

    edge_cases: Sequence[B]
    """The first of these has a solution that any finished search will find."""
    arrived: B | None
    """A board whose start is its goal, if the contract allows one."""
    open_board: B
    """A board with very many shortest paths."""
    crossroads: Sequence[B]
    """Boards without costs, on which each algorithm has its own order. The first is the smallest.

    The start is in the open, with states beyond the goal's depth, and the goals lie every way.
    """
    probes: Mapping[Slip, B]
    """With no heuristic, each board catches its own slip, and none that is listed after it."""

    @abstractmethod
    def make(self, random: Random, growth: float) -> B:
        """Return a random board. `growth` goes from 0, for the smallest boards, to 1."""

    @abstractmethod
    def simpler(self, board: B) -> Iterator[B]:
        """Yield boards that are one step simpler, the boldest first. No chain may be endless."""

    @abstractmethod
    def costs_of(self, board: B) -> str:
        """Return sentences about the costs that a small picture may not make plain."""
