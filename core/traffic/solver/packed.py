"""A traffic board packed for fast searching: a state is one integer.

    A A B .      The low bits hold a bit for each cell under a horizontal car, row by row. The
    . . B .      high bits do the same for the vertical cars.
                 vertical    horizontal
                 0100 0100   0000 0011

Cars in one lane (a row or a column) cannot pass each other, so those bits fix where each car is.
A lane's moves depend on that lane's cells alone, so they are worked out once and looked up.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias, TypeVar
from weakref import proxy

from core.board import Cell
from core.traffic.rules import Traffic, pack_move
from core.traffic.searches.problem import BaseTrafficProblem, State

V = TypeVar("V")

BitMove: TypeAlias = tuple[int, int, int]
"""The bits that a slide flips; its number for events (see `pack_move`); and the cells that it
leaves behind, as the bits that crossing cars would have there."""
Ray: TypeAlias = list[tuple[int, BitMove]]
"""A car's slides in one direction, shortest first, each with the bit that would block it."""


class Table(dict[int, V]):
    """A dictionary that works out a missing value when it is first asked for."""

    def __init__(self, work_out: Callable[[int], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> V:
        self[key] = value = self._work_out(key)
        return value


class Lane:
    """A row or a column, with the cars that slide along it."""

    def __init__(self, board: Traffic, cars: list[int], walls: frozenset[Cell]) -> None:
        first = board.cars[cars[0]]
        cells = board.lane_of(first)
        low = [1 << (row - 1) * board.width + column - 1 for row, column in cells]
        high = [bit << board.height * board.width for bit in low]
        self.own_bits, self.crossing_bits = (low, high) if first.horizontal else (high, low)
        """By position: the bit of a car of this lane, and that of a car which crosses it."""
        self.own, self.crossing = sum(self.own_bits), sum(self.crossing_bits)
        self.mask = self.own | self.crossing
        self.cars = [(car, board.cars[car].length) for car in cars]
        covered = {cell for car in cars for cell in board.cars[car].cells}
        self.start = sum(self.own_bits[cells.index(cell)] for cell in covered)
        self._floor = {position for position, cell in enumerate(cells) if cell not in walls}
        self._longest_move = board.longest_move
        lane = proxy(self)  # with no cycle, the tables are freed without the garbage collector
        self._rays = Table(partial(Lane._rays_of_cars, lane))
        self.positions = Table(partial(Lane._positions, lane))
        """By `state & own`: where each of the lane's cars stands."""
        self.moves = Table(partial(Lane.moves_at, lane))
        """By `state & mask`: every move in this lane."""

    def _positions(self, own: int) -> dict[int, int]:
        positions, position = {}, 0
        for car, length in self.cars:
            while not own & self.own_bits[position]:
                position += 1
            positions[car] = position
            position += length
        return positions

    def _ray(self, own: int, car: int, length: int, position: int, sign: int) -> Ray:
        """As far as the next wall or car of this lane."""
        tail, nose = (position, position + length - 1)[::sign]
        ray, flipped, vacated = [], 0, 0
        for distance in range(sign, sign * (self._longest_move + 1), sign):
            if (ahead := nose + distance) not in self._floor or own & self.own_bits[ahead]:
                break
            flipped ^= self.own_bits[ahead] | self.own_bits[tail + distance - sign]
            vacated |= self.crossing_bits[tail + distance - sign]
            ray.append((self.crossing_bits[ahead], (flipped, pack_move(car, distance), vacated)))
        return ray

    def _rays_of_cars(self, own: int) -> list[Ray]:
        at = self.positions[own]
        rays = (self._ray(own, car, n, at[car], sign) for car, n in self.cars for sign in (1, -1))
        return [ray for ray in rays if ray]

    def moves_at(self, key: int) -> tuple[BitMove, ...]:
        moves = []
        for ray in self._rays[key & self.own]:
            for obstacle, move in ray:
                if key & obstacle:
                    break
                moves.append(move)
        return tuple(moves)


class PackedBoard(BaseTrafficProblem[int]):
    """The same problem as `TrafficProblem`, with its moves in the same order."""

    def __init__(self, board: Traffic) -> None:
        super().__init__(board)
        self.lanes = [Lane(board, cars, board.walls) for cars in board.cars_by_lane]
        self.lane_of = dict(sorted((car, lane) for lane in self.lanes for car, _ in lane.cars))
        self.start = sum(lane.start for lane in self.lanes)
        self.exit_lane = self.lane_of[self.target]
        # Only the car nearest to the exit can cover the exit's cell, and it may not be the target.
        end = 0 if board.exit in ("left", "top") else -1
        is_first = self.exit_lane.cars[end][0] == self.target
        self.goal = self.exit_lane.own_bits[end] if is_first else 0
        """A state is solved if it has this bit."""

    def is_goal(self, state: int) -> bool:
        return bool(state & self.goal)

    def successors(self, state: int, parent: int | None = None) -> Iterator[tuple[int, int, float]]:
        for lane in self.lanes:
            for flipped, move, _ in lane.moves[state & lane.mask]:
                yield move, state ^ flipped, 1

    def moves_to(self, state: int, parents: dict[int, int]) -> list[int]:
        """The moves from the start to `state`. The start is its own parent."""
        moves = []
        while (parent := parents[state]) != state:
            moves.append(next(move for move, child, _ in self.successors(parent) if child == state))
            state = parent
        return moves[::-1]

    def unpack(self, state: int) -> State:
        return tuple(lane.positions[state & lane.own][car] for car, lane in self.lane_of.items())

    def board_at(self, state: int) -> Traffic:
        places = zip(self.board.cars, self.unpack(state), strict=True)
        return replace(self.board, cars=tuple(car.slid(at - car.position) for car, at in places))
