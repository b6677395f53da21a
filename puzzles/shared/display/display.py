"""All that the screen and the exports need in order to show a puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.board import Board, Cell
from core.search.events import Work
from core.search.outcomes import Solved
from core.search.strategy import Strategy
from core.words import Sentence
from puzzles.shared.display.playback import Playback
from puzzles.shared.display.scene import LegendEntry
from puzzles.shared.display.view import View

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Survey(Generic[B]):
    """A count for the position on screen, such as its moves, worked out in the background."""

    name: str
    measure: Callable[[B], Work[int]]
    remark: Callable[[B, int], Sentence | None]


@dataclass(frozen=True)
class Display(Generic[B]):
    view: Callable[[B, Strategy[B]], View[B]]
    playback: Callable[[B, Solved], Playback[B]]
    legend: Callable[[], Sequence[LegendEntry]] = tuple
    survey: Survey[B] | None = None
    between: Callable[[B, Cell, Cell], B] | None = None
    """Gives the board that asks about two cells which the user has picked."""
    picks_ends: bool = False
    """Whether those cells are a start and a door on open ground, and not two tiles."""
