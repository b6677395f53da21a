"""Reading and changing what lies on a draft's ground: its ends, its tolls and its estimates."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from core.board import Cell
from core.maze.rules import ALL, DOOR, OPEN, START, WALL, GivenEstimate, Toll
from puzzles.maze.build import ESTIMATES, GOALS, TOLLS, cells_text, estimate_text, toll_text
from puzzles.shared.editor import Draft
from puzzles.shared.option import cell_text

Gate: TypeAlias = tuple[Cell, Cell]
"""A gate is the two neighbouring cells that a toll lies between, in reading order."""


class Ends(NamedTuple):
    """The ends are the start and the doors. A draft may lack either."""

    start: Cell | None
    doors: frozenset[Cell]

    @property
    def cells(self) -> frozenset[Cell]:
        return self.doors | {self.start} if self.start else self.doors

    def without(self, cells: Iterable[Cell]) -> "Ends":
        dropped = set(cells)
        return Ends(None if self.start in dropped else self.start, self.doors - dropped)


def with_ends(ground: Draft, ends: Ends) -> Draft:
    """Mark the ends on the grid, or name them in the header if a mark would hide something.

    Several doors must all be visited, unless the draft says otherwise.
    """
    start, doors = ends
    goals = ground.header.get(GOALS.name, ALL) if len(doors) > 1 else ""
    ground = ground.set(goals=goals)
    if start in doors or any(ground.at(cell) != OPEN for cell in ends.cells):
        return ground.set(start=cell_text(start) if start else "", door=cells_text(sorted(doors)))
    return ground.put(doors, DOOR).put([start] if start else [], START)


def tolls_of(draft: Draft) -> tuple[Toll, ...]:
    return TOLLS.value_in(draft.header) or ()


def with_tolls(draft: Draft, tolls: Iterable[Toll]) -> Draft:
    return draft.set(tolls=toll_text(tuple(sorted(tolls))))


def gate_of(toll: Toll) -> Gate:
    return toll.first, toll.second


def estimates_of(draft: Draft) -> dict[Cell, float]:
    return dict(ESTIMATES.value_in(draft.header) or ())


def with_estimates(draft: Draft, estimates: Mapping[Cell, float]) -> Draft:
    """Give the draft those of these estimates that are on its open cells."""
    kept = [
        GivenEstimate(cell, h)
        for cell, h in sorted(estimates.items())
        if draft.holds(cell) and draft.at(cell) != WALL
    ]
    return draft.set(estimates=estimate_text(kept))
