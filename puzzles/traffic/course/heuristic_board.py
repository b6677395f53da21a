"""The `board` that a user's heuristic is given on traffic. This runs in their process."""

from core.board import Cell
from core.traffic.rules import Car, Traffic
from core.traffic.solver.packed import PackedBoard


class Board:
    """This is the argument of `heuristic(board)`. Unlike a `Traffic`, it is quick to make."""

    def __init__(self, start: Traffic, cars: tuple[Car, ...], target: int) -> None:
        self.height = start.height
        self.width = start.width
        self.walls = start.walls
        self.exit = start.exit
        self.cars = cars
        self.target = cars[target]
        self._car_at: dict[Cell, Car] = {}

    def at(self, row: int, column: int) -> Car | None:
        """Return the car that covers a cell, if any does."""
        if not self._car_at:
            self._car_at = {cell: car for car in self.cars for cell in car.cells}
        return self._car_at.get((row, column))


class BoardUnpacker:
    """This turns the numbered states of one board into `Board`s."""

    def __init__(self, start: Traffic) -> None:
        self._start = start
        self._packed = PackedBoard(start)
        self._placements = [_placements_of(car, start) for car in start.cars]

    def board_at(self, state: int) -> Board:
        positions = self._packed.unpack(state)
        lanes = zip(self._placements, positions, strict=True)
        cars = tuple(placements[position] for placements, position in lanes)
        return Board(self._start, cars, self._packed.target)


def _placements_of(car: Car, board: Traffic) -> list[Car]:
    """Return a car as it would stand at each position in its lane."""
    positions = range(len(board.lane_of(car)))
    return [car.slid(position - car.position) for position in positions]
