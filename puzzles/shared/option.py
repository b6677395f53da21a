"""A rule of a puzzle, or a setting of its generator, declared once.

Header keys, command-line options, forms and the editor's tools are all made from these.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeAlias

from core.board import Cell, RuleError
from core.words import join_words

Header: TypeAlias = Mapping[str, str]
"""A board's keys, each with its value as it is written."""
Grid: TypeAlias = Sequence[Sequence[str]]
"""A board's rows, with a symbol for each cell."""

RACE_KEYS = "strategy", "rival"
"""The keys, and the fields of a board, that name strategies."""

_WHOLE = r"-?[0-9]{1,18}"
_WHOLE_NUMBER = re.compile(_WHOLE)
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    default: str = ""
    """As text. An option with neither a value nor a default reads as None."""
    choices: tuple[str, ...] = ()
    type: Callable[[str], Any] = str
    """Makes the value from its text, or raises `RuleError`."""
    metavar: tuple[str, ...] = ("N",)
    """A name for each word that it takes on the command line."""
    key: str = ""
    """The capital letter that changes it in the editor."""
    is_for_reading: bool = False
    """Whether it only says how a file is written, and so is no rule of the puzzle."""
    joiner: str = ""
    """What goes between its numbers, where a program gives them as a tuple."""

    def parse(self, text: str) -> Any:
        if not (text := text.strip() or self.default):
            return None
        try:
            return self.type(self._choice(text) if self.choices else text)
        except RuleError as error:
            raise RuleError(str(error), key=self.name) from None

    def _choice(self, text: str) -> str:
        for word in text.lower(), _SYNONYMS.get(text.lower(), ""):
            if word in self.choices:
                return word
        choices = join_words(self.choices, "or")
        raise RuleError(f"{self.name} cannot be {text[:40]!r}. Use {choices}.")

    def value_in(self, header: Header) -> Any:
        return self.parse(header[self.name]) if self.name in header else self._default_value

    @cached_property
    def _default_value(self) -> Any:
        return self.parse("")


def titles_in(header: Header) -> tuple[str, str, str, str]:
    """The fields that end every board: its name, note, strategy and rival."""
    strategy, rival = (header.get(key, "").lower() for key in RACE_KEYS)
    return header.get("name", ""), header.get("note", ""), strategy, rival


def whole_number(text: str, least: int = 0) -> int:
    if not _WHOLE_NUMBER.fullmatch(text.strip()) or int(text) < least:
        raise RuleError(f"{text[:40]!r} is not a whole number from {least} up.")
    return int(text)


positive_number = partial(whole_number, least=1)


class Bounds(NamedTuple):
    least: int
    most: int | None = None


def number_or_range(text: str) -> Bounds:
    if not (match := re.fullmatch(r"\s*([0-9]{1,18})\s*(?:[-–]\s*([0-9]{1,3})\s*)?", text)):
        cure = "Write one such as 15, or a range within 1-999 such as 10-20."
        raise RuleError(f"{text[:40]!r} is not a whole number or a range. {cure}")
    least, most = positive_number(match[1]), int(match[2]) if match[2] else None
    if most is not None and most < least:
        raise RuleError(f"the range {text.strip()} runs backwards. Put the smaller number first.")
    return Bounds(least, most)


def weight(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text.strip()) or float(text) > 1000:
        raise RuleError(f"{text[:40]!r} is not a weight. Give a number up to 1000, such as 1.5.")
    return float(text)


def _numbers(text: str, count: int, what: str) -> list[int]:
    numbers = re.split(r"[\s,;()\[\]]+", text.strip("()[] "))
    if len(numbers) != count or not all(re.fullmatch(_WHOLE, word) for word in numbers):
        raise RuleError(f"{text[:40]!r} is not {what}.")
    return list(map(int, numbers))


def one_cell(text: str) -> Cell:
    row, column = _numbers(text, 2, "a cell. Write row,column, as in 3,4")
    return row, column


def two_cells(text: str) -> tuple[Cell, Cell]:
    a, b, c, d = _numbers(text, 4, "two cells. Write row,column twice, as in 1,1 3,4")
    return (a, b), (c, d)


def board_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([0-9]{1,9})\s*[x×X*]\s*([0-9]{1,9})\s*", text)):
        raise RuleError(f"{text[:40]!r} is not a size. Write rows x columns, as in 8x10.")
    return int(match[1]), int(match[2])


def size_option(default: str) -> Option:
    return Option("size", "rows x columns", default, type=board_size, metavar=("RxC",), joiner="x")


WALL_SYMBOL = Option("wall", "the symbol for a wall", metavar=("SYMBOL",), is_for_reading=True)
EMPTY_SYMBOL = Option(
    "empty", "the symbol for an empty cell", metavar=("SYMBOL",), is_for_reading=True
)
