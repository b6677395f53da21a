"""A file format: how to recognise it, and how to read it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from core.board import Board
from puzzles.errors import BoardError
from puzzles.options import Grid, Header
from puzzles.overrides import Overrides
from puzzles.text.cells import words
from puzzles.text.lines import Line, Lines


class Match(IntEnum):
    """How sure a format is that a text is its own."""

    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    CERTAIN = 3


class Format(NamedTuple):
    """A format that is recognised by its first lines, and has a reader of its own."""

    name: str
    starts: Callable[[Lines, int], bool]
    """Whether the text is in this format, once that many lines of title are skipped."""
    read: Callable[[Lines, Overrides], Iterator[Board | BoardError]]


@dataclass
class GridText:
    """The lines of a grid, below any header of ours."""

    source: str
    lines: Sequence[Line]
    header: Header
    is_named: bool
    """Whether the user has named the format, so that nothing needs to be asked."""

    @cached_property
    def words(self) -> list[str]:
        return [word for line in self.lines for word in words(line.text)]

    @cached_property
    def symbols(self) -> Counter[str]:
        return Counter("".join(self.words).upper())


class GridFormat(NamedTuple):
    """A way to write the grid of a board in Gridlight's own format, or a bare grid."""

    name: str
    match: Callable[[GridText], Match]
    split: Callable[[GridText], tuple[Sequence[Line], Grid]]
    """The lines that are rows, and their cells."""
    translate: Callable[[Grid], Grid] = lambda rows: rows
    """Turns the cells into the puzzle's own symbols."""
