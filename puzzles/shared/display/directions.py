"""The words for the moves of a walk over a grid."""

from collections.abc import Iterable
from itertools import groupby, pairwise, starmap

from core.board import DIRECTION_NAMES, Cell

MOVE_NAMES = DIRECTION_NAMES | {
    (-1, 1): "up-right",
    (1, 1): "down-right",
    (1, -1): "down-left",
    (-1, -1): "up-left",
}


def direction_of(here: Cell, there: Cell) -> str:
    """Return the name of the move from a cell to its neighbour, such as "up-left"."""
    return MOVE_NAMES[there[0] - here[0], there[1] - here[1]]


def straight_runs(walk: Iterable[Cell]) -> str:
    """Return a walk as its straight runs, such as "right 3, down 1"."""
    runs = groupby(starmap(direction_of, pairwise(walk)))
    return ", ".join(f"{direction} {len(list(run))}" for direction, run in runs)
