"""Estimates of the moves still needed. Each counts cars that must move, so none overestimates."""

from collections.abc import Callable
from itertools import product
from typing import TypeAlias

from core.traffic.searches.problem import State, TrafficProblem

MOST_BLOCKERS_WEIGHED = 6
"""Each blocker doubles the choices that `deep_blockers` compares."""


Blockers: TypeAlias = Callable[[TrafficProblem, State], list[int]]
"""Finds cars, other than the target, that must each make a move."""


def estimate(counted: Blockers, problem: TrafficProblem, state: State) -> int:
    """One move for the target, and one for each car that is counted."""
    return 0 if problem.is_goal(state) else 1 + len(counted(problem, state))


def blockers(problem: TrafficProblem, state: State) -> list[int]:
    """The cars between the target and the exit."""
    return problem.cars_on(problem.way_out(state), state)


def deep_blockers(problem: TrafficProblem, state: State) -> list[int]:
    """Those, and the cars that block them.

    A blocker leaves the exit lane on one side or the other, and each car in its way must move
    first. Whichever sides the real solution takes, it moves no fewer than the cheapest choice.
    """
    board, in_the_way = problem.board, blockers(problem, state)
    crossing = [car for car in in_the_way if board.cars[car].horizontal != board.target.horizontal]
    crossing.sort(key=problem.lanes.__getitem__)  # in order along the exit lane
    choices = [_escapes(problem, state, car) for car in crossing[:MOST_BLOCKERS_WEIGHED]]
    fewest = min((set[int]().union(*sides) for sides in product(*choices)), key=len, default=())
    return [*in_the_way, *fewest]


def _escapes(problem: TrafficProblem, state: State, blocker: int) -> list[list[int]]:
    """For each side of the exit lane on which a blocker fits, the cars in its way there."""
    lane, length = problem.lanes[blocker], problem.board.cars[blocker].length
    position, crossing = state[blocker], problem.board.target.lane_number - 1
    sides = []
    if crossing >= length:
        sides.append(lane[crossing - length : position])
    sides.append(lane[position + length : crossing + length + 1])
    return [problem.cars_on(cells, state) for cells in sides if problem.walls.isdisjoint(cells)]
