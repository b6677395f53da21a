"""A puzzle in a player's hands.

A game has three parts. `Game` reads keys and clicks, and turns them into moves. Its `GameRules`
make those moves, or refuse them. Each puzzle's `display/game_scenes.py` draws the result.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from core.board import Board, Cell, RuleError
from core.search.outcomes import Solved
from core.words import format_cost, plural
from puzzles.shared.cursor import moved_within
from puzzles.shared.display.scene import Scene
from puzzles.shared.game_rules import GameRules
from puzzles.shared.history import History

B = TypeVar("B", bound=Board)
S = TypeVar("S")


class DrawnRefusalError(RuleError):
    """This refusal of a move can also draw its reason on a scene."""

    def __init__(self, reason: str, draw: Callable[[Scene], None]) -> None:
        super().__init__(reason)
        self.draw = draw


class Game(ABC, Generic[B, S]):
    """A game holds the cursor, the piece in hand, and a state `S` for each move made.

    Input that asks for an illegal move raises `RuleError` with the reason.
    """

    instructions: ClassVar[str]
    patience: float = 10
    """The seconds that a hint may take."""
    dead_end: ClassVar[str] = "No move is left."
    """What to say when the player is stuck."""
    is_walked: ClassVar[bool] = False
    """Whether the player is the one piece, which follows the arrows unpicked."""
    has_piece_order: ClassVar[bool] = False
    """Whether a piece is always in hand, and `choose_piece` goes through them in turn."""
    follows_drags: ClassVar[bool] = False
    """Whether a piece moves with the mouse. If not, it waits until the button is let go."""

    def __init__(self, rules: GameRules[B, S]) -> None:
        self.rules = rules
        self.board = rules.board
        self.history = History(rules.opening)
        self.cursor: Cell = 1, 1
        self.held: Cell | None = None
        """The cell of the piece that the player has picked."""

    # Reading a move.

    @property
    def has_diagonals(self) -> bool:
        """Whether `press` also takes the four diagonal directions."""
        return False

    def guidance(self) -> str:
        """Return a sentence that tells the player what they can do now."""
        return self.instructions

    def press(self, direction: Cell) -> None:
        """Handle an arrow key."""
        self.cursor = moved_within(self.cursor, direction, self.board.height, self.board.width)

    @abstractmethod
    def pick(self, cell: Cell) -> None:
        """Handle Enter, or a click, on a cell."""

    def choose_piece(self, direction: int) -> None:
        """Take the next piece in hand, or with -1 the one before, if the game `has_piece_order`."""

    def follow(self, cell: Cell) -> None:
        """Handle the mouse's move to a cell during a drag, if the game `follows_drags`."""

    def drag(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from one cell to another."""
        self.held = None
        self.pick(origin)
        self.cursor = cell
        self.pick(cell)

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag that has left the board. `cell` is the nearest to where it ended."""

    def play(self, move: Any) -> None:
        """Make a whole move, such as the one that a hint gives."""
        self.history.push(self.rules.after(self.history.now, move))

    @abstractmethod
    def piece_of(self, move: Any) -> Cell:
        """Return where to put the cursor for a move from the present state."""

    def is_stuck(self) -> bool:
        """Return whether no move at all can be made."""
        return not self.rules.moves(self.history.now)

    # The score.

    def spent(self) -> int:
        """Return the number of moves made so far, in the puzzle's own measure."""
        return len(self.history.past) - 1

    def cost(self) -> float | None:
        """Return what those moves have cost, on a board where that is the score."""
        return None

    def result(self) -> str:
        """Return the headline for a game that is won."""
        cost = self.cost()
        if cost is None:
            return f"Solved in {plural(self.spent(), 'move')}"
        return f"Solved at a cost of {format_cost(cost)}"

    # Pictures.

    @abstractmethod
    def scene(self) -> Scene:
        """Return the picture of the present state, with the cursor and the piece in hand."""

    def show_last_move(self, scene: Scene) -> None:
        """Draw whatever should show for a moment after a move has been made."""

    @abstractmethod
    def victory(self, share: float) -> Scene:
        """Return a frame of the celebration of a win. `share` goes from 0 to 1."""

    @abstractmethod
    def show_hint(self, scene: Scene, solved: Solved) -> str:
        """Draw the first move of a solution from here on a scene, and return it in words."""
