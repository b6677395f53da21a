"""A board can give its own h for some cells. The others keep the estimate that suits the maze."""

from collections.abc import Iterable

from core.maze.rules import Maze
from core.maze.searches.estimates import suited_to
from core.maze.searches.parents import NO_CELL
from core.search import Work
from core.search.costs import is_cheaper
from core.search.distances import SparseCosts, dijkstra
from core.search.events import progress
from core.search.problem import Heuristic
from core.search.strategy import Estimate

CELLS_PER_PAUSE = 128


def _prepare(maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
    """Return the heuristic, and whether it is admissible on this board."""
    usual, _is_admissible = yield from suited_to(maze).prepare(maze)
    given = maze.estimate_of

    def heuristic(cell: int) -> float:
        return given[cell] if cell in given else usual(cell)

    # The usual estimate is never too high, so only those above it are in doubt.
    in_doubt = {cell: h for cell, h in given.items() if h > usual(cell)}
    is_too_high = yield from _is_any_too_high(maze, in_doubt)
    return heuristic, not is_too_high


def _is_any_too_high(maze: Maze, estimates: dict[int, float]) -> Work[bool]:
    """Measure true costs outwards from the doors, until no estimate could be above them."""

    def moves_into(cell: int) -> Iterable[tuple[int, int, float]]:
        if cell == NO_CELL:  # The measuring starts here, and reaches every door at no cost.
            return [(door, door, 0) for door in maze.doors]
        neighbours = [neighbour for neighbour, _cost in maze.moves(cell)]
        return [(cell, neighbour, dict(maze.moves(neighbour))[cell]) for neighbour in neighbours]

    highest = max(estimates.values(), default=0)
    true_cost = SparseCosts[int]()
    for measured, (cell, _parent, _move) in enumerate(dijkstra(NO_CELL, moves_into, true_cost), 1):
        if true_cost[cell] >= highest:
            break
        if is_cheaper(true_cost[cell], estimates.get(cell, 0)):
            return True
        if measured % CELLS_PER_PAUSE == 0:
            yield progress()
    return False


GIVEN = Estimate("given", "Given", "the board's own estimates, where it has them", _prepare)


def default_for(maze: Maze) -> Estimate:
    """Return the estimate that a taught search uses unless the user chooses one."""
    return GIVEN if maze.estimates else suited_to(maze)
