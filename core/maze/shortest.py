"""Searches for a maze with no step count."""

from collections.abc import Callable

from core.events import Pseudocode
from core.frontier import BucketQueue, priority
from core.maze.distance import WALLED_OFF
from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import Search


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


def best_first(maze: Maze, estimate: Callable[[int], int]) -> Search:
    """Find a shortest walk by expanding cells in order of f = steps so far + `estimate`."""
    parents, cost = {maze.start: maze.start}, {maze.start: 0}
    frontier: BucketQueue[tuple[int, int, int]] = BucketQueue()
    frontier.push(priority((1, 1), 0, estimate(maze.start)), (0, maze.start, 0))
    opened = 1
    yield Step.OPEN, maze.start, estimate(maze.start)
    while frontier:
        node, cell, g = frontier.pop()
        if g > cost[cell]:
            yield Step.STALE, node, cell
            continue
        yield Step.EXPAND, node, cell
        if cell == maze.door:
            yield Step.FOUND, cell, g
            return maze.solved_by(_walk_to(cell, parents))
        for near in maze.neighbours(cell):
            if near not in cost or g + 1 < cost[near]:
                parents[near], cost[near], h = cell, g + 1, estimate(near)
                frontier.push(priority((1, 1), g + 1, h), (opened, near, g + 1))
                opened += 1
                yield Step.OPEN, near, h
            elif near != parents[cell]:
                yield Step.SEEN, near, 0
    return WALLED_OFF


def breadth_first(maze: Maze) -> Search:
    return best_first(maze, lambda _cell: 0)


def a_star(maze: Maze) -> Search:
    """The Manhattan distance never overestimates, as a step changes one coordinate by one."""
    return best_first(maze, maze.manhattan)


def _walk_to(cell: int, parents: dict[int, int]) -> list[int]:
    walk = [cell]
    while parents[walk[-1]] != walk[-1]:
        walk.append(parents[walk[-1]])
    return walk[::-1]


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell for good", Step.ENTER),
    "  for each unmarked neighbour:",
    ("    if it is the door: done", Step.FOUND),
    "    visit(it)",
    ("  go back", Step.RETREAT),
)
BFS_CODE = Pseudocode(
    "while the queue has cells:",
    ("  take the oldest", Step.EXPAND),
    ("  if it is the door: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip if reached before", Step.SEEN),
    ("    queue it", Step.OPEN),
)
ASTAR_CODE = Pseudocode(
    "while the queue has cells:",
    ("  take the lowest f = g + h", Step.EXPAND),
    ("  drop it if since bettered", Step.STALE),
    ("  if it is the door: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip if reached as soon", Step.SEEN),
    ("    queue it, h = Manhattan", Step.OPEN),
)
