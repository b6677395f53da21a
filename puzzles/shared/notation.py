"""How a puzzle's boards are written down."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.board import Board
from puzzles.shared.option import Grid, Header, Option
from puzzles.shared.text.formats import Format, GridFormat

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Notation(Generic[B]):
    """The way from a grid and a header to a board and back, and the formats that hold them."""

    noun: str
    """What a message calls one board, such as "maze" or "link board"."""
    build: Callable[[Grid, Header], B]
    take_apart: Callable[[B], tuple[Grid, dict[str, str]]]
    """Gives the grid and the values of the options from which `build` makes this board."""
    options: tuple[Option, ...] = ()
    formats: tuple[Format | GridFormat, ...] = ()
    is_complete: Callable[[B], bool] = lambda _board: True
    """False for a board that is valid, but may well be only a part of one."""
    spaced: bool = False
    """Whether cells are always written with spaces between, because they may be words."""

    def has_option(self, name: str) -> bool:
        return any(option.name == name for option in self.options)
