"""The best-first searches of a maze, which differ only in the cell that they expand next."""

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem
from core.maze.steps import Step
from core.search import Pseudocode, Search
from core.search.best_first import Requeue, best_first
from core.search.events import SearchStep
from core.search.problem import Heuristic


def uniform_cost(maze: Maze) -> Search:
    """Dijkstra's algorithm. A cell's cost is final only once the cell is expanded."""
    return _lowest_g_first(MazeProblem(maze), Requeue.ALWAYS, optimal=True)


def uniform_cost_marking_early(maze: Maze) -> Search:
    """A common mistake, kept to be shown: as in BFS, the first way to a cell is taken as final.

    It goes unnoticed while a cell costs the same from every side, but not with tolls or diagonals.
    """
    return _lowest_g_first(MazeProblem(maze), Requeue.NEVER, optimal=False)


def _lowest_g_first(problem: MazeProblem, requeue: Requeue, *, optimal: bool) -> Search:
    return best_first(problem, lambda _cell: 0, lambda g, _h: g, requeue, optimal=optimal)


def weighted(problem: MazeProblem, heuristic: Heuristic[int], weight: float) -> Search:
    """With a consistent estimate, the walk costs at most `weight` times the cheapest."""
    if weight > 1 and heuristic(problem.start) > 0:
        yield Step.INFLATED, problem.start, weight
    search = best_first(
        problem, heuristic, lambda g, h: g + weight * h, Requeue.UNTIL_EXPANDED, optimal=False
    )
    return (yield from search)


def _code(order: str, skip: str, *, requeues: bool) -> Pseudocode:
    stale = [("  skip it if a lower g is known", SearchStep.STALE)] if requeues else []
    return Pseudocode(
        "while the frontier is not empty:",
        (f"  expand {order}", SearchStep.EXPAND),
        *stale,
        ("  if it is the goal, D: done", Step.FOUND),
        "  for each neighbour:",
        (f"    skip it if {skip}", SearchStep.SEEN),
        ("    add it to the frontier", SearchStep.OPEN),
    )


UCS_CODE = _code("the lowest cost so far, g", "reached as cheaply", requeues=True)
EARLY_CODE = _code("the lowest cost so far, g", "ever queued (a bug)", requeues=False)
GREEDY_CODE = _code("the lowest h", "already reached", requeues=False)
ASTAR_CODE = _code("the lowest f = g + h", "reached as cheaply", requeues=True)


def weighted_code(priority: str) -> Pseudocode:
    warning = Pseudocode(("(a weight over 1 inflates h)", Step.INFLATED))
    return warning + _code(f"the lowest {priority}", "closed or no cheaper", requeues=True)
