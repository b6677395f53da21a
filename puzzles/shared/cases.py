"""Test cases for a judge: making, reading and writing them, and making them smaller."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple

from core.board import Board, Cell
from core.words import Sentence
from puzzles.shared.display.scene import Scene
from puzzles.shared.text.cells import integers
from puzzles.shared.text.lines import Line, Lines


@dataclass(frozen=True)
class Case:
    rows: tuple[tuple[str, ...], ...]
    steps: int = 0
    queries: tuple[tuple[Cell, Cell], ...] = ()

    @classmethod
    def filled(cls, size: Cell, ground: str, marks: Mapping[Cell, str]) -> "Case":
        rows = [[ground] * size[1] for _ in range(size[0])]
        for (row, column), symbol in marks.items():
            rows[row - 1][column - 1] = symbol
        return cls(rows_of(rows))

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @property
    def cells(self) -> dict[Cell, str]:
        return {(r, c): s for r, row in enumerate(self.rows, 1) for c, s in enumerate(row, 1)}

    def at(self, cell: Cell) -> str:
        return self.rows[cell[0] - 1][cell[1] - 1]

    def with_cell(self, cell: Cell, symbol: str) -> "Case":
        rows, (row, column) = list(self.rows), cell
        rows[row - 1] = (*rows[row - 1][: column - 1], symbol, *rows[row - 1][column:])
        return replace(self, rows=tuple(rows))

    def without_lines(self, axis: int, lines: range) -> "Case":
        """Without some rows (axis 0) or columns, and the queries that name them."""
        start, stop = lines.start - 1, lines.stop - 1
        if axis:
            rows = tuple(row[:start] + row[stop:] for row in self.rows)
        else:
            rows = self.rows[:start] + self.rows[stop:]

        def moved(cell: Cell) -> Cell:
            shift = len(lines) if cell[axis] >= lines.stop else 0
            return (cell[0], cell[1] - shift) if axis else (cell[0] - shift, cell[1])

        kept = [(a, b) for a, b in self.queries if a[axis] not in lines and b[axis] not in lines]
        return Case(rows, self.steps, tuple((moved(a), moved(b)) for a, b in kept))


class Trial(NamedTuple):
    """One input of the speed test, on which a search is slow for want of one prune."""

    name: str
    about: str
    prune: str
    """What would cut the search, as advice."""
    cases: Sequence[Case]


def runs_to_drop(length: int) -> Iterator[range]:
    """Halves, then quarters, and so on down to single items, but never all of them."""
    size = length // 2
    while size:
        yield from (range(at, min(at + size, length)) for at in range(0, length, size))
        size //= 2


class CaseMaker(ABC):
    timeout: ClassVar[float] = 2
    ending: ClassVar[str] = "0 0"
    differs: ClassVar[str] = ""
    """How the judge's rules differ from the app's, which then cannot open its input."""
    plainest: ClassVar[str]
    """The symbol that a shrunk case should mostly be made of."""

    @abstractmethod
    def make(self, random: Random, growth: float) -> Case:
        """`growth` rises from 0 to 1 over the run, and the cases with it."""

    @abstractmethod
    def trials(self, random: Random) -> list[Trial]:
        """The most basic prune comes first, so that the first time-out names the missing one."""

    @abstractmethod
    def read(self, lines: Lines) -> Case:
        """The next case of a user's input. Raises `BoardError` if the statement forbids it."""

    @abstractmethod
    def is_valid(self, case: Case) -> bool:
        """Whether the judge's statement allows it."""

    @abstractmethod
    def lines(self, case: Case) -> list[str]: ...

    @abstractmethod
    def boards(self, case: Case) -> Sequence[Board]:
        """One for each answer that the case asks for."""

    def explain(self, board: Board) -> Iterator[Sentence | Scene]:
        """The right answer, for a judge whose rules are not the app's. Otherwise nothing."""
        return iter(())

    def case_of(self, board: Board) -> Case | None:
        """The legal case that was saved as this board, for a judge that `differs`."""
        return None

    def text(self, cases: Sequence[Case]) -> str:
        return "\n".join([*(line for case in cases for line in self.lines(case)), self.ending, ""])

    def smaller(self, case: Case) -> Iterator[Case]:
        return filter(self.is_valid, self._reductions(case))

    def _reductions(self, case: Case) -> Iterator[Case]:
        for run in runs_to_drop(len(case.queries)):
            yield replace(case, queries=case.queries[: run.start] + case.queries[run.stop :])
        for axis, length in enumerate(case.size):
            for run in runs_to_drop(length):
                cut = case.without_lines(axis, range(run.start + 1, run.stop + 1))
                yield cut
                for fewer in range(1, min(cut.steps, 2 * len(run) + 3)):
                    yield replace(cut, steps=cut.steps - fewer)
        for steps in range(1, case.steps):
            yield replace(case, steps=steps)
        for cell, symbol in case.cells.items():
            if symbol != self.plainest:
                yield case.with_cell(cell, self.plainest)


def numbers_within(lines: Lines, line: Line, **ranges: tuple[int, int]) -> list[int]:
    """The line's numbers, given the name, the least and the most of each."""
    if len(numbers := integers(line.text)) != len(ranges):
        what = f"this line should be {' '.join(ranges)}."
        raise lines.error(line, f"{what} Correct it, or the counts above it.")
    for number, (name, (least, most)) in zip(numbers, ranges.items(), strict=True):
        if not least <= number <= most:
            cause = f"{name} is {number}, which the judge never gives here."
            raise lines.error(line, f"{cause} Make it from {least} to {most}.")
    return numbers


def rows_of(rows: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(tuple, rows))


def random_side(random: Random, least: int, most: int, growth: float) -> int:
    return random.randint(least, least + 1 + round((most - least - 1) * growth))
