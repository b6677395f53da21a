"""Some boards are plainly blocked, and that can be proved without a search."""

from core.board import Cell
from core.search import Impossible, Pseudocode, Work
from core.traffic.rules import Traffic
from core.traffic.steps import Step
from core.words import plural


def check_blocked(board: Traffic) -> Work[Impossible | None]:
    """Refuse a board on which the exit is outside the target's range."""
    ranges = Ranges(board)
    target = board.cars.index(board.target)
    exit_position = board.exit_position
    while True:
        shortfall = max(ranges.first[target] - exit_position, exit_position - ranges.last[target])
        if shortfall <= 0:
            return None
        if not ranges.grow():
            break
    yield Step.BOXED_IN, target, shortfall
    stops = f"{board.target_label} stops at least {plural(shortfall, 'cell')} short of the exit"
    return Impossible.by("blocked", f"however the others slide, {stops}")


class Ranges:
    """A car's range runs from the first position that it might ever take to the last.

    A cell is fixed if it is a wall, or if some car covers it from every position in its range.
    Each range grows into cells that are not fixed, until none can grow. No real move can then
    leave a range.
    """

    def __init__(self, board: Traffic) -> None:
        self.first = [car.position for car in board.cars]
        self.last = self.first.copy()
        self._lengths = [car.length for car in board.cars]
        self._lanes = list(map(board.lane_of, board.cars))
        self._fixed = set(board.walls)
        for car in range(len(board.cars)):
            self._fixed.update(self._always_covered(car))
        # The lanes that cross the target's come first, so that one round often clears its way.
        lanes = board.cars_by_lane
        self._cars_by_lane = lanes[::-1] if board.target.horizontal else lanes

    def grow(self) -> bool:
        """Stretch each range once, and return whether any has grown."""
        before = self.first + self.last
        for cars in self._cars_by_lane:
            for index, car in enumerate(cars):
                self._stretch(car, cars[:index], cars[index + 1 :])
        return before != self.first + self.last

    def _stretch(self, car: int, cars_behind: list[int], cars_ahead: list[int]) -> None:
        """Stretch a car's range both ways. It cannot pass the other cars in its lane."""
        first, last = self.first, self.last
        lane = self._lanes[car]
        length = self._lengths[car]
        room_from = 0
        if cars_behind:
            room_from = max(first[back] + self._lengths[back] for back in cars_behind)
        room_to = len(lane)
        if cars_ahead:
            room_to = min(last[front] for front in cars_ahead)
        was_fixed = self._always_covered(car)
        while first[car] > room_from and lane[first[car] - 1] not in self._fixed:
            first[car] -= 1
        while last[car] + length < room_to and lane[last[car] + length] not in self._fixed:
            last[car] += 1
        self._fixed.difference_update(was_fixed)
        self._fixed.update(self._always_covered(car))

    def _always_covered(self, car: int) -> tuple[Cell, ...]:
        """Return the cells that a car covers from every position in its range."""
        return self._lanes[car][self.last[car] : self.first[car] + self._lengths[car]]


CHECK_BLOCKED_CODE = Pseudocode(("stop if plainly blocked", Step.BOXED_IN))
