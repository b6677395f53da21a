"""A maze with no step count: the textbook searches for the shortest walk, or for any walk."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search import Event, Impossible, Pseudocode, Search, Solved, Work, best_first
from core.search.events import SearchStep
from core.search.problem import Problem
from core.search.task import drain


class MazeProblem(Problem[int]):
    """A state is a cell, and a move is numbered after the cell that it enters."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.start = maze, maze.start

    def is_goal(self, state: int) -> bool:
        return state == self.maze.door

    def successors(self, state: int, parent: int | None = None) -> list[tuple[int, int, float]]:
        return [(near, near, cost) for near, cost in self.maze.moves(state) if near != parent]

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return drain(self.spell_out(moves, optimal))

    def spell_out(self, moves: list[int], optimal: bool) -> Work[Solved]:
        return (yield from self.maze.solved_by([self.start, *moves], optimal=optimal))

    def subject(self, state: int, move: int) -> int:
        return state

    def goal_event(self, solved: Solved) -> Event:
        return Step.FOUND, self.maze.door, solved.length

    def no_solution(self, states: int) -> Impossible:
        return WALLED_OFF


def breadth_first(maze: Maze) -> Search:
    return best_first.breadth_first(MazeProblem(maze))


def a_star(maze: Maze) -> Search:
    """The Manhattan distance never overestimates, as a move changes one coordinate by one."""
    return best_first.a_star(MazeProblem(maze), maze.manhattan)


BFS_CODE = Pseudocode(
    "while the frontier is not empty:",
    ("  expand its oldest cell", SearchStep.EXPAND),
    ("  if that is the goal, D: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip it if already reached", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)
ASTAR_CODE = Pseudocode(
    "h = the Manhattan distance to D",
    "while the frontier is not empty:",
    ("  expand the lowest f = g + h", SearchStep.EXPAND),
    ("  skip it if a lower g is known", SearchStep.STALE),
    ("  if it is the goal, D: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip it if reached as cheaply", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)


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
