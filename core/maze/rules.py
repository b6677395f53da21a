"""A maze asks for a walk from its start to its door, or to several doors, which are its goals.

A *place* is (row, column), as people see it. A *cell* is the number that searches use for it, as
`terrain` describes.
"""

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import compress, pairwise
from operator import sub
from typing import ClassVar, Final, Literal

from core.board import Cell, RuleError
from core.maze.ends import DOOR, START, check_doors, check_end, find_doors, find_start, with_ends
from core.maze.given_estimates import GivenEstimate, check_estimates
from core.maze.terrain import OPEN, WALL, Terrain, terrain_of
from core.maze.tolls import Toll, check_tolls, in_standard_order
from core.search import Solved, Work
from core.search.batches import BATCH, in_batches
from core.search.events import progress
from core.words import format_cell, join_words

__all__ = [
    "ALL",
    "ANY",
    "DOOR",
    "KING",
    "MAX_STEPS",
    "OPEN",
    "ROOT_TWO",
    "START",
    "WALL",
    "GivenEstimate",
    "Maze",
    "Toll",
    "UnstatedGoalsError",
    "with_ends",
]
"""These are the maze, and all that is needed to write one down."""

MAX_STEPS = 2**31 - 1  # Events carry 32-bit numbers.
ALL = "all"
ANY = "any"
KING: Final = "king"
ROOT_TWO = math.sqrt(2)


class UnstatedGoalsError(RuleError):
    """A maze has several doors, and does not say whether a walk must visit all of them."""


@dataclass(frozen=True)
class Maze:
    """A maze has rows of `S D X .` and of costs from 1 to 9.

    With `steps`, it asks for a walk of exactly so many moves. Without, it asks for the cheapest.
    """

    puzzle: ClassVar[str] = "maze"
    subject: ClassVar[str] = "cell"
    rows: tuple[str, ...]
    steps: int | None = None
    name: str = ""
    note: str = ""
    strategy: str = ""
    rival: str = ""
    diagonal: bool | Literal["king"] = False
    """A king's diagonal moves cost the same as straight ones, and may cut corners."""
    tolls: tuple[Toll, ...] = ()
    ends: tuple[Cell, ...] | None = None
    """These are the start, then each door, if the rows cannot mark them: on a digit or together."""
    goals: str = ""
    """With several doors, a walk must visit `all` of them, or `any` one. With one, this is ""."""
    estimates: tuple[GivenEstimate, ...] = ()
    heuristic: str = ""
    """This names the heuristic that searches use here, unless the user chooses another."""

    def __post_init__(self) -> None:
        if self.tolls != ():
            object.__setattr__(self, "tolls", in_standard_order(self.tolls))
        # Each of these refuses a faulty board as it is worked out.
        _ = self.terrain, self.start, self.door
        if self.goals or len(self.doors) > 1:
            self._settle_goals()
        if self.estimates:
            self._settle_estimates()
        if self.tolls:
            check_tolls(self.terrain, self.tolls)
        if self.steps is not None:
            self._check_steps(self.steps)

    def __getstate__(self) -> dict[str, object]:
        """Return only the fields, since another process works out its own tables."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def _settle_goals(self) -> None:
        """Refuse faulty goals, and put the rest in the form in which equal mazes compare equal."""
        if self.goals not in ("", ALL, ANY):
            raise RuleError(f"goals cannot be {self.goals!r}.", "Give all or any.", key="goals")
        count = len(self.doors)
        if count == 1:
            object.__setattr__(self, "goals", "")
            return
        first, second = map(self.place, self.doors[:2])
        among = "at" if count == 2 else "the first two at"
        doors = f"{count} doors, {among} {format_cell(first)} and {format_cell(second)}"
        if self.steps is not None:
            cause = f"steps cannot go with several goals, and the maze has {doors}."
            raise RuleError(cause, "Keep one door, or remove steps.", row=second[0], key="steps")
        if not self.goals:
            cure = "Give --goals all to visit every one, or --goals any for the nearest."
            raise UnstatedGoalsError(f"the maze has {doors}.", cure, row=second[0], key="door")
        if self.ends:
            object.__setattr__(self, "ends", (self.ends[0], *map(self.place, self.doors)))

    def _settle_estimates(self) -> None:
        """Refuse faulty estimates, and sort the rest, so that equal mazes compare equal."""
        if self.goals == ALL:
            cause = "estimates cannot go with goals: all, where h depends on the goals left."
            raise RuleError(cause, "Remove one or the other.", key="estimates")
        estimates = sorted(GivenEstimate(*estimate) for estimate in self.estimates)
        object.__setattr__(self, "estimates", tuple(estimates))
        check_estimates(self.terrain, estimates)

    def _check_steps(self, steps: int) -> None:
        if not 0 <= steps <= MAX_STEPS:
            cure = f"Give one from 0 to {MAX_STEPS:,}."
            raise RuleError(f"{steps} is not a step count.", cure, key="steps")
        if self.has_costs or self.estimates:
            features = {
                "costs": self.terrain.has_digits,
                "diagonal moves": bool(self.diagonal),
                "tolls": bool(self.tolls),
                "estimates": bool(self.estimates),
            }
            used = join_words(name for name, is_used in features.items() if is_used)
            cause = f"steps asks for an exact number of moves, and cannot go with {used}."
            raise RuleError(cause, "Remove one or the other.", key="steps")
        if self.start == self.door:
            cause = "with steps, the start and the door must differ."
            raise RuleError(cause, "Move one.", key="door")

    @cached_property
    def terrain(self) -> Terrain:
        unmarked = [row.replace(START, OPEN).replace(DOOR, OPEN) for row in self.rows]
        return terrain_of(tuple(unmarked))

    @cached_property
    def start(self) -> int:
        if not self.ends:
            return self.cell_at(find_start(self.rows))
        check_end(self.terrain.rows, START, self.ends[0])
        return self.cell_at(self.ends[0])

    @cached_property
    def door(self) -> int:
        """Return the door, or the first of several."""
        return self.doors[0]

    @cached_property
    def doors(self) -> tuple[int, ...]:
        """Return the cell of every goal, in reading order."""
        if not self.ends:
            return tuple(map(self.cell_at, find_doors(self.rows)))
        places = self.ends[1:]
        check_doors(self.terrain.rows, places)
        return tuple(sorted(map(self.cell_at, places)))

    @property
    def is_king(self) -> bool:
        return self.diagonal == KING

    @cached_property
    def estimate_of(self) -> dict[int, float]:
        """Return the board's own h, for each cell that has one."""
        return {self.cell_at(place): h for place, h in self.estimates}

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
        """Return what a move down adds to a cell."""
        return self.terrain.stride

    @cached_property
    def floor(self) -> bytes:
        """Return 1 for each cell that a walk may enter, and 0 for each wall."""
        return self.terrain.floor

    @cached_property
    def offsets(self) -> tuple[int, int, int, int]:
        """Return what a move right, down, left and up adds to a cell."""
        return 1, self.stride, -1, -self.stride

    @cached_property
    def toll_of(self) -> dict[tuple[int, int], int]:
        """Return each toll's cost, by the cell that a move leaves and the cell that it enters."""
        costs = {}
        for toll in self.tolls:
            first = self.cell_at(toll.first)
            second = self.cell_at(toll.second)
            costs[first, second] = costs[second, first] = toll.cost
        return costs

    @property
    def has_costs(self) -> bool:
        """Return whether the maze has more than straight moves that each cost 1."""
        return self.terrain.has_digits or bool(self.diagonal or self.tolls)

    @property
    def moves_cost_the_same(self) -> bool:
        has_longer_moves = self.diagonal and not self.is_king
        return len(self.terrain.prices) == 1 and not (has_longer_moves or self.tolls)

    def holds(self, place: Cell) -> bool:
        """Return whether a place is on the board."""
        return self.terrain.holds(place)

    def neighbours(self, cell: int) -> list[int]:
        """Return the open cells that are side by side with this one."""
        floor = self.floor
        return [cell + offset for offset in self.offsets if floor[cell + offset]]

    def moves(self, cell: int) -> list[tuple[int, float]]:
        """Return each cell that one move can reach, with what that move costs.

        A diagonal move costs √2 times as much, and needs both cells beside it to be open.
        Neither holds for a king.
        """
        costs = self.terrain.costs
        tolls = self.toll_of
        moves: list[tuple[int, float]] = [
            (neighbour, costs[neighbour] + tolls.get((cell, neighbour), 0))
            for neighbour in self.neighbours(cell)
        ]
        if self.diagonal:
            is_king = self.is_king
            right, down, left, up = self.offsets
            for side, next_side in (right, down), (down, left), (left, up), (up, right):
                neighbour = cell + side + next_side
                if is_king:
                    if costs[neighbour]:
                        moves.append((neighbour, costs[neighbour]))
                elif costs[cell + side] and costs[cell + next_side] and costs[neighbour]:
                    moves.append((neighbour, costs[neighbour] * ROOT_TWO))
        return moves

    def cost_of(self, walk: Sequence[int]) -> float:
        """Return what a walk costs, which is an `int` if no move costs √2 times over."""
        return _total_cost(*self._straight_and_diagonal_prices(walk))

    def _straight_and_diagonal_prices(self, walk: Sequence[int]) -> tuple[int, int]:
        """Return what a walk pays at face value, and what it pays √2 times over.

        The two are summed apart, as whole numbers, so that the order of the moves cannot matter.
        """
        if not self.has_costs:
            return len(walk) - 1, 0
        stride = self.stride
        # In a maze of one column, some of these four are also the offsets of straight moves.
        diagonal_offsets = {stride + 1, stride - 1, 1 - stride, -1 - stride} - set(self.offsets)
        entered = walk[1:]
        move_offsets = map(sub, entered, walk)
        is_diagonal = map(diagonal_offsets.__contains__, move_offsets)
        if self.terrain.has_digits:
            prices = bytes(map(self.terrain.costs.__getitem__, entered))
            total = sum(prices)
            diagonal = sum(compress(prices, is_diagonal))
        else:
            total = len(entered)
            diagonal = list(is_diagonal).count(True)
        if self.tolls:
            tolls = self.toll_of
            total += sum(tolls.get(move, 0) for move in pairwise(walk))
        if self.is_king:
            return total, 0
        return total - diagonal, diagonal

    def place(self, cell: int) -> Cell:
        return divmod(cell, self.stride)

    def cell_at(self, place: Cell) -> int:
        return place[0] * self.stride + place[1]

    def is_dark(self, cell: int) -> bool:
        """Return whether a cell is dark on a checkerboard whose first cell is dark."""
        return (cell // self.stride + cell % self.stride) % 2 == 0

    def manhattan(self, cell: int) -> int:
        """Return the moves from a cell to the door, were there no walls and no diagonals."""
        row, column = self.place(cell)
        door_row, door_column = self.place(self.door)
        return abs(row - door_row) + abs(column - door_column)

    def solved_by(self, walk: Iterable[int], *, optimal: bool = True) -> Work[Solved]:
        """Turn a walk into an outcome, with pauses, since it can have millions of cells."""
        stride = self.stride
        shared = self.terrain.coordinates
        cells = array("i")
        places: list[Cell] = []

        def add(batch: list[int]) -> None:
            cells.fromlist(batch)
            places.extend([(shared[cell // stride], shared[cell % stride]) for cell in batch])

        yield from in_batches(add, walk)
        straight = diagonal = 0
        for first in range(0, len(cells), BATCH):
            if first > 0:
                yield progress()
            stretch = cells[first : first + BATCH + 1]
            more_straight, more_diagonal = self._straight_and_diagonal_prices(stretch)
            straight += more_straight
            diagonal += more_diagonal
        return Solved(tuple(places), len(places) - 1, optimal, _total_cost(straight, diagonal))

    def decode(self, field: str, value: int) -> object:
        return self.place(value) if field in ("cell", "to") else value


def _total_cost(straight: int, diagonal: int) -> float:
    if diagonal == 0:
        return straight
    return straight + diagonal * ROOT_TWO
