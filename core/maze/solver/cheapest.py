"""`cheapest` is `auto` for a maze with no step count. It picks a search by the maze's size."""

from core.maze.rules import Maze
from core.maze.searches.estimates import suited_to
from core.maze.searches.problem import informed
from core.maze.searches.shortest import ASTAR_CODE
from core.maze.steps import Step
from core.search import Search, SearchStep
from core.search.best_first import a_star
from core.search.strategy import NODE

MOST_WATCHED = 4096
"""Up to this many cells, the taught A* is quick enough, and can be watched."""


def cheapest(maze: Maze) -> Search:
    """Find a cheapest walk, or prove that walls leave none."""
    if maze.height * maze.width <= MOST_WATCHED:
        return informed(a_star, suited_to(maze), maze)  # The board's own estimates may mislead.
    from core.maze.solver.large_maps.engines import by_tables  # Most commands never need it.

    return by_tables(maze)


def unit_of_cheapest(maze: Maze) -> str:
    """Return what `cheapest` expands. On a large map that it has searched before, it may change."""
    if maze.height * maze.width <= MOST_WATCHED:
        return NODE
    from core.maze.solver.large_maps.engines import uses_subgoals

    return "subgoal" if uses_subgoals(maze) else NODE


CHEAPEST_CODE = ASTAR_CODE.with_line(
    ("  (on a large map, in batches)", Step.BATCH), after=SearchStep.EXPAND
)
