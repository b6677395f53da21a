"""The searches for the cheapest walk agree with the oracle."""

from dataclasses import replace
from random import Random

import pytest

from core.maze.rules import Maze
from core.maze.searches.estimates import ESTIMATES, MANHATTAN, ZERO
from core.maze.strategies import EVEN_GROUND
from core.running.task import drain
from core.search.events import SearchStep
from core.search.strategy import Tuning
from tests.core.boards import random_terrain
from tests.core.maze.walks import (
    NEVER_OPTIMAL,
    assert_promises_kept,
    assert_walk,
    least_cost,
)
from tests.core.solving import question_of, solve


def test_every_strategy_keeps_its_promise_on_random_boards():
    for seed in range(300):
        maze = random_terrain(Random(seed))
        assert_promises_kept(maze, least_cost(maze))


def test_jump_points_lose_no_walk_on_larger_boards():
    for seed in range(400):
        maze = random_terrain(Random(seed), 20, even=True)
        assert_walk(maze, solve(maze, "jps").outcome, least_cost(maze))


@pytest.mark.parametrize("estimate", ESTIMATES, ids=lambda estimate: estimate.name)
def test_only_an_admissible_estimate_proves_a_walk_cheapest(estimate):
    for seed in range(80):
        maze = random_terrain(Random(seed), even=seed % 3 == 0)
        least, is_admissible = least_cost(maze), not (estimate is MANHATTAN and maze.diagonal)
        for name, strategy in question_of(maze).strategies.items():
            if "heuristic" in strategy.takes:
                outcome = drain(strategy.tuned(Tuning(estimate, 2)).search(maze))
                assert_walk(maze, outcome, least)
                if least is not None:
                    assert outcome.optimal == (is_admissible and name not in NEVER_OPTIMAL)
                    if name == "weighted" and is_admissible:
                        assert outcome.cost <= 2 * least + 1e-6


def test_rounding_neither_reopens_a_cell_nor_breaks_a_tie():
    maze = Maze(("S" + "." * 59, *["." * 60] * 28, "." * 59 + "D"), diagonal=True)
    assert solve(maze, "astar").expanded == 60  # every cell of one walk, and no other
    for name in "ucs", "astar":
        known = {}
        for step, cell, *numbers in EVEN_GROUND.strategies[name].search(maze):
            if step is SearchStep.OPEN:
                assert numbers[1] < known.get(cell, 1000) - 1e-6
                known[cell] = numbers[1]


def test_jps_is_offered_only_with_diagonals_on_even_ground():
    maze = Maze(("S.", ".D"), diagonal=True)
    assert "jps" in question_of(maze).strategies
    for change in {"diagonal": False}, {"rows": ("S2", ".D")}, {"tolls": (((1, 1), (1, 2), 3),)}:
        assert "jps" not in question_of(replace(maze, **change)).strategies


def test_a_tuned_strategy_keeps_its_name_and_names_its_tuning():
    for name in "greedy", "weighted", "astar", "idastar", "jps":
        tuned = EVEN_GROUND.strategies[name].tuned(Tuning(MANHATTAN)).tuned(Tuning(ZERO, 1.5))
        assert (tuned.name, tuned.code.lines[0]) == (name, "h = Zero")
        assert tuned.title.endswith("(h = Zero)") and "Manhattan" not in tuned.title
        assert max(map(len, tuned.code.lines)) <= 36
        assert (
            ("1.5" in tuned.title) == ("1.5" in "".join(tuned.code.lines)) == (name == "weighted")
        )
