"""The evidence that a program indexes its grid wrongly."""

from collections import deque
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
    """Tell whether its answers are always those that would be right with the walls mirrored."""
    calls = [call for call in (failure, *others) if call.ending.how is Ended.RETURNED]
    witnesses = 0
    for call in calls:
        grid = grid_of(call)
        if not is_square(grid):
            continue
        mirrored = grid._replace(costs=tuple(zip(*grid.costs, strict=True)))
        is_king = getattr(call.board, "diagonal", False) == "king"
        if not _could_answer(call, _fewest_moves(mirrored, is_king=is_king)):
            return False
        witnesses += not _could_answer(call, _fewest_moves(grid, is_king=is_king))
    return witnesses >= FEWEST_WITNESSES


def _could_answer(call: GradedCall, fewest_moves: int | None) -> bool:
    """Tell whether a call's answer is possible on a grid whose shortest path is so long."""
    ending = call.ending
    length = len(ending.actions) if ending.actions else ending.length
    if length is None:
        return ending.says_reachable == (fewest_moves is not None)
    return fewest_moves is not None and length >= fewest_moves


def _fewest_moves(grid: Grid, *, is_king: bool) -> int | None:
    moves = {grid.start: 0}
    waiting = deque([grid.start])
    while waiting:
        cell = waiting.popleft()
        for neighbour in grid.neighbours(cell, is_king=is_king):
            if neighbour not in moves:
                moves[neighbour] = moves[cell] + 1
                waiting.append(neighbour)
    return moves.get(grid.goal)
