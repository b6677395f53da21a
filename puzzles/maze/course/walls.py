"""The `problem.walls` that a user's code is given on a maze. This runs in their process."""

from core.board import Cell
from core.maze.rules import Maze
from puzzles.usercode.world import State


class Walls(list[list[bool]]):
    """This is Berkeley's grid, read as `walls[x][y]`. It has `margin` more walls on each side."""

    def __init__(self, maze: Maze, margin: int) -> None:
        columns = range(1 - margin, maze.width + margin + 1)
        rows_upwards = range(maze.height + margin, -margin, -1)
        self.width = len(columns)
        self.height = len(rows_upwards)
        for column in columns:
            self.append([_is_wall(maze, (row, column)) for row in rows_upwards])

    def as_list(self, key: bool = True) -> list[State]:
        """Return the positions of the walls, or with `key=False` those of the open cells."""
        positions = ((x, y) for x in range(self.width) for y in range(self.height))
        return [(x, y) for x, y in positions if self[x][y] == key]

    asList = as_list  # noqa: N815


def _is_wall(maze: Maze, place: Cell) -> bool:
    return not (maze.holds(place) and maze.floor[maze.cell_at(place)])
