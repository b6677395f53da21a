"""Estimates of the moves still needed. Each counts cars that must move, so none overestimates."""

from collections.abc import Callable
from itertools import product
from typing import TypeAlias

from core.traffic.lot import Lot, Table

Heuristic: TypeAlias = Callable[[int], int]

MOST_BLOCKERS_WEIGHED = 6
"""Each blocker doubles the choices that `deep_blockers` compares."""


def no_estimate(_lot: Lot) -> Heuristic:
    return lambda _state: 0


def way_out(lot: Lot, state: int) -> range:
    """The positions in the exit lane that the target has yet to enter."""
    position, length = lot.position(state, lot.target), lot.board.target.length
    if lot.exit_position < position:
        return range(position)
    return range(position + length, lot.exit_position + length)


def blockers(lot: Lot) -> Heuristic:
    """The target must move, and so must each car between it and the exit."""
    lane = lot.exit_lane

    def count(key: int) -> int:
        ahead = way_out(lot, key)
        crossing = sum(1 for position in ahead if key & lane.crossing_bits[position])
        parked = sum(position in ahead for position in lane.positions[key & lane.own].values())
        return bool(ahead) + crossing + parked

    table, mask = Table(count), lane.mask
    return lambda state: table[state & mask]


def deep_blockers(lot: Lot) -> Heuristic:
    """Add the cars that block the blockers.

    A blocker leaves the exit lane on one side or the other, and each car in its way must move
    first. Whichever sides the real solution takes, it moves no fewer than the cheapest choice.
    """
    first_level, exit_lane = blockers(lot), lot.exit_lane
    lanes = {(lane.horizontal, lane.number): lane for lane in lot.lanes}
    crossing = exit_lane.number - 1

    def car_at(state: int, horizontal: bool, number: int, position: int) -> int | None:
        if (lane := lanes.get((horizontal, number))) and state & lane.own_bits[position]:
            positions = lane.positions[state & lane.own]
            return next(car for car, _ in reversed(lane.cars) if positions[car] <= position)
        return None

    def escapes(state: int, blocker: int) -> list[set[int]]:
        """For each side on which a blocker fits, the cars in its way."""
        lane, length = lot.lane_of[blocker], lot.board.cars[blocker].length
        position, found = lot.position(state, blocker), []
        for way in (
            range(crossing - length, position),
            range(position + length, crossing + length + 1),
        ):
            if way.start >= 0 and way.stop <= lane.length and lane.walls.isdisjoint(way):
                cars = {car_at(state, not lane.horizontal, at + 1, lane.number - 1) for at in way}
                cars |= {car_at(state, lane.horizontal, lane.number, at) for at in way}
                found.append({car for car in cars if car is not None})
        return found

    def estimate(state: int) -> int:
        ahead = (
            car_at(state, not exit_lane.horizontal, at + 1, crossing) for at in way_out(lot, state)
        )
        choices = [escapes(state, car) for car in ahead if car is not None]
        sides = product(*choices[:MOST_BLOCKERS_WEIGHED])
        return first_level(state) + min((len(set().union(*cars)) for cars in sides), default=0)

    return estimate
