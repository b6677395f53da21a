"""IDA* on a maze."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.problem import MazeProblem
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Pseudocode, Search, Work
from core.search.events import progress
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.problem import Heuristic


def checked_ida_star(problem: MazeProblem, heuristic: Heuristic[int]) -> Search:
    """IDA* needs a round for every value of f to learn that there is no way, so look first."""
    if not (yield from _has_a_way(problem.maze)):
        yield Step.NO_WAY, problem.maze.door, 0
        return WALLED_OFF
    return (yield from ida_star(problem, heuristic))


def _has_a_way(maze: Maze) -> Work[bool]:
    """A diagonal move needs the cells beside it, so straight moves reach all that it does."""
    reached, cells = {maze.start}, [maze.start]
    for done, cell in enumerate(cells, 1):
        if cell == maze.door:
            return True
        fresh = [near for near in maze.neighbours(cell) if near not in reached]
        reached.update(fresh)
        cells += fresh
        if done % CELLS_PER_EVENT == 0:
            yield progress()
    return False


IDASTAR_CODE = Pseudocode(("stop if walls cut D off", Step.NO_WAY)) + ida_star_code(Step.FOUND)
