"""What a user's heuristic is given. It runs in their process, and so imports nothing of ours."""

from collections.abc import Iterator
from typing import Any, NamedTuple

SIGNATURE = "heuristic(board)"


class Car(NamedTuple):
    label: str
    row: int
    column: int
    length: int
    horizontal: bool


class Board:
    """What `heuristic(board)` is given."""

    def __init__(self, height: int, width: int, cars: tuple[Car, ...], target: int) -> None:
        self.height, self.width, self.cars, self.target = height, width, cars, cars[target]
        self._owners: dict[tuple[int, int], Car] = {}

    def at(self, row: int, column: int) -> Car | None:
        if not self._owners:
            self._owners = {
                (car.row, car.column + n) if car.horizontal else (car.row + n, car.column): car
                for car in self.cars
                for n in range(car.length)
            }
        return self._owners.get((row, column))


def calls(request: Any) -> Iterator[tuple[Board]]:
    height, width, target, cars, states = request
    for places in states:
        parked = tuple(
            Car(label, lane, at + 1, length, True)
            if horizontal
            else Car(label, at + 1, lane, length, False)
            for (label, lane, length, horizontal), at in zip(cars, places, strict=True)
        )
        yield (Board(height, width, parked, target),)
