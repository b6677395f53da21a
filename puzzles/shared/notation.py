"""How a puzzle's boards are written down."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from core.board import Board
from puzzles.shared.option import Grid, Header, Option
from puzzles.shared.text.formats import Format, GridFormat

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Notation(Generic[B]):
    """A notation turns a grid and a header into a board and back, and lists their formats."""

    noun: str
    """A message calls one board this, such as "maze" or "link board"."""
    build: Callable[[Grid, Header], B]
    take_apart: Callable[[B], tuple[Grid, dict[str, str]]]
    """This gives the grid and the values of the options from which `build` makes the board."""
    options: tuple[Option, ...] = ()
    formats: tuple[Format | GridFormat, ...] = ()
    is_complete: Callable[[B], bool] = lambda _board: True
    """This is false for a board that is valid, but may well be only a part of one."""
    find_doubt: Callable[[B], str] | None = None
    """Where any table makes a board, this says why one is unlikely to be meant, or gives ""."""
    end_options: tuple[str, ...] = ()
    """These give a board's ends, which some files state in lines of numbers beside the grid."""
    spaced: bool = False
    """This is true if cells are always written with spaces between, because they may be words."""

    @cached_property
    def options_by_name(self) -> dict[str, Option]:
        return {option.name: option for option in self.options}

    def has_option(self, name: str) -> bool:
        return name in self.options_by_name
