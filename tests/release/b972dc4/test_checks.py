"""`check search`, and what `check heuristic` and `check program` gained."""

import csv
import io
import sys

import pytest

from puzzles import load, solve
from tests.release.b972dc4.recorded import BFS, MANHATTAN, SWAMP
from tests.release.recorded import assert_has, board_of

pytestmark = pytest.mark.usefixtures("forked_hosts")

SEARCH_FIELDS = {
    *("file", "function", "promise", "ok", "cases", "skipped", "fault", "board"),
    *("expected", "got", "line", "reason", "hint", "note", "error"),
}
HEURISTIC_COLUMNS = {
    *("file", "name", "admissible", "consistent", "states", "complete", "expanded"),
    *("length", "cost", "mean_estimate", "mean_true", "negative", "error"),
}
NOT_PYTHON = "def (\n"


def table(ran):
    return list(csv.DictReader(io.StringIO(ran.out)))


def test_a_sound_search_passes(cli, file):
    file("search.py", BFS)
    ran = cli("check", "search", "search.py:bfs", "--cases", 20, "--seed", 1, "--json")
    [record] = ran.records
    assert ran.code == 0
    assert record.keys() >= SEARCH_FIELDS
    assert_has(record, file="search.py", function="bfs", promise="fewest", ok=True)
    assert_has(record, cases=20, skipped=0, fault=None, board=None, error=None)


def test_a_broken_promise_is_shown_on_a_board_that_is_saved(cli, file):
    search = f"{file('search.py', BFS)}:bfs"
    options = "--promise", "cheapest", "--cases", 50, "--save", "bug.txt", "--json"
    ran = cli("check", "search", search, *options)
    [record] = ran.records
    board = board_of(record["board"])
    assert ran.code == 1
    assert_has(record, promise="cheapest", ok=False, fault="not cheapest")
    assert record["got"] > record["expected"] == solve(board).outcome.cost
    assert record["reason"]
    assert record["hint"]
    assert board.grid in [saved.grid for saved in load("bug.txt")]


@pytest.mark.parametrize(
    ("fault", "source"),
    [
        ("illegal path", BFS.replace("return path", "return path + ['North'] * 99")),
        ("false path", f"{BFS}    return ['North']\n"),
        ("missed path", BFS.replace("return path", "return None")),
        ("not fewest", BFS.replace("popleft", "pop")),
        ("crash", BFS.replace("return path", "return 1 / 0")),
        ("too much work", f"{BFS}    while True:\n        problem.getSuccessors(start)\n"),
        ("not written", "import util\n\ndef bfs(problem):\n    util.raiseNotDefined()\n"),
    ],
    ids=lambda value: "source" if "\n" in value else value,
)
def test_a_search_with_one_fault_is_given_its_name(cli, file, fault, source):
    file("util.py", "import sys\n\ndef raiseNotDefined():\n    sys.exit(1)\n")
    ran = cli("check", "search", f"{file('search.py', source)}:bfs", "--cases", 100, "--json")
    [record] = ran.records
    assert ran.code == 1
    assert_has(record, ok=False, fault=fault)


def test_a_table_of_searches_goes_on_past_a_file_that_cannot_be_checked(cli, file):
    file("bad.py", NOT_PYTHON)
    file("good.py", BFS)
    ran = cli("check", "search", "bad.py", "good.py:bfs", "--cases", 5, "--csv")
    bad, good = table(ran)
    assert ran.code == 2
    assert good.keys() >= SEARCH_FIELDS
    assert_has(good, file="good.py", function="bfs", ok="true", cases="5", fault="", error="")
    assert_has(bad, file="bad.py", ok="false")
    assert bad["error"]


def test_a_heuristic_is_checked_on_a_maze(cli, file):
    file("mine.py", MANHATTAN)
    ran = cli("check", "heuristic", "mine.py", file("maze.txt", SWAMP), "--json")
    [record] = ran.records
    assert ran.code == 0
    assert_has(record, file="mine.py", name="Swamp", admissible=True, consistent=True, states=6)
    assert_has(record, complete=True, counterexample=None, expanded=5, length=4, cost=4)
    assert_has(record, mean_estimate=1.5, negative=0)
    assert record["mean_true"] == pytest.approx(11 / 6, abs=1e-3)


def test_a_maze_heuristic_is_given_the_problem_of_berkeleys_course(cli, file):
    source = """
def heuristic(state, problem):
    assert (problem.startState, problem.goal) == ((1, 2), (3, 2))
    assert (problem.height, problem.width, problem.diagonal) == (2, 3, False)
    assert (problem.walls.height, problem.walls.width) == (4, 5)
    assert problem.walls[0][0] and not problem.walls[1][1] and (0, 0) in problem.walls.asList()
    assert problem.costFn((2, 2)) == 5 and problem.isGoalState((3, 2))
    assert ((2, 2), "East", 5) in problem.getSuccessors((1, 2))
    return problem.heuristicInfo.setdefault("estimate", 0)
"""
    assert cli("check", "heuristic", file("mine.py", source), file("maze.txt", SWAMP)).code == 0


def test_a_table_of_heuristics_has_a_row_for_each_file_and_board(cli, file):
    file("bad.py", NOT_PYTHON)
    file("high.py", "def heuristic(state, problem):\n    return 9\n")
    boards = file("mazes.txt", f"{SWAMP}---\n{SWAMP.replace('Swamp', 'Second')}")
    ran = cli("check", "heuristic", "bad.py", "high.py", boards, "--all", "--csv")
    rows = {(row["file"], row["name"]): row for row in table(ran)}
    assert ran.code == 2
    assert rows["bad.py", "Swamp"]["error"]
    for name in "Swamp", "Second":
        assert rows["high.py", name].keys() >= HEURISTIC_COLUMNS
        assert_has(rows["high.py", name], admissible="false", consistent="false", error="")


@pytest.fixture
def check_program(cli, file):
    def run(source, *options):
        command = sys.executable, "-S", file("mine.py", source)
        return cli("check", "program", "hdu1010", "--timeout", 60, *options, "--", *command)

    return run


@pytest.mark.parametrize(
    ("answer", "code", "fault"), [("YES", 0, None), ("Yes", 1, "format")], ids=["right", "format"]
)
def test_a_program_is_tried_on_an_input_of_ones_own(check_program, file, answer, code, fault):
    given = file("in.txt", "2 2 1\nSD\nXX\n0 0 0\n")
    ran = check_program(f"print({answer!r})", "--input", given, "--json")
    [record] = ran.records
    assert ran.code == code
    assert_has(record, fault=fault, speed_tested=False, slowest=None, timings=[])
    assert record["time_limit"] == 60
    assert bool(record["difference"]) == (fault == "format")


def test_an_input_that_the_judge_never_gives_is_bad_input(check_program, file):
    assert check_program("", "--input", file("in.txt", "1 9 8\nS.......D\n0 0 0\n")).code == 2


def test_a_test_of_speed_reports_its_timings(check_program):
    answers_no = "import sys\nprint('NO\\n' * sys.stdin.read().count('S'), end='')"
    [record] = check_program(answers_no, "--speed", "--json").records
    assert_has(record, speed_tested=True)
    assert record["slowest"] in record["timings"]
    assert record["slowest"].keys() >= {"name", "about", "seconds", "prune"}
