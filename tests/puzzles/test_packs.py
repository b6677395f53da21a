from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from core.running.task import drain, finish
from core.traffic.solver.layouts import Layout
from puzzles import dumps, load, loads
from puzzles.packs import generate
from puzzles.registry import PUZZLES
from puzzles.shared.generator import Request
from puzzles.traffic.build import LEVEL_MOVES
from puzzles.traffic.generate.pack import spread
from tests.oracles.maze import is_walk
from tests.oracles.traffic import Lot


def fewest(jam):
    return Lot(jam.grid).fewest_slides()


def stated(jam):
    return int(jam.note.split()[2])


def least_difference(jams):
    fleets = [
        Counter((c.horizontal, c.row if c.horizontal else c.column, c.length) for c in jam.cars)
        for jam in jams
    ]
    return min(((a - b) + (b - a)).total() for a, b in combinations(fleets, 2))


@pytest.mark.parametrize("options", [{}, {"walls": 2}, {"size": (5, 6)}])
def test_a_pack_is_even_sorted_and_varied(options):
    jams = list(generate("traffic", moves=(3, 6), count=8, seed=1, **options))
    assert list(map(fewest, jams)) == list(map(stated, jams)) == [3, 3, 4, 4, 5, 5, 6, 6]
    assert least_difference(jams) >= 3
    assert {len(jam.walls) for jam in jams} == {options.get("walls", 0)}
    for idle in set(jams[-1].cars) - {jams[-1].target}:
        assert fewest(replace(jams[-1], cars=tuple(set(jams[-1].cars) - {idle}))) < 6


def test_a_pack_counts_in_the_metric_asked_for(cli):
    command = "generate traffic --moves 6-8 --count 3 --metric steps --seed 1 --json"
    records = cli(*command.split()).records
    assert [sum(abs(distance) for _, distance in r["solution"]) for r in records] == [6, 7, 8]


@pytest.mark.parametrize("count", range(2, 40))
def test_lengths_are_spread_evenly(count):
    quotas = spread(10, 21, count)
    each = [quotas[length] for length in range(10, 22)]
    assert sum(each) == quotas.total() == count
    assert max(each) - min(each) <= 1 and each[0] and each[-1]


def test_every_layer_of_a_layout_has_its_true_distance():
    jam = next(load("traffic-medium"))
    layout = Layout(jam, jam.cars, jam.walls)
    layers = drain(layout.layers(10**6))
    assert len(layers) >= stated(jam)
    for moves, layer in enumerate(layers, 1):
        state = Random(moves).choice(sorted(layer))
        assert fewest(replace(jam, cars=tuple(layout.cars_at(state)))) == moves
    assert drain(layout.layers(10**6, stated(jam) + 1)) == drain(layout.layers(3)) == []


@pytest.mark.parametrize(
    ("puzzle", "flags", "options"),
    [
        ("traffic", "--moves 4-6 --size 5x5", {"moves": "4-6", "size": "5x5"}),
        ("traffic", "--moves 3", {"moves": 3}),
        ("maze", "--size 1x4 --answer no", {"size": (1, 4), "answer": False}),
        ("link", "--size 2x4 --gravity on", {"size": [2, 4], "gravity": True}),
    ],
)
def test_the_library_and_any_number_of_jobs_give_the_same_boards(cli, puzzle, flags, options):
    expected = dumps(*generate(puzzle, count=5, seed=2, **options))
    for jobs in 1, 2:
        ran = cli("generate", puzzle, *flags.split(), "--count", 5, "--seed", 2, "--jobs", jobs)
        assert (ran.code, ran.out, ran.err) == (0, expected, "")


def test_a_series_has_no_repeats():
    assert len({jam.grid for jam in generate("traffic", moves=3, count=40, seed=1)}) == 40


@pytest.mark.parametrize(
    ("command", "boards"),
    [("maze --size 1x2", 2), ("link --size 1x2", 1), ("traffic --size 1x3 --moves 1-1", 1)],
)
def test_asking_for_more_than_exist_ends(cli, command, boards):
    ran = cli("generate", *command.split(), "--count", 5, "--seed", 1)
    assert (ran.code, len(list(loads(ran.out)))) == (3, boards)
    assert "Ask for fewer" in ran.err


def test_out_of_time_a_pack_gives_what_it_has(cli, monkeypatch):
    clock = [0]
    monkeypatch.setattr("puzzles.packs.monotonic", lambda: clock[0])

    def show(_meter, done, _total):
        clock[0] = 1000 * done

    monkeypatch.setattr("tui.cli.output.meter.Meter.show", show)
    ran = cli("generate", "traffic", "--moves", "3-90", "--count", 88, "--seed", 1)
    lengths = list(map(fewest, loads(ran.out)))
    assert ran.code == 3 and lengths and lengths == sorted(lengths)
    assert f"the pack lacks {88 - len(lengths)} boards" in ran.err


@pytest.mark.parametrize("moves", [99, (90, 99)])
def test_the_library_runs_out_of_time(moves):
    with pytest.raises(TimeoutError, match="Out of time"):
        list(generate("traffic", moves=moves, limit=0.05))


@pytest.mark.parametrize(
    "options",
    [
        {"moves": (9, 3)},
        {"moves": "0-3"},
        {"moves": 2.5},
        {"size": (6, 6, 6)},
        {"size": "99x99"},
        {"level": "cruel"},
        {"count": 0},
        {"seed": "x"},
        {"limit": -1},
    ],
)
def test_a_bad_value_is_refused(options):
    with pytest.raises(ValueError, match=r"\."):
        list(generate("traffic", **options))


def test_an_unknown_puzzle_or_option_is_refused_at_once():
    with pytest.raises(ValueError, match="not a puzzle"):
        generate("chess")
    with pytest.raises(TypeError, match="'moves' is not an option for maze"):
        generate("maze", moves=3)


def test_the_apps_generator_takes_a_range():
    jam = finish(PUZZLES["traffic"].generator().make(Request(1, {"moves": "5-7"})))
    assert [jam] == list(generate("traffic", moves="5-7", seed=1))
    assert fewest(jam) == 6


def test_json_has_each_board_and_its_solution(cli):
    [record] = cli("generate", "maze", "--seed", 1, "--json").records
    [maze] = loads(record["board"])
    assert list(record) == ["puzzle", "name", "board", "grid", "length", "solution"]
    assert (record["name"], record["grid"]) == (maze.name, list(map(list, maze.rows)))
    assert is_walk(maze.rows, record["length"], list(map(tuple, record["solution"])))
    ran = cli("generate", "maze", "--seed", 1, "--json", "--answer", "no")
    assert (ran.code, ran.records[0]["length"], ran.records[0]["solution"]) == (0, None, None)


def test_mazes_are_written_for_the_judge(cli):
    ran = cli("generate", "maze", "--format", "hdu1010", "--count", 3, "--seed", 1)
    assert ran.out.endswith("\n0 0 0\n") and not ran.err
    read, made = loads(ran.out, format="hdu1010"), generate("maze", count=3, seed=1)
    assert [(m.rows, m.steps) for m in read] == [(m.rows, m.steps) for m in made]
    ran = cli("generate", "maze", "--format", "hdu1010", "--style", "terrain")
    assert (ran.code, ran.out) == (2, "")
    assert "holds no costs" in ran.err


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("traffic --moves 2 --exit left", "--exit"),
        ("traffic --moves 2 --level easy", "--moves"),
        ("traffic --moves 2 --format fogleman", "--format"),
        ("maze --json --format hdu1010", "--format"),
        ("link --size 2x2 --steps 3", "--steps"),
    ],
)
def test_what_cannot_be_honoured_is_warned_of(cli, command, flag):
    ran = cli("generate", *command.split(), "--seed", 1)
    assert ran.code == 0
    assert ran.err.startswith(flag) and "ignored" in ran.err


def test_the_bundled_levels_are_many_and_distinct():
    jams = [jam for level in LEVEL_MOVES for jam in load(f"traffic-{level}")]
    assert len({jam.grid for jam in jams}) == len(jams) >= 400
    assert max(map(stated, jams)) >= 35


@pytest.mark.parametrize("level", LEVEL_MOVES)
def test_the_bundled_levels_need_the_moves_that_they_state(level):
    jams = list(load(f"traffic-{level}"))
    assert [jam.name for jam in jams] == [f"{level.title()} {n + 1}" for n in range(len(jams))]
    assert list(map(stated, jams)) == sorted(spread(*LEVEL_MOVES[level], len(jams)).elements())
    assert least_difference(jams) >= 3
    for jam in jams[0], jams[len(jams) // 2], jams[-1]:
        assert fewest(jam) == stated(jam)
