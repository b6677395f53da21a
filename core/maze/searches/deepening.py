"""Iterative deepening on a maze first checks that the door can be reached at all."""

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.problem import MazeProblem, WalkProblem
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Pseudocode, Search, Work
from core.search.best_first import proved_optimal
from core.search.distances import flood_fill
from core.search.events import progress
from core.search.iterative_deepening import (
    ida_star,
    ida_star_code,
    iterative_deepening,
    iterative_deepening_code,
)
from core.search.problem import Heuristic, S


def checked_ida_star(problem: MazeProblem, heuristic: Heuristic[int]) -> Search:
    """Run IDA*, if D can be reached."""
    return _if_door_in_reach(problem.maze, ida_star(problem, heuristic))


def checked_iddfs(maze: Maze) -> Search:
    """Run plain iterative deepening, if D can be reached."""
    return _if_door_in_reach(maze, iddfs(MazeProblem(maze)))


def iddfs(problem: WalkProblem[S]) -> Search:
    """Find the walk of the fewest moves, which is the cheapest if all moves cost the same."""
    search = iterative_deepening(problem)
    return proved_optimal(search) if problem.maze.moves_cost_the_same else search


def _if_door_in_reach(maze: Maze, search: Search) -> Search:
    """Check first that there is a way. The search would find that out only after every bound."""
    has_a_way = yield from _can_reach_door(maze)
    if not has_a_way:
        yield Step.NO_WAY, maze.door, 0
        return WALLED_OFF
    return (yield from search)


def _can_reach_door(maze: Maze) -> Work[bool]:
    """Flood the maze. Only a king's diagonals cut corners, so no others reach any more cells."""
    offsets = list(maze.offsets)
    if maze.is_king:
        offsets += [down + across for down in (maze.stride, -maze.stride) for across in (1, -1)]
    flood = flood_fill(maze.start, maze.floor, offsets)
    for visited, (cell, _distance) in enumerate(flood, 1):
        if cell == maze.door:
            return True
        if visited % CELLS_PER_EVENT == 0:
            yield progress()
    return False


_CHECK_CODE = Pseudocode(("stop if walls cut D off", Step.NO_WAY))
IDASTAR_CODE = _CHECK_CODE + ida_star_code(Step.FOUND)
IDDFS_CODE = _CHECK_CODE + iterative_deepening_code(Step.FOUND)
