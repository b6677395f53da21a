"""Depth-first search, for any walk at all."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search import Pseudocode, Search


def depth_first(maze: Maze) -> Search:
    """Find some walk, seldom the shortest, by going on for as long as there is a new cell."""
    reached, trail = {maze.start}, [maze.start]
    yield Step.ENTER, maze.start, 0
    if maze.start == maze.door:
        yield Step.FOUND, maze.door, 0
        return (yield from maze.solved_by(trail, optimal=False))
    while trail:
        cell = next((near for near, _ in maze.moves(trail[-1]) if near not in reached), None)
        if cell is None:
            yield Step.RETREAT, trail.pop(), len(trail)
        elif cell == maze.door:
            yield Step.FOUND, cell, len(trail)
            return (yield from maze.solved_by([*trail, cell], optimal=False))
        else:
            yield Step.ENTER, cell, len(trail)
            reached.add(cell)
            trail.append(cell)
    return WALLED_OFF


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell as visited", Step.ENTER),
    "  for each unvisited neighbour:",
    ("    if it is the goal, D: done", Step.FOUND),
    "    visit(it)",
    ("  backtrack", Step.RETREAT),
)
