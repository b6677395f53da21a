"""The heuristics for several goals are made of true distances, which are measured beforehand.

A move costs what its new cell does, so the way there and the way back can differ in cost.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem
from core.maze.steps import CELLS_PER_EVENT
from core.running.task import Cancelled
from core.search import Work
from core.search.distances import dijkstra, flood_fill
from core.search.events import progress


class GoalDistances:
    """The cost of the cheapest walk from each cell to each goal. `measure` fills it in."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.to: dict[int, list[float]] = {}
        """`to[goal][cell]` is the cost from the cell to the goal, or infinity with no way there."""
        self._problem = MazeProblem(maze)

    def walk(self, cell: int, goal: int) -> list[int]:
        """Return a cheapest walk from a cell to a goal, with both of its ends."""
        return [cell, *self.cells_entered(cell, goal)]

    def cells_entered(self, cell: int, goal: int) -> Iterator[int]:
        """Yield the cells of that walk after its first, by going downhill in the goal's table."""
        distance = self.to[goal]
        while cell != goal:
            moves = self._problem.successors(cell)
            _, cell = min((cost + distance[neighbour], neighbour) for _, neighbour, cost in moves)
            yield cell

    def measure_to(self, goal: int) -> Work[None]:
        """Spread backwards from a goal until every cell in reach has its distance."""
        maze = self.maze
        table = [inf] * len(maze.floor)
        for visited, _ in enumerate(self._fill(table, goal), 1):
            if visited % CELLS_PER_EVENT == 0:
                yield progress(len(self.to), len(maze.doors))
        self.to[goal] = table

    def _fill(self, table: list[float], goal: int) -> Iterator[object]:
        """Fill in a table, and yield once for each cell."""
        maze = self.maze
        if maze.has_costs:
            yield from dijkstra(goal, self._moves_into, table)
            return
        for cell, moves in flood_fill(goal, maze.floor, maze.offsets):
            table[cell] = moves
            yield cell

    def _moves_into(self, cell: int) -> list[tuple[int, int, float]]:
        """Price each move as a walk will make it, from the neighbour into the cell."""
        cost = self._problem.cost
        return [(cell, neighbour, cost(neighbour, cell)) for neighbour, _ in self.maze.moves(cell)]


_shared_distances = lru_cache(maxsize=2)(GoalDistances)


def measure(maze: Maze) -> Work[GoalDistances]:
    """Return a maze's distances. They are kept, so that a search and its picture share the work."""
    distances = _shared_distances(maze)
    try:
        for done, goal in enumerate(maze.doors):
            yield progress(done, len(maze.doors))
            if goal not in distances.to:
                yield from distances.measure_to(goal)
    except Cancelled:
        _shared_distances.cache_clear()  # Tables that outgrew a limit must not outlive the search.
        raise
    yield progress()  # This resets the progress bar.
    return distances
