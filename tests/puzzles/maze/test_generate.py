"""New mazes, and the digging of perfect ones."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from core.running.task import drain, finish
from puzzles import dumps, generate, load, loads, solve
from puzzles.maze.build import ALGORITHM
from puzzles.maze.generate.carving.algorithms import ALGORITHMS, carve
from puzzles.maze.generate.carving.view import DUG, CarveView
from puzzles.maze.generate.generator import making_of
from puzzles.registry import PUZZLES
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVELS
from tests.oracles import maze as maze_oracle
from tests.puzzles.generating import make_board


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("style", ["scatter", "perfect", "braided"])
def test_a_maze_has_the_promised_answer_and_the_right_parity(style, solvable):
    for seed in range(40):
        size = 1 + seed % 5, 2 + seed % 4
        maze = make_board("maze", seed, size=size, style=style, solvable=solvable)
        assert (maze.height, maze.width) == size
        assert maze_oracle.walk_exists(maze.rows, maze.steps) == solvable
        assert (maze.manhattan(maze.start) + maze.steps) % 2 == 0


@pytest.mark.parametrize("algorithm", ALGORITHM.choices)
@pytest.mark.parametrize("size", [(9, 9), (8, 13), (6, 6), (1, 2), (2, 1), (1, 7)])
def test_a_perfect_maze_is_a_tree_and_its_digging_can_be_watched(size, algorithm):
    values = {"size": "{}x{}".format(*size), "style": "perfect", "algorithm": algorithm}
    maze = finish(PUZZLES["maze"].generator().make(request := Request(3, values)))
    cells = [cell for cell, is_floor in enumerate(maze.floor) if is_floor]
    assert sum(len(maze.neighbours(cell)) for cell in cells) == 2 * (len(cells) - 1)
    assert all(
        solve(replace(maze, steps=None, ends=((1, 1), maze.place(c)))).outcome.optimal
        for c in cells
    )
    digging = making_of(maze, request)
    digging.record()
    for position in range(1, len(digging) + 1):
        view = digging.view_at(position)
        assert view.event[0] in digging.strategy.code.line_of
        assert view.scene().focus and "{" not in view.explain(view.event)
    assert [cell for cell, state in enumerate(view.ground) if state == DUG] == cells
    assert not view.walk


def test_wilson_makes_every_maze_about_equally_often():
    made = Counter(str(drain(carve("wilson", 3, 5, Random(seed)))) for seed in range(3000))
    assert len(made) == 15  # the spanning trees of a 2 × 3 grid
    assert 150 < min(made.values()) <= max(made.values()) < 250


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("rules", [{}, {"diagonal": "on"}, {"gates": "2"}])
def test_terrain_has_costs_and_the_promised_answer(rules, solvable):
    for seed in range(10):
        maze = make_board("maze", seed, (6, 9), solvable, rules, style="terrain")
        assert maze.steps is None and maze.terrain.has_digits
        assert (maze.diagonal, len(maze.tolls)) == ("diagonal" in rules, 2 * ("gates" in rules))
        assert solve(maze, "ucs").outcome.status == ("solved" if solvable else "impossible")


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("style", ["scatter", "perfect", "braided", "terrain"])
def test_a_maze_for_a_king_has_the_promised_answer(style, solvable):
    for seed in range(10):
        maze = make_board("maze", seed, (6, 9), solvable, {"diagonal": "king"}, style=style)
        assert maze.is_king
        assert solve(maze, "ucs").outcome.status == ("solved" if solvable else "impossible")


def test_a_maze_is_made_for_a_given_step_count():
    maze = make_board("maze", 1, size=(5, 5), solvable=False, rules={"steps": "12"})
    assert maze.steps == 12
    assert not maze_oracle.walk_exists(maze.rows, 12)


@pytest.mark.parametrize("level", LEVELS)
def test_the_maze_levels_can_be_won_and_come_from_the_generator(level):
    mazes = list(load(f"maze-{level}"))
    assert len({maze.rows for maze in mazes}) == 50
    for maze in mazes:
        assert maze_oracle.is_walk(maze.rows, maze.steps, solve(maze).outcome.solution)
    made = dumps(*generate("maze", level=level, count=2, seed=1))
    assert list(loads(made)) == list(islice(mazes, 2))


@pytest.mark.parametrize("algorithm", ALGORITHM.choices)
def test_the_picture_of_digging_does_not_depend_on_the_algorithms_name(algorithm):
    request = Request(1, {"size": "5x5", "style": "perfect", "algorithm": algorithm})
    maze = finish(PUZZLES["maze"].generator().make(request))
    digging = making_of(maze, request)
    expected = digging.view_at(0).scene()
    renamed = replace(digging.strategy, name="renamed")
    scene = CarveView(maze, renamed, ALGORITHMS[algorithm].about).scene()
    assert (scene.about, scene.legend) == (expected.about, expected.legend)
