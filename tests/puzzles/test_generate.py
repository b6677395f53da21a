from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from core.board import RuleError
from core.scene import Role
from core.search.task import finish
from puzzles import solve
from puzzles.generating import Request
from puzzles.link.generator import shuffle
from puzzles.maze.generator import DUG_STYLES, carving_of
from puzzles.maze.styles import ALGORITHM, STYLE
from puzzles.registry import PUZZLES
from tests.boards import assert_legal_paths, board, oracle_can_clear
from tests.oracles import maze as maze_oracle
from tests.oracles import traffic as traffic_oracle


def generate(puzzle, seed, size=None, solvable=True, rules=(), **fields):
    values = {name: str(value) for name, value in fields.items()} | dict(rules)
    values |= {"size": "{}x{}".format(*size)} if size else {}
    values["answer"] = "yes" if solvable else "no"
    return finish(PUZZLES[puzzle].generator.make(Request(seed, values)))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_same_seed_gives_the_same_board(puzzle):
    first, again, other = (generate(puzzle, seed, moves=8) for seed in (1, 1, 2))
    assert first == again != replace(other, name=first.name)


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("style", ["scatter", *DUG_STYLES])
def test_a_maze_has_the_promised_answer_and_the_right_parity(style, solvable):
    for seed in range(40):
        size = 1 + seed % 5, 2 + seed % 4
        maze = generate("maze", seed, size=size, style=style, solvable=solvable)
        assert (maze.height, maze.width) == size
        assert maze_oracle.walk_exists(maze.rows, maze.steps) == solvable
        assert (maze.manhattan(maze.start) + maze.steps) % 2 == 0


def reached_from_start(maze):
    seen, stack = {maze.start}, [maze.start]
    while stack:
        stack += (fresh := {near for near, _ in maze.moves(stack.pop())} - seen)
        seen |= fresh
    return seen


@pytest.mark.parametrize("algorithm", ALGORITHM.choices)
@pytest.mark.parametrize("size", [(9, 9), (8, 13), (7, 4), (6, 6), (1, 2), (2, 1), (2, 2), (1, 7)])
def test_a_perfect_maze_is_a_tree_and_its_digging_can_be_watched(size, algorithm):
    request = Request(
        3, {"size": "{}x{}".format(*size), "style": "perfect", "algorithm": algorithm}
    )
    maze = finish(PUZZLES["maze"].generator.make(request))
    cells = {cell for cell, is_floor in enumerate(maze.floor) if is_floor}
    assert sum(len(maze.neighbours(cell)) for cell in cells) == 2 * (len(cells) - 1)
    assert reached_from_start(maze) == cells
    assert cells >= set(map(maze.cell_at, product(*(range(1, side + 1, 2) for side in size))))
    digging = carving_of(maze, request)
    digging.record()
    for position in range(1, len(digging) + 1):
        view = digging.view_at(position)
        scene = view.scene()
        assert view.event[0] in digging.strategy.code.line_of
        assert view.label(view.event) in view.explain(view.event)
    looks = {cell: scene.base(*cell) for cell in product(scene.rows, scene.columns)}
    assert {maze.cell_at(cell) for cell in looks if looks[cell].role is not Role.WALL} == cells
    assert not any(look.line or look.role is Role.FRONTIER for look in looks.values())
    assert max(map(len, digging.strategy.code.lines)) <= 36


def test_wilson_gives_every_tree_equally_often():
    mazes = (
        generate("maze", seed, (3, 5), style="perfect", algorithm="wilson", diagonal="on")
        for seed in range(1500)
    )
    counts = Counter(maze.rows for maze in mazes)
    assert len(counts) == 15  # the spanning trees of 2 × 3 rooms
    assert all(65 < count < 135 for count in counts.values())


@pytest.mark.parametrize("solvable", [True, False])
@pytest.mark.parametrize("style", STYLE.choices)
@pytest.mark.parametrize("rules", [{"diagonal": "on"}, {"tolls": "1,1 1,2 5"}])
def test_a_maze_with_costs_has_no_steps_and_the_promised_answer(style, solvable, rules):
    for seed in range(20):
        maze = generate("maze", seed, (1 + seed % 9, 4 + seed), solvable, rules, style=style)
        assert (maze.steps, maze.diagonal) == (None, "diagonal" in rules)
        assert maze.terrain.has_digits == (style == "terrain")
        assert (maze.door in reached_from_start(maze)) == solvable


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"style": "terrain", "steps": 8}, "cannot go with terrain"),
        ({"diagonal": "on", "steps": 8}, "cannot go with diagonal"),
        ({"algorithm": "prim"}, "the style is scatter"),
        ({"style": "terrain", "size": (1, 2), "solvable": False}, "room for a wall"),
    ],
)
def test_maze_options_that_do_not_go_together_are_refused(fields, cause):
    with pytest.raises(RuleError, match=cause):
        generate("maze", 1, **fields)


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
