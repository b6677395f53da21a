"""What every mode has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar, TypeAlias

from core.board import DIRECTIONS, Board, Cell
from puzzles.registry import puzzle_of
from tui.frame import Frame, Panel
from tui.prompts import Prompts

Command: TypeAlias = Callable[[], object]
"""What a key does. A command that asks the user something is a coroutine function."""


class Mode(ABC):
    title: ClassVar[str]

    def __init__(self, prompts: Prompts, board: Board) -> None:
        self.prompts, self.board, self.puzzle = prompts, board, puzzle_of(board)

    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def commands(self) -> dict[str, Command]:
        """The commands that apply just now, by name."""

    def panels(self) -> dict[str, Panel]:
        return {}

    def current_board(self) -> Board:
        """The board that saving, editing or watching should start from."""
        return self.board

    def tick(self, elapsed: float) -> bool:
        """Do a slice of background work. Returns whether the frame has changed."""
        return False

    @property
    def busy(self) -> bool:
        return False

    @property
    def flat_out(self) -> bool:
        return False

    @property
    def is_typing(self) -> bool:
        """Whether keys are text, for `type_key`."""
        return False

    def type_key(self, key: str, character: str | None) -> None: ...

    def leave(self) -> None:
        """Pause, because another mode or screen has taken over."""

    def settle(self) -> None:
        """Finish whatever is half typed or half drawn, as something else is about to happen."""

    def cancel(self) -> bool:
        """Handle Esc. Returns False if there was nothing to cancel but the mode itself."""
        return False

    def point(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` to `cell`. A click is a drag from a cell to itself."""

    def overshoot(self, origin: Cell, cell: Cell) -> None:
        """Handle a drag from `origin` that has ended off the board, nearest to `cell`."""

    def drag_over(self, drag: tuple[Cell, Cell] | None) -> None:
        """The button is still down, having gone from one cell to another. None ends that."""

    def go_to(self, position: int) -> None:
        """Handle a click on the timeline."""

    def choose_in(self, panel: str, position: int) -> None:
        self.go_to(position)


def arrows(move: Callable[[Cell], object]) -> dict[str, Command]:
    return {name: partial(move, direction) for name, direction in DIRECTIONS.items()}
