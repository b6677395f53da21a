"""A file format: how to recognise it, and how to read it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from core.board import Board
from puzzles.shared.errors import BoardError, Choice
from puzzles.shared.option import Grid, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import Split, respelled, split_cells, split_symbols, words
from puzzles.shared.text.lines import Line, Lines


class Format(NamedTuple):
    """A format that is recognised by its first lines, and has a reader of its own."""

    name: str
    starts: Callable[[Lines, int], bool]
    """Whether the text is in this format, once that many lines of title are skipped."""
    read: Callable[[Lines, Overrides], Iterator[Board | BoardError]]
    ignores: tuple[str, ...] = ()
    """The options of its puzzle that mean nothing to it."""


class Match(IntEnum):
    """How sure a format is that a grid is its own."""

    NO = 0
    POSSIBLE = 1
    """It is, if it makes a valid board and no other format is certain."""
    CERTAIN = 2
    """It is, even if it has a fault."""


@dataclass
class GridText:
    """The lines of a grid, with any wrapper taken off, and the keys and options that go with it."""

    lines: Sequence[Line]
    header: Header
    opening: str = ""
    """The side on which the grid's frame was open, if it had one."""

    @property
    def is_literal(self) -> bool:
        """A file that states its format is read to the letter."""
        return "format" in self.header

    @cached_property
    def words(self) -> Counter[str]:
        return Counter(word for line in self.lines for word in words(line.text))

    @cached_property
    def characters(self) -> Counter[str]:
        """In upper case, and without spaces or separators."""
        counts = Counter("".join(word for word, count in self.words.items() if count == 1).upper())
        for word, count in self.words.items():
            for character in word.upper() if count > 1 else ():
                counts[character] += count
        return counts

    @cached_property
    def cells(self) -> Split:
        return split_cells(self.lines, is_literal=self.is_literal)

    @cached_property
    def symbols(self) -> Split:
        return split_symbols(self.lines, is_literal=self.is_literal)

    @cached_property
    def numbers(self) -> Split:
        """As `symbols`, with one spelling for each number."""
        return Split(self.symbols.lines, [list(map(respelled, row)) for row in self.symbols.rows])


class Reading(NamedTuple):
    """What a grid may mean."""

    rows: Grid
    """In the puzzle's own symbols."""
    keys: Header = MappingProxyType({})
    """What it adds to the header."""
    assumptions: Sequence[str] = ()
    choice: Choice | None = None
    """How to ask for this one, where a format has several."""


class GridFormat(NamedTuple):
    """A way to write the grid of a board in Gridlight's own format, or a bare grid."""

    name: str
    description: str
    match: Callable[[GridText], Match]
    split: Callable[[GridText], Split]
    interpret: Callable[[Grid, GridText], Sequence[Reading]] = lambda rows, _grid: [Reading(rows)]
