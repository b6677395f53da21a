"""The evidence that a program indexes its grid wrongly."""

from collections.abc import Sequence
from enum import Enum

from core.board import Cell
from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.grid import Grid
from puzzles.usercode.world import Route, State

FEWEST_WITNESSES = 3
"""So many boards must show a thing before it is taken for more than chance."""
FEWEST_OBLONG_FAILURES = 6
"""A rarer fault could miss all the squares by chance."""


class Edge(Enum):
    """The edges of a grid, each with the step that leads towards it."""

    FIRST_ROW = -1, 0
    FIRST_COLUMN = 0, -1
    LAST_ROW = 1, 0
    LAST_COLUMN = 0, 1

    def nearness(self, cell: Cell) -> int:
        """Return a number that grows towards this edge."""
        down, across = self.value
        return down * cell[0] + across * cell[1]

    def holds(self, cell: Cell, grid: Grid) -> bool:
        return self.nearness(cell) == max(map(self.nearness, grid.cells()))


def grid_of(call: GradedCall) -> Grid:
    assert call.world.grid
    return call.world.grid


def is_square(grid: Grid) -> bool:
    return grid.height == grid.width


def wraps_round(failure: GradedCall, others: Sequence[GradedCall]) -> bool:
    """Tell whether it leaves the open cells, and only where a negative index finds an open one."""
    return bool(failure.ending.strays) and all(
        grid_of(call).wraps_to_open_cell((row, column))
        for call in (failure, *others)
        for row, column in call.ending.strays
    )


def swaps_sizes(failure: GradedCall, others: Sequence[GradedCall]) -> bool:
    """Tell whether it fails on many oblong grids that have a path, and never on a square one."""
    failures = [call for call in (failure, *others) if call.fault]
    if any(is_square(grid_of(call)) for call in failures):
        return False
    # Boards with no path have faults of their own, and are more often narrow.
    squares = sum(call.is_solvable and is_square(grid_of(call)) for call in others)
    oblongs = sum(call.is_solvable for call in failures)
    return squares >= FEWEST_WITNESSES and oblongs >= FEWEST_OBLONG_FAILURES


def edges_never_entered(failure: GradedCall, others: Sequence[GradedCall]) -> list[Edge]:
    """Return the edges that it always stops short of, if the failing board's path needs one."""
    edges = [edge for edge in Edge if _stops_short_of(edge, [failure, *others])]
    return edges if any(_needs(edge, failure) for edge in edges) else []


def _stops_short_of(edge: Edge, calls: Sequence[GradedCall]) -> bool:
    has_approached = False  # If it never does, it may lack a direction instead.
    for call in calls:
        grid = grid_of(call)
        for cell in _cells_entered(call):
            if edge.holds(cell, grid):
                return False
            has_approached |= edge.nearness(cell) > edge.nearness(grid.start)
    witnesses = sum(bool(call.fault) and _needs(edge, call) for call in calls)
    return has_approached and witnesses >= FEWEST_WITNESSES


def _needs(edge: Edge, call: GradedCall) -> bool:
    """Tell whether the right path on a board enters a cell of an edge."""
    cells = _cells_of(_states_along(call.solved.best_route), call)
    return any(edge.holds(cell, grid_of(call)) for cell in cells)


def _cells_entered(call: GradedCall) -> list[Cell]:
    """Return the cells that it expanded or walked, after the start."""
    expanded = _cells_of(set(call.trail), call)
    walked = _cells_of(_states_along(call.grade.route), call)
    return [cell for cell in expanded if cell != grid_of(call).start] + walked


def _states_along(route: Route | None) -> set[State]:
    return {move.state for move in route.moves} if route else set()


def _cells_of(states: set[State], call: GradedCall) -> list[Cell]:
    return [cell for cell in grid_of(call).cells() if call.world.state_in_grid(cell) in states]
