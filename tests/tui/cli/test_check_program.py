import subprocess
import sys
from pathlib import Path

import pytest

from puzzles import load
from tests.oracles import maze as oracle
from tests.tui.processes import is_gone

SOLUTION = sys.executable, "-S", str(Path(__file__).with_name("solution.py"))


def check(cli, judge, *command, options=("--json",)):
    return cli("check", "program", judge, *options, "--", *command)


@pytest.mark.parametrize("judge", ["hdu1010", "hdu1175", "poj1101"])
def test_a_right_solution_passes(cli, judge):
    ran = check(cli, judge, *SOLUTION, judge, "none", options=("--json", "--timeout", 60))
    assert ran.code == 0
    assert (ran.records[0]["ok"], ran.records[0]["cases"]) == (True, 500)


@pytest.mark.parametrize(
    ("judge", "fault", "most_lines"),
    [
        ("hdu1010", "start-unmarked", 5),
        ("hdu1010", "through-door", 5),
        ("hdu1010", "leftover", 7),
        ("hdu1175", "no-direction", 8),
        ("hdu1175", "border", 7),
        ("poj1101", "border", 7),
    ],
)
def test_each_trap_is_caught_with_a_small_input(cli, judge, fault, most_lines):
    ran = check(cli, judge, *SOLUTION, judge, fault)
    [record] = ran.records
    assert (ran.code, record["ok"], record["fault"]) == (1, False, "wrong answer")
    assert len(record["input"].splitlines()) <= most_lines

    def output(fault):
        return subprocess.check_output([*SOLUTION, judge, fault], input=record["input"], text=True)

    assert output("none") == record["expected"] != record["got"] == output(fault)


def test_leftover_state_keeps_two_cases_and_the_saved_input_opens(cli):
    ran = check(cli, "hdu1010", *SOLUTION, "hdu1010", "leftover", options=("--save", "bug.txt"))
    assert "left over from the case before" in ran.out
    answers = [oracle.walk_exists(maze.rows, maze.steps) for maze in load("bug.txt")]
    assert answers == [True, False]


def test_the_right_path_is_drawn(cli):
    ran = check(cli, "poj1101", *SOLUTION, "poj1101", "border", options=("--save", "bug.txt"))
    assert "━" in ran.out
    assert "The best path has 3 segments." in ran.out
    assert next(load("bug.txt")).connect


@pytest.mark.parametrize(
    ("judge", "arguments", "fault"),
    [
        ("hdu1010", (SOLUTION[2], "hdu1010", "format"), "format"),
        ("poj1101", (SOLUTION[2], "poj1101", "format"), "format"),
        ("hdu1010", ("-c", "1 / 0"), "crash"),
        ("hdu1010", ("-c", "while True: print('NO' * 999)"), "endless output"),
    ],
)
def test_other_faults_are_named(cli, judge, arguments, fault):
    assert check(cli, judge, sys.executable, "-S", *arguments).records[0]["fault"] == fault


def test_a_hang_is_a_timeout_and_leaves_no_process(cli, tmp_path):
    script = "import os; print(os.getpid(), file=open('pids', 'a'), flush=True)\nwhile True: pass"
    ran = check(cli, "hdu1010", sys.executable, "-S", "-c", script, options=("--timeout", 0.4))
    assert (ran.code, ran.out.startswith("A time-out")) == (1, True)
    for pid in (tmp_path / "pids").read_text().split():
        assert is_gone(int(pid))


def test_the_command_never_passes_through_a_shell(cli, tmp_path):
    ran = check(cli, "hdu1010", "echo NO > made")
    assert (ran.code, "cannot be run" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
