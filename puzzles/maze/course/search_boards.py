"""Mazes for checking a user's search.

They keep within the search's contract. So a course's code, which may rightly count on its four
actions, gets none with diagonal moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from random import Random
from typing import Self

from core.board import Cell
from core.maze.rules import OPEN, WALL, Maze, Toll, with_ends
from core.words import format_cell
from puzzles.maze.course.world import MazeWorld
from puzzles.shared.grid import (
    EditableGrid,
    cell_without_rows,
    cells_of,
    plain_rows,
    rows_of,
    split_into_rows,
    transposed_cell,
)
from puzzles.usercode.boards import SearchBoards, Slip
from puzzles.usercode.contract import Contract

FIRST_LONGEST_SIDE = 3
LONGEST_SIDE = 7
_SQUARES_FROM_CORNER_TO_CORNER = "S. .D", "SX .D", "S. XD", "S9 .D", "S.. XX. ..D", "SX XD"
_TRAPS_FOR_OVERESTIMATES = (
    "S..... ....X. .XXX.. .X...X ...... ...X.D",
    "S...X. ...... ...X.. ...X.. ..XX.. X....D",
)
"""On these, heading for the goal leads to a longer path: with four moves, and with a king's.

Without tolls, few random boards are like that.
"""


@dataclass(frozen=True)
class _Ground(EditableGrid):
    """A maze's walls and costs are the grid. Its ends and its tolls move with their cells."""

    start: Cell
    door: Cell
    tolls: tuple[Toll, ...]

    @classmethod
    def of(cls, maze: Maze) -> Self:
        rows = rows_of(maze.terrain.rows)
        return cls(rows, maze.place(maze.start), maze.place(maze.door), maze.tolls)

    def is_valid(self) -> bool:
        return self.start != self.door and not self._has_wall(self.start, self.door)

    def maze(self, contract: Contract) -> Maze:
        """Return the maze, without any toll that is beside a wall."""
        rows, ends = with_ends(self.row_texts(), self.start, self.door)
        tolls = [toll for toll in self.tolls if not self._has_wall(toll.first, toll.second)]
        return Maze(rows, diagonal=contract.diagonal, tolls=tuple(tolls), ends=ends)

    def _has_wall(self, first: Cell, second: Cell) -> bool:
        return self.at(first) == WALL or self.at(second) == WALL

    def transposed(self) -> Self:
        tolls = [
            Toll(transposed_cell(first), transposed_cell(second), cost)
            for first, second, cost in self.tolls
        ]
        start = transposed_cell(self.start)
        door = transposed_cell(self.door)
        return replace(super().transposed(), start=start, door=door, tolls=tuple(tolls))

    def without_rows(self, dropped: range) -> Self:
        """Return a copy without these rows and their tolls. An end there moves to the next row."""
        smaller = super().without_rows(dropped)

        def moved(cell: Cell) -> Cell:
            row, column = cell
            if row in dropped:
                return min(dropped.start, smaller.height), column
            return cell_without_rows(cell, dropped)

        tolls = [
            Toll(moved(first), moved(second), cost)
            for first, second, cost in self.tolls
            if first[0] not in dropped and second[0] not in dropped
        ]
        return replace(smaller, start=moved(self.start), door=moved(self.door), tolls=tuple(tolls))


def _smaller(ground: _Ground) -> Iterator[_Ground]:
    """Yield the ground without each row in turn, and then without each column."""
    if ground.height > 1:
        for row in range(1, ground.height + 1):
            yield ground.without_rows(range(row, row + 1))
    if ground.width > 1:
        for column in range(1, ground.width + 1):
            yield ground.without_columns(range(column, column + 1))


def _smaller_squares(ground: _Ground) -> Iterator[_Ground]:
    """Yield a square ground without each pair of a row and a column."""
    if ground.height > 1:
        for row, column in ground.cells():
            yield ground.without_rows(range(row, row + 1)).without_columns(
                range(column, column + 1)
            )


def _plainer(ground: _Ground) -> Iterator[_Ground]:
    """Yield the ground with one toll, cost or open cell fewer, and then with one cost lowered."""
    costly_cells = [cell for cell in ground.cells() if ground.at(cell).isdigit()]
    for toll in ground.tolls:
        yield replace(ground, tolls=_tolls_but(ground, toll))
    for cell in costly_cells:
        yield ground.put([cell], OPEN)
    for cell in ground.cells():
        if ground.at(cell) != WALL:
            yield ground.put([cell], WALL)
    for cell in costly_cells:
        for cost in range(2, int(ground.at(cell))):
            yield ground.put([cell], str(cost))
    for toll in ground.tolls:
        for cost in range(1, toll.cost):
            yield replace(ground, tolls=(*_tolls_but(ground, toll), toll._replace(cost=cost)))


def _tolls_but(ground: _Ground, unwanted: Toll) -> tuple[Toll, ...]:
    return tuple(toll for toll in ground.tolls if toll != unwanted)


def _random_ground(random: Random, size: Cell, contract: Contract) -> _Ground:
    cells = cells_of(size)
    start, door = random.sample(cells, 2)
    if contract.is_corner_to_corner:
        start, door = cells[0], cells[-1]
    wall_share = random.choice((0, 0.1, 0.2, 0.3)) if contract.has_walls else 0
    cost_share = random.choice((0, 0, 0.3, 0.7)) if contract.has_costs else 0
    # With costs on cells alone, the first way found into a cell is always its cheapest.
    # Only tolls tell a search that can change its mind from one that cannot.
    toll_share = random.choice((0, 0.3, 0.5, 0.8)) if contract.has_tolls else 0
    highest_cost = random.choice((2, 3, 5, 9))

    def random_symbol(cell: Cell) -> str:
        if cell in (start, door):
            return OPEN
        if random.random() < wall_share:
            return WALL
        if random.random() < cost_share:
            return str(random.randint(2, highest_cost))
        return OPEN

    rows = split_into_rows([random_symbol(cell) for cell in cells], width=size[1])
    tolls = []
    if toll_share:
        for first, second in _neighbouring_pairs(size):
            if random.random() < toll_share:
                tolls.append(Toll(first, second, random.randint(1, highest_cost)))
    return _Ground(rows, start, door, tuple(tolls))


def _neighbouring_pairs(size: Cell) -> Iterator[tuple[Cell, Cell]]:
    height, width = size
    for row, column in cells_of(size):
        if row < height:
            yield (row, column), (row + 1, column)
        if column < width:
            yield (row, column), (row, column + 1)


def _open_square(side: int, start: Cell, door: Cell) -> _Ground:
    return _Ground(plain_rows((side, side), OPEN), start, door, ())


def _maze(rows: str, *tolls: Toll) -> Maze:
    """Return a maze whose rows are given with spaces between them."""
    return Maze(tuple(rows.split()), tolls=tolls)


class SearchMazes(SearchBoards[Maze]):
    """This supplies a few mazes that are made by hand, and any number of random ones."""

    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self._longest_side = min(LONGEST_SIDE, contract.longest_side or LONGEST_SIDE)
        probes = {
            Slip.IGNORES_COSTS: _maze("S9D ..."),
            Slip.WRONG_G: _maze("S2D ..."),
            Slip.MARKS_ON_PUSH: _maze("S.D ..X", Toll((1, 1), (1, 2), 8)),
            Slip.TESTS_GOAL_EARLY: _maze("SD ..", Toll((1, 1), (1, 2), 8)),
        }
        self.probes = {
            slip: suited for slip, probe in probes.items() for suited in self._suited([probe])
        }
        plain = "SD", "D S", "S.D", "S. XD", ".S.D", "S.. ... D..", "D.S ... ..."
        with_a_cost = "S9 .D", "S. 9D"
        impossible = "SXD", "S.XD", "S.X ..X XXD"
        edge_cases = [
            *map(_maze, plain),
            *map(_maze, with_a_cost),
            *probes.values(),
            *map(_maze, impossible),
            _maze("S..... ...... ...... ...... ...... .....D"),
        ]
        if contract.is_square or contract.is_corner_to_corner:
            edge_cases[:0] = map(_maze, _SQUARES_FROM_CORNER_TO_CORNER)
        if not contract.has_tolls:
            edge_cases += map(_maze, _TRAPS_FOR_OVERESTIMATES)
        self.edge_cases = self._suited(edge_cases)
        arrived = [Maze((row,), ends=((1, 1), (1, 1))) for row in ("..", ".")]
        self.arrived = next(iter(self._suited(arrived)), None)
        side = self._longest_side
        self.open_board = _open_square(side, (1, 1), (side, side)).maze(contract)
        self.crossroads = self._crossroads()

    def _suited(self, mazes: Iterable[Maze]) -> list[Maze]:
        """Return those of these mazes that are within the contract, with its moves."""
        return [
            replace(maze, diagonal=self._contract.diagonal) for maze in filter(self._fits, mazes)
        ]

    def _fits(self, maze: Maze) -> bool:
        grid = MazeWorld(maze).grid
        assert grid
        return self._contract.why_unfit(grid) is None

    def _crossroads(self) -> list[Maze]:
        """Return the boards that tell algorithms apart, or none if they would not be fair."""
        ends = [((5, 5), door) for door in ((1, 5), (5, 1), (8, 6), (4, 8))]
        squares = [_open_square(10, start, door).maze(self._contract) for start, door in ends]
        has_longer_moves = self._contract.diagonal is True
        if has_longer_moves or not all(map(self._fits, squares)):
            return []
        return self._suited([_maze("....S..D"), *squares])

    def make(self, random: Random, growth: float) -> Maze:
        longest = round(FIRST_LONGEST_SIDE + growth * (LONGEST_SIDE - FIRST_LONGEST_SIDE))
        longest = min(longest, self._longest_side)
        height = random.randint(2, longest)
        width = height if self._contract.is_square else random.randint(2, longest)
        return _random_ground(random, (height, width), self._contract).maze(self._contract)

    def simpler(self, board: Maze) -> Iterator[Maze]:
        ground = _Ground.of(board)
        smaller = _smaller_squares if self._contract.is_square else _smaller
        candidates = filter(_Ground.is_valid, chain(smaller(ground), _plainer(ground)))
        return filter(self._fits, (candidate.maze(self._contract) for candidate in candidates))

    def costs_of(self, board: Maze) -> str:
        sentences = []
        if board.terrain.has_digits:
            sentences.append("A digit is the cost of entering its cell.")
        for first, second, cost in board.tolls:
            cells = f"{format_cell(first)} and {format_cell(second)}"
            sentences.append(f"Moving between {cells} costs {cost} more.")
        return " ".join(sentences)
