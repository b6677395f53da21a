"""The symbols that people draw mazes with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from string import ascii_uppercase

from core.board import Cell

MARKS = "SEGDAB"
"""These letters can mark an end."""
DOOR_MARKS = "EGD"
BLANKS = " ."
ARROWS = "<>^V←→↑↓"
OTHER_FLOORS = "-_0O·□⬜"
"""These are open cells, in a maze with no blanks."""
LEAST_SIDE_WITH_OUTER_WALL = 3
_BORDER_CELLS_PER_GAP = 10


def may_be_wall(symbol: str) -> bool:
    """Return whether a symbol is neither a blank nor the mark of an end."""
    return symbol not in BLANKS and symbol not in MARKS


def lettered_goals(characters: Counter[str]) -> list[str]:
    """Return A, B and so on, if a drawing has each of them once, as pictures of goals do."""
    letters = list(takewhile(lambda letter: characters[letter] == 1, ascii_uppercase))
    return letters if len(letters) > 1 else []


def wall_digit(characters: Counter[str]) -> str:
    """Return the digit that a drawing's walls may be made of: its only one, if that fills it."""
    digits = [symbol for symbol in characters if symbol.isdigit()]
    others = characters.total() - characters[" "] - sum(characters[digit] for digit in digits)
    return digits[0] if len(digits) == 1 and others <= 2 < characters[digits[0]] else ""


def border_of(rows: Sequence[str]) -> Iterator[tuple[Cell, str]]:
    """Yield each cell round the edge of a drawing, with its symbol, in reading order."""
    for number, row in enumerate(rows, 1):
        is_top_or_bottom = number in (1, len(rows))
        indices = range(len(row)) if is_top_or_bottom or len(row) == 1 else (0, len(row) - 1)
        for index in indices:
            yield (number, index + 1), row[index]


def fills_border(symbol: str, rows: Sequence[str]) -> bool:
    """Return whether a symbol fills the border, but for two gaps, or a few in a long border."""
    if min(len(rows), len(rows[0])) < LEAST_SIDE_WITH_OUTER_WALL:
        return False
    border = [found for _, found in border_of(rows)]
    return len(border) - border.count(symbol) <= max(2, len(border) // _BORDER_CELLS_PER_GAP)
