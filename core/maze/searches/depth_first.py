"""Depth-first search finds any walk at all."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search import Pseudocode, Search


def depth_first(maze: Maze) -> Search:
    """Find some walk, seldom the shortest, by going on for as long as there is a new cell."""
    walk = [maze.start]
    visited = {maze.start}
    yield Step.ENTER, maze.start, 0
    if maze.start == maze.door:
        yield Step.FOUND, maze.door, 0
        return (yield from maze.solved_by(walk, optimal=False))
    while walk:
        cell = _unvisited_neighbour(maze, walk[-1], visited)
        if cell is None:
            dead_end = walk.pop()
            yield Step.RETREAT, dead_end, len(walk)
        elif cell == maze.door:
            yield Step.FOUND, cell, len(walk)
            return (yield from maze.solved_by([*walk, cell], optimal=False))
        else:
            yield Step.ENTER, cell, len(walk)
            visited.add(cell)
            walk.append(cell)
    return WALLED_OFF


def _unvisited_neighbour(maze: Maze, cell: int, visited: set[int]) -> int | None:
    for neighbour, _cost in maze.moves(cell):
        if neighbour not in visited:
            return neighbour
    return None


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell as visited", Step.ENTER),
    "  for each unvisited neighbour:",
    ("    if it is the goal, D: done", Step.FOUND),
    "    visit(it)",
    ("  backtrack", Step.RETREAT),
)
