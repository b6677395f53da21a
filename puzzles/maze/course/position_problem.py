"""The `problem` that a user's heuristic is given on a maze. This runs in their process."""

from collections.abc import Callable

from core.board import Cell
from core.maze.rules import Maze
from puzzles.usercode.shapes.problem import CourseProblem
from puzzles.usercode.world import State, World


class PositionProblem(CourseProblem):
    """This adds what heuristics read from Berkeley's `PositionSearchProblem`."""

    def __init__(self, world: World, maze: Maze, place_of: Callable[[State], Cell]) -> None:
        super().__init__(world)
        self._maze = maze
        self._place_of = place_of
        self.heuristic_info = self.heuristicInfo
        self.diagonal = maze.diagonal

    def cost_fn(self, state: State) -> int:
        """Return the cost of entering a cell by a straight move, without any toll."""
        cell = self._maze.cell_at(self._place_of(state))
        return self._maze.terrain.costs[cell]

    costFn = cost_fn  # noqa: N815
