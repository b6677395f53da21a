"""A display gathers all that the screen and the exports need in order to show a puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.board import Board, Cell
from core.search.events import Work
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import LegendEntry
from puzzles.shared.display.view import View

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Survey(Generic[B]):
    """A survey counts something on the board on show, such as its moves, in the background."""

    measure: Callable[[B], Work[int]]
    phrase: Callable[[int], str]
    """This puts a count into words for the status line."""


@dataclass(frozen=True)
class Display(Generic[B]):
    """Each puzzle has one display, which makes the views of its searches and its solutions."""

    view: Callable[[B, Strategy[B]], View[B]]
    playback: Callable[[B, Solved], Playback[B]]
    legend: Callable[[], Sequence[LegendEntry]] = tuple
    """This returns everything that the puzzle's scenes can show, for the help."""
    survey: Survey[B] | None = None
    board_between: Callable[[B, Cell, Cell], B] | None = None
    """This returns the board that asks about two cells which the user has picked."""
    picks_ends: bool = False
    """Whether those cells are a start and a door on open ground, and not two tiles."""
    with_faces: Callable[[B, str], str] = lambda board, reason: reason
    """This renames the pieces in an outcome's reason, where they are not drawn by their labels."""
