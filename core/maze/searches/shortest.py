"""The shortest walk, as a problem for the textbook searches."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.steps import Step
from core.search import best_first
from core.search.events import Event
from core.search.outcomes import Impossible, Search, Solved
from core.search.problem import Problem


class MazeProblem(Problem[int]):
    """A state is a cell, and a move goes by the cell that it enters."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.start = maze, maze.start

    def is_goal(self, state: int) -> bool:
        return state == self.maze.door

    def successors(self, state: int, parent: int | None = None) -> list[tuple[int, int, float]]:
        return [(near, near, 1) for near in self.maze.neighbours(state) if near != parent]

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return self.maze.solved_by([self.start, *moves], optimal=optimal)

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


BFS_CODE = best_first.best_first_code("oldest", goal=Step.FOUND)
ASTAR_CODE = best_first.best_first_code(
    "lowest f = g + h", "the Manhattan distance to D", reopens=True, goal=Step.FOUND
)
