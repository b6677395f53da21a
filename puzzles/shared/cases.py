"""The cases that an online judge gives a program, and the ways to make, read and simplify them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple, Self, TypeAlias

from core.board import Board, Cell
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.grid import EditableGrid, cell_without_rows, transposed_cell
from puzzles.shared.text.lines import Line, Lines
from puzzles.shared.text.words import integers

Query: TypeAlias = tuple[Cell, Cell]
"""A query asks whether two cells can be linked."""


@dataclass(frozen=True)
class Case(EditableGrid):
    """A case is one grid of a judge's input, with what the judge asks about it."""

    steps: int = 0
    """The number of moves that a maze's walk must have."""
    queries: tuple[Query, ...] = ()

    def transposed(self) -> Self:
        queries = [(transposed_cell(start), transposed_cell(end)) for start, end in self.queries]
        return replace(super().transposed(), queries=tuple(queries))

    def without_rows(self, dropped: range) -> Self:
        """Return a copy without these rows, and without the queries that name a cell in them."""
        queries = [
            (cell_without_rows(start, dropped), cell_without_rows(end, dropped))
            for start, end in self.queries
            if start[0] not in dropped and end[0] not in dropped
        ]
        return replace(super().without_rows(dropped), queries=tuple(queries))


class SpeedTest(NamedTuple):
    """A speed test is an input on which a search is slow if it lacks one prune."""

    name: str
    about: str
    prune: str
    """The advice on what would cut the search."""
    cases: Sequence[Case]


class CaseMaker(ABC):
    """A case maker knows which inputs one judge's statement allows, and how they are written."""

    timeout: ClassVar[float] = 2
    ending: ClassVar[str] = "0 0"
    """The line that ends the input."""
    rule_difference: ClassVar[str] = ""
    """How the judge's rules differ from the app's, if they do. The app cannot open such input."""
    ground: ClassVar[str]
    """The symbol of an empty cell, of which a shrunk case is mostly made."""

    @abstractmethod
    def make(self, random: Random, growth: float) -> Case:
        """Return a random case. Cases get larger as `growth` rises from 0 to 1."""

    @abstractmethod
    def speed_tests(self, random: Random) -> list[SpeedTest]:
        """Return the tests, the most basic prune first, so that the first time-out names it."""

    @abstractmethod
    def read(self, lines: Lines) -> Case:
        """Read the next case of a user's input. Raise `BoardError` if the statement forbids it."""

    @abstractmethod
    def is_valid(self, case: Case) -> bool:
        """Return whether the statement still allows a case that has been simplified."""

    @abstractmethod
    def lines(self, case: Case) -> list[str]:
        """Return the case as the judge writes it."""

    @abstractmethod
    def boards(self, case: Case) -> Sequence[Board]:
        """Return a board for each answer that the case asks for."""

    def explain(self, board: Board) -> Iterator[Sentence | Scene]:
        """Show the right answer. Only a judge with a `rule_difference` needs this."""
        return iter(())

    def case_of(self, board: Board) -> Case | None:
        """Return the legal case that a judge with a `rule_difference` saved as this board."""
        return None

    def text(self, cases: Sequence[Case]) -> str:
        """Return a whole input that holds these cases."""
        lines = [line for case in cases for line in self.lines(case)]
        return "\n".join([*lines, self.ending, ""])

    def simpler(self, case: Case) -> Iterator[Case]:
        """Yield the legal cases that are one step simpler, the boldest step first."""
        return filter(self.is_valid, _simplifications(case, self.ground))


def _simplifications(case: Case, ground: str) -> Iterator[Case]:
    for run in runs_to_drop(len(case.queries)):
        yield replace(case, queries=case.queries[: run.start] + case.queries[run.stop :])
    for rows in runs_to_drop(case.height, first=1):
        yield from _with_fewer_steps_too(case.without_rows(rows), len(rows))
    for columns in runs_to_drop(case.width, first=1):
        yield from _with_fewer_steps_too(case.without_columns(columns), len(columns))
    for steps in range(1, case.steps):
        yield replace(case, steps=steps)
    for cell in case.cells():
        if case.at(cell) != ground:
            yield case.put([cell], ground)


def _with_fewer_steps_too(case: Case, lines_dropped: int) -> Iterator[Case]:
    """Yield a case that has lost rows or columns, and then the same with shorter walks."""
    yield case
    most_saved = 2 * lines_dropped + 2  # A walk may have crossed them there and back.
    for saved in range(1, min(case.steps - 1, most_saved) + 1):
        yield replace(case, steps=case.steps - saved)


def runs_to_drop(count: int, first: int = 0) -> Iterator[range]:
    """Yield the halves of `count` items, then the quarters, and so on down to single items.

    The items are numbered from `first`. No run holds all of them.
    """
    stop = first + count
    length = count // 2
    while length:
        for start in range(first, stop, length):
            yield range(start, min(start + length, stop))
        length //= 2


def numbers_within(lines: Lines, line: Line, **limits: tuple[int, int]) -> list[int]:
    """Return a line's numbers. Each keyword names one, and gives its least and its most."""
    numbers = integers(line.text)
    if len(numbers) != len(limits):
        cause = f"this line should be {' '.join(limits)}."
        raise lines.error(line, cause, "Correct it, or the counts above it.")
    for number, name in zip(numbers, limits, strict=True):
        least, most = limits[name]
        if not least <= number <= most:
            cause = f"{name} is {number}, which the judge never gives here."
            raise lines.error(line, cause, f"Make it from {least} to {most}.")
    return numbers


def random_side(random: Random, least: int, most: int, growth: float) -> int:
    """Return a side for a grid. Its limit rises from `least` + 1 to `most` with `growth`."""
    first_limit = least + 1
    return random.randint(least, first_limit + round((most - first_limit) * growth))
