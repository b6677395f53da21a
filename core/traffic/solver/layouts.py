"""Fast scoring of many similar layouts, for a generator. The target leaves by the right edge.

States are packed as in `PackedBoard`. A small change to a layout leaves most of its lanes as they
were, so each lane's table of moves is kept from one layout to the next.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from core.board import Cell
from core.search.events import Work
from core.traffic.rules import Car, Traffic
from core.traffic.solver.packed import Lane, Table
from core.traffic.steps import Step

TAG_BITS = 16


@lru_cache(maxsize=1 << 16)
def _tagged(bits: int) -> int:
    """Put a Zobrist hash below the bits. Sets go by the lowest, which few moves would change."""
    if not bits:
        return 0
    lowest = bits & -bits
    if bits == lowest:
        return bits << TAG_BITS | Random(bits).getrandbits(TAG_BITS)
    return _tagged(lowest) ^ _tagged(bits ^ lowest)


class _SharedLane(NamedTuple):
    lane: Lane
    flips: Table[tuple[int, ...]]
    """By `state & mask`: the bits that each move flips. All of these are tagged."""


@lru_cache(maxsize=2048)
def _shared_lane(
    size: Cell, metric: str, walls: frozenset[Cell], cars: tuple[Car, ...]
) -> _SharedLane:
    """`cars` are pushed to the start of their lane, as only their order and lengths matter."""
    side = "right" if cars[0].horizontal else "bottom"
    board = Traffic(*size, cars, cars[0].label, frozenset(), side, metric)
    lane = Lane(board, board.cars_by_lane[0], walls)

    def flips(key: int) -> tuple[int, ...]:
        return tuple(_tagged(flipped) for flipped, _, _ in lane.moves_at(key >> TAG_BITS))

    return _SharedLane(lane, Table(flips))


class Layout:
    """Some cars and walls, on a board that is otherwise like `empty`. Labels are ignored."""

    def __init__(self, empty: Traffic, cars: Iterable[Car], walls: frozenset[Cell]) -> None:
        self.walls, self.start = walls, 0
        by_lane: dict[tuple[bool, int], list[Car]] = {}
        for car in sorted(cars, key=lambda car: car[1:]):
            by_lane.setdefault((car.horizontal, car.lane_number), []).append(car)
        self._lanes: list[tuple[_SharedLane, list[Car]]] = []
        for (horizontal, number), members in by_lane.items():
            pushed, at = [], 1
            for car in members:
                place = (number, at) if horizontal else (at, number)
                pushed.append(Car(str(at), *place, car.length, horizontal))
                at += car.length
            in_lane = frozenset(wall for wall in walls if wall[not horizontal] == number)
            shared = _shared_lane((empty.height, empty.width), empty.metric, in_lane, tuple(pushed))
            self._lanes.append((shared, members))
            for car in members:
                self.start ^= _tagged(sum(shared.lane.own_bits[car.position :][: car.length]))
            if horizontal and number == empty.target.row:
                self._exit = shared

    def cars_at(self, state: int) -> list[Car]:
        state >>= TAG_BITS
        return [
            car.slid(at - car.position)
            for (lane, _), cars in self._lanes
            for car, at in zip(cars, lane.positions[state & lane.own].values(), strict=True)
        ]

    def layers(self, most_states: int, least_moves: int = 0) -> Work[list[set[int]]]:
        """The states around the start that need 1 move, those that need 2, and so on.

        There are none if the start cannot be solved, needs less than `least_moves`, or has too
        many states around it. A state that needs one move is not expanded: a shortest solution
        that reaches it ends there, so the distances are exact without what lies beyond.
        """
        tables = [(lane.mask << TAG_BITS, flips) for (lane, flips), _ in self._lanes]
        exit_mask, exit_flips = self._exit.lane.mask << TAG_BITS, self._exit.flips
        goal = self._exit.lane.own_bits[-1] << TAG_BITS
        neighbours: dict[int, list[int]] = {}
        last: set[int] = set()
        layer, seen, moves = {self.start}, {self.start}, 1
        while layer:
            last |= {s for s in layer for flip in exit_flips[s & exit_mask] if flip & goal}
            if len(seen) > most_states or (last and moves < least_moves):
                return []
            found = {
                state: [state ^ flip for mask, flips in tables for flip in flips[state & mask]]
                for state in layer - last
            }
            neighbours |= found
            layer = set().union(*found.values()) - seen
            seen |= layer
            moves += 1
            if len(layer) > 100:
                yield Step.TABULATE, 0, len(seen)
        if not last:
            return []
        # Every move can be undone, so go back from the last states, by the edges that are known.
        layers = [last]
        layer = {state for state, near in neighbours.items() if not last.isdisjoint(near)}
        seen = set(last)
        while layer:
            layers.append(layer)
            seen |= layer
            layer = set().union(*map(neighbours.__getitem__, layer)) - seen
        return layers
