"""Breadth-first search expands cells in the order in which it reached them."""

from collections import deque

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.parents import NO_CELL, walk_to
from core.maze.searches.shortest import CELL_WORDS
from core.maze.steps import Step
from core.search import Search, SearchStep
from core.search.best_first import best_first_code


def breadth_first(maze: Maze) -> Search:
    """Find the walk of the fewest moves. It never looks at a cost, so its g counts moves."""
    frontier = deque([maze.start])
    distance = {maze.start: 0}
    parent = {maze.start: NO_CELL}
    node = 0  # Nodes leave the queue in the order in which they were numbered.
    yield SearchStep.OPEN, maze.start, 0, 0, 0
    while frontier:
        cell = frontier.popleft()
        g = distance[cell]
        yield SearchStep.EXPAND, node, cell, g
        node += 1
        if cell == maze.door:
            walk = yield from walk_to(cell, parent)
            yield Step.FOUND, cell, g
            return (yield from maze.solved_by(walk, optimal=maze.moves_cost_the_same))
        for neighbour, _cost in maze.moves(cell):
            if neighbour not in distance:
                distance[neighbour] = g + 1
                parent[neighbour] = cell
                frontier.append(neighbour)
                yield SearchStep.OPEN, neighbour, 0, g + 1, g + 1
            elif neighbour != parent[cell]:
                yield SearchStep.SEEN, neighbour, distance[neighbour]
    return WALLED_OFF


BFS_CODE = best_first_code(
    "oldest cell",
    words=CELL_WORDS._replace(expand="expand its", goal_test="if that is the goal, D: done"),
)
