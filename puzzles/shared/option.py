"""An option is a rule of a puzzle, or a setting of its generator, declared once.

Header keys, command-line options, forms and the editor's rules are all made from options.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from core.board import Cell, RuleError
from core.words import join_words
from puzzles.shared.numbers import all_integers, decimal, integer

Header: TypeAlias = Mapping[str, str]
"""A header holds a board's keys, each with its value as it is written."""
Grid: TypeAlias = Sequence[Sequence[str]]
"""A grid holds a board's rows, with a symbol for each cell."""

RACE_KEYS = "strategy", "rival"
"""These keys, which are also fields of a board, name strategies."""
HEURISTIC_KEY = "heuristic"
"""This key names a heuristic. It is a field only of the boards that have a choice of them."""
LONGEST_EXCERPT = 40
MAX_WEIGHT = 1000

_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


def excerpt(text: str) -> str:
    """Return the start of a user's text, in quotes, for a message to show."""
    return repr(text[:LONGEST_EXCERPT])


@dataclass(frozen=True)
class Option:
    """An option has a name, and knows how to read its value from text."""

    name: str
    help: str
    default: str = ""
    """The default is text. An option with neither a value nor a default reads as None."""
    choices: tuple[str, ...] = ()
    type: Callable[[str], Any] = str
    """This makes the value from its text, or raises `RuleError`."""
    metavar: tuple[str, ...] = ("N",)
    """This has a name for each word that the option takes on the command line."""
    title: str = ""
    """The name that people see. The editor lists only those of a board's rules that have one."""
    is_for_reading: bool = False
    """This is true if the option only says how a file is written, and is no rule of the puzzle."""
    is_for_generating: bool = True
    """This is false for a rule that says nothing about a board which is yet to be made."""
    joiner: str = ""
    """This goes between the option's numbers, where a program gives them as a tuple."""

    def parse(self, text: str) -> Any:
        """Return the value that a text gives, or raise a `RuleError` that names this option."""
        text = text.strip() or self.default
        if not text:
            return None
        try:
            if self.choices:
                text = self._choice(text)
            return self.type(text)
        except RuleError as error:
            raise RuleError(error.cause, error.cure, key=self.name) from None

    def _choice(self, text: str) -> str:
        """Return the one of the choices that a text means."""
        word = text.lower()
        if word in self.choices:
            return word
        synonym = _SYNONYMS.get(word, "")
        if synonym in self.choices:
            return synonym
        cure = f"Use {join_words(self.choices, 'or')}."
        raise RuleError(f"{self.name} cannot be {excerpt(text)}.", cure)

    def value_in(self, header: Header) -> Any:
        """Return the value that a header gives to this option, or else its default."""
        return self.parse(header[self.name]) if self.name in header else self._default_value

    @cached_property
    def _default_value(self) -> Any:
        return self.parse("")


def titles_in(header: Header) -> tuple[str, str, str, str]:
    """Return the fields that every board has: its name, note, strategy and rival."""
    return (
        header.get("name", ""),
        header.get("note", ""),
        header.get("strategy", "").lower(),
        header.get("rival", "").lower(),
    )


# The types of options. Each reads a text, or raises `RuleError`.


def whole_number(text: str, least: int = 0) -> int:
    number = integer(text.strip())
    if number is None or number < least:
        raise RuleError(f"{excerpt(text)} is not a whole number from {least} up.")
    return number


def positive_number(text: str) -> int:
    return whole_number(text, least=1)


class Bounds(NamedTuple):
    """Bounds are a range of whole numbers, which may have no upper end."""

    least: int
    most: int | None = None


def number_or_range(text: str) -> Bounds:
    """Read a text such as `15` or `10-20`."""
    match = re.fullmatch(r"\s*(?P<least>[0-9]{1,18})\s*(?:[-–]\s*(?P<most>[0-9]{1,3})\s*)?", text)
    if not match:
        cure = "Write one such as 15, or a range within 1-999 such as 10-20."
        raise RuleError(f"{excerpt(text)} is not a whole number or a range.", cure)
    least = positive_number(match["least"])
    if not match["most"]:
        return Bounds(least)
    most = int(match["most"])
    if most < least:
        cause = f"the range {text.strip()} runs backwards."
        raise RuleError(cause, "Put the smaller number first.")
    return Bounds(least, most)


def weight(text: str) -> float:
    """Read the factor by which a heuristic is multiplied."""
    factor = decimal(text.strip(), MAX_WEIGHT)
    if factor is None:
        cure = f"Give a number up to {MAX_WEIGHT}, such as 1.5."
        raise RuleError(f"{excerpt(text)} is not a weight.", cure)
    return factor


def _coordinates(text: str) -> list[int]:
    """Return the numbers in a text such as `(1,1) (3,4)`, or none if it has anything else."""
    return all_integers(re.split(r"[\s,;()\[\]]+", text.strip("()[] ")))


def one_cell(text: str) -> Cell:
    match _coordinates(text):
        case [row, column]:
            return row, column
    raise RuleError(f"{excerpt(text)} is not a cell.", "Write row,column, as in 3,4.")


def two_cells(text: str) -> tuple[Cell, Cell]:
    match _coordinates(text):
        case [first_row, first_column, second_row, second_column]:
            return (first_row, first_column), (second_row, second_column)
    raise RuleError(f"{excerpt(text)} is not two cells.", "Write row,column twice, as in 1,1 3,4.")


def cell_list(text: str) -> tuple[Cell, ...]:
    """Read one cell or more, from a text such as `1,1; 1,6`."""
    numbers = _coordinates(text.strip("; "))
    splits_a_cell = any(len(re.findall("[0-9]+", part)) % 2 for part in text.split(";"))
    is_one_cell = len(numbers) == 2
    if not numbers or (splits_a_cell and not is_one_cell):
        cure = "Write row,column, as in 3,4, with ; between several cells."
        raise RuleError(f"{excerpt(text)} is not a cell.", cure)
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def cell_text(cell: Cell) -> str:
    """Write a cell as `one_cell` reads it."""
    row, column = cell
    return f"{row},{column}"


def board_size(text: str) -> tuple[int, int]:
    """Read a height and a width from a text such as `8x10`."""
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×X*]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise RuleError(f"{excerpt(text)} is not a size.", "Write rows x columns, as in 8x10.")
    return int(match[1]), int(match[2])


# The options that several puzzles have.


def size_option(default: str) -> Option:
    """Return the option that gives the size of a generated board."""
    return Option("size", "rows x columns", default, type=board_size, metavar=("RxC",), joiner="x")


WALL_SYMBOL = Option("wall", "the symbol for a wall", metavar=("SYMBOL",), is_for_reading=True)
EMPTY_SYMBOL = Option(
    "empty", "the symbol for an empty cell", metavar=("SYMBOL",), is_for_reading=True
)
SYMBOL_KEYS = WALL_SYMBOL.name, EMPTY_SYMBOL.name
"""A format whose symbols are fixed ignores these."""
