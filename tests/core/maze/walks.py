"""These helpers hold the walks that the maze's strategies find against the oracles."""

import pytest

from core.maze.rules import Maze
from core.running.task import drain
from tests.core.solving import question_of
from tests.oracles import maze as exact_oracle
from tests.oracles import terrain as terrain_oracle

NEVER_OPTIMAL = "dfs", "greedy", "weighted", "ucs-early"
RUNAWAY = Maze(("S" + "." * 11, *["." * 12] * 10, "." * 11 + "D"), 101)
"""Plain backtracking takes far too long on this maze."""


def assert_answer(maze, outcome, possible):
    assert outcome.status == ("solved" if possible else "impossible")
    assert not possible or exact_oracle.is_walk(maze.rows, maze.steps, outcome.solution)


def rules_of(maze):
    return maze.diagonal, {frozenset(toll[:2]): toll.cost for toll in maze.tolls}


def least_cost(maze):
    ends = maze.place(maze.start), maze.place(maze.door)
    return terrain_oracle.cheapest(terrain_oracle.terrain_of(maze.rows), *ends, *rules_of(maze))


def assert_walk(maze, outcome, least):
    assert outcome.status == ("impossible" if least is None else "solved")
    if least is not None:
        walk = outcome.solution
        assert (walk[0], walk[-1]) == (maze.place(maze.start), maze.place(maze.door))
        assert outcome.length == len(walk) - 1
        cost = terrain_oracle.cost_of(terrain_oracle.terrain_of(maze.rows), walk, *rules_of(maze))
        assert outcome.cost == pytest.approx(cost)
        assert not outcome.optimal or cost == pytest.approx(least, abs=1e-6)


def assert_promises_kept(maze, least):
    for name, strategy in question_of(maze).strategies.items():
        outcome = drain(strategy.search(maze))
        assert_walk(maze, outcome, least)
        assert least is None or outcome.optimal == strategy.promise.is_cheapest_on(maze)
        counts_moves = name in ("bfs", "iddfs")
        promise = maze.moves_cost_the_same if counts_moves else name not in NEVER_OPTIMAL
        assert least is None or outcome.optimal == promise
