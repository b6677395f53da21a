import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from puzzles import loads
from tests.core.boards import CASES, ROOT
from tests.tui.processes import ENVIRONMENT, PROGRAM, needs_signals, running
from tui import VERSION
from tui.cli.arguments import parse

JAM = "name: First gear\n...Z\nAA.Z\n....\n....\n"
ONE_ONLY = "*.txt: 2 files match, and this command takes one. Name one, such as a.txt.\n"


def test_solve_prints_the_documented_json(cli, file):
    ran = cli("solve", file("jam.txt", JAM), "--json", "--strategy", "astar")
    [record] = ran.records
    assert isinstance(record.pop("seconds"), float)
    assert ran.code == 0
    assert ran.err.endswith("jam.txt: assuming that this is a traffic board; the target is A.\n")
    assert record == {
        "puzzle": "traffic",
        "name": "First gear",
        "strategy": "astar",
        "status": "solved",
        "reason": None,
        "length": 2,
        "cost": 2,
        "optimal": True,
        "solution": [["Z", 2], ["A", 2]],
        "expanded": 3,
        "peak_frontier": 4,
    }


def test_solve_shows_people_the_board_and_its_solution(cli):
    ran = cli("solve", "-", "--steps", "3", stdin=b"S.\nX.\n.D\n")
    assert "S━━┓" in ran.out
    assert "Solved: 3 moves.\nright 1, down 2" in ran.out


def test_options_override_the_header(cli):
    stdin = b"border: open\n1 2 1 2\n"
    ask = "solve", "-", "--json", "--connect", "1,1", "1,3"
    assert cli(*ask, stdin=stdin).records[0]["solution"] == [[[1, 1], [0, 1], [0, 3], [1, 3]]]
    assert cli(*ask, "--border", "closed", stdin=stdin).records[0]["status"] == "impossible"


def test_giving_up_is_unknown_with_exit_code_3(cli):
    ran = cli("solve", "maze:10", "--strategy", "plain", "--limit", "0.01", "--json")
    assert (ran.code, ran.records[0]["status"], ran.records[0]["solution"]) == (3, "unknown", None)


def test_a_bad_board_is_reported_and_the_rest_are_solved(cli, file):
    path = file("many.txt", "S.D\n---\nS..\n---\nSD\n")
    ran = cli("solve", path, "--json")
    assert (ran.code, [record["length"] for record in ran.records]) == (2, [2, 1])
    assert ran.err.endswith(f"\n{path}:3: the maze has no door. Mark one open cell D.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve missing.txt", "no such file"),
        ("solve .", "a folder"),
        ("solve traffic:99", "traffic:1 to traffic:11"),
        ("solve maze:1 --strategy astar", "plain, parity, distance, reach or auto"),
        ("solve maze:1 --limit nan", "not a number of seconds"),
        ("solve maze:1 --jobs 0", "from 1 up"),
        ("solve link:1 --connect 1,1 9,9", "off the board"),
        ("slove maze:1", "Did you mean solve?"),
        ("pairs maze:1", "needs a link board"),
        ("generate link --size 3x3", "odd"),
        ("generate maze --size big", "not a size"),
        ("generate traffic --size 99x99", "past the limit"),
        ("check program hdu1010", "command is missing"),
        ("maze:1", "gridlight solve"),
    ],
)
def test_bad_usage_names_its_cause(cli, arguments, cause):
    ran = cli(*arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert cause in ran.err


def test_users_text_stays_text(cli, file):
    ran = cli(
        "solve", file("dir[/x]/b.txt", "name: [red]\x1b[2J[/b]\n[b] [b]\n"), "--puzzle", "link"
    )
    assert ran.out.startswith("[red]\ufffd[2J[/b]\n")
    assert "\x1b" not in ran.out


def test_jobs_keep_the_input_order(cli):
    alone, together = (cli("solve", "traffic", "link", "--json", "--jobs", n).records for n in "13")
    assert [r["solution"] for r in alone] == [r["solution"] for r in together]
    assert len(together) == 25


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (b"1 2\n2 1\n", {"count": 0, "dead": True, "pairs": []}),
        (b"1 2 3 3\n2 1 0 0\n", {"count": 1, "dead": False, "pairs": [[[1, 3], [1, 4]]]}),
        (b"0 0 0\n0 0 0\n", {"count": 0, "dead": False, "pairs": []}),
    ],
)
def test_pairs(cli, rows, expected):
    assert cli("pairs", "-", "--json", stdin=rows).records == [expected]
    assert ("the board is dead" in cli("pairs", "-", stdin=rows).out) == expected["dead"]


@pytest.mark.parametrize(
    ("judge", "cases"),
    [
        ("hdu1010", "maze/judge"),
        ("hdu1010", "maze/traps"),
        ("hdu1175", "link/hdu1175"),
        ("poj1101", "link/poj1101"),
    ],
)
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_judges_print_exactly_what_is_expected(cli, judge, cases, newline):
    ran = cli("judge", judge, stdin=(CASES / f"{cases}.in").read_bytes().replace(b"\n", newline))
    assert ran == (0, (CASES / f"{cases}.out").read_text(), "")


def test_compare_covers_every_strategy_and_gives_a_verdict(cli):
    records = cli("compare", "maze:1", "--json").records
    assert [r["strategy"] for r in records] == ["plain", "parity", "distance", "reach", "auto"]
    ran = cli("compare", "maze:1", "--strategy", "plain", "--strategy", "reach")
    assert "reach expanded 4.7 times fewer nodes than plain: 31 against 146." in ran.out


def test_list_version_and_help(cli):
    assert all(word in cli("list").out for word in ("traffic:11", "Gridlock", "astar-pdb"))
    assert cli("--version").out.strip() == f"gridlight {VERSION}"
    for command in "", "solve", "export", "generate link", "check program":
        assert cli(*command.split(), "--help").out.lower().startswith("usage: gridlight")


def test_generate_prints_boards_in_our_format(cli, file):
    layout = file("layout.txt", "1 1 0\n0 1 1\n")
    options = "--kinds", 2, "--seed", 1, "--count", 3, "--gravity", "on"
    ran = cli("generate", "link", "--layout", layout, *options)
    assert [(link.tiles.count, link.gravity) for link in loads(ran.out)] == [(4, True)] * 3


def test_generate_out_of_time_says_what_it_reached(cli):
    ran = cli("generate", "traffic", "--moves", 99, "--limit", 0.2, "--seed", 1)
    assert (ran.code, ran.out) == (3, "")
    assert "the hardest board reached needs" in ran.err


def test_commands_never_import_textual():
    script = (
        "import sys; from tui.cli.main import main; main(['solve', 'maze:1']); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split()
    assert b"tui.cli.commands.solve" in modules
    assert b"textual" not in modules


def test_a_core_package_in_the_current_folder_does_not_shadow_ours(file):
    file("core/__init__.py", "raise SystemExit('shadowed')")
    environment = os.environ | ENVIRONMENT
    ran = subprocess.run([*PROGRAM, "--version"], capture_output=True, text=True, env=environment)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_judge_starts_without_psutil():
    script = "import sys, tui.cli.main, tui.cli.commands.judge; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert ("core.running.memory" in modules, "psutil" in modules) == (True, False)


@pytest.mark.parametrize("jobs", "12")
def test_redirected_output_is_utf8_whatever_the_code_page(file, jobs):
    file("猫.py", "def heuristic(board):\n    print('here')\n    return 0\n")
    environment = os.environ | ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}
    arguments = "solve", "traffic:1", "犬.txt", "--heuristic", "猫.py", "--jobs", jobs
    with running(*arguments, env=environment) as process:
        out, err = (stream.decode() for stream in process.communicate(timeout=60))
    assert "→" in out
    assert "犬.txt: there is no such file" in err
    assert "猫.py:2: this line prints" in err


def test_wildcards_are_expanded_where_the_shell_leaves_them(cli, file):
    for name in "b.txt", "a.txt", "maze", "[1]/c.txt", "folder.txt/d":
        file(name, "SD\n")

    def names(*patterns):
        return [record["name"] for record in cli("solve", *patterns, "--json").records]

    assert names("*.txt", "[1]/?.txt", "maz?") == ["a.txt", "b.txt", "c.txt", "maze"]
    assert cli("compare", "a*.txt", "--json").records[0]["name"] == "a.txt"
    assert cli("compare", "*.txt") == (2, "", ONE_ONLY)
    unmatched = cli("solve", "*.csv", "a.txt", "--json")
    assert (unmatched.code, len(unmatched.records), unmatched.err[:6]) == (2, 1, "*.csv:")


def test_a_name_that_exists_is_no_pattern(cli, file, monkeypatch):
    file("ab.txt", "SD\n")
    # Windows allows no such name, so it is only said to exist.
    monkeypatch.setattr(os.path, "lexists", lambda name: name == "a?.txt")
    assert cli("solve", "a?.txt").err.startswith("a?.txt:")


def test_a_users_command_keeps_its_wildcards(cli, file):
    file("a.txt", "SD\n")
    command = sys.executable, "-S", "-c", "import sys; print(sys.argv[1])", "*.txt"
    ran = cli("check", "program", "hdu1010", "--json", "--", *command)
    assert ran.records[0]["got"] == "*.txt\n"


@contextmanager
def endless_solve(*options):
    yes = [sys.executable, "-S", "-c", "while True: print('2 oooZAAoZoooooooo 7')"]
    with subprocess.Popen(yes, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as source:
        try:
            with running("solve", "-", *options, stdin=source.stdout) as process:
                assert process.stdout.readline()
                yield process
        finally:
            source.kill()


@pytest.mark.parametrize("options", ["", "--json", "--json --jobs 2"])
def test_a_closed_pipe_ends_an_endless_stream_quietly(options):
    with endless_solve(*options.split()) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@needs_signals
@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_ends_quietly_with_whole_results(jobs):
    with endless_solve("--json", "--jobs", jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (err, process.returncode) == (b"", 130)
    assert out == b"" or out.endswith(b"}\n")


COMMANDS = [
    *["", "learn", "play", "list", "solve", "pairs", "judge", "compare", "export"],
    *["generate", "generate maze", "generate link", "generate traffic"],
    *["check", "check search", "check heuristic", "check program"],
]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_help_ends_with_examples_that_parse(cli, command):
    shown = cli(*command.split(), "--help").out
    assert "File'S" not in shown
    examples = re.split(r"\nExamples?:\n", shown)[1].splitlines()
    for example in examples:
        assert example.startswith(f"  gridlight {command}".rstrip())
        assert parse(re.split("[<>]", example)[0].split()[1:]).warnings == []
