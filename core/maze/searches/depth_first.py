"""Depth-first search for any walk to the door."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search import Pseudocode, Search


def depth_first(maze: Maze) -> Search:
    """Find some walk, seldom the shortest, by going on for as long as there is a new cell."""
    reached, trail = {maze.start}, [maze.start]
    yield Step.ENTER, maze.start, 0
    while trail and trail[-1] != maze.door:
        cell = next((near for near, _ in maze.moves(trail[-1]) if near not in reached), None)
        if cell is None:
            yield Step.RETREAT, trail.pop(), len(trail)
            continue
        if cell != maze.door:
            yield Step.ENTER, cell, len(trail)
        reached.add(cell)
        trail.append(cell)
    if not trail:
        return WALLED_OFF
    yield Step.FOUND, maze.door, len(trail) - 1
    return (yield from maze.solved_by(trail, optimal=False))


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell as visited", Step.ENTER),
    "  for each unvisited neighbour:",
    ("    if it is the goal, D: done", Step.FOUND),
    "    visit(it)",
    ("  backtrack", Step.RETREAT),
)
