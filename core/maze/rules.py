"""The maze board.

Searches number the cells row by row, with a margin of wall, so that a step is an addition and
never needs a bounds check:

    0  1  2  3       stride = width + 1 = 4
    4  S  .  X       S is cell 5, and divmod(5, stride) is (1, 1)
    8  .  .  D       its neighbours are 5 ± 1 and 5 ± stride
   12 13 14 15
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from core.board import Cell, RuleError, check_rectangle
from core.search import Solved, Work
from core.search.batches import collect
from core.words import format_cell, join_words

START, DOOR, WALL, OPEN = "SDX."
MAX_STEPS = 2**31 - 1  # events carry 32-bit numbers

_DROP_SYMBOLS = str.maketrans("", "", START + DOOR + WALL + OPEN)
_IS_FLOOR = bytes.maketrans(b"SDX.", b"\1\1\0\1")


@dataclass(frozen=True)
class Maze:
    """Rows of `S D X .`; without `steps`, the maze asks for its shortest walk."""

    puzzle: ClassVar[str] = "maze"
    subject: ClassVar[str] = "cell"
    rows: tuple[str, ...]
    steps: int | None = None
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""

    def __post_init__(self) -> None:
        for number, row in enumerate(self.rows, 1):
            if strange := row.translate(_DROP_SYMBOLS):
                at = format_cell((number, row.index(strange[0]) + 1))
                cure = "Use S for the start, D the door, X a wall and . an open cell."
                raise RuleError(f"{strange[0]!r} at {at} is not a maze symbol. {cure}", row=number)
        check_rectangle([len(row) for row in self.rows])
        self._check_single(START, "start")
        self._check_single(DOOR, "door")
        if self.steps is not None and not 0 <= self.steps <= MAX_STEPS:
            cure = f"Give one from 0 to {MAX_STEPS:,}."
            raise RuleError(f"{self.steps} is not a step count. {cure}", key="steps")

    def _check_single(self, symbol: str, noun: str) -> None:
        first = self._symbols.find(symbol)
        if first < 0:
            raise RuleError(f"the maze has no {noun}. Mark one open cell {symbol}.")
        if (second := self._symbols.find(symbol, first + 1)) >= 0:
            both = join_words(format_cell(self.place(cell)) for cell in (first, second))
            message = f"the maze has two {noun}s, at {both}. Keep one."
            raise RuleError(message, row=self.place(second)[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    @cached_property
    def _symbols(self) -> str:
        margin = WALL * (self.stride + 1)
        return margin + WALL.join(self.rows) + margin

    @cached_property
    def start(self) -> int:
        return self._symbols.index(START)

    @cached_property
    def door(self) -> int:
        return self._symbols.index(DOOR)

    @cached_property
    def floor(self) -> bytes:
        """1 for each cell that a walk may enter, and 0 for walls."""
        return self._symbols.encode().translate(_IS_FLOOR)

    @cached_property
    def offsets(self) -> tuple[int, int, int, int]:
        """A step right, down, left and up."""
        return 1, self.stride, -1, -self.stride

    def neighbours(self, cell: int) -> list[int]:
        floor = self.floor
        return [cell + offset for offset in self.offsets if floor[cell + offset]]

    def place(self, cell: int) -> Cell:
        return divmod(cell, self.stride)

    def cell_at(self, place: Cell) -> int:
        return place[0] * self.stride + place[1]

    def is_dark(self, cell: int) -> bool:
        """The cell's colour on a checkerboard whose first cell is dark."""
        return sum(divmod(cell, self.stride)) % 2 == 0

    def manhattan(self, cell: int) -> int:
        """The steps from a cell to the door, were there no walls."""
        (row, column), (door_row, door_column) = self.place(cell), self.place(self.door)
        return abs(row - door_row) + abs(column - door_column)

    def solved_by(self, walk: Iterable[int], *, optimal: bool = True) -> Work[Solved]:
        places = tuple((yield from collect(map(self.place, walk))))
        return Solved(places, len(places) - 1, optimal)

    def decode(self, field: str, value: int) -> object:
        return self.place(value) if field in ("cell", "to") else value
