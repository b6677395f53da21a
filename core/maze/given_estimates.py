"""The estimates that a maze states for itself, and the rules that they must keep."""

from collections.abc import Iterable
from typing import NamedTuple

from core.board import Cell, RuleError
from core.maze.terrain import WALL, Terrain
from core.words import format_cell

MAX_ESTIMATE = 10**9


class GivenEstimate(NamedTuple):
    """A given estimate is the h that a board itself states for one place."""

    place: Cell
    h: float


def check_estimates(terrain: Terrain, estimates: Iterable[GivenEstimate]) -> None:
    """Refuse an estimate that is misplaced, out of range or given twice."""
    estimated: set[Cell] = set()
    for place, h in estimates:
        if not terrain.holds(place):
            fault = f"is off the board, which is {len(terrain.rows)} × {len(terrain.rows[0])}."
            raise _estimate_error(place, fault, "Count from 1,1.")
        if terrain.rows[place[0] - 1][place[1] - 1] == WALL:
            raise _estimate_error(place, "is on a wall.", "Remove it, or give an open cell.")
        if not 0 <= h <= MAX_ESTIMATE:
            cure = f"Give a number from 0 to {MAX_ESTIMATE:,}."
            raise _estimate_error(place, "is negative." if h < 0 else f"is {h}.", cure)
        if place in estimated:
            raise _estimate_error(place, "is given twice.", "Remove one.")
        estimated.add(place)


def _estimate_error(place: Cell, fault: str, cure: str) -> RuleError:
    return RuleError(f"the estimate for {format_cell(place)} {fault}", cure, key="estimates")
