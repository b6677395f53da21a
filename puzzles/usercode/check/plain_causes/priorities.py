"""Working out what a program's priority must be, from the order in which it expands cells.

A priority fits if each cell that was expanded had the lowest in the frontier at the time.
Where the program's queue showed its priorities, the numbers must be the same too.
"""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from core.search.costs import is_cheaper
from puzzles.usercode.check.runner import GradedCall
from puzzles.usercode.world import State, World


class Ordering(Enum):
    """The things that a frontier is often ordered by."""

    SOUND = auto()
    """g, or g plus a distance that is never too high."""
    SQUARED = auto()
    MANHATTAN = auto()
    """g plus the Manhattan distance, which is too high where moves may be diagonal."""
    WEIGHTED = auto()
    NO_G = auto()
    MOVES = auto()
    CELL = auto()
    NEWEST = auto()


class Updates(Enum):
    """The cells that take a better way when one turns up."""

    NONE = auto()
    WAITING = auto()
    ALL = auto()
    """Even one that has been expanded is queued again."""


class Waiting(NamedTuple):
    """This is what a priority can be made from, for one cell of the frontier."""

    g: float
    moves: int
    queued_at: int
    state: State
    across: int
    down: int
    """These two are how far it is from the goal."""
    estimate: float


def _straight(cell: Waiting) -> float:
    return math.hypot(cell.across, cell.down)


_FAR = 10_000
"""This makes one number of a pair, as no board of a check is so wide. A state's y runs upwards."""

_PRIORITIES: list[tuple[Ordering, Callable[[Waiting], float]]] = [
    (Ordering.SOUND, lambda cell: cell.g),
    (Ordering.SOUND, lambda cell: cell.g + cell.estimate),
    (Ordering.SOUND, lambda cell: cell.g + min(cell.estimate, _straight(cell))),
    (Ordering.SQUARED, lambda cell: cell.g + cell.across**2 + cell.down**2),
    (Ordering.MANHATTAN, lambda cell: cell.g + cell.across + cell.down),
    (Ordering.WEIGHTED, lambda cell: cell.g + 2 * cell.estimate),
    (Ordering.WEIGHTED, lambda cell: cell.g + 10 * cell.estimate),
    (Ordering.NO_G, lambda cell: cell.across**2 + cell.down**2),
    (Ordering.NO_G, lambda cell: cell.across + cell.down),
    (Ordering.NO_G, lambda cell: cell.estimate),
    (Ordering.NO_G, _straight),
    (Ordering.MOVES, lambda cell: cell.moves),
    (Ordering.CELL, lambda cell: cell.state[0] - _FAR * cell.state[1]),
    (Ordering.CELL, lambda cell: _FAR * cell.state[0] - cell.state[1]),
    (Ordering.NEWEST, lambda cell: -cell.queued_at),
]


def orderings_that_fit(calls: Sequence[GradedCall]) -> list[Ordering]:
    """Return the orderings that explain every call. There are none if no order was seen."""
    calls = [call for call in calls if call.trail[:1] == [call.world.start]]
    shows_numbers = all(call.ending.priorities for call in calls)
    fitting = []
    for ordering, priority in _PRIORITIES if calls else ():
        # Sound code may count from any number, so only its order can be held against it.
        is_exact = shows_numbers and ordering not in (Ordering.SOUND, Ordering.MOVES)
        for updates in Updates:
            if all(_fits(priority, call, updates=updates, is_exact=is_exact) for call in calls):
                fitting.append(ordering)
    return list(dict.fromkeys(fitting))


def _fits(
    priority: Callable[[Waiting], float], call: GradedCall, *, updates: Updates, is_exact: bool
) -> bool:
    """Replay a call's trail with a frontier of our own."""
    world = call.world
    frontier = {world.start: _waiting(world, world.start, 0, 0, 0)}
    best = dict(frontier)
    for index, state in enumerate(call.trail):
        if state not in best:
            return False
        if state not in frontier:
            continue
        lowest = min(map(priority, frontier.values()))
        taken = frontier.pop(state)
        if is_cheaper(lowest, priority(taken)):
            return False
        if is_exact and index and not math.isclose(priority(taken), call.ending.priorities[index]):
            return False
        for move in world.successors(state):
            cell = _waiting(world, move.state, taken.g + move.cost, taken.moves + 1, index + 1)
            known = best.get(move.state)
            is_waiting = move.state in frontier
            may_update = updates is Updates.ALL or (updates is Updates.WAITING and is_waiting)
            if known is None or (may_update and priority(cell) < priority(known)):
                best[move.state] = frontier[move.state] = cell
    return True


def _waiting(world: World, state: State, g: float, moves: int, queued_at: int) -> Waiting:
    assert world.goal
    across = abs(state[0] - world.goal[0])
    down = abs(state[1] - world.goal[1])
    return Waiting(g, moves, queued_at, state, across, down, world.estimate(state))
