"""A lane is a row or a column, with the cars that slide along it and the tables of their moves.

A state of the whole board is one integer, with two bits for each cell:

    A A B .      The low bits hold a bit for each cell under a horizontal car, row by row. The
    . . B .      high bits do the same for the vertical cars.
                 vertical    horizontal
                 0100 0100   0000 0011

So each cell of a lane has an *own* bit, for the lane's cars, and a *crossing* bit, for the cars
that lie across it. Cars in one lane cannot pass each other, so the own bits fix where each one is.
A lane's moves depend only on its own and crossing bits, so they are worked out once and looked up.
To make a move is to flip some own bits, with one XOR.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar
from weakref import proxy

from core.board import Cell
from core.traffic.rules import Car, Traffic, pack_move

V = TypeVar("V")

BitMove: TypeAlias = tuple[int, int, int]
"""A move is (flipped, move, vacated): the bits that it flips, its number for events (see
`pack_move`), and the crossing bits of the cells that it leaves. Hot loops unpack it."""
Ray: TypeAlias = list[tuple[int, BitMove]]
"""A ray has a car's moves in one direction, shortest first, each after the bit that blocks it."""


class LazyTable(dict[int, V]):
    """This dictionary works out a missing value when it is first asked for."""

    def __init__(self, work_out: Callable[[int], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> V:
        value = self[key] = self._work_out(key)
        return value


class LaneShape(NamedTuple):
    """A shape is all that a lane's tables depend on. It leaves out where the cars stand."""

    board_height: int
    board_width: int
    longest_move: int
    horizontal: bool
    number: int
    cars: tuple[tuple[int, int], ...]
    """Each car is its index and its length, and they come in their order along the lane."""
    wall_positions: frozenset[int]


def shape_of_lane(board: Traffic, cars: dict[int, Car], walls: frozenset[Cell]) -> LaneShape:
    """Return the shape of the lane that has these cars, which are by index and in lane order."""
    first_car = next(iter(cars.values()))
    number = first_car.lane_number
    if first_car.horizontal:
        wall_positions = [column - 1 for row, column in walls if row == number]
    else:
        wall_positions = [row - 1 for row, column in walls if column == number]
    lengths = [(index, car.length) for index, car in cars.items()]
    return LaneShape(
        board.height,
        board.width,
        board.longest_move,
        first_car.horizontal,
        number,
        tuple(lengths),
        frozenset(wall_positions),
    )


class Lane:
    """A lane knows its bits, and fills in its tables as a search asks for them."""

    def __init__(self, shape: LaneShape) -> None:
        self.cars = shape.cars
        self.own_bits, self.crossing_bits = _own_and_crossing_bits(shape)
        """These have one bit for each position along the lane."""
        self.own = sum(self.own_bits)
        self.crossing = sum(self.crossing_bits)
        self.mask = self.own | self.crossing
        self._open_positions = set(range(len(self.own_bits))) - shape.wall_positions
        self._longest_move = shape.longest_move
        # A weak reference leaves no cycle, so the tables are freed without the garbage collector.
        weak_self = proxy(self)
        self._rays = LazyTable(partial(Lane._find_rays, weak_self))
        self.positions = LazyTable(partial(Lane._find_positions, weak_self))
        """`positions[state & own]` says where each of the lane's cars stands, by its index."""
        self.moves = LazyTable(partial(Lane.find_moves, weak_self))
        """`moves[state & mask]` has every move in this lane."""

    def bits_under(self, car: Car) -> int:
        """Return the part of a state that says where one of the lane's cars stands."""
        position = car.position
        return sum(self.own_bits[position : position + car.length])

    def find_moves(self, state: int) -> tuple[BitMove, ...]:
        """Return the moves of each ray, as far as the first that a crossing car blocks."""
        moves = []
        for ray in self._rays[state & self.own]:
            for obstacle, move in ray:
                if state & obstacle:
                    break
                moves.append(move)
        return tuple(moves)

    def _find_positions(self, own: int) -> dict[int, int]:
        positions = {}
        position = 0
        for car, length in self.cars:
            while not own & self.own_bits[position]:
                position += 1
            positions[car] = position
            position += length
        return positions

    def _find_rays(self, own: int) -> list[Ray]:
        positions = self.positions[own]
        rays = []
        for car, length in self.cars:
            first = positions[car]
            last = first + length - 1
            rays.append(self._ray(own, car, tail=first, nose=last, direction=1))
            rays.append(self._ray(own, car, tail=last, nose=first, direction=-1))
        return [ray for ray in rays if ray]

    def _ray(self, own: int, car: int, tail: int, nose: int, direction: int) -> Ray:
        """Slide a car a cell at a time, as far as the next wall or the next car of this lane."""
        ray = []
        flipped = 0
        vacated = 0
        for distance in range(1, self._longest_move + 1):
            nose += direction
            if nose not in self._open_positions or own & self.own_bits[nose]:
                break
            flipped ^= self.own_bits[nose] | self.own_bits[tail]
            vacated |= self.crossing_bits[tail]
            tail += direction
            move = pack_move(car, distance * direction)
            ray.append((self.crossing_bits[nose], (flipped, move, vacated)))
        return ray


def _own_and_crossing_bits(shape: LaneShape) -> tuple[list[int], list[int]]:
    width = shape.board_width
    area = shape.board_height * width
    if shape.horizontal:
        cells = range((shape.number - 1) * width, shape.number * width)
    else:
        cells = range(shape.number - 1, area, width)
    horizontal_bits = [1 << cell for cell in cells]
    vertical_bits = [1 << (area + cell) for cell in cells]
    if shape.horizontal:
        return horizontal_bits, vertical_bits
    return vertical_bits, horizontal_bits
