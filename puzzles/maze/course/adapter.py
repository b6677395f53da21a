"""What a user's heuristic is given on a maze. This runs in their process."""

from functools import cached_property

from core.maze.rules import Maze
from puzzles.maze.course.world import MazeWorld
from puzzles.usercode.heuristic.worker import Adapter
from puzzles.usercode.problem import CourseProblem
from puzzles.usercode.world import State


class Walls(list[list[bool]]):
    """Berkeley's grid, read as `walls[x][y]`. As there, a ring of walls surrounds the maze."""

    def __init__(self, maze: Maze) -> None:
        self.width, self.height = maze.width + 2, maze.height + 2
        upwards = range(maze.height + 1, -1, -1)
        super().__init__(
            [not (maze.holds((row, x)) and maze.floor[maze.cell_at((row, x))]) for row in upwards]
            for x in range(self.width)
        )

    def as_list(self, key: bool = True) -> list[State]:
        cells = ((x, y) for x in range(self.width) for y in range(self.height))
        return [(x, y) for x, y in cells if self[x][y] == key]

    asList = as_list  # noqa: N815


class PositionProblem(CourseProblem):
    """Adds what heuristics read from Berkeley's `PositionSearchProblem`."""

    def __init__(self, world: MazeWorld) -> None:
        super().__init__(world)
        self._maze, self._place_of = world.board, world.place_of
        self.heuristic_info, self.diagonal = self.heuristicInfo, world.board.diagonal

    @cached_property
    def walls(self) -> Walls:
        return Walls(self._maze)

    def cost_fn(self, state: State) -> int:
        """The cost of entering a cell by a straight move, without any toll."""
        return self._maze.terrain.costs[self._maze.cell_at(self._place_of(state))]

    costFn = cost_fn  # noqa: N815


class MazeAdapter(Adapter):
    signature = "heuristic(state, problem)"

    def __init__(self, board: Maze) -> None:
        self._world = MazeWorld(board)
        self._problem = PositionProblem(self._world)

    def arguments(self, state: int) -> tuple[State, PositionProblem]:
        return self._world.state_at(state), self._problem
