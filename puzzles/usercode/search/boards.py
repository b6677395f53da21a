"""The boards on which a user's search is checked. A puzzle supplies them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Generic, TypeVar

from core.board import Board
from puzzles.usercode.world import World

B = TypeVar("B", bound=Board)


class Slip(Enum):
    """The usual reasons for a path that is too dear."""

    IGNORES_COSTS = auto()
    WRONG_G = auto()
    MARKS_ON_PUSH = auto()
    TESTS_GOAL_EARLY = auto()


class SearchBoards(ABC, Generic[B]):
    world: type[World]
    corners: Sequence[B]
    """The first has a solution, which any search that has been written will find."""
    arrived: B
    """A board whose start is its goal."""
    probes: Mapping[Slip, B]
    """With no heuristic, each catches its own slip, and none that is listed after it."""

    @abstractmethod
    def make(self, random: Random, growth: float) -> B:
        """`growth` goes from 0, for the smallest boards, to 1."""

    @abstractmethod
    def simpler(self, board: B) -> Iterator[B]:
        """Boards that are one step simpler, the boldest first. No chain of them is endless."""

    @abstractmethod
    def costs_of(self, board: B) -> str:
        """Sentences about the costs that a small picture may not make plain."""
