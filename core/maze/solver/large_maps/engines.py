"""Each map keeps its engines from one query to the next, and builds tables as they pay off."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from core.maze.rules import Maze
from core.maze.searches.distance import WALLED_OFF
from core.maze.solver.large_maps.cells import CellSearch
from core.maze.solver.large_maps.grid import Grid, grid_of
from core.maze.solver.large_maps.hierarchy import Hierarchy, hierarchy_of
from core.maze.solver.large_maps.subgoals import Subgoals
from core.maze.steps import Step
from core.maze.terrain import Terrain
from core.search import Search, Work

CELLS_PER_SUBGOAL = 5
"""With more subgoals than one in so many open cells, a graph of them saves too little."""


class Engines:
    """These are one map's engines. Only whole tables are stored, so any search may be stopped."""

    def __init__(self, grid: Grid) -> None:
        self.cell_search = CellSearch(grid)
        self.hierarchy: Hierarchy | None = None
        self._subgoals = Subgoals(grid) if grid.is_octile and grid.is_level else None
        """This becomes None once it is settled whether the map gets a hierarchy."""

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        """Return the cells of a cheapest walk, if there is one."""
        if not maze.tolls:
            yield from self._build_hierarchy_if_due()
            if self.hierarchy is not None:
                return (yield from self.hierarchy.walk(maze))
        return (yield from self.cell_search.walk(maze))

    def _build_hierarchy_if_due(self) -> Work[None]:
        """Build it once earlier queries have done about as much work as that will take."""
        subgoals = self._subgoals
        if subgoals is None or self.cell_search.landmarks.expanded <= subgoals.count:
            return
        if subgoals.count * CELLS_PER_SUBGOAL <= subgoals.grid.open_cells:
            self.hierarchy = yield from hierarchy_of(subgoals)
        self._subgoals = None


_engines: WeakKeyDictionary[Terrain, dict[bool | str, Engines]] = WeakKeyDictionary()
"""This holds each map's engines, by its rule for diagonal moves."""


def engines_for(maze: Maze) -> Work[Engines]:
    """Return the engines of a maze's map, and make them if this is its first query."""
    by_rule = _engines.setdefault(maze.terrain, {})
    if maze.diagonal not in by_rule:
        grid = yield from grid_of(maze)
        by_rule[maze.diagonal] = Engines(grid)
    return by_rule[maze.diagonal]


def by_tables(maze: Maze) -> Search:
    """Find a cheapest walk with the engines of the maze's map."""
    engines = yield from engines_for(maze)
    walk = yield from engines.walk(maze)
    if walk is None:
        return WALLED_OFF
    solved = yield from maze.solved_by(walk)
    yield Step.FOUND, maze.door, solved.length
    return solved


def uses_subgoals(maze: Maze) -> bool:
    """Return whether the maze's map has a hierarchy by now, and the maze can use it."""
    engines = _engines.get(maze.terrain, {}).get(maze.diagonal)
    return engines is not None and engines.hierarchy is not None and not maze.tolls
