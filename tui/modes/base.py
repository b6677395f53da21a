"""The base class of the modes, with every question that other code may ask of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeAlias

from core.board import DIRECTIONS, Board, Cell
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from puzzles.registry import puzzle_of
from puzzles.shared.display.timeline import Timeline
from tui.frame import Frame, Panel
from tui.modes.game_in_progress import GameInProgress
from tui.prompts import Prompts

Command: TypeAlias = Callable[[], object]
"""A command is what a key does. One that asks the user something is a coroutine function."""

Drag: TypeAlias = tuple[Cell, Cell]
"""A drag is the cell where the button went down, and the cell that the mouse has reached."""


class Mode(ABC):
    """A mode is one thing that a tab can do with a board, such as watching a search of it.

    No other code tests which kind of mode it has. It asks one of the questions below, whose
    default answers suit a mode that only shows its board.
    """

    title: ClassVar[str]

    is_watching: ClassVar[bool] = False
    """Whether this mode shows the tab's own search, which Esc leads back to."""
    is_playing: ClassVar[bool] = False
    """Whether the user makes the moves."""
    is_editing: ClassVar[bool] = False
    """Whether the user changes the board."""
    is_drilling: ClassVar[bool] = False
    """Whether the user carries out exercises, whose boards are not the tab's."""

    timelines: Sequence[Timeline[Any]] = ()
    """The searches that this mode replays: one, or two in a race, or none."""
    racers: Sequence[Strategy[Any]] = ()
    """The left and the right strategy, if this mode is a race."""
    solution: Solved | None = None
    """The solution that this mode plays back, if it plays one."""
    game_in_progress: GameInProgress | None = None
    """The game that the user is playing, if there is one."""

    def __init__(self, prompts: Prompts, board: Board) -> None:
        self.prompts = prompts
        self.board = board
        self.puzzle = puzzle_of(board)

    # What is on show.

    @abstractmethod
    def frame(self) -> Frame:
        """Return the boards and the sentences to show."""

    @property
    @abstractmethod
    def footer(self) -> tuple[str, ...]:
        """The commands for the footer, the most important first. Only those on offer show."""

    @property
    def heading(self) -> str:
        """What to call the board in the title bar, if it is not the selected one."""
        return ""

    def panels(self) -> dict[str, Panel]:
        """Return the side panels, by name, in the order of their tabs."""
        return {}

    def current_board(self) -> Board:
        """Return the board that saving, editing or watching should start from.

        Raise `RuleError` if what is on show is not a valid board yet.
        """
        return self.board

    @property
    def board_to_tune(self) -> Board | None:
        """The board whose search a new heuristic or weight would change, if one is searched."""
        return None

    @property
    def position(self) -> int:
        """How far along its timeline this mode is. It is 0 in a mode that has no timeline."""
        return 0

    @property
    def speed(self) -> float:
        """How many positions a second this mode runs at. It is 0 if it has no timeline."""
        return 0

    @property
    def is_at_end(self) -> bool:
        """Whether this mode has a timeline, and has reached its end."""
        return False

    @property
    def has_won(self) -> bool:
        """Whether the user has won the game on show."""
        return False

    @property
    def gives_answer_away(self) -> bool:
        """Whether this mode shows some of a search or a solution, which a game counts as help."""
        is_search = self.is_watching or bool(self.racers)
        return self.solution is not None or (is_search and self.position > 0)

    # Time.

    def tick(self, elapsed: float) -> bool:
        """Do a slice of background work, and return whether the frame has changed."""
        return False

    @property
    def busy(self) -> bool:
        """Whether there is background work that need not wait for the clock."""
        return False

    @property
    def flat_out(self) -> bool:
        """Whether the work matters more than smooth drawing, so that few frames are wanted."""
        return False

    # Coming and going.

    def resume(self) -> None:
        """Catch up with the tab's strategy, because this mode has just taken over."""

    def leave(self) -> None:
        """Pause, because another mode or screen has taken over."""

    def settle(self) -> None:
        """Finish whatever is half typed or half drawn, as something else is about to happen."""

    # Keys.

    @abstractmethod
    def commands(self) -> dict[str, Command]:
        """Return this mode's own commands that apply just now, by name."""

    @property
    def is_typing(self) -> bool:
        """Whether keys are text, and so go to `type_key`."""
        return False

    def type_key(self, key: str, character: str | None) -> None:
        """Handle a key that is pressed while the user is typing."""

    def cancel(self) -> bool:
        """Handle Esc. Return False if there was nothing to cancel but the mode itself."""
        return False

    # The mouse.

    def point(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` to `cell`. A click is a drag from a cell to itself."""

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` that has ended off the board, nearest to `cell`."""

    def drag_over(self, drag: Drag | None) -> None:
        """Handle a drag whose button is still down. None means that it has been given up."""

    def go_to(self, position: int) -> None:
        """Handle a click on the timeline."""

    def choose_in(self, panel: str, position: int) -> None:
        """Handle the choice of a panel's row that leads to a position."""
        self.go_to(position)


def arrows(move: Callable[[Cell], object]) -> dict[str, Command]:
    """Return a command for each arrow key, which calls `move` with that direction."""
    return {name: partial(move, direction) for name, direction in DIRECTIONS.items()}
