"""The `generate` command."""

import pytest

from puzzles import dumps, generate, loads
from tests.oracles.maze import is_walk
from tests.oracles.traffic import Lot


def fewest(jam):
    return Lot(jam.grid).fewest_slides()


def test_an_algorithm_for_a_maze_that_is_not_dug_is_warned_of(cli):
    assert "--algorithm applies only" in cli("generate", "maze", "--algorithm", "prim").err
    assert not cli("generate", "maze", "--algorithm", "prim", "--style", "braided").err


def test_a_pack_counts_in_the_metric_asked_for(cli):
    command = "generate traffic --moves 6-8 --count 3 --metric steps --seed 1 --json"
    records = cli(*command.split()).records
    assert [sum(abs(distance) for _, distance in r["solution"]) for r in records] == [6, 7, 8]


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
