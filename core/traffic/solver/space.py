"""Whole state spaces, with the true distance of each state from the exit."""

from collections.abc import Sequence

from core.search import Work
from core.traffic.solver.packed import Lane, PackedBoard
from core.traffic.steps import STATES_PER_EVENT, Step


def _distances_from(lanes: Sequence[Lane], sources: list[int], limit: int) -> Work[dict[int, int]]:
    """Breadth-first distances from `sources`, until more than `limit` states are known."""
    tables = [(lane.mask, lane.moves) for lane in lanes]
    cars = sum(len(lane.cars) for lane in lanes)
    distances, frontier = dict.fromkeys(sources, 0), list(sources)
    for number, state in enumerate(frontier, 1):
        if number % STATES_PER_EVENT == 0:
            yield Step.TABULATE, cars, len(distances)
        if len(distances) > limit:
            break
        distance = distances[state] + 1
        for mask, moves in tables:
            for flipped, _, _ in moves[state & mask]:
                if (child := state ^ flipped) not in distances:
                    distances[child] = distance
                    frontier.append(child)
    return distances


def reachable(packed: PackedBoard, limit: int, lanes: Sequence[Lane] = ()) -> Work[dict[int, int]]:
    """Each state's distance from the start. More than `limit` states means that some are missing.

    With `lanes`, the cars in all other lanes are taken off the board.
    """
    lanes = lanes or packed.lanes
    return (yield from _distances_from(lanes, [sum(lane.start for lane in lanes)], limit))


def distances_to_exit(
    packed: PackedBoard, states: dict[int, int], lanes: Sequence[Lane] = ()
) -> Work[dict[int, int]]:
    """Every move can be undone, so search backwards from all the solved states at once."""
    solved = [state for state in states if state & packed.goal]
    return (yield from _distances_from(lanes or packed.lanes, solved, len(states)))
