"""IDA* on a maze first checks that the door can be reached at all."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.problem import MazeProblem
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Pseudocode, Search, Work
from core.search.distances import flood_fill
from core.search.events import progress
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.problem import Heuristic


def checked_ida_star(problem: MazeProblem, heuristic: Heuristic[int]) -> Search:
    """Check first that D can be reached. IDA* would find that out only after every bound."""
    has_a_way = yield from _can_reach_door(problem.maze)
    if not has_a_way:
        yield Step.NO_WAY, problem.maze.door, 0
        return WALLED_OFF
    return (yield from ida_star(problem, heuristic))


def _can_reach_door(maze: Maze) -> Work[bool]:
    """Flood the maze with straight moves. A diagonal cuts no corner, so it reaches no more."""
    flood = flood_fill(maze.start, maze.floor, maze.offsets)
    for visited, (cell, _distance) in enumerate(flood, 1):
        if cell == maze.door:
            return True
        if visited % CELLS_PER_EVENT == 0:
            yield progress()
    return False


IDASTAR_CODE = Pseudocode(("stop if walls cut D off", Step.NO_WAY)) + ida_star_code(Step.FOUND)
