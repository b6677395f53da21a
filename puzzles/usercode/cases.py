"""Test cases for a judge: making them, writing them out, and making them smaller."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from core.board import Board, Cell
from core.scene import Scene
from core.words import Sentence


@dataclass(frozen=True)
class Case:
    rows: tuple[str, ...]
    """One character to a cell."""
    steps: int = 0
    queries: tuple[tuple[Cell, Cell], ...] = ()

    @property
    def size(self) -> Cell:
        return len(self.rows), len(self.rows[0])

    @property
    def cells(self) -> dict[Cell, str]:
        return {(r, c): s for r, row in enumerate(self.rows, 1) for c, s in enumerate(row, 1)}

    def with_cell(self, cell: Cell, symbol: str) -> "Case":
        rows, (row, column) = list(self.rows), cell
        rows[row - 1] = rows[row - 1][: column - 1] + symbol + rows[row - 1][column:]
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


def random_side(random: Random, least: int, most: int, growth: float) -> int:
    return random.randint(least, least + 1 + round((most - least - 1) * growth))
