"""What a user's search can fairly be asked, and what was found out about how it is called."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from core.search.facts import Promise
from puzzles.usercode.grid import WALL, Grid


class Answers(StrEnum):
    """The things that a search may tell about the way to the goal."""

    PATH = auto()
    LENGTH = auto()
    BOOLEAN = auto()


class Contract(NamedTuple):
    """A contract says which boards a search is written for. The defaults are a course's."""

    answers: Answers = Answers.PATH
    has_walls: bool = True
    has_costs: bool = True
    """Cells may cost from 1 to 9 to enter."""
    has_tolls: bool = True
    diagonal: bool | Literal["king"] = False
    """The moves that it makes, as a maze states them."""
    is_corner_to_corner: bool = False
    """The start is always at the top left, and the goal at the bottom right."""
    is_square: bool = False
    longest_side: int | None = None
    """The program has a size written into it, so a larger board does not fit."""
    promises_path: bool = False
    """Its input is sure to have a path, as a judge's often is."""
    ends_may_meet: bool = True
    """The start may be the goal."""

    def why_unfit(self, grid: Grid) -> str | None:
        """Return a clause about "it" if a grid is outside the contract, leaving paths aside."""
        costs = {cost for row in grid.costs for cost in row}
        corners = (0, 0), (grid.height - 1, grid.width - 1)
        if WALL in costs and not self.has_walls:
            return "it knows no walls"
        if max(costs) > 1 and not self.has_costs:
            return "it knows no costs"
        if grid.tolls and not self.has_tolls:
            return "it knows no tolls"
        if self.is_corner_to_corner and (grid.start, grid.goal) != corners:
            return "it always goes from the top left corner to the bottom right"
        if self.is_square and grid.height != grid.width:
            return "it needs a square grid"
        if self.longest_side and max(grid.height, grid.width) > self.longest_side:
            return f"it has room for only {self.longest_side} × {self.longest_side} cells"
        if grid.start == grid.goal and not self.ends_may_meet:
            return "it needs a start that is not the goal"
        return None


class Description(NamedTuple):
    """A description says how a search is called and read, and what it is held to."""

    shape: str
    """A sentence such as "solve(grid, start, goal): 1 is a wall, ..., it returns the path"."""
    promise: Promise
    contract: Contract = Contract()
    notes: Sequence[str] = ()
    """Sentences about where it fails outside its contract, which is no fault."""
    is_plain: bool = False
    """It takes a grid, and not a course's problem."""
    has_heuristic: bool = False
    """It is given a heuristic, so it has no excuse for searching blindly."""
