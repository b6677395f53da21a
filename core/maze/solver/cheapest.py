"""`auto` for a maze with no step count: it picks an engine, and keeps each map's tables."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.searches.problem import informed
from core.maze.solver.cells import CellSearch
from core.maze.solver.corners import Corners
from core.maze.solver.grid import Grid, grid_of
from core.maze.solver.hierarchy import Hierarchy, hierarchy_of
from core.maze.steps import Step
from core.maze.terrain import Terrain
from core.search import Pseudocode, Search, SearchStep, Work
from core.search.best_first import a_star

MOST_WATCHED = 4096
"""Up to this many cells, the taught A* is quick enough, and can be watched."""
CELLS_PER_CORNER = 5
"""With more corners than one in so many open cells, a graph of them saves too little."""


class Engines:
    """One map's engines. A table is stored only once it is whole, so any search may be stopped."""

    def __init__(self, grid: Grid) -> None:
        self.cells = CellSearch(grid)
        self.hierarchy: Hierarchy | None = None
        self._corners = Corners(grid) if grid.diagonal and grid.is_level else None
        """None once it is settled whether the map gets a hierarchy."""

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        if maze.tolls:
            return (yield from self.cells.walk(maze))
        # Build it once earlier queries have done work of the order that it will take.
        if (corners := self._corners) and self.cells.landmarks.expanded > corners.count:
            if corners.count * CELLS_PER_CORNER <= corners.grid.open_cells:
                self.hierarchy = yield from hierarchy_of(corners)
            self._corners = None
        return (yield from (self.hierarchy or self.cells).walk(maze))


_engines: WeakKeyDictionary[Terrain, dict[bool, Engines]] = WeakKeyDictionary()


def engines_for(maze: Maze) -> Work[Engines]:
    by_rule = _engines.setdefault(maze.terrain, {})
    if maze.diagonal not in by_rule:
        by_rule[maze.diagonal] = Engines((yield from grid_of(maze)))
    return by_rule[maze.diagonal]


def cheapest(maze: Maze) -> Search:
    is_small = maze.height * maze.width <= MOST_WATCHED
    return informed(a_star, None, maze) if is_small else by_tables(maze)


def by_tables(maze: Maze) -> Search:
    engines = yield from engines_for(maze)
    if (walk := (yield from engines.walk(maze))) is None:
        return WALLED_OFF
    solved = yield from maze.solved_by(walk)
    yield Step.FOUND, maze.door, solved.length
    return solved


CHEAPEST_CODE = Pseudocode(
    "while the frontier is not empty:",
    ("  expand the lowest f = g + h", SearchStep.EXPAND),
    ("  (on a large map, in batches)", Step.BATCH),
    ("  skip it if a lower g is known", SearchStep.STALE),
    ("  if it is the goal, D: done", Step.FOUND),
    "  for each neighbour:",
    ("    skip it if reached as cheaply", SearchStep.SEEN),
    ("    add it to the frontier", SearchStep.OPEN),
)
