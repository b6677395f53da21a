"""The searches of a maze with no costs agree with the oracle."""

from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given

from core.maze.rules import Maze
from core.maze.solver.frontier_dp import frontier_dp
from core.maze.strategies import EXACT, SHORTEST
from core.running.task import finish
from tests.core.boards import maze_from, random_maze, seeded
from tests.core.maze.walks import assert_answer
from tests.core.solving import search, solve
from tests.oracles import maze as oracle


@given(seeded(random_maze))
def test_every_exact_strategy_agrees_with_the_oracle(maze):
    for steps in maze.steps, maze.steps + 1:
        maze = replace(maze, steps=steps)
        possible = oracle.walk_exists(maze.rows, steps)
        for name in EXACT.strategies:
            assert_answer(maze, solve(maze, name).outcome, possible)


@given(seeded(random_maze))
def test_the_sweep_alone_agrees_with_the_oracle(maze):
    floor = {cell for cell, is_floor in enumerate(maze.floor) if is_floor}
    assert_answer(maze, finish(frontier_dp(maze, floor)), oracle.walk_exists(maze.rows, maze.steps))


@given(seeded(partial(random_maze, most=7)))
def test_auto_agrees_with_the_sweep_on_larger_mazes(maze):
    floor = {cell for cell, is_floor in enumerate(maze.floor) if is_floor}
    for steps in maze.steps, maze.steps + 1:
        maze = replace(maze, steps=steps)
        assert_answer(
            maze, solve(maze).outcome, finish(frontier_dp(maze, floor)).status == "solved"
        )


@given(seeded(partial(random_maze, most=4, exact=False)))
def test_shortest_walks_are_the_oracles(maze):
    fewest = next((n for n in range(16) if oracle.walk_exists(maze.rows, n)), None)
    for name in SHORTEST.strategies:
        outcome = solve(maze, name).outcome
        if fewest is None:
            assert outcome.status == "impossible"
        else:
            assert oracle.is_walk(maze.rows, outcome.length, outcome.solution)
            assert outcome.optimal == (name not in ("dfs", "greedy", "weighted", "ucs-early"))
            assert not outcome.optimal or outcome.length == fewest


def test_a_second_search_of_one_board_finds_the_walk_again():
    maze = maze_from("SD/..", steps=1)
    assert [solve(maze, "plain").outcome.solution for _ in range(2)] == [((1, 1), (1, 2))] * 2


@pytest.mark.parametrize("steps", [1999, None])
def test_a_corridor_of_two_thousand_cells_overflows_no_stack(steps):
    maze = Maze(("S" + "." * 1998 + "D",), steps)
    for name in (EXACT if steps else SHORTEST).strategies:
        if name != "iddfs":  # It has the stack of IDA*, and would take two million steps.
            assert solve(maze, name).outcome.length == 1999


@pytest.mark.parametrize(
    ("rows", "steps", "argument"),
    [
        ("S../..D", 4, "parity"),
        ("S../..D", 1, "distance"),
        ("SX/XD", 2, "walls"),
        ("S../..D", 7, "counting"),
        ("S..../.X.X./...../.X.X./....D", 10, "corridors"),
    ],
)
def test_an_impossible_maze_names_its_argument(rows, steps, argument):
    assert solve(maze_from(rows, steps=steps)).outcome.reason.startswith(argument)


def test_the_exact_transcript_of_a_small_search():
    maze = maze_from("S./.D", steps=2)
    transcript = [(step.name, maze.place(cell)) for step, cell, *_ in search(maze, "parity")]
    assert transcript == [
        ("COLOUR_BOARD", (1, 1)),
        ("ALTERNATE", (1, 1)),
        ("LAST_COLOUR", (1, 1)),
        ("PARITY_FITS", (1, 1)),
        ("ENTER", (1, 1)),
        ("ENTER", (1, 2)),
        ("FOUND", (2, 2)),
    ]
