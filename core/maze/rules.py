"""The maze board. `terrain` says how its cells are numbered."""

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import compress, pairwise
from operator import sub
from typing import Any, ClassVar, NamedTuple

from core.board import Cell, RuleError
from core.maze import terrain
from core.maze.terrain import Terrain, terrain_of
from core.search import Solved, Work
from core.search.batches import BATCH, in_batches
from core.search.events import progress
from core.words import format_cell, join_words

START, DOOR, WALL, OPEN = "S", "D", terrain.WALL, terrain.OPEN
END_NAMES = {START: "start", DOOR: "door"}
MAX_STEPS = 2**31 - 1  # events carry 32-bit numbers
MAX_TOLL = 999
ROOT_TWO = math.sqrt(2)


class Toll(NamedTuple):
    """An extra cost for moving between two cells, either way."""

    one: Cell
    other: Cell
    cost: int


@dataclass(frozen=True)
class Maze:
    """Rows of `S D X .` and costs from 1 to 9. Without `steps`, it asks for its cheapest walk."""

    puzzle: ClassVar[str] = "maze"
    subject: ClassVar[str] = "cell"
    rows: tuple[str, ...]
    steps: int | None = None
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""
    diagonal: bool = False
    tolls: tuple[Toll, ...] = ()
    ends: tuple[Cell, Cell] | None = None
    """The start and the door, where the rows cannot mark them: on a digit, or in one cell."""

    def __post_init__(self) -> None:
        ordered = (Toll(min(one, other), max(one, other), cost) for one, other, cost in self.tolls)
        object.__setattr__(self, "tolls", tuple(sorted(ordered)))
        _ = self.terrain, self.start, self.door  # each checks itself
        self._check_tolls()
        if self.steps is None:
            return
        if not 0 <= self.steps <= MAX_STEPS:
            cure = f"Give one from 0 to {MAX_STEPS:,}."
            raise RuleError(f"{self.steps} is not a step count. {cure}", key="steps")
        extras = {
            "costs": self.terrain.has_digits,
            "diagonal moves": self.diagonal,
            "tolls": self.tolls,
        }
        if used := [name for name, is_used in extras.items() if is_used]:
            cause = (
                f"steps asks for an exact number of moves, and cannot go with {join_words(used)}."
            )
            raise RuleError(f"{cause} Remove one or the other.", key="steps")
        if self.start == self.door:
            raise RuleError("with steps, the start and the door must differ. Move one.", key="door")

    def __getstate__(self) -> dict[str, Any]:
        """Another process works out its own tables, so they are not sent to it."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def _check_tolls(self) -> None:
        for before, (one, other, cost) in pairwise((None, *self.tolls)):  # type: ignore[misc]
            between = f"the toll between {format_cell(one)} and {format_cell(other)}"
            if not (self.holds(one) and self.holds(other)):
                fault = f"is off the board, which is {self.height} × {self.width}. Count from 1,1."
            elif abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
                fault = "joins cells that are not side by side. Give two neighbours."
            elif not 1 <= cost <= MAX_TOLL:
                fault = f"is {cost}. Give a whole number from 1 to {MAX_TOLL}."
            elif before and before[:2] == (one, other):
                fault = "is given twice. Remove one."
            else:
                continue
            raise RuleError(f"{between} {fault}", key="tolls")

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(tuple(row.replace(START, OPEN).replace(DOOR, OPEN) for row in self.rows))

    def _end(self, symbol: str) -> int:
        noun = END_NAMES[symbol]
        if self.ends:
            place = self.ends[symbol == DOOR]
            check_end(self.terrain.rows, symbol, place)
            return self.cell_at(place)
        marked = [(number, row) for number, row in enumerate(self.rows, 1) if symbol in row]
        if not marked:
            raise RuleError(f"the maze has no {noun}. Mark one open cell {symbol}.")
        (number, row), *others = marked
        first = number, row.index(symbol) + 1
        if others or row.count(symbol) > 1:
            number, row = marked[row.count(symbol) == 1]
            second = number, row.index(symbol, first[1] if number == first[0] else 0) + 1
            both = join_words(map(format_cell, (first, second)))
            raise RuleError(f"the maze has two {noun}s, at {both}. Keep one.", row=number)
        return self.cell_at(first)

    @property
    def grid(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(tuple, self.rows))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    @cached_property
    def start(self) -> int:
        return self._end(START)

    @cached_property
    def door(self) -> int:
        return self._end(DOOR)

    @cached_property
    def floor(self) -> bytes:
        """1 for each cell that a walk may enter, and 0 for walls."""
        return self.terrain.floor

    @cached_property
    def offsets(self) -> tuple[int, int, int, int]:
        """A move right, down, left and up."""
        return 1, self.stride, -1, -self.stride

    @cached_property
    def toll_of(self) -> dict[tuple[int, int], int]:
        """By the cell that a move leaves and the cell that it enters."""
        ways = {(self.cell_at(one), self.cell_at(other)): cost for one, other, cost in self.tolls}
        return ways | {(there, here): cost for (here, there), cost in ways.items()}

    @property
    def has_costs(self) -> bool:
        """Whether a walk's cost can differ from its number of moves."""
        return self.terrain.has_digits or self.diagonal or bool(self.tolls)

    @property
    def moves_cost_the_same(self) -> bool:
        return len(self.terrain.prices) == 1 and not (self.diagonal or self.tolls)

    def holds(self, place: Cell) -> bool:
        return 1 <= place[0] <= self.height and 1 <= place[1] <= self.width

    def neighbours(self, cell: int) -> list[int]:
        """The open cells side by side with this one."""
        floor = self.floor
        return [cell + offset for offset in self.offsets if floor[cell + offset]]

    def moves(self, cell: int) -> list[tuple[int, float]]:
        """Each cell that one move can reach, and what that move costs.

        A diagonal move costs √2 times as much, and needs both cells beside it to be open.
        """
        costs, tolls = self.terrain.costs, self.toll_of
        found: list[tuple[int, float]] = [
            (near, costs[near] + tolls.get((cell, near), 0)) for near in self.neighbours(cell)
        ]
        for across, down in pairwise((*self.offsets, 1)) if self.diagonal else ():
            if costs[cell + across] and costs[cell + down] and costs[near := cell + across + down]:
                found.append((near, costs[near] * ROOT_TWO))
        return found

    def cost_of(self, walk: Sequence[int]) -> float:
        """Straight and diagonal moves are summed apart, so that their order cannot matter."""
        return _cost(*self._totals(walk))

    def _totals(self, walk: Sequence[int]) -> tuple[int, int]:
        """What a walk pays at face value, and what it pays √2 times over."""
        if not self.has_costs:
            return len(walk) - 1, 0
        costs, tolls, stride = self.terrain.costs, self.toll_of, self.stride
        diagonals = {stride + 1, stride - 1, 1 - stride, -1 - stride} - {*self.offsets}
        entered = walk[1:]
        is_diagonal = map(diagonals.__contains__, map(sub, entered, walk))
        if self.terrain.has_digits:
            prices = bytes(map(costs.__getitem__, entered))
            total, diagonal = sum(prices), sum(compress(prices, is_diagonal))
        else:
            total, diagonal = len(entered), sum(is_diagonal)
        total += sum(tolls.get(move, 0) for move in pairwise(walk)) if tolls else 0
        return total - diagonal, diagonal

    def place(self, cell: int) -> Cell:
        return divmod(cell, self.stride)

    def cell_at(self, place: Cell) -> int:
        return place[0] * self.stride + place[1]

    def is_dark(self, cell: int) -> bool:
        """The cell's colour on a checkerboard whose first cell is dark."""
        return (cell // self.stride + cell % self.stride) % 2 == 0

    def manhattan(self, cell: int) -> int:
        """The moves from a cell to the door, were there no walls and no diagonals."""
        (row, column), (door_row, door_column) = self.place(cell), self.place(self.door)
        return abs(row - door_row) + abs(column - door_column)

    def solved_by(self, walk: Iterable[int], *, optimal: bool = True) -> Work[Solved]:
        """A walk can have millions of cells, so its places share their numbers."""
        cells, stride, numbers = array("i"), self.stride, self.terrain.numbers
        places: list[Cell] = []

        def add(batch: list[int]) -> None:
            cells.fromlist(batch)
            places.extend([(numbers[cell // stride], numbers[cell % stride]) for cell in batch])

        yield from in_batches(add, walk)
        straight = diagonal = 0
        for first in range(0, len(cells), BATCH):
            if first:
                yield progress()
            more_straight, more_diagonal = self._totals(cells[first : first + BATCH + 1])
            straight, diagonal = straight + more_straight, diagonal + more_diagonal
        return Solved(tuple(places), len(places) - 1, optimal, _cost(straight, diagonal))

    def decode(self, field: str, value: int) -> object:
        return self.place(value) if field in ("cell", "to") else value


def _cost(straight: int, diagonal: int) -> float:
    return straight + diagonal * ROOT_TWO if diagonal else straight


def check_end(rows: Sequence[str], symbol: str, place: Cell) -> None:
    (row, column), name = place, END_NAMES[symbol]
    where = f"the {name}, {format_cell(place)}, is"
    if not (1 <= row <= len(rows) and 1 <= column <= len(rows[row - 1])):
        cure = f"Give a row from 1 to {len(rows)} and a column from 1 to {len(rows[0])}."
        raise RuleError(f"{where} off the board. {cure}", key=name)
    if rows[row - 1][column - 1] == WALL:
        cure = "Give another cell, as row,column counted from 1."
        raise RuleError(f"{where} on a wall. {cure}", row=row, key=name)


def with_ends(
    rows: Sequence[str], start: Cell, door: Cell
) -> tuple[tuple[str, ...], tuple[Cell, Cell] | None]:
    """The `rows` and the `ends` of a maze on this ground, which has no marks of its own."""
    marked = list(rows)
    for symbol, place in (START, start), (DOOR, door):
        check_end(rows, symbol, place)
    for symbol, (row, column) in (START, start), (DOOR, door):
        if (text := marked[row - 1])[column - 1] != OPEN:
            return tuple(rows), (start, door)
        marked[row - 1] = text[: column - 1] + symbol + text[column:]
    return tuple(marked), None
