"""What the commands answer, ask and warn of when they read people's files."""

import json
import shlex

import pytest

from puzzles import load
from tests.core.boards import CASES

FILES = CASES / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def lengths(ran):
    return [record["length"] for record in ran.records]


def gives_answer(ran, case):
    field = "cost" if "costs" in case else "length"
    return ran.code == 0 and [record[field] for record in ran.records] == case[f"{field}s"]


@pytest.mark.parametrize("name", EXPECTED)
def test_files_shaped_like_real_ones(cli, name):
    case = EXPECTED[name]
    options = case.get("options", [])
    told = cli("solve", FILES / name, "--json", *options)
    bare = cli("solve", FILES / name, "--json")
    match case["expect"]:
        case "answer":
            assert gives_answer(told, case)
            flags = [word.partition("=")[0] for word in options if word.startswith("--")]
            names_an_option = bare.code == 2 and any(flag in bare.err for flag in flags)
            assert names_an_option or gives_answer(bare, case)
        case "answer when told":
            assert gives_answer(told, case)
            assert "--puzzle" in bare.err or gives_answer(bare, case)
        case "answer or refusal":
            assert told.code == 2 or gives_answer(told, case)
            assert bare.code == 2 or gives_answer(bare, case)
        case kind:
            assert (kind, told.code, told.out) == ("refusal", 2, "")


def test_pairs_settles_a_table_as_link_but_leaves_a_maze_a_maze(cli, file):
    table = cli("pairs", file("table.txt", "0 1 0\n0 0 0\n0 1 0\n"))
    assert table.code == 0
    assert "assuming that this is a link board." in table.err
    maze = cli("pairs", file("maze.txt", "S . X\nX . D\n"))
    assert maze.code == 2
    assert "this is a maze board" in maze.err


@pytest.mark.parametrize("key", ["door: 2", "start: 1;x", "steps: many", "tolls: 1"])
def test_a_mistyped_key_is_located_and_the_good_boards_are_solved(cli, file, key):
    ran = cli("solve", file("two.txt", f"{key}\nS.#\n..E\n---\nS.D\n"), "--json")
    assert (ran.code, lengths(ran)[-1]) == (2, 2)
    assert "two.txt:1: " in ran.err


CARD = ".AA.B./....B./.{0}{0}.BC/..D..C/..DEE./......"
ASKED = {
    "0 0 1/1 0 1/1 0 0": ["--puzzle maze", "--puzzle link"],
    "[[1, 1, 0], [0, 1, 0], [0, 1, 1]]": ["--puzzle maze", "--puzzle link"],
    "0 0 0 2/1 1 0 2/0 0 0 0/0 0 0 0": ["--puzzle link", "--puzzle traffic"],
    "A A/B B": ["--puzzle link", "--puzzle traffic"],
    CARD.format("R"): ["--target A", "--target R"],
    CARD.format("R").replace("/", ""): ["--target A", "--target R"],
    CARD.format("x"): ["--target A", "--target x"],
    "1 0 -1/-1 0 1": ["--empty=-1", "--empty 0"],
    "# # # #/# S   #/#   E #/# # # #": ["--format walls", "--format spaced-walls"],
    "cat/dog/dog/cat": ["--format tiles", "--format packed"],
    "########/##S   ##/####  ##/##E   ##/########": ["--format walls", "--format spaced-walls"],
    "AA..": ["--format fogleman", "--format letters"],
}


@pytest.mark.parametrize("text", ASKED)
def test_two_plausible_readings_name_options_that_each_work(cli, file, text):
    path = file("mine.txt", text.replace("/", "\n"))
    ran = cli("solve", path)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.endswith(f"Choose with {' or '.join(ASKED[text])}.\n")
    for number, flag in enumerate(ASKED[text]):
        assert cli("export", path, "-o", f"{number}.txt", *shlex.split(flag)).code == 0
    assert list(load("0.txt")) != list(load("1.txt"))


def test_each_assumption_is_stated_once_for_the_file(cli, file):
    ran = cli("solve", file("many.txt", "#S E#\n---\n" * 3), "--json")
    assert lengths(ran) == [2, 2, 2]
    assert ran.err.endswith("many.txt: assuming that this is a maze; # is a wall; E is the door.\n")
    assert ran.err.count("\n") == 1


def test_an_encoding_can_be_named_and_bytes_that_do_not_fit_it_are_refused(cli, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes("S.D\n---\nname: Кот\nS.D\n".encode("cp1251"))
    assert "assuming that the encoding is" in cli("solve", path).err
    assert cli("solve", path, "--json", "--encoding", "cp1251").records[1]["name"] == "Кот"
    ran = cli("solve", path, "--json", "--encoding", "utf-8")
    assert ran.code == 2
    assert "mine.txt:3:" in ran.err
    assert "is not an encoding" in cli("solve", path, "--encoding", "zip").err


def test_a_number_after_a_file_names_one_of_its_boards(cli, file):
    path = file("three.txt", "SD\n---\nS.D\n---\nS..D\n")
    assert lengths(cli("solve", f"{path}:2", "--json")) == [2]
    ran = cli("solve", f"{path}:4")
    assert ran.code == 2
    assert f"Use {path}:1 to {path}:3." in ran.err


@pytest.mark.parametrize(
    "command", ["solve maze:1", "compare maze:1", "generate maze", "judge hdu1010"]
)
@pytest.mark.parametrize("option", ["--step 3", "--step=3"])
def test_step_is_never_taken_for_steps(cli, command, option):
    ran = cli(*command.split(), *option.split())
    assert (ran.code, ran.out) == (2, "")
    assert "no use for --step" in ran.err


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("solve maze:1 --steps 3 --steps 5", "--steps is given twice"),
        ("solve maze:1 --strategy plain --strategy auto", "--strategy is given twice"),
        ("solve maze:1 --gravity on", "--gravity does not apply to a maze"),
        ("solve link:1 --puzzle maze", "--puzzle does not apply to bundled boards"),
        ("generate maze --target B", "--target does not apply to generate maze"),
        ("generate link --seed 1 --seed 2", "--seed is given twice"),
        ("judge poj1101 --border closed", "--border does not apply to the poj1101 format"),
    ],
)
def test_an_option_that_is_not_honoured_is_warned_of(cli, command, warning):
    ran = cli(*command.split())
    assert ran.code == 0
    assert ran.err.count(warning) == 1


def test_a_bad_scenario_is_reported_with_its_place(cli, file):
    ran = cli("solve", file("a.scen", "version 1\n0 other.map 4 3 0 0 1 0 1\n"))
    assert ran.code == 2
    assert "a.scen:2: its map, other.map, is missing" in ran.err
