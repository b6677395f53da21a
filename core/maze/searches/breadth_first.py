"""Breadth-first search expands cells in the order in which it reached them."""

from collections import deque

from core.maze.rules import Maze
from core.maze.searches.parents import walk_to
from core.maze.searches.problem import MazeProblem, WalkProblem
from core.maze.searches.shortest import CELL_WORDS
from core.maze.steps import Step
from core.search import Search, SearchStep
from core.search.best_first import best_first_code
from core.search.problem import S


def breadth_first(maze: Maze) -> Search:
    """Find the walk of the fewest moves to the door."""
    return breadth_first_walk(MazeProblem(maze))


def breadth_first_walk(problem: WalkProblem[S]) -> Search:
    """Find the walk of the fewest moves. It never looks at a cost, so its g counts moves."""
    maze = problem.maze
    frontier = deque([problem.start])
    distance = {problem.start: 0}
    parent: dict[S, S | None] = {problem.start: None}
    node = 0  # Nodes leave the queue in the order in which they were numbered.
    yield SearchStep.OPEN, maze.start, 0, 0, 0
    while frontier:
        state = frontier.popleft()
        g = distance[state]
        yield SearchStep.EXPAND, node, problem.cell_of(state), g
        node += 1
        if problem.is_goal(state):
            walk = map(problem.cell_of, (yield from walk_to(state, parent)))
            yield Step.FOUND, problem.cell_of(state), g
            return (yield from maze.solved_by(walk, optimal=maze.moves_cost_the_same))
        for cell, child, _cost in problem.successors(state, parent[state]):
            if child in distance:
                yield SearchStep.SEEN, cell, distance[child]
            else:
                distance[child] = g + 1
                parent[child] = state
                frontier.append(child)
                yield SearchStep.OPEN, cell, 0, g + 1, g + 1
    return problem.no_solution(len(distance))


BFS_CODE = best_first_code(
    "oldest cell",
    words=CELL_WORDS._replace(expand="expand its", goal_test="if that is the goal, D: done"),
)
