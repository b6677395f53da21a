"""Test cases for each judge: making them, writing them out, and making them smaller."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import ClassVar

from core.board import Cell
from core.events import finish, take
from core.link.rules import EMPTY, Link, Tiles
from core.maze.backtrack import backtrack
from core.maze.rules import DOOR, OPEN, START, WALL, Maze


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
        keep = slice(lines.start - 1), slice(lines.stop - 1, None)
        rows = (
            tuple(row[keep[0]] + row[keep[1]] for row in self.rows)
            if axis
            else self.rows[keep[0]] + self.rows[keep[1]]
        )

        def moved(cell: Cell) -> Cell:
            shift = len(lines) * (cell[axis] >= lines.stop)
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
    def boards(self, case: Case) -> list[Maze] | list[Link]:
        """One for each answer that the case asks for."""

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


def _side(random: Random, least: int, most: int, growth: float) -> int:
    return random.randint(least, least + 1 + round((most - least - 1) * growth))


class Hdu1010(CaseMaker):
    ending, plainest = "0 0 0", OPEN
    MOST_EVENTS = 8000
    """Plain backtracking must finish a case within this, so that only a hang times out."""

    def make(self, random: Random, growth: float) -> Case:
        while True:
            height, width = (_side(random, 2, 6, min(1, 2 * growth)) for _ in range(2))
            share = random.choice((0, 0.1, 0.2, 0.35))
            cells = [WALL if random.random() < share else OPEN for _ in range(height * width)]
            start, door = random.sample(range(len(cells)), 2)
            cells[start], cells[door] = START, DOOR
            # Step counts of the right parity near the number of cells are the ones that tempt a
            # walk back through the start or on through the door.
            steps = random.randint(1, 48 if random.random() < 0.05 else cells.count(OPEN) + 4)
            if random.random() < 0.85:
                steps += (sum(divmod(start, width)) + sum(divmod(door, width)) + steps) % 2
            rows = ("".join(cells[at : at + width]) for at in range(0, len(cells), width))
            case = Case(tuple(rows), steps)
            # With the wrong parity no walk is found, so all are tried, whatever their order.
            wrong = (sum(divmod(start, width)) + sum(divmod(door, width)) + steps + 1) % 2
            if finish(take(backtrack(Maze(case.rows, steps + wrong)), self.MOST_EVENTS)):
                return case

    def is_valid(self, case: Case) -> bool:
        return min(case.size) >= 2 and {START, DOOR} <= set("".join(case.rows))

    def lines(self, case: Case) -> list[str]:
        return [f"{case.size[0]} {case.size[1]} {case.steps}", *case.rows]

    def boards(self, case: Case) -> list[Maze]:
        return [Maze(case.rows, case.steps)]


class _LinkCases(CaseMaker):
    open_border: ClassVar[bool]

    def boards(self, case: Case) -> list[Link]:
        rows = [[EMPTY if tile == self.plainest else tile for tile in row] for row in case.rows]
        tiles = Tiles.from_rows(rows)
        return [Link(tiles, self.open_border, connect=query) for query in case.queries]

    def _scatter(self, random: Random, size: Cell, kinds: str, share: float) -> Case:
        """A board with at least two tiles, and queries that name tiles."""
        cells = list(product(range(1, size[0] + 1), range(1, size[1] + 1)))
        filled = random.sample(cells, max(2, round(share * len(cells))))
        tiles = {cell: random.choice(kinds) for cell in filled}
        rows = tuple(
            "".join(tiles.get((row, column), self.plainest) for column in range(1, size[1] + 1))
            for row in range(1, size[0] + 1)
        )
        pairs = (random.sample(filled, 2) for _ in range(random.randint(1, min(40, len(cells)))))
        return Case(rows, queries=tuple(dict.fromkeys((a, b) for a, b in pairs)))


class Hdu1175(_LinkCases):
    timeout, plainest, open_border = 10, "0", False

    def make(self, random: Random, growth: float) -> Case:
        size = _side(random, 1, 9, growth), _side(random, 2, 9, growth)
        share = random.choice((0.15, 0.25, 0.4, 0.7))
        if growth > 0.99:  # the longest sides allowed, for arrays that are too short
            size, share = random.choice(((1000, 3), (3, 999))), 0.7
        case = self._scatter(random, size, random.choice(("1", "1", "112", "123")), share)
        cells = list(case.cells)
        anywhere = (random.sample(cells, 2) for _ in range(2))  # these may name empty cells
        corner = cells[-1], cells[-2]
        return replace(case, queries=(*case.queries, *((a, b) for a, b in anywhere), corner))

    def is_valid(self, case: Case) -> bool:
        return bool(case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in case.queries]
        header = f"{case.size[0]} {case.size[1]}"
        return [header, *map(" ".join, case.rows), str(len(queries)), *queries]


class Poj1101(_LinkCases):
    plainest, open_border = " ", True

    def make(self, random: Random, growth: float) -> Case:
        size = _side(random, 1, 9, growth), _side(random, 2, 9, growth)
        if growth > 0.99:
            size = random.choice(((75, 2), (2, 75)))
        case = self._scatter(random, size, "X", random.choice((0.3, 0.5, 0.65, 0.9)))
        return replace(case, queries=case.queries[:10])

    def is_valid(self, case: Case) -> bool:
        cells = case.cells
        return bool(case.queries) and all(cells[a] == cells[b] == "X" for a, b in case.queries)

    def lines(self, case: Case) -> list[str]:
        queries = [f"{a[1]} {a[0]} {b[1]} {b[0]}" for a, b in case.queries]
        return [f"{case.size[1]} {case.size[0]}", *case.rows, *queries, "0 0 0 0"]


CASE_MAKERS: dict[str, CaseMaker] = {
    "hdu1010": Hdu1010(),
    "hdu1175": Hdu1175(),
    "poj1101": Poj1101(),
}
