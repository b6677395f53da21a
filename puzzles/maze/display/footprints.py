"""This keeps the marks that a search with no frontier leaves on a maze, and draws them."""

from array import array
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Self

from core.maze.rules import Maze
from puzzles.maze.display.scenes import LOOKS, squares_of, trail_through, visited
from puzzles.shared.display.scene import DOWN, LEFT, RIGHT, UP, Ink, Look, Looks, Role, Square
from puzzles.shared.display.trail import Trail

HOTTEST = 5
BITS_PER_HEAT = 3
"""A cell gains one level of heat for each eightfold rise in its visits."""
MOST_TRACED = 20_000
"""Up to this length, tracing a whole walk at once is far quicker than tracing it on demand."""


class Footprints:
    """Footprints hold a depth-first walk, the visits to each cell, and a walk being reshaped."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.walk = array("i")
        """The cells of the depth-first walk, from the start."""
        self.visits = array("i", [0]) * len(maze.floor)
        self.lines = bytearray(len(maze.floor))
        """The sides of each cell that are crossed by the walk that is being reshaped."""
        self.laid = 0
        """The number of moves in `lines`."""
        self._side_towards = {1: RIGHT, -1: LEFT, maze.stride: DOWN, -maze.stride: UP}

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.walk = copy(self.walk)
        twin.visits = copy(self.visits)
        twin.lines = copy(self.lines)
        return twin

    def lay(self, here: int, there: int) -> None:
        """Add a move to the walk that is being reshaped."""
        self._toggle(self.lines, here, there)
        self.laid += 1

    def lift(self, here: int, there: int) -> None:
        """Take a move out of the walk that is being reshaped."""
        self._toggle(self.lines, here, there)
        self.laid -= 1

    def _toggle(self, lines: bytearray, here: int, there: int) -> None:
        lines[here] ^= self._side_towards[there - here]
        lines[there] ^= self._side_towards[here - there]

    def clear_walks(self) -> None:
        """Forget both walks, but keep the visits."""
        del self.walk[:]
        self.lines = bytearray(len(self.lines))
        self.laid = 0

    def cells_walked(self, goal: int | None) -> Sequence[int]:
        """Return a copy of the depth-first walk, with the goal if the search has reached one."""
        cells = copy(self.walk)
        if cells and goal is not None and cells[-1] != goal:
            cells.append(goal)
        return cells

    def looks_on(self, ground: Looks, walk: Trail, ink: Ink) -> Looks:
        """Draw the visits and a walk on ground whose costs and tolls must stay in view."""
        visits = copy(self.visits)
        stride = self.maze.stride
        doors = set(self.maze.doors)

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            if visits[cell] or cell in doors:
                return visited(ground(row, column), walk.sides_at(row, column), ink)
            return ground(row, column)

        return base

    def heat_map(self, cells: Sequence[int], ink: Ink, *, shows_laid: bool) -> Looks:
        """Draw a plain maze with a walk on it, and each cell hotter for more visits."""
        lines = copy(self.lines) if shows_laid else bytearray(len(self.lines))
        is_traced = len(cells) <= MOST_TRACED
        if is_traced:
            for here, there in pairwise(cells):
                self._toggle(lines, here, there)
        walk = trail_through(self.maze, cells)
        visits = copy(self.visits)
        rows = self.maze.rows
        stride = self.maze.stride
        door = self.maze.door
        squares = squares_of(self.maze.steps)

        def base(row: int, column: int) -> Look:
            cell = row * stride + column
            symbol = rows[row - 1][column - 1]
            square = squares[(row + column) % 2]
            line = lines[cell]
            if not (line or visits[cell] or cell == door):
                return LOOKS[square][symbol]
            if not is_traced:
                line ^= walk.sides_at(row, column)
            return _walked(symbol, square, visits[cell].bit_length(), line, ink)

        return base


@lru_cache(maxsize=8192)
def _walked(symbol: str, square: Square, visit_bits: int, line: int, ink: Ink) -> Look:
    """Return the look of a cell whose number of visits has so many binary digits."""
    look = LOOKS[square][symbol]._replace(line=line, ink=ink)
    if look.role is not Role.FLOOR or visit_bits == 0:
        return look
    heat = min(HOTTEST, visit_bits // BITS_PER_HEAT + 1)
    return look._replace(role=Role.VISITED, tone=heat)
