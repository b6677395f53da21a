"""All that users' code needs from a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from core.board import Board
from core.search.events import Work
from core.search.strategy import Estimate, Strategy
from puzzles.usercode.heuristic.space import StateSpace
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.search.boards import SearchBoards
from puzzles.usercode.world import World

B = TypeVar("B", bound=Board)


@dataclass(frozen=True)
class Course(Generic[B]):
    world: Callable[[B], World | None]
    """The board as a user's own search sees it, or None if it asks another kind of question."""
    state_space: Callable[[B], Work[StateSpace]]
    """The true distances that a user's heuristic is checked against."""
    own_heuristic: Callable[[UserFile], Strategy[B]] | None = None
    """Makes a user's heuristic into a strategy of its own."""
    search_boards: Callable[[], SearchBoards[Any]] | None = None
    """The boards on which a user's own search is checked."""
    own_estimate: Callable[[UserFile], Estimate] | None = None
    """Makes a user's heuristic into one that any informed strategy can take."""
