"""From a grid and a header to a maze, and back."""

from core.maze.rules import Maze
from puzzles.options import Grid, Header, Option, size_option, titles_in, whole_number

STEPS = Option("steps", "the exact number of steps", type=whole_number, key="T")

SIZE = size_option("7x7")
STYLE = Option("style", "how the walls are laid", "scatter", ("scatter", "perfect", "braided"))
ANSWER = Option("answer", "whether it has a walk", "yes", ("yes", "no"))


def build_maze(rows: Grid, header: Header) -> Maze:
    return Maze(tuple(map("".join, rows)), STEPS.value_in(header), *titles_in(header))


def take_apart(maze: Maze) -> tuple[Grid, dict[str, str]]:
    return maze.rows, {"steps": "" if maze.steps is None else str(maze.steps)}
