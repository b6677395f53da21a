"""A user's file as an estimate that any informed search on a maze can take."""

import math
from array import array
from contextlib import closing
from functools import partial
from heapq import heappop, heappush
from itertools import compress, count, islice

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT
from core.search.events import Work, progress
from core.search.problem import Heuristic
from core.search.strategy import Estimate
from puzzles.maze.heuristic import adapter
from puzzles.usercode.file import UserFile
from puzzles.usercode.heuristic import HeuristicProcess

BATCH = 1024
HIGHEST = 10**9


def own_estimate(file: UserFile) -> Estimate:
    return Estimate(file.name, "your heuristic", partial(_prepare, file))


def _prepare(file: UserFile, maze: Maze) -> Work[tuple[Heuristic[int], bool]]:
    """Ask for every open cell's value, and hold each against the true cost from there."""

    def state(cell: int) -> tuple[int, int]:
        row, column = maze.place(cell)
        return column, maze.height + 1 - row

    tolls = [(state(one), state(other), cost) for (one, other), cost in maze.toll_of.items()]
    described: object = maze.terrain.rows, state(maze.start), state(maze.door), maze.diagonal, tolls
    values, cells = array("d", [0]) * len(maze.floor), compress(count(), maze.floor)
    truth, is_admissible = (yield from _costs_to_door(maze)), True
    with closing(HeuristicProcess(file, adapter.__file__)) as process:
        while batch := list(islice(cells, BATCH)):
            answers = yield from process.ask((described, [*map(state, batch)]))
            described = None
            for cell, value in zip(batch, answers, strict=True):
                values[cell] = min(max(value, 0), HIGHEST)
                is_admissible &= value <= truth[cell] + 1e-9  # sums of √2 are not exact
            yield progress(batch[-1], len(values))
    return values.__getitem__, is_admissible


def _costs_to_door(maze: Maze) -> Work["array[float]"]:
    """Dijkstra's algorithm, backwards. A move costs as much as the cell that it enters."""
    costs, best = maze.terrain.costs, array("d", [math.inf]) * len(maze.floor)
    best[maze.door], frontier, taken = 0, [(0.0, maze.door)], 0
    while frontier:
        so_far, cell = heappop(frontier)
        for near, _ in maze.moves(cell) if so_far <= best[cell] else ():
            length = 1 if near - cell in maze.offsets else math.sqrt(2)
            cost = so_far + costs[cell] * length + maze.toll_of.get((near, cell), 0)
            if cost < best[near]:
                best[near] = cost
                heappush(frontier, (cost, near))
        if (taken := taken + 1) % CELLS_PER_EVENT == 0:
            yield progress()
    return best
