"""The cells of a maze that can be reached, and the true cost from each to the door."""

import math
from array import array
from collections.abc import Iterator

from core.maze.rules import Maze
from core.maze.searches.problem import MazeProblem
from core.maze.steps import CELLS_PER_EVENT
from core.search.distances import CostTable, dijkstra, flood_fill
from core.search.events import Work, progress
from puzzles.usercode.course import StateSpace


def cost_table(maze: Maze) -> CostTable[int]:
    """Return a table in which each cell's cost is infinite."""
    return array("d", [math.inf]) * len(maze.floor)


def reachable_cells(maze: Maze) -> Work["array[int]"]:
    """Return the cells that a walk can reach, the nearest to the start first."""
    cells = array("i")
    offsets = list(maze.offsets)
    if maze.is_king:  # Other diagonal moves cut no corner, and so reach nothing more.
        right, down, left, up = maze.offsets
        offsets += [right + down, down + left, left + up, up + right]
    for cell, _ in flood_fill(maze.start, maze.floor, offsets):
        cells.append(cell)
        if len(cells) % CELLS_PER_EVENT == 0:
            yield progress()
    return cells


def costs_to_door(maze: Maze) -> Work[CostTable[int]]:
    """Return the cost from each cell to the door, by Dijkstra's algorithm run backwards."""
    cost_of_move = MazeProblem(maze).cost

    def moves_into(cell: int) -> list[tuple[None, int, float]]:
        # A move and its reverse can differ in cost.
        return [(None, source, cost_of_move(source, cell)) for source, _ in maze.moves(cell)]

    costs = cost_table(maze)
    for count, _ in enumerate(dijkstra(maze.door, moves_into, costs), 1):
        if count % CELLS_PER_EVENT == 0:
            yield progress()
    return costs


def cheapest_walk(space: StateSpace[Maze], cell: int) -> Iterator[int]:
    """Yield the cells of a cheapest walk from a cell to the door."""
    yield cell
    while not space.problem.is_goal(cell):
        moves = space.problem.successors(cell)
        _, cell = min((cost + space.distances[child], child) for _, child, cost in moves)
        yield cell
