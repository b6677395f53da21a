"""A user's estimates for traffic states."""

from collections.abc import Iterable

from core.search.events import Event, Work
from core.traffic.solver.packed import PackedBoard
from puzzles.traffic.heuristic import adapter
from puzzles.usercode.file import UserFile
from puzzles.usercode.heuristic import WAITING, HeuristicProcess

BATCH = 256


class Estimates(HeuristicProcess):
    """The heuristic's value for each state that has been fetched from the child process."""

    def __init__(self, file: UserFile, packed: PackedBoard) -> None:
        super().__init__(file, adapter.__file__)
        self.packed = packed
        self.values: dict[int, float] = {}

    def fetch(self, states: Iterable[int], meanwhile: Event = WAITING) -> Work[None]:
        packed, board = self.packed, self.packed.board
        missing = [state for state in states if state not in self.values]
        cars = [(car.label, car.lane_number, car.length, car.horizontal) for car in board.cars]
        for start in range(0, len(missing), BATCH):
            batch = missing[start : start + BATCH]
            request = board.height, board.width, packed.target, cars, [*map(packed.unpack, batch)]
            self.values.update(zip(batch, (yield from self.ask(request, meanwhile)), strict=True))
