"""The rules of playing a board, a move at a time. They know nothing of cursors or pictures."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from core.board import Board, RuleError
from core.search.events import Work
from core.search.outcomes import Solved

B = TypeVar("B", bound=Board)
S = TypeVar("S")


class GameRules(ABC, Generic[B, S]):
    """The rules lead from one state `S` to the next, and never change a state or themselves.

    A move has the form that the puzzle's solutions have. It may come from a program or a saved
    file, so its type is not known until `after` has checked it.
    """

    can_shuffle: ClassVar[bool] = False

    def __init__(self, board: B, opening: S) -> None:
        self.board = board
        self.opening = opening
        """The state before any move."""

    @abstractmethod
    def moves(self, state: S) -> list[Any]:
        """Return the legal moves from a state that is not yet won."""

    @abstractmethod
    def after(self, state: S, move: Any) -> S:
        """Return the state that a move leads to, or raise `RuleError` with the reason why not.

        In a move, lists may stand for tuples, as they do in JSON.
        """

    @abstractmethod
    def is_won(self, state: S) -> bool: ...

    @abstractmethod
    def remaining(self, state: S) -> B:
        """Return what is left to do from a state, as a board for the solver."""

    def lasting_note(self) -> str:
        """Return what is still true of the board's note, once moves have been made."""
        return ""

    def shuffled(self, state: S) -> Work[S]:
        """Return the same pieces in an order that can be won, if the game `can_shuffle`."""
        raise RuleError("This puzzle cannot be shuffled.")

    # Following a solution.

    def first_move(self, solved: Solved) -> Any:
        return solved.solution[0]

    def is_same_move(self, move: Any, other_move: Any) -> bool:
        """Return whether two moves have the same effect, however they are written."""
        return bool(move == other_move)

    @abstractmethod
    def follow(self, state: S, solved: Solved) -> tuple[S, Solved]:
        """Return the state after the first move of a solution from `state`, and the rest of it."""

    # Saving a game.

    @abstractmethod
    def record_of(self, state: S) -> object:
        """Return what `replayed` needs to reach this state from the one before, fit for JSON."""

    def replayed(self, before: S, record: Any) -> S:
        """Return the state that a record leads to, or raise an error if the record is not valid."""
        return self.after(before, record)
