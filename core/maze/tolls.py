"""Tolls between the cells of a maze, and the rules that they must keep."""

from collections.abc import Iterable
from typing import NamedTuple

from core.board import Cell, RuleError, manhattan_distance
from core.maze.terrain import Terrain
from core.words import format_cell

MAX_TOLL = 999


class Toll(NamedTuple):
    """A toll is an extra cost for moving between two places, either way."""

    first: Cell
    second: Cell
    cost: int


def in_standard_order(tolls: Iterable[Toll]) -> tuple[Toll, ...]:
    """Sort the tolls and the two places of each, so that equal mazes compare equal."""
    turned = [Toll(min(first, second), max(first, second), cost) for first, second, cost in tolls]
    return tuple(sorted(turned))


def check_tolls(terrain: Terrain, tolls: Iterable[Toll]) -> None:
    """Refuse faulty tolls, which must be in the standard order."""
    tolled: set[tuple[Cell, Cell]] = set()
    for toll in tolls:
        first, second, cost = toll
        if not (terrain.holds(first) and terrain.holds(second)):
            fault = f"is off the board, which is {len(terrain.rows)} × {len(terrain.rows[0])}."
            raise _toll_error(toll, fault, "Count from 1,1.")
        if manhattan_distance(first, second) != 1:
            fault = "joins cells that are not side by side."
            raise _toll_error(toll, fault, "Give two neighbours.")
        if not 1 <= cost <= MAX_TOLL:
            raise _toll_error(toll, f"is {cost}.", f"Give a whole number from 1 to {MAX_TOLL}.")
        if (first, second) in tolled:
            raise _toll_error(toll, "is given twice.", "Remove one.")
        tolled.add((first, second))


def _toll_error(toll: Toll, fault: str, cure: str) -> RuleError:
    subject = f"the toll between {format_cell(toll.first)} and {format_cell(toll.second)}"
    return RuleError(f"{subject} {fault}", cure, key="tolls")
