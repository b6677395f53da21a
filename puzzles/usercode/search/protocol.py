"""What the two processes say to each other about a search."""

from collections.abc import Sequence
from typing import NamedTuple

from core.board import Board
from puzzles.usercode.world import World

RETURNED, STUB, CRASHED, SPENT = "returned", "stub", "crashed", "spent"


class Job(NamedTuple):
    """Call a function on a board. The reply is an `Ending`, after any records of a `Spy`."""

    function: str
    world: type[World]
    board: Board
    most_expansions: float
    seconds: float
    is_watched: bool = False
    is_interrupted: bool = False
    """Stop it when its time is up even if it expands nothing, where the system can."""
    is_fresh: bool = False
    """Load the user's modules again first, so that nothing is left from an earlier call."""
    is_blind: bool = False
    """Its heuristic is 0 everywhere."""
    keeps_trail: bool = False


class Ending(NamedTuple):
    how: str
    """An exit or a deliberate `raise` counts as `RETURNED`, with no actions."""
    actions: list[str] | None = None
    expanded: int = 0
    line: int | None = None
    cause: str = ""
    is_foreign: bool = False
    """It crashed for want of something: Python 2, a module, or another course's problem."""
    trail: Sequence[Sequence[int]] = ()
    """The states that it expanded, in order, if the job asked for them."""
