"""Mazes for checking a user's search.

None has diagonal moves, since code for a course may rightly count on its four actions.
"""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple, Self

from core.board import Cell
from core.maze.rules import OPEN, WALL, Maze, Toll, with_ends
from core.words import format_cell
from puzzles.maze.course.world import MazeWorld
from puzzles.usercode.search.boards import SearchBoards, Slip

LONGEST_SIDE = 7


def _maze(rows: str, *tolls: Toll) -> Maze:
    return Maze(tuple(rows.split()), tolls=tolls)


class Plan(NamedTuple):
    """A maze with its ends held apart from its ground, so that either can be changed."""

    ground: tuple[str, ...]
    start: Cell
    door: Cell
    tolls: tuple[Toll, ...]

    @classmethod
    def of(cls, maze: Maze) -> Self:
        return cls(maze.terrain.rows, maze.place(maze.start), maze.place(maze.door), maze.tolls)

    def maze(self) -> Maze:
        rows, ends = with_ends(self.ground, self.start, self.door)
        tolls = tuple(toll for toll in self.tolls if WALL not in map(self.symbol, toll[:2]))
        return Maze(rows, tolls=tolls, ends=ends)

    def symbol(self, cell: Cell) -> str:
        return self.ground[cell[0] - 1][cell[1] - 1]

    def is_valid(self) -> bool:
        return self.start != self.door and WALL not in map(self.symbol, (self.start, self.door))

    def painted(self, cell: Cell, symbol: str) -> Self:
        rows, (row, column) = list(self.ground), cell
        rows[row - 1] = rows[row - 1][: column - 1] + symbol + rows[row - 1][column:]
        return self._replace(ground=tuple(rows))

    def transposed(self) -> "Plan":
        ground = tuple(map("".join, zip(*self.ground, strict=True)))
        tolls = tuple(Toll(one[::-1], other[::-1], cost) for one, other, cost in self.tolls)
        return Plan(ground, self.start[::-1], self.door[::-1], tolls)

    def without_row(self, row: int) -> "Plan":
        """An end in that row moves to a row beside it."""

        def moved(cell: Cell) -> Cell:
            return min(cell[0] - (cell[0] > row), len(self.ground) - 1), cell[1]

        kept = (toll for toll in self.tolls if row not in (toll.one[0], toll.other[0]))
        tolls = tuple(Toll(moved(one), moved(other), cost) for one, other, cost in kept)
        ground = self.ground[: row - 1] + self.ground[row:]
        return Plan(ground, moved(self.start), moved(self.door), tolls)

    def shorter(self) -> Iterator["Plan"]:
        if len(self.ground) > 1:
            yield from map(self.without_row, range(1, len(self.ground) + 1))

    def simpler(self) -> Iterator["Plan"]:
        yield from self.shorter()
        yield from (plan.transposed() for plan in self.transposed().shorter())
        cells = _cells(len(self.ground), len(self.ground[0]))
        digits = [cell for cell in cells if self.symbol(cell).isdigit()]
        others = [(toll, tuple(t for t in self.tolls if t != toll)) for toll in self.tolls]
        yield from (self._replace(tolls=rest) for _, rest in others)
        yield from (self.painted(cell, OPEN) for cell in digits)
        yield from (self.painted(cell, WALL) for cell in cells if self.symbol(cell) != WALL)
        for cell in digits:
            yield from (self.painted(cell, str(n)) for n in range(2, int(self.symbol(cell))))
        for toll, rest in others:
            for cost in range(1, toll.cost):
                yield self._replace(tolls=(*rest, toll._replace(cost=cost)))


def _cells(height: int, width: int) -> list[Cell]:
    return list(product(range(1, height + 1), range(1, width + 1)))


class SearchMazes(SearchBoards[Maze]):
    world = MazeWorld

    def __init__(self) -> None:
        self.probes = {
            Slip.IGNORES_COSTS: _maze("S9D ..."),
            Slip.WRONG_G: _maze("S2D ..."),
            Slip.MARKS_ON_PUSH: _maze("S.D ..X", Toll((1, 1), (1, 2), 8)),
            Slip.TESTS_GOAL_EARLY: _maze("SD ..", Toll((1, 1), (1, 2), 8)),
        }
        self.corners = [
            *map(_maze, ("SD", "D S", "S.D", "S. XD", ".S.D", "S.. ... D..", "D.S ... ...")),
            *map(_maze, ("S9 .D", "S. 9D")),
            *self.probes.values(),
            *map(_maze, ("SXD", "S.XD", "S.X ..X XXD")),
            _maze("S..... ...... ...... ...... ...... .....D"),
        ]
        self.arrived = Maze(("..",), ends=((1, 1), (1, 1)))

    def make(self, random: Random, growth: float) -> Maze:
        longest = round(3 + growth * (LONGEST_SIDE - 3))
        height, width = random.randint(2, longest), random.randint(2, longest)
        cells = _cells(height, width)
        start, door = random.sample(cells, 2)
        walls, digits = random.choice((0, 0.1, 0.2, 0.3)), random.choice((0, 0, 0.3, 0.7))
        # With costs on cells alone, the first way found into a cell is always its cheapest.
        # Only tolls tell a search that can change its mind from one that cannot.
        gates, dearest = random.choice((0, 0.3, 0.5, 0.8)), random.choice((2, 3, 5, 9))

        def symbol(cell: Cell) -> str:
            if cell in (start, door):
                return OPEN
            if random.random() < walls:
                return WALL
            return str(random.randint(2, dearest)) if random.random() < digits else OPEN

        text = "".join(map(symbol, cells))
        ground = tuple(text[at : at + width] for at in range(0, len(text), width))
        tolls = tuple(
            Toll((row, column), near, random.randint(1, dearest))
            for row, column in (cells if gates else ())
            for near in ((row + 1, column), (row, column + 1))
            if near[0] <= height and near[1] <= width and random.random() < gates
        )
        return Plan(ground, start, door, tolls).maze()

    def simpler(self, board: Maze) -> Iterator[Maze]:
        return (plan.maze() for plan in Plan.of(board).simpler() if plan.is_valid())

    def costs_of(self, board: Maze) -> str:
        digits = ["A digit is the cost of entering its cell."] if board.terrain.has_digits else []
        tolls = [
            f"Moving between {format_cell(one)} and {format_cell(other)} costs {cost} more."
            for one, other, cost in board.tolls
        ]
        return " ".join(digits + tolls)
