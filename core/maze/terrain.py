"""A terrain is the ground of a maze without its ends. Mazes that differ only in those share one.

Searches number the cells row by row, with a margin of wall, so that a move is an addition and
never needs a bounds check:

    0  1  2  3       stride = width + 1 = 4
    4  .  3  X       the top left is cell 5, and divmod(5, stride) is (1, 1)
    8  .  .  .       its neighbours are 5 ± 1 and 5 ± stride
   12 13 14 15
"""

from functools import cached_property, lru_cache

from core.board import Cell, RuleError, check_rectangle
from core.words import format_cell

WALL = "X"
OPEN = "."
DIGITS = "123456789"

_PRICES = range(1, 10)
_DROP_KNOWN_SYMBOLS = str.maketrans("", "", WALL + OPEN + DIGITS)
_SYMBOL_TO_COST = bytes.maketrans(f"{WALL}{OPEN}{DIGITS}".encode(), bytes([0, 1, *_PRICES]))
_COST_TO_FLOOR = bytes([0] + [1] * 255)


class Terrain:
    """A terrain holds its rows as flat tables, with a byte for each numbered cell."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        _check_symbols(rows)
        check_rectangle([len(row) for row in rows])
        self.rows = rows
        self.stride = len(rows[0]) + 1
        margin = WALL * (self.stride + 1)
        symbols = (margin + WALL.join(rows) + margin).encode()
        self.costs = symbols.translate(_SYMBOL_TO_COST)
        """This has what it costs to enter each cell, and 0 for a wall."""
        digits = symbols.translate(None, delete=(WALL + OPEN).encode())
        self.has_digits = bool(digits)
        self.floor = self.costs.translate(_COST_TO_FLOOR) if digits else self.costs
        """This has 1 for each cell that a walk may enter, and 0 for a wall."""

    def holds(self, place: Cell) -> bool:
        """Return whether a place is on the board."""
        row, column = place
        return 1 <= row <= len(self.rows) and 1 <= column < self.stride

    @cached_property
    def coordinates(self) -> list[int]:
        """Return every row and column number, so that the places of a walk can share them."""
        return list(range(max(len(self.rows) + 2, self.stride)))

    @cached_property
    def prices(self) -> list[int]:
        """Return the different costs that occur, cheapest first."""
        return [price for price in _PRICES if price in self.costs]


def _check_symbols(rows: tuple[str, ...]) -> None:
    for row_number, row in enumerate(rows, 1):
        unknown = row.translate(_DROP_KNOWN_SYMBOLS)
        if unknown:
            symbol = unknown[0]
            place = row_number, row.index(symbol) + 1
            raise RuleError(
                f"{symbol!r} at {format_cell(place)} is not a maze symbol.",
                "Use S and D for the ends, X a wall, . an open cell, and 1 to 9 for its cost.",
                row=row_number,
            )


terrain_of = lru_cache(maxsize=4)(Terrain)
