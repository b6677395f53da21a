"""`check heuristic` with many files, or many boards."""

import csv

import pytest

from puzzles.maze.course import course

pytestmark = pytest.mark.usefixtures("forked_hosts")

GOOD = "def heuristic(s, p):\n    return abs(s[0] - p.goal[0]) + abs(s[1] - p.goal[1])\n"
ZERO = "def heuristic(state, problem):\n    return 0\n"
OPEN = "puzzle: maze\nname: Open\nS...\n....\n...D\n"
SET = (
    f"{OPEN}---\npuzzle: maze\nsteps: 1\nSD\n---\npuzzle: maze\nname: Slant\ndiagonal: on\nS.\n.D\n"
)


@pytest.fixture(autouse=True)
def submissions(file):
    for name, text in {"good.py": GOOD, "zero.py": ZERO, "open.txt": OPEN, "set.txt": SET}.items():
        file(name, text)


def test_a_good_heuristic_and_zero_differ(cli):
    ran = cli("check", "heuristic", "*.py", "open.txt", "--json")
    good, zero = ran.records
    assert ran.code == 0
    assert (good["file"], good["name"], good["length"]) == ("good.py", "Open", 5)
    assert (good["mean_estimate"], zero["mean_estimate"]) == (2.5, 0)
    assert good["expanded"] < zero["expanded"]
    [solved] = cli("solve", "open.txt", "--heuristic", "good.py", "--json").records
    assert good["expanded"] == solved["expanded"]


def test_all_checks_each_board_that_fits_and_finds_its_distances_once(cli, monkeypatch):
    mazes, real = [], course.costs_to_door
    monkeypatch.setattr(course, "costs_to_door", lambda maze: mazes.append(maze.name) or real(maze))
    ran = cli("check", "heuristic", "good.py", "zero.py", "set.txt", "--all", "--json")
    assert [record["admissible"] for record in ran.records] == [True, True, False, True]
    assert (ran.code, mazes) == (1, ["Open", "Slant"])
    assert "skipped 1 board" in ran.err


def test_without_all_a_set_gives_its_first_board_and_says_so(cli):
    ran = cli("check", "heuristic", "good.py", "set.txt", "--json")
    assert [record["name"] for record in ran.records] == ["Open"]
    assert "--all" in ran.err


def test_a_file_that_fails_gets_its_line_and_the_rest_run(cli, file):
    file("crash.py", ZERO.replace("0", "1 / 0"))
    file("hang.py", ZERO.replace("return 0", "while True: pass"))
    files = "crash.py", "hang.py", "absent.py", "good.py"
    ran = cli("check", "heuristic", *files, "open.txt", "--json", "--timeout", 0.5)
    *failed, good = ran.records
    assert (ran.code, good["consistent"], "error" in good) == (2, True, False)
    for record, cause in zip(failed, ("ZeroDivision", "timed out", "no such file"), strict=True):
        assert cause in record["error"]
        assert record.keys() == {*good, "error"}


def test_many_make_one_table(cli, file):
    file("[bold].py", "x = 1")
    ran = cli("check", "heuristic", "zero.py", "[bold].py", "open.txt")
    rows = [line.split() for line in ran.out.splitlines()]
    assert rows[2:4] == [
        ["zero.py", "Open", "yes", "yes", "0.00", "12", "5"],
        ["[bold].py", "Open", "error"],
    ]
    assert "[bold].py: it defines no heuristic" in ran.out


def test_csv_keeps_a_formula_as_text(cli, file):
    file("=1+1.py", ZERO)
    ran = cli("check", "heuristic", "=1+1.py", "open.txt", "--csv")
    [row] = csv.DictReader(ran.out.splitlines())
    assert (row["file"], row["consistent"], row["length"]) == ("'=1+1.py", "true", "5")


def test_files_and_boards_may_have_any_names(cli, file):
    file("ann", GOOD), file("bob", ZERO), file("grid.py", OPEN)
    ran = cli("check", "heuristic", "ann", "bob", "grid.py", "--json")
    assert [record["file"] for record in ran.records] == ["ann", "bob"]


@pytest.mark.parametrize(
    ("words", "message", "lines"),
    [
        ("good.py", "needs a heuristic and a board", 0),
        ("good.py zero.py", "needs a heuristic and a board", 0),
        ("good.py link --all", "this is a link board", 0),
        ("good.py set.txt:2", "of no use on this board", 0),
        ("good.py absent.txt open.txt", "absent.txt", 1),
    ],
)
def test_a_missing_or_unfit_board_is_bad_input(cli, words, message, lines):
    ran = cli("check", "heuristic", *words.split(), "--json")
    assert (ran.code, len(ran.records)) == (2, lines)
    assert message in ran.err
