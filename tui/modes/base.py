"""What every mode has."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from core.board import Cell
from puzzles.build import AnyBoard
from tui.frame import Frame, Hint, Panel

if TYPE_CHECKING:
    from tui.screens.workbench import Workbench

Reply: TypeAlias = Awaitable[None] | None
"""A command that has to ask the user something goes on as a coroutine."""

HELP, QUIT = Hint("?", "Help", "help"), Hint("q", "Quit", "quit")
WATCH, UNDO = Hint("w", "Watch", "watch"), Hint(", .", "Undo", "back")


class Mode(ABC):
    """Each method `do_<name>` carries out the command of that name."""

    title: ClassVar[str]

    def __init__(self, bench: "Workbench", board: AnyBoard) -> None:
        self.bench, self.board = bench, board

    @abstractmethod
    def frame(self) -> Frame: ...

    def panels(self) -> dict[str, Panel]:
        return {}

    def position_now(self) -> AnyBoard:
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

    def leave(self) -> None:
        """Another mode or screen has taken over."""

    def type_key(self, key: str, character: str | None) -> bool:
        """Take a key as text, if something is being typed."""
        return False

    def settle(self) -> None:
        """Finish whatever is half typed or half drawn, as something else is about to happen."""

    def click(self, cell: Cell) -> None:
        """The mouse was pressed and released on one cell."""

    def drag(self, origin: Cell, cell: Cell) -> None:
        """It was released on another."""

    def go_to(self, position: int) -> None:
        """The timeline was clicked."""

    def choose_in(self, panel: str, position: int) -> None:
        self.go_to(position)


class CursorMode(Mode):
    """The arrows move about the board."""

    @abstractmethod
    def arrow(self, direction: Cell) -> None: ...

    def do_left(self) -> None:
        self.arrow((0, -1))

    def do_right(self) -> None:
        self.arrow((0, 1))

    def do_up(self) -> None:
        self.arrow((-1, 0))

    def do_down(self) -> None:
        self.arrow((1, 0))
