"""What a file format is: a way to recognise it, and a way to read it.

A `Format` has a signature in its first lines, and reads the whole file itself. A `GridFormat` is
one way to write a grid. It is given a `GridText`, and says with a `Match` how sure it is.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from enum import IntEnum
from functools import cached_property, wraps
from itertools import chain
from types import MappingProxyType
from typing import Any, NamedTuple, Self, TypeVar

from core.board import Board
from puzzles.shared.errors import BoardError, Choice
from puzzles.shared.option import Grid, Header
from puzzles.shared.overrides import Overrides
from puzzles.shared.text.cells import ELLIPSIS, Split, cells_to_symbols, split_cells, split_symbols
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import respelled, words

T = TypeVar("T")

STAR = "*"
LIKELY_EMPTIES = "-1", "-", "_", "--", "__", "..", "·", "□", "⬜", STAR
"""People write these for an empty cell. Beside dots, a star is something else."""


class Format(NamedTuple):
    """This kind of format is recognised by its first lines, and has a reader of its own."""

    name: str
    starts: Callable[[Lines, int], bool]
    """This says whether the text is in the format, once that many lines of title are skipped."""
    read: Callable[[Lines, Overrides], Iterator[Board | BoardError]]
    ignores: tuple[str, ...] = ()
    """These options of its puzzle mean nothing to the format."""


class Match(IntEnum):
    """A match says how sure a format is that a grid is its own."""

    NO = 0
    POSSIBLE = 1
    """The grid is its own, if it makes a valid board and no other format is certain."""
    CERTAIN = 2
    """The grid is its own, even if it has a fault."""


class GridText:
    """This holds the lines of a grid, with any wrapper taken off, and the keys that go with it.

    Every format looks at the same one, so each view of the lines is worked out only once.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        header: Header,
        open_side: str = "",
        number_lines: Sequence[Line] = (),
    ) -> None:
        self.lines = lines
        self.header = header
        self.open_side = open_side
        """The grid's frame, if it had one, was open on this side."""
        self.number_lines = number_lines
        """These short lines of numbers stand above or below the grid, and are not its size."""
        self.is_literal = "format" in header
        """A file that states its format is read to the letter."""
        self.texts = [line.text for line in lines]
        self.known_facts: dict[object, Any] = {}
        """`once_per_grid` keeps its results here."""

    def with_puzzle(self, name: str) -> Self:
        """Return this grid as it is when a puzzle is named. The lines are not split again."""
        named = copy(self)
        named.header = {**self.header, "puzzle": name}
        named.known_facts = {}
        return named

    @cached_property
    def characters(self) -> Counter[str]:
        """Count the characters, in upper case, and without spaces or separators."""
        rows = ["".join(words(text)) for text in self.texts]
        return Counter("".join(rows).upper())

    @cached_property
    def words(self) -> Counter[str]:
        """Count how often each word occurs."""
        return Counter(chain.from_iterable(map(words, self.texts)))

    @cached_property
    def cells(self) -> Split:
        """Split the rows into cells, which may be words."""
        return split_cells(self.lines, is_literal=self.is_literal)

    @cached_property
    def symbols(self) -> Split:
        """Split the rows into cells, where a row without gaps has a cell for each character."""
        if ELLIPSIS in "".join(self.texts):
            return split_symbols(self.lines, is_literal=self.is_literal)
        return cells_to_symbols(self.cells)

    @cached_property
    def numbers(self) -> Split:
        """Split the rows as `symbols` does, and give each number one spelling."""
        return Split(self.symbols.lines, [list(map(respelled, row)) for row in self.symbols.rows])


def once_per_grid(find_fact: Callable[[GridText], T]) -> Callable[[GridText], T]:
    """Make a function remember its result for a grid, as several formats will ask for it."""

    @wraps(find_fact)
    def remembered(grid: GridText) -> T:
        if find_fact not in grid.known_facts:
            grid.known_facts[find_fact] = find_fact(grid)
        fact: T = grid.known_facts[find_fact]
        return fact

    return remembered


class Reading(NamedTuple):
    """A reading is one thing that a grid may mean."""

    rows: Grid
    """The rows are in the puzzle's own symbols."""
    keys: Header = MappingProxyType({})
    """The reading adds these keys to the header."""
    assumptions: Sequence[str] = ()
    choice: Choice | None = None
    """This says how to ask for the reading, where a format gives several."""


def _as_written(rows: Grid, _grid: GridText) -> list[Reading]:
    return [Reading(rows)]


class GridFormat(NamedTuple):
    """This kind of format is one way to write a grid, with or without keys above it."""

    name: str
    description: str
    match: Callable[[GridText], Match]
    split: Callable[[GridText], Split]
    interpret: Callable[[Grid, GridText], Sequence[Reading]] = _as_written
    """This takes the rows from `split`, and gives each thing that they may mean."""
