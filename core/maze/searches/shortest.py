"""The best-first searches of a maze are those of `core.search.best_first`, in a maze's words."""

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem, WalkProblem
from core.maze.steps import Step
from core.search import Pseudocode, Search
from core.search.best_first import (
    CodeWords,
    a_star_closed,
    best_first_closed,
    best_first_code,
    best_first_once,
    no_estimate,
    proved_optimal,
    uniform_cost,
)
from core.search.consistency import inconsistent_move
from core.search.problem import Heuristic, S


def cheapest_first(maze: Maze) -> Search:
    """Run uniform-cost search, in which a cell's cost is final only once it is expanded."""
    return uniform_cost(MazeProblem(maze))


def cheapest_first_marking_early(maze: Maze) -> Search:
    """Run `marking_early` to the door."""
    return marking_early(MazeProblem(maze))


def marking_early(problem: WalkProblem[S]) -> Search:
    """Show a common mistake: as in BFS, take the first way to a cell as final.

    It goes unnoticed while a cell costs the same from every side, but not with tolls or diagonals.
    """
    return best_first_once(problem, no_estimate, lambda g, _h: g)


def weighted(problem: WalkProblem[S], heuristic: Heuristic[S], weight: float) -> Search:
    """Run weighted A*. If h is consistent, its walk costs at most `weight` times the cheapest."""
    if weight > 1 and heuristic(problem.start) > 0:
        yield Step.INFLATED, problem.maze.start, weight
    return (yield from best_first_closed(problem, heuristic, lambda g, h: g + weight * h))


def checked_a_star_closed(
    problem: WalkProblem[S], heuristic: Heuristic[S], *, is_consistent: bool
) -> Search:
    """Run A* with closed states, whose walk is proved the cheapest only if h is consistent.

    Unless that is known already, every move is checked first.
    """
    move = None if is_consistent else (yield from inconsistent_move(problem, heuristic))
    if move is None:
        return (yield from proved_optimal(a_star_closed(problem, heuristic)))
    here, there = move
    yield Step.INCONSISTENT, problem.cell_of(here), problem.cell_of(there)
    return (yield from a_star_closed(problem, heuristic))


CELL_WORDS = CodeWords(
    drop_stale="skip it if a lower g is known",
    goal_test="if it is the goal, D: done",
    goal_step=Step.FOUND,
    find_successors=("  for each neighbour:",),
    skip="skip it if",
)
UCS_CODE = best_first_code("lowest cost so far, g", requeues=True, words=CELL_WORDS)
EARLY_CODE = best_first_code(
    "lowest cost so far, g", skipped="ever queued (a bug)", words=CELL_WORDS
)
GREEDY_CODE = best_first_code("lowest h", words=CELL_WORDS)
ASTAR_CODE = best_first_code("lowest f = g + h", requeues=True, words=CELL_WORDS)
CLOSED_CODE = Pseudocode(("(h must be consistent)", Step.INCONSISTENT)) + best_first_code(
    "lowest f = g + h", requeues=True, skipped="closed or no cheaper", words=CELL_WORDS
)


def weighted_code(priority: str) -> Pseudocode:
    """Return the pseudocode of weighted A*, with a priority such as "g + 3h"."""
    warning = Pseudocode(("(a weight over 1 inflates h)", Step.INFLATED))
    search = best_first_code(
        f"lowest {priority}", requeues=True, skipped="closed or no cheaper", words=CELL_WORDS
    )
    return warning + search
