"""The `problem` that a user's heuristic is given on a maze. This runs in their process."""

from collections.abc import Callable
from functools import cached_property

from core.board import Cell
from core.maze.rules import Maze
from puzzles.usercode.shapes.problem import CourseProblem
from puzzles.usercode.world import State, World


class Walls(list[list[bool]]):
    """This is Berkeley's grid, read as `walls[x][y]`. As there, walls surround the maze."""

    def __init__(self, maze: Maze) -> None:
        self.width = maze.width + 2
        self.height = maze.height + 2
        rows_upwards = range(maze.height + 1, -1, -1)
        for column in range(self.width):
            self.append([_is_wall(maze, (row, column)) for row in rows_upwards])

    def as_list(self, key: bool = True) -> list[State]:
        """Return the positions of the walls, or with `key=False` those of the open cells."""
        positions = ((x, y) for x in range(self.width) for y in range(self.height))
        return [(x, y) for x, y in positions if self[x][y] == key]

    asList = as_list  # noqa: N815


def _is_wall(maze: Maze, place: Cell) -> bool:
    return not (maze.holds(place) and maze.floor[maze.cell_at(place)])


class PositionProblem(CourseProblem):
    """This adds what heuristics read from Berkeley's `PositionSearchProblem`."""

    def __init__(self, world: World, maze: Maze, place_of: Callable[[State], Cell]) -> None:
        super().__init__(world)
        self._maze = maze
        self._place_of = place_of
        self.heuristic_info = self.heuristicInfo
        self.diagonal = maze.diagonal

    @cached_property
    def walls(self) -> Walls:
        return Walls(self._maze)

    def cost_fn(self, state: State) -> int:
        """Return the cost of entering a cell by a straight move, without any toll."""
        cell = self._maze.cell_at(self._place_of(state))
        return self._maze.terrain.costs[cell]

    costFn = cost_fn  # noqa: N815
