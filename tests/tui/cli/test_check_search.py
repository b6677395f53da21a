import csv
import io
import os
import shlex
from pathlib import Path

import pytest

from puzzles import load, loads, solve
from tests.puzzles.usercode import searches

pytestmark = pytest.mark.usefixtures("forked_hosts")

SEARCHES = Path(searches.__file__)
SOURCE = SEARCHES.read_text(encoding="utf-8")


def check(cli, function, *options):
    return cli("check", "search", f"{SEARCHES}:{function}", *options)


def test_right_searches_in_every_style_pass(cli):
    ran = cli("check", "search", SEARCHES, "--cases", 60, "--json")
    assert [record["function"] for record in ran.records if record["ok"]] == [
        "aStarSearch",
        *(
            f"ucs_{way}"
            for way in ("empty", "false", "words", "exit", "raise", "stub_line", "stop")
        ),
        "breadth_first_search",
        "dfs",
        "depth_first_search",
        "uniform_cost_search",
        "astar_search",
        "depth_limited_search",
        "iterative_deepening_search",
    ]
    assert ran.code == 0
    assert [record["cases"] + record["skipped"] for record in ran.records] == [60] * 15
    assert [record["skipped"] > 0 for record in ran.records] == [False] * 13 + [True] * 2


@pytest.mark.parametrize(
    ("function", "promise", "fault", "most_cells", "hint"),
    [
        ("no_costs", "cheapest", "not cheapest", 4, "ignores costs"),
        ("step_alone", "cheapest", "not cheapest", 6, "wrong g"),
        ("mark_on_push", "cheapest", "not cheapest", 5, "when it is pushed"),
        ("early_goal", "cheapest", "not cheapest", 4, "when a state is generated"),
        ("drop_h", "cheapest", "not cheapest", 10, "drops h"),
        ("empty_frontier", "cheapest", "crash", 2, "empty frontier"),
        ("last_path", "cheapest", "false path", 3, "last path"),
        ("again_and_again", "fewest", "too much work", 30, "once for each path"),
        ("unvisited", "fewest", "too much work", 9, "no visited set"),
        ("dfs", "fewest", "not fewest", 6, "newest"),
        ("ucs_stop", "fewest", "not fewest", 6, "by cost"),
        ("backwards", "any", "illegal path", 3, "never reversed"),
        ("one_step", "any", "missed path", 3, "too soon"),
        ("remembers_backwards", "any", "illegal path", 3, "never reversed"),
    ],
)
def test_a_fault_is_caught_shrunk_and_explained(cli, function, promise, fault, most_cells, hint):
    cases = 1500 if function == "drop_h" else 60  # Few boards show that fault.
    ran = check(cli, function, "--promise", promise, "--cases", cases, "--json")
    [record] = ran.records
    assert (ran.code, record["ok"], record["fault"]) == (1, False, fault)
    assert hint in record["hint"]
    [maze] = loads(record["board"])
    assert maze.floor.count(1) <= most_cells
    if fault == "not cheapest":
        assert solve(maze).outcome.cost == record["expected"] < record["got"]
    if fault == "crash":
        assert "heappop" in SOURCE.splitlines()[record["line"] - 1]


def test_state_that_is_kept_between_calls_is_noted_and_blames_no_board(cli):
    [record] = check(cli, "remembers", "--cases", 6, "--json").records
    assert (record["ok"], record["board"], record["cases"]) == (True, None, 6)
    assert "keeps state between calls" in record["note"]


@pytest.mark.parametrize("save", [(), ("--save", "my boards.txt")])
def test_the_printed_command_shows_the_fault(cli, file, save):
    path = file("my work/search.py", f"{SOURCE}\nucs = mark_on_push\n")
    ran = cli("check", "search", f"{path}:backwards", f"{path}:ucs", "--cases", 60, *save)
    assert any("Yours" in line and "A right path" in line for line in ran.out.splitlines())
    lines = ran.out.replace(os.sep, "/").splitlines()  # shlex would eat backslashes
    commands = [shlex.split(line) for line in lines if "--search" in line]
    first, second = (cli("solve", *words[1:], "--json").records[0] for words in commands)
    assert "illegal" in first["reason"]
    [maze] = load(commands[1][1])
    assert second["cost"] > solve(maze).outcome.cost


def test_each_file_of_a_class_gets_its_line(cli, file):
    sources = {
        "=two.py": "print 'hello'\n",
        "exits.py": "import os\ndef bfs(problem): os._exit(3)\n",
        "lacks.py": "import no_such_module\n",
        "late.py": "def bfs(problem): xrange(3)\n",
        "none.py": "x = 1\n",
        "other.py": "def bfs(problem): problem.isWall((1, 1))\n",
        "typo.py": "def bfs(problem): problem.getSuccesors((1, 1))\n",
    }
    names = [file(name, source).name for name, source in sources.items()]
    names += ["missing.py", f"{SEARCHES}:unwritten", f"{SEARCHES}:dfs"]
    ran = cli("check", "search", *names, "--cases", 20, "--csv")
    rows = list(csv.DictReader(io.StringIO(ran.out)))
    assert (len(rows), ran.err) == (len(names), "")
    signs = "Python 2", "crash", "no_such_module", "Python 2", "no function", "isWall", "crash"
    for row, sign in zip(rows, (*signs, "no such file", "not written", "true"), strict=True):
        assert sign in (row["error"] or row["fault"] or row["ok"])
    assert (ran.code, rows[0]["file"]) == (1, "'=two.py")
    ran = cli("check", "search", "lacks.py", names[-1], "--cases", 20)
    assert (ran.code, ran.out.splitlines()[-1]) == (2, "1 ok, 0 with a fault, 1 not checked.")


def test_a_hang_is_shrunk_and_its_line_is_given(cli):
    ran = check(cli, "waits", "--timeout", 0.2, "--cases", 30)
    again_and_again, hang = ran.out.split("also too much work")
    assert "once for each path" in again_and_again
    assert "frontier.get()" in hang
    assert "There is no path" in hang


def test_boards_are_never_saved_over_code(cli, file):
    path = file("mine.py", SOURCE)
    assert cli("check", "search", f"{path}:backwards", "--cases", 20, "--save", path).code == 2
    assert path.read_text(encoding="utf-8") == SOURCE
