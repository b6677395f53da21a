"""A part of a course in which students write a problem class, and then a heuristic for it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from core.board import Board
from puzzles.usercode.world import State, World

B = TypeVar("B", bound=Board)


class Assignment(ABC, Generic[B]):
    """An assignment supplies boards for the student's class, and the rules that it must follow.

    The student's states may take any form. Each is matched with a state of the `world` by
    following the actions that led to it. Every move costs 1.
    """

    class_name: ClassVar[str]
    """The class that the student's file must define. It is given the world's `game_state`."""
    world: ClassVar[type[World]]

    @abstractmethod
    def why_unfit(self, board: B) -> str | None:
        """Say what the class needs of a board, if this one lacks it."""

    @abstractmethod
    def boards(self) -> Iterator[B]:
        """Yield small boards that fit, the same ones each time, with the smallest early."""

    @abstractmethod
    def simpler(self, board: B) -> Iterator[B]:
        """Yield boards that fit and are one step simpler, the boldest first."""

    @abstractmethod
    def starting_at(self, board: B, state: State) -> B:
        """Return the board that asks for what is left to do in a state."""

    @abstractmethod
    def searched_states(self, board: B, states: Iterable[State]) -> Iterator[Hashable]:
        """Yield these states of the world in the form that our own searches use."""

    @abstractmethod
    def in_one_line(self, board: B) -> str:
        """Return a small board as text, for a message."""

    @abstractmethod
    def describe(self, board: B, state: State) -> str:
        """Return words for a state, to follow "at"."""

    @abstractmethod
    def why_too_high(self, board: B, estimates: Mapping[State, float]) -> str:
        """Return the usual cause of estimates like these, of which some are too high."""

    @abstractmethod
    def why_inconsistent(self, before: State, after: State) -> str:
        """Return the usual cause of an estimate that falls too far on this move."""
