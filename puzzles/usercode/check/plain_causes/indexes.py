"""The evidence that a program indexes its grid wrongly."""

from collections.abc import Sequence

from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.grid import Grid
from puzzles.usercode.sandbox.protocol import Ended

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


def swaps_indexes(failure: GradedCall, others: Sequence[GradedCall]) -> bool:
    """Tell whether it finds a path just where there is one with the walls mirrored."""
    calls = [call for call in (failure, *others) if call.ending.how is Ended.RETURNED]
    calls = [call for call in calls if is_square(grid_of(call))]
    witnesses = [call for call in calls if _claims_path(call) != call.is_solvable]
    if len(witnesses) < FEWEST_WITNESSES:
        return False
    return all(_claims_path(call) == _has_path_when_mirrored(call) for call in calls)


def _claims_path(call: GradedCall) -> bool:
    ending = call.ending
    return bool(ending.actions) or ending.length is not None or ending.says_reachable


def _has_path_when_mirrored(call: GradedCall) -> bool:
    grid = grid_of(call)
    mirrored = grid._replace(costs=tuple(zip(*grid.costs, strict=True)))
    is_king = getattr(call.board, "diagonal", False) == "king"
    reached = {grid.start}
    waiting = [grid.start]
    while waiting:
        found = set(mirrored.neighbours(waiting.pop(), is_king=is_king)) - reached
        reached |= found
        waiting += found
    return grid.goal in reached
