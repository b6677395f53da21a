"""What the two processes say to each other about a search."""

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


class Ending(NamedTuple):
    how: str
    """An exit or a deliberate `raise` counts as `RETURNED`, with no actions."""
    actions: list[str] | None = None
    expanded: int = 0
    line: int | None = None
    cause: str = ""
