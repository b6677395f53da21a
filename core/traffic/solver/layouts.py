"""A generator scores many similar layouts of cars, and this module makes that fast.

The target leaves by the right edge. States are packed as `lanes` describes, with two changes:

- A small change to a layout leaves most of its lanes as they were, so each lane's table of moves is
  kept from one layout to the next.
- The search keeps its states in sets, which file an integer by its lowest bits. Few moves would
  change those, so each state is *tagged*: it moves up to make room for a Zobrist hash of itself.
  That hash is an XOR of one random number for each bit, so a move is still one XOR.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from core.board import Cell
from core.search.events import Work
from core.traffic.rules import Car, Traffic
from core.traffic.solver.lanes import Lane, LaneShape, LazyTable, shape_of_lane
from core.traffic.steps import Step

TAG_BITS = 16
LARGEST_SILENT_LAYER = 100
"""A layer with more states than this is followed by an event."""


@lru_cache(maxsize=1 << 16)
def _tagged(bits: int) -> int:
    """Return the bits with their Zobrist hash below them."""
    if bits == 0:
        return 0
    lowest_bit = bits & -bits
    if bits == lowest_bit:
        return (bits << TAG_BITS) | Random(bits).getrandbits(TAG_BITS)
    return _tagged(lowest_bit) ^ _tagged(bits ^ lowest_bit)


class _TaggedLane(NamedTuple):
    """This is a lane with a table of moves for tagged states."""

    lane: Lane
    mask: int
    flips: LazyTable[tuple[int, ...]]
    """`flips[state & mask]` has the bits that each move flips."""


@lru_cache(maxsize=2048)
def _tagged_lane(shape: LaneShape) -> _TaggedLane:
    lane = Lane(shape)

    def find_flips(state: int) -> tuple[int, ...]:
        moves = lane.find_moves(state >> TAG_BITS)
        return tuple(_tagged(flipped) for flipped, _move, _vacated in moves)

    return _TaggedLane(lane, lane.mask << TAG_BITS, LazyTable(find_flips))


class CarLayout:
    """A layout has some cars and walls, on a board otherwise like `empty`. It ignores labels."""

    def __init__(self, empty: Traffic, cars: Iterable[Car], walls: frozenset[Cell]) -> None:
        self.walls = walls
        self.start = 0
        self._lanes: list[_TaggedLane] = []
        self._cars_by_lane = _group_by_lane(cars)
        for lane_cars in self._cars_by_lane:
            tagged = _tagged_lane(shape_of_lane(empty, dict(enumerate(lane_cars)), walls))
            self._lanes.append(tagged)
            for car in lane_cars:
                self.start ^= _tagged(tagged.lane.bits_under(car))
            if lane_cars[0].horizontal and lane_cars[0].row == empty.target.row:
                self._exit_lane = tagged

    def cars_at(self, state: int) -> list[Car]:
        """Return the cars where this state has them."""
        untagged = state >> TAG_BITS
        cars = []
        for tagged, lane_cars in zip(self._lanes, self._cars_by_lane, strict=True):
            positions = tagged.lane.positions[untagged & tagged.lane.own]
            for index, car in enumerate(lane_cars):
                cars.append(car.slid(positions[index] - car.position))
        return cars

    def layers(self, most_states: int, least_moves: int = 0) -> Work[list[set[int]]]:
        """Return the states around the start that need 1 move, those that need 2, and so on.

        There are none if the start cannot be solved, needs less than `least_moves`, or has too
        many states around it. A state that needs one move is not expanded: a shortest solution
        that reaches it ends there, so the distances are exact without what lies beyond.
        """
        lookups = [(tagged.mask, tagged.flips) for tagged in self._lanes]
        neighbours: dict[int, list[int]] = {}
        nearly_solved: set[int] = set()
        layer = {self.start}
        seen = {self.start}
        moves_to_solve = 1  # The start needs so many, if this layer is the first nearly solved.
        while layer:
            nearly_solved |= self._one_move_from_exit(layer)
            if len(seen) > most_states or (nearly_solved and moves_to_solve < least_moves):
                return []
            children = {
                state: [state ^ flip for mask, flips in lookups for flip in flips[state & mask]]
                for state in layer - nearly_solved
            }
            neighbours |= children
            layer = set().union(*children.values()) - seen
            seen |= layer
            moves_to_solve += 1
            if len(layer) > LARGEST_SILENT_LAYER:
                yield Step.TABULATE, 0, len(seen)
        if not nearly_solved:
            return []
        return _layers_back_from(nearly_solved, neighbours)

    def _one_move_from_exit(self, states: set[int]) -> set[int]:
        lane, mask, flips = self._exit_lane
        goal_bit = lane.own_bits[-1] << TAG_BITS
        return {state for state in states for flip in flips[state & mask] if flip & goal_bit}


def _group_by_lane(cars: Iterable[Car]) -> list[list[Car]]:
    """Return the cars of each lane that has any, in their order along it."""
    by_lane: dict[tuple[bool, int], list[Car]] = {}
    for car in sorted(cars, key=lambda car: (car.row, car.column)):
        by_lane.setdefault((car.horizontal, car.lane_number), []).append(car)
    return list(by_lane.values())


def _layers_back_from(nearly_solved: set[int], neighbours: dict[int, list[int]]) -> list[set[int]]:
    """Search breadth first away from the exit, by the known edges, as every move can be undone."""
    layers = [nearly_solved]
    seen = set(nearly_solved)
    layer = {state for state, around in neighbours.items() if not nearly_solved.isdisjoint(around)}
    while layer:
        layers.append(layer)
        seen |= layer
        layer = set().union(*map(neighbours.__getitem__, layer)) - seen
    return layers
