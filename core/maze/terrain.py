"""The ground of a maze, without its ends. Mazes that differ only in their ends share one.

Searches number the cells row by row, with a margin of wall, so that a move is an addition and
never needs a bounds check:

    0  1  2  3       stride = width + 1 = 4
    4  .  3  X       the top left is cell 5, and divmod(5, stride) is (1, 1)
    8  .  .  .       its neighbours are 5 ± 1 and 5 ± stride
   12 13 14 15
"""

from functools import cached_property, lru_cache

from core.board import RuleError, check_rectangle
from core.words import format_cell

WALL, OPEN = "X", "."
DIGITS = "123456789"

_DROP_SYMBOLS = str.maketrans("", "", WALL + OPEN + DIGITS)
_AS_COSTS = bytes.maketrans(f"{WALL}{OPEN}{DIGITS}".encode(), bytes([0, 1, *range(1, 10)]))
_IS_FLOOR = bytes([0]) + bytes([1]) * 255


class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        for number, row in enumerate(rows, 1):
            if strange := row.translate(_DROP_SYMBOLS):
                at = format_cell((number, row.index(strange[0]) + 1))
                cure = (
                    "Use S and D for the ends, X a wall, . an open cell, and 1 to 9 for its cost."
                )
                raise RuleError(f"{strange[0]!r} at {at} is not a maze symbol. {cure}", row=number)
        check_rectangle([len(row) for row in rows])
        self.rows, self.stride = rows, len(rows[0]) + 1
        margin = WALL * (self.stride + 1)
        symbols = (margin + WALL.join(rows) + margin).encode()
        self.costs = symbols.translate(_AS_COSTS)
        """What it costs to enter each cell, and 0 for a wall."""
        self.has_digits = bool(symbols.translate(None, (WALL + OPEN).encode()))
        self.floor = self.costs.translate(_IS_FLOOR) if self.has_digits else self.costs
        """1 for each cell that a walk may enter, and 0 for a wall."""

    @cached_property
    def numbers(self) -> list[int]:
        """Every row and column number, as one object each."""
        return list(range(max(len(self.rows) + 2, self.stride)))

    @cached_property
    def prices(self) -> list[int]:
        """The different costs that occur, cheapest first."""
        return [cost for cost in range(1, 10) if cost in self.costs]


terrain_of = lru_cache(maxsize=4)(Terrain)
