"""A packed board is a traffic board made for fast searching: a state is one integer.

`lanes` describes the bits of that integer.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from core.traffic.rules import Traffic
from core.traffic.searches.problem import BaseTrafficProblem, State
from core.traffic.solver.lanes import Lane, shape_of_lane

MOST_CELLS_FOR_SHARING = 36
"""Boards up to this size share their lanes. Those have few shapes, and their tables stay small."""

_shared_lane = lru_cache(maxsize=128)(Lane)


class PackedBoard(BaseTrafficProblem[int]):
    """This is the same problem as `TrafficProblem`, with its moves in the same order."""

    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        is_small = board.height * board.width <= MOST_CELLS_FOR_SHARING
        lane_with_shape = _shared_lane if is_small else Lane
        self.lanes: list[Lane] = []
        self._lane_of_car: dict[int, Lane] = {}
        self.start = 0
        for indices in board.cars_by_lane:
            cars = {index: board.cars[index] for index in indices}
            lane = lane_with_shape(shape_of_lane(board, cars, board.walls))
            self.lanes.append(lane)
            for index, car in cars.items():
                self._lane_of_car[index] = lane
                self.start |= lane.bits_under(car)
        self.exit_lane = self._lane_of_car[self.target]
        self.goal = self._goal_bit()
        """A state is solved if it has this bit. It is 0 if no state can be."""

    def _goal_bit(self) -> int:
        # Only the car nearest to the exit can cover the exit's cell, and it may not be the target.
        exit_end = 0 if self.board.exit in ("left", "top") else -1
        nearest_car, _length = self.exit_lane.cars[exit_end]
        return self.exit_lane.own_bits[exit_end] if nearest_car == self.target else 0

    def is_goal(self, state: int) -> bool:
        return bool(state & self.goal)

    def successors(self, state: int, parent: int | None = None) -> Iterator[tuple[int, int, float]]:
        for lane in self.lanes:
            for flipped, move, _vacated in lane.moves[state & lane.mask]:
                yield move, state ^ flipped, 1

    def moves_to(self, state: int, parents: dict[int, int]) -> list[int]:
        """Return the moves from the start to `state`, by way of each state's parent."""
        backwards = []
        while state != self.start:
            parent = parents[state]
            backwards.append(self._move_between(parent, state))
            state = parent
        return backwards[::-1]

    def _move_between(self, parent: int, child: int) -> int:
        changed = parent ^ child
        for lane in self.lanes:
            if changed & lane.own:
                for flipped, move, _vacated in lane.moves[parent & lane.mask]:
                    if flipped == changed:
                        return move
        raise ValueError("no move joins the two states")

    def unpack(self, state: int) -> State:
        """Return the position of each car, as `TrafficProblem` keeps it."""
        positions = [0] * len(self.board.cars)
        for lane in self.lanes:
            for car, position in lane.positions[state & lane.own].items():
                positions[car] = position
        return tuple(positions)

    def board_at(self, state: int) -> Traffic:
        """Return the board with its cars where this state has them."""
        placed = zip(self.board.cars, self.unpack(state), strict=True)
        cars = [car.slid(position - car.position) for car, position in placed]
        return replace(self.board, cars=tuple(cars))
