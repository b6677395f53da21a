from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.board import RuleError
from core.running.task import finish
from puzzles import solve
from puzzles.link.generate.generator import shuffle
from puzzles.maze.build import ALGORITHM
from puzzles.maze.generate.carving.algorithms import carve
from puzzles.maze.generate.carving.view import DUG
from puzzles.maze.generate.generator import carving_of
from puzzles.registry import PUZZLES
from puzzles.shared.generator import Request
from tests.boards import assert_legal_paths, board, oracle_can_clear
from tests.oracles import maze as maze_oracle
from tests.oracles import traffic as traffic_oracle


def generate(puzzle, seed, size=None, solvable=True, rules=(), **fields):
    values = {name: str(value) for name, value in fields.items()} | dict(rules)
    values |= {"size": "{}x{}".format(*size)} if size else {}
    values["answer"] = "yes" if solvable else "no"
    return finish(PUZZLES[puzzle].generator().make(Request(seed, values)))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_same_seed_gives_the_same_board(puzzle):
    first, again, other = (generate(puzzle, seed, moves=8) for seed in (1, 1, 2))
    assert first == again != replace(other, name=first.name)


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("style", ["scatter", "perfect", "braided"])
def test_a_maze_has_the_promised_answer_and_the_right_parity(style, solvable):
    for seed in range(40):
        size = 1 + seed % 5, 2 + seed % 4
        maze = generate("maze", seed, size=size, style=style, solvable=solvable)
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
    digging = carving_of(maze, request)
    digging.record()
    for position in range(1, len(digging) + 1):
        view = digging.view_at(position)
        assert view.event[0] in digging.strategy.code.line_of
        assert view.scene().focus and "{" not in view.explain(view.event)
    assert [cell for cell, state in enumerate(view.ground) if state == DUG] == cells
    assert not view.walk


def test_wilson_makes_every_maze_about_equally_often():
    made = Counter(str(finish(carve("wilson", 3, 5, Random(seed)))) for seed in range(3000))
    assert len(made) == 15  # the spanning trees of a 2 × 3 grid
    assert 150 < min(made.values()) <= max(made.values()) < 250


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("rules", [{}, {"diagonal": "on"}, {"gates": "2"}])
def test_terrain_has_costs_and_the_promised_answer(rules, solvable):
    for seed in range(10):
        maze = generate("maze", seed, (6, 9), solvable, rules, style="terrain")
        assert maze.steps is None and maze.terrain.has_digits
        assert (maze.diagonal, len(maze.tolls)) == ("diagonal" in rules, 2 * ("gates" in rules))
        assert solve(maze, "ucs").outcome.status == ("solved" if solvable else "impossible")


def test_an_algorithm_for_a_maze_that_is_not_dug_is_warned_of(cli):
    assert "--algorithm applies only" in cli("generate", "maze", "--algorithm", "prim").err
    assert not cli("generate", "maze", "--algorithm", "prim", "--style", "braided").err


def test_a_maze_is_made_for_a_given_step_count():
    maze = generate("maze", 1, size=(5, 5), solvable=False, rules={"steps": "12"})
    assert maze.steps == 12
    assert not maze_oracle.walk_exists(maze.rows, 12)


@pytest.mark.parametrize("gravity", ["on", "off"])
@pytest.mark.parametrize("border", ["open", "closed"])
def test_a_deal_can_be_cleared(file, border, gravity):
    path = file("layout.txt", "1 0 1 1 1\n1 1 0 0 1\n0 1 1 0 1\n")
    rules = {"border": border, "gravity": gravity}
    layout = board("1 0 1 1 1/1 1 0 0 1/0 1 1 0 1").tiles
    for seed in range(25):
        full = generate("link", seed, size=(3, 4), kinds=1 + seed % 6, rules=rules)
        shaped = generate("link", seed, layout=path, kinds=5, rules=rules)
        assert len(full.tiles.kinds) == 1 + seed % 6
        assert shaped.tiles.occupied == layout.occupied
        assert oracle_can_clear(full) and oracle_can_clear(shaped)


def test_the_largest_deal_can_be_cleared():
    link = generate("link", 1, size=(16, 30), kinds=30)
    assert assert_legal_paths(link, solve(link, limit=None).outcome.solution) == {}


def test_an_odd_layout_is_refused():
    with pytest.raises(RuleError, match="9 tiles, an odd number"):
        generate("link", 1, size=(3, 3))


def test_a_shuffle_keeps_the_tiles_and_can_be_cleared():
    dead = board("1 2 0/2 1 0", border="closed")
    for seed in range(20):
        shuffled = finish(shuffle(dead, Random(seed)))
        assert Counter(shuffled.tiles.cells) == Counter(dead.tiles.cells)
        assert oracle_can_clear(shuffled)


@pytest.mark.parametrize("seed", range(12))
def test_a_jam_needs_the_moves_asked_for_and_has_no_idle_car(seed):
    size = ((6, 6), (5, 5), (5, 7))[seed % 3]
    jam = generate("traffic", seed, size=size, moves=8, walls=seed % 2)
    fewest = traffic_oracle.Lot(jam.rows).fewest_slides()
    assert fewest >= 8
    assert (len(jam.walls), jam.note) == (seed % 2, f"It needs {fewest} slides.")
    for idle in set(jam.cars) - {jam.target}:
        fewer = replace(jam, cars=tuple(set(jam.cars) - {idle}))
        assert traffic_oracle.Lot(fewer.rows).fewest_slides() < fewest
