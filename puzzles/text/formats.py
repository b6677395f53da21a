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
    """One with a header or a signature of its own."""

    name: str
    starts: Callable[[Lines, int], bool]
    """Whether it starts after so many lines."""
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
    """A way to write a grid."""

    name: str
    judge: Callable[[GridText], Match]
    split: Callable[[GridText], tuple[Sequence[Line], Grid]]
    """The lines that are rows, and their cells."""
    translate: Callable[[Grid], Grid] = lambda rows: rows
    """Into the puzzle's own symbols."""
