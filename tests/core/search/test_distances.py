"""The plain flood fill and the plain Dijkstra agree with the oracle."""

import math
from dataclasses import replace
from random import Random

import pytest

from core.maze.searches.problem import MazeProblem
from core.search.distances import SparseCosts, dijkstra, flood_fill
from tests.core.boards import random_maze, random_terrain
from tests.core.maze.walks import least_cost


def test_a_flood_fill_gives_each_cell_once_and_the_nearest_first():
    for seed in range(50):
        maze = replace(random_maze(Random(seed), 8), steps=None)
        flood = list(flood_fill(maze.start, maze.floor, maze.offsets))
        distances = dict(flood)
        assert len(distances) == len(flood)
        assert list(distances.values()) == sorted(distances.values())
        assert distances.get(maze.door) == least_cost(maze)


def test_dijkstra_settles_each_state_once_and_the_cheapest_first():
    for seed in range(50):
        maze = random_terrain(Random(seed))
        problem = MazeProblem(maze)
        costs = SparseCosts()
        settled = list(dijkstra(maze.start, problem.successors, costs))
        in_order = [costs[cell] for cell, _, _ in settled]
        assert in_order == sorted(costs.values())
        assert settled[0] == (maze.start, None, None)
        for cell, parent, move in settled[1:]:
            assert move == cell
            assert costs[cell] == costs[parent] + problem.cost(parent, cell)
        least = least_cost(maze)
        assert costs[maze.door] == pytest.approx(math.inf if least is None else least)
