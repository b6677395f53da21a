"""The evidence that a program indexes its grid wrongly."""

from collections.abc import Sequence

from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.grid import Grid

FEWEST_WITNESSES = 3
"""So many boards must show a thing before it is taken for more than chance."""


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
    """Tell whether it fails on many oblong grids, and never on a square one."""
    squares = [call for call in others if is_square(grid_of(call))]
    failures = [call for call in (failure, *others) if call.fault]
    if min(len(squares), len(failures)) < FEWEST_WITNESSES:
        return False
    return not any(is_square(grid_of(call)) for call in failures)
