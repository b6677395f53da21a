"""These searches cover a whole state space, to give the true distance of every state."""

from collections.abc import Sequence

from core.search import Work
from core.traffic.solver.lanes import Lane
from core.traffic.solver.packed import PackedBoard
from core.traffic.steps import STATES_PER_EVENT, Step


def reachable(packed: PackedBoard, limit: int, lanes: Sequence[Lane] = ()) -> Work[dict[int, int]]:
    """Return each state's distance from the start. With over `limit` states, some are missing.

    With `lanes`, the cars in all other lanes are taken off the board.
    """
    lanes = lanes or packed.lanes
    start = packed.start & own_bits_of(lanes)
    return (yield from _distances_from([start], lanes, limit))


def distances_to_exit(
    packed: PackedBoard, states: dict[int, int], lanes: Sequence[Lane] = ()
) -> Work[dict[int, int]]:
    """Return each state's distance from the nearest solved one, or nothing if none is solved.

    Every move can be undone, so this searches backwards from all the solved states at once.
    """
    solved = [state for state in states if state & packed.goal]
    return (yield from _distances_from(solved, lanes or packed.lanes, len(states)))


def own_bits_of(lanes: Sequence[Lane]) -> int:
    """Return the mask that keeps the cars of these lanes in a state, and takes the others off."""
    return sum(lane.own for lane in lanes)


def count_cars(lanes: Sequence[Lane]) -> int:
    return sum(len(lane.cars) for lane in lanes)


def _distances_from(sources: list[int], lanes: Sequence[Lane], limit: int) -> Work[dict[int, int]]:
    """Search breadth first from all the sources, until more than `limit` states are known."""
    lookups = [(lane.mask, lane.moves) for lane in lanes]
    cars = count_cars(lanes)
    distances = dict.fromkeys(sources, 0)
    frontier = list(sources)
    for number, state in enumerate(frontier, 1):
        if number % STATES_PER_EVENT == 0:
            yield Step.TABULATE, cars, len(distances)
        if len(distances) > limit:
            break
        child_distance = distances[state] + 1
        for mask, moves in lookups:
            for flipped, _move, _vacated in moves[state & mask]:
                child = state ^ flipped
                if child not in distances:
                    distances[child] = child_distance
                    frontier.append(child)
    return distances
