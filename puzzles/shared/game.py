"""A puzzle in a player's hands, and a solution played move by move."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, TypeVar

from core.board import Board, Cell, RuleError, moved_within
from core.search.events import Work
from core.search.outcomes import Solved
from puzzles.shared.display.scene import Scene
from puzzles.shared.history import History

B = TypeVar("B", bound=Board)
S = TypeVar("S")


class Game(ABC, Generic[B, S]):
    """Holds a state `S` for each move made. A refused move raises `RuleError` with the reason."""

    instructions: ClassVar[str]
    patience: ClassVar[float] = 10
    """The seconds that a hint may take."""
    can_shuffle: ClassVar[bool] = False

    def __init__(self, board: B, opening: S) -> None:
        self.board, self.history = board, History(opening)
        self.cursor: Cell = 1, 1
        self.held: Cell | None = None
        """The tile or the car that the player has picked."""

    @property
    def has_diagonals(self) -> bool:
        """Whether `press` also takes the four diagonal directions."""
        return False

    def guidance(self) -> str:
        return self.instructions

    def press(self, direction: Cell) -> None:
        """Handle an arrow key."""
        self.cursor = moved_within(self.cursor, direction, self.board.height, self.board.width)

    @abstractmethod
    def pick(self, cell: Cell) -> None:
        """Handle Enter, or a click, on a cell."""

    def drag(self, origin: Cell, cell: Cell) -> None:
        self.held = None
        self.pick(origin)
        self.cursor = cell
        self.pick(cell)

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag that has left the board, nearest to this cell."""

    @abstractmethod
    def moves(self, state: S) -> list[Any]:
        """The legal moves from a state that is not yet won, in the form that solutions have."""

    @abstractmethod
    def after(self, state: S, move: Any) -> S:
        """The state that a move leads to. Lists may stand for tuples, as they do in JSON."""

    def play(self, move: Any) -> None:
        self.history.push(self.after(self.history.now, move))

    @abstractmethod
    def record_of(self, state: S) -> object:
        """What `replayed` needs to reach this state from the one before, fit for JSON."""

    def replayed(self, before: S, record: Any) -> S:
        return self.after(before, record)

    def first_move(self, solved: Solved) -> Any:
        return solved.solution[0]

    def same_move(self, one: Any, other: Any) -> bool:
        return bool(one == other)

    @abstractmethod
    def piece_of(self, move: Any) -> Cell:
        """Where to put the cursor for a move from the present state."""

    @abstractmethod
    def remaining(self, state: S) -> B:
        """What is left to do from a state, as a board for the solver."""

    @abstractmethod
    def is_won(self, state: S) -> bool: ...

    def shuffled(self, state: S) -> Work[S]:
        """The same pieces in an order that can be won. Only a game that `can_shuffle` has one."""
        raise RuleError("This puzzle cannot be shuffled.")

    def spent(self) -> int:
        """The moves made so far, in the puzzle's own measure."""
        return len(self.history.past) - 1

    def cost(self) -> float | None:
        """What those moves have cost, on a board where that is the score."""
        return None

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def victory(self, share: float) -> Scene:
        """The celebration of a win, as `share` goes from 0 to 1."""

    @abstractmethod
    def show_hint(self, scene: Scene, solved: Solved) -> str:
        """Draw the first move of a solution from here, and put it in words."""

    @abstractmethod
    def follow(self, solved: Solved) -> tuple[S, Solved]:
        """The state after that first move, and the rest of the solution."""
