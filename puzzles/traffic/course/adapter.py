"""What a user's heuristic is given on traffic. This runs in their process."""

from core.board import Cell
from core.traffic.rules import Car, Traffic
from core.traffic.solver.packed import PackedBoard
from puzzles.usercode.heuristic.worker import Adapter


class Board:
    """The argument of `heuristic(board)`. Unlike a `Traffic`, it is quick to make."""

    def __init__(self, start: Traffic, cars: tuple[Car, ...], target: int) -> None:
        self.height, self.width = start.height, start.width
        self.walls, self.exit = start.walls, start.exit
        self.cars, self.target = cars, cars[target]
        self._owners: dict[Cell, Car] = {}

    def at(self, row: int, column: int) -> Car | None:
        if not self._owners:
            self._owners = {cell: car for car in self.cars for cell in car.cells}
        return self._owners.get((row, column))


class TrafficAdapter(Adapter):
    signature = "heuristic(board)"

    def __init__(self, board: Traffic) -> None:
        self._start, self._packed = board, PackedBoard(board)
        self._parked = [
            [car.slid(at - car.position) for at in range(len(board.lane_of(car)))]
            for car in board.cars
        ]
        """Each car at each position in its lane."""

    def arguments(self, state: int) -> tuple[Board]:
        places = zip(self._parked, self._packed.unpack(state), strict=True)
        return (Board(self._start, tuple(car[at] for car, at in places), self._packed.target),)
