"""Breadth-first search: first in, first out."""

from collections import deque

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.parents import NO_CELL, walk_to
from core.maze.steps import Step
from core.search import Pseudocode, Search, SearchStep


def breadth_first(maze: Maze) -> Search:
    """Find the walk of the fewest moves. It never looks at a cost, so its g counts moves."""
    frontier, node = deque([maze.start]), 0
    moves, parents = {maze.start: 0}, {maze.start: NO_CELL}
    yield SearchStep.OPEN, maze.start, 0, 0, 0
    while frontier:
        cell = frontier.popleft()
        yield SearchStep.EXPAND, node, cell, moves[cell]
        node += 1
        if cell == maze.door:
            walk = yield from walk_to(cell, parents)
            yield Step.FOUND, cell, moves[cell]
            return (yield from maze.solved_by(walk, optimal=maze.moves_cost_the_same))
        for near, _cost in maze.moves(cell):
            if near not in moves:
                moves[near], parents[near] = moves[cell] + 1, cell
                frontier.append(near)
                yield SearchStep.OPEN, near, 0, moves[near], moves[near]
            elif near != parents[cell]:
                yield SearchStep.SEEN, near, moves[near]
    return WALLED_OFF


BFS_CODE = Pseudocode(
    "while the frontier is not empty:",
    ("  expand its oldest cell", SearchStep.EXPAND),
    ("  if that is the goal, D: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip it if already reached", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)
