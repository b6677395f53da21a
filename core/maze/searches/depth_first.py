"""Depth-first search finds any walk at all."""

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem, WalkProblem
from core.maze.steps import Step
from core.search import Pseudocode, Search
from core.search.problem import S


def depth_first(maze: Maze) -> Search:
    """Find some walk to the door."""
    return depth_first_walk(MazeProblem(maze))


def depth_first_walk(problem: WalkProblem[S]) -> Search:
    """Find some walk, seldom the shortest, by going on for as long as there is a new state."""
    cell_of = problem.cell_of
    walk = [problem.start]
    visited = {problem.start}
    yield Step.ENTER, cell_of(problem.start), 0
    while walk and not problem.is_goal(walk[-1]):
        state = _unvisited_successor(problem, walk[-1], visited)
        if state is None:
            dead_end = walk.pop()
            yield Step.RETREAT, cell_of(dead_end), len(walk)
            continue
        if not problem.is_goal(state):
            yield Step.ENTER, cell_of(state), len(walk)
        visited.add(state)
        walk.append(state)
    if not walk:
        return problem.no_solution(len(visited))
    yield Step.FOUND, cell_of(walk[-1]), len(walk) - 1
    return (yield from problem.maze.solved_by(map(cell_of, walk), optimal=False))


def _unvisited_successor(problem: WalkProblem[S], state: S, visited: set[S]) -> S | None:
    for _move, child, _cost in problem.successors(state):
        if child not in visited:
            return child
    return None


DFS_CODE = Pseudocode(
    "visit(cell):",
    ("  mark cell as visited", Step.ENTER),
    "  for each unvisited neighbour:",
    ("    if it is the goal, D: done", Step.FOUND),
    "    visit(it)",
    ("  backtrack", Step.RETREAT),
)
