"""Depth-first search of a maze with no step count."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search.outcomes import Search
from core.search.strategy import Pseudocode


def depth_first(maze: Maze) -> Search:
    """Find some walk, seldom the shortest, by going on for as long as there is a new cell."""
    reached, trail = {maze.start}, [maze.start]
    yield Step.ENTER, maze.start, 0
    while trail:
        cell = next((near for near in maze.neighbours(trail[-1]) if near not in reached), None)
        if cell is None:
            yield Step.RETREAT, trail.pop(), len(trail)
        elif cell == maze.door:
            yield Step.FOUND, cell, len(trail)
            return maze.solved_by([*trail, cell], optimal=False)
        else:
            yield Step.ENTER, cell, len(trail)
            reached.add(cell)
            trail.append(cell)
    return WALLED_OFF


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell for good", Step.ENTER),
    "  for each unmarked neighbour:",
    ("    if it is the door: done", Step.FOUND),
    "    visit(it)",
    ("  go back", Step.RETREAT),
)
