"""These estimate the moves still needed. Each counts cars that must move, so none is too high."""

from collections.abc import Callable
from itertools import product
from typing import TypeAlias

from core.traffic.rules import Traffic
from core.traffic.searches.problem import State, TrafficProblem

MOST_BLOCKERS_WEIGHED = 6
"""Each blocker doubles the choices that `deep_blockers` compares."""

Blockers: TypeAlias = Callable[[TrafficProblem, State], list[int]]
"""Such a function finds cars, other than the target, that must each make a move."""


def estimate(counted: Blockers, problem: TrafficProblem, state: State) -> int:
    """Count one move for the target, and one for each blocker."""
    if problem.is_goal(state):
        return 0
    return 1 + len(counted(problem, state))


def blockers(problem: TrafficProblem, state: State) -> list[int]:
    """Return the cars between the target and the exit."""
    return problem.cars_on(problem.way_out(state), state)


def deep_blockers(problem: TrafficProblem, state: State) -> list[int]:
    """Return the blockers, and the fewest cars that must move to let them out of the way.

    A blocker leaves the exit lane on one side or the other, and each car in its way must move
    first. Whichever sides the real solution takes, it moves no fewer than the cheapest choice.
    """
    board = problem.board
    in_the_way = blockers(problem, state)
    crossing = [car for car in in_the_way if board.cars[car].horizontal != board.target.horizontal]
    crossing.sort(key=problem.lanes.__getitem__)  # in order along the exit lane
    escapes = [_escapes(problem, state, car) for car in crossing[:MOST_BLOCKERS_WEIGHED]]
    nobody: set[int] = set()
    moved_by_choice = (nobody.union(*choice) for choice in product(*escapes))
    fewest = min(moved_by_choice, key=len, default=nobody)
    return [*in_the_way, *fewest]


def _escapes(problem: TrafficProblem, state: State, blocker: int) -> list[list[int]]:
    """For each side of the exit lane on which a blocker fits, list the cars in its way there."""
    lane = problem.lanes[blocker]
    length = problem.board.cars[blocker].length
    position = state[blocker]
    exit_lane = problem.board.target.lane_number - 1  # as a position in the blocker's lane
    sides = []
    if exit_lane >= length:
        sides.append(lane[exit_lane - length : position])
    sides.append(lane[position + length : exit_lane + length + 1])
    return [problem.cars_on(cells, state) for cells in sides if problem.walls.isdisjoint(cells)]


def counted_on(counted: Blockers, board: Traffic) -> list[int]:
    """Return the blockers that a heuristic counts on a board as it stands."""
    problem = TrafficProblem(board)
    return counted(problem, problem.start)
