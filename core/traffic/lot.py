"""A traffic board packed for searching: a state is one integer.

    A A B .      The low bits hold a bit for each cell under a horizontal car, row by row. The
    . . B .      high bits do the same for the vertical cars.
                 vertical    horizontal
                 0100 0100   0000 0011

Cars in one lane (a row or a column) cannot pass each other, so those bits fix where each car is.
A lane's moves depend on that lane's cells alone, so they are worked out once and looked up.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from core.board import Cell
from core.search import Solved
from core.traffic.rules import Slide, Traffic, pack_move

V = TypeVar("V")

Move: TypeAlias = tuple[int, int]
"""The bits that a slide flips, and its number for events (see `pack_move`)."""


class Table(dict[int, V]):
    """A dictionary that works out a missing value when it is first asked for."""

    def __init__(self, work_out: Callable[[int], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> V:
        self[key] = value = self._work_out(key)
        return value


class Lane:
    """A row or a column, with the cars that slide along it."""

    def __init__(self, board: Traffic, horizontal: bool, number: int) -> None:
        self.horizontal, self.number = horizontal, number
        self.length = board.width if horizontal else board.height
        area = board.height * board.width
        cells = [self.cell(position) for position in range(self.length)]
        bits = [1 << (row - 1) * board.width + column - 1 for row, column in cells]
        high = [bit << area for bit in bits]
        self.own_bits, self.crossing_bits = (bits, high) if horizontal else (high, bits)
        self.own = sum(self.own_bits)
        self.mask = self.own | sum(self.crossing_bits)
        self.walls = {position for position, cell in enumerate(cells) if cell in board.walls}
        in_lane = [
            (car.position, index, car.length)
            for index, car in enumerate(board.cars)
            if car.horizontal == horizontal and (car.row, car.column) in cells
        ]
        self.cars = [(index, length) for _, index, length in sorted(in_lane)]
        self.start = sum(self.covering(position, length) for position, _, length in in_lane)
        self._farthest = 1 if board.metric == "steps" else self.length
        self.positions = Table(self._positions)
        """By `state & own`: where each of the lane's cars stands."""
        self._ways_by_cars = Table(self._ways)
        self.moves = Table(self._moves)
        """By `state & mask`: every move in this lane."""

    def cell(self, position: int) -> Cell:
        return (self.number, position + 1) if self.horizontal else (position + 1, self.number)

    def covering(self, position: int, length: int) -> int:
        return sum(self.own_bits[position : position + length])

    def swept(self, flipped: int) -> range:
        """The positions that a car touches in the slide that flips these bits."""
        changed = [position for position, bit in enumerate(self.own_bits) if flipped & bit]
        return range(changed[0], changed[-1] + 1)

    def _positions(self, own: int) -> dict[int, int]:
        positions, position = {}, 0
        for car, length in self.cars:
            while not own & self.own_bits[position]:
                position += 1
            positions[car] = position
            position += length
        return positions

    def _slides(self, car: int, length: int, position: int, sign: int) -> list[tuple[int, Move]]:
        """One way for a car in an empty lane: each slide, with the bits that would stop it."""
        here, slides = self.covering(position, length), []
        nose = position + (length - 1) * (sign > 0)
        for distance in range(sign, sign * (self._farthest + 1), sign):
            if not 0 <= (ahead := nose + distance) < self.length or ahead in self.walls:
                break
            move = here ^ self.covering(position + distance, length), pack_move(car, distance)
            slides.append((self.own_bits[ahead] | self.crossing_bits[ahead], move))
        return slides

    def _ways(self, own: int) -> list[list[tuple[int, Move]]]:
        positions = self.positions[own]
        return [
            self._slides(car, length, positions[car], sign)
            for car, length in self.cars
            for sign in (1, -1)
        ]

    def _moves(self, key: int) -> tuple[Move, ...]:
        moves = []
        for way in self._ways_by_cars[key & self.own]:
            for obstacle, move in way:
                if key & obstacle:
                    break
                moves.append(move)
        return tuple(moves)


class Lot:
    def __init__(self, board: Traffic) -> None:
        self.board = board
        used = {
            (not car.horizontal, car.row if car.horizontal else car.column) for car in board.cars
        }
        self.lanes = [Lane(board, not vertical, number) for vertical, number in sorted(used)]
        self.lane_of = {car: lane for lane in self.lanes for car, _ in lane.cars}
        self.start = sum(lane.start for lane in self.lanes)
        self.target = board.cars.index(board.target)
        self.exit_lane = self.lane_of[self.target]
        self.exit_position = board.target.position + board.distance_to_exit
        # Only the car nearest to the exit can cover its cell. If that is another, none will do.
        end = 0 if board.exit in ("left", "top") else -1
        is_first = self.exit_lane.cars[end][0] == self.target
        self.goal = self.exit_lane.own_bits[end] if is_first else 0
        """A state is solved if it has this bit."""

    def position(self, state: int, car: int) -> int:
        lane = self.lane_of[car]
        return lane.positions[state & lane.own][car]

    def moves(self, state: int) -> Iterator[Move]:
        for lane in self.lanes:
            yield from lane.moves[state & lane.mask]

    def move_between(self, state: int, after: int) -> int:
        return next(move for flipped, move in self.moves(state) if state ^ flipped == after)

    def moves_to(self, state: int, parents: dict[int, int]) -> list[int]:
        """The moves from the start to `state`. The start is its own parent."""
        moves = []
        while (parent := parents[state]) != state:
            moves.append(self.move_between(parent, state))
            state = parent
        return moves[::-1]

    def board_at(self, state: int) -> Traffic:
        cars = enumerate(self.board.cars)
        moved = tuple(car.slid(self.position(state, index) - car.position) for index, car in cars)
        return replace(self.board, cars=moved)

    def solved_by(self, moves: Iterable[int], *, optimal: bool) -> Solved:
        """Moves of one car in a row make one slide."""
        slides: list[Slide] = []
        for label, distance in map(self.board.slide_of, moves):
            if slides and slides[-1][0] == label:
                distance += slides.pop()[1]
            if distance:
                slides.append((label, distance))
        return Solved(tuple(slides), self.board.length_of(slides), optimal)
