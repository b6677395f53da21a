"""`check search`: several faults in one function, the wrong algorithm, and a class."""

import csv
import io
import os
import shlex

import pytest

from puzzles import loads, solve
from tests.tui.cli.test_check_search import SOURCE

pytestmark = pytest.mark.usefixtures("forked_hosts")

HELPERS = SOURCE[: SOURCE.index("# Right ones")]
UCS = "def uniformCostSearch(problem):\n    return best_first(problem)\n"
A_STAR = "def aStarSearch(problem, heuristic=None):\n    return best_first(problem, heuristic)\n"
PLAIN = """
def solve(grid, start, goal):
    frontier = [[start]]
    seen = {start}
    while True:
        path = frontier.pop(0)
        if path[-1] == goal:
            return path
        row, column = path[-1]
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if inside and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                frontier.append([*path, (r, c)])
"""


def faults_in(cli, path):
    ran = cli("check", "search", path, "--cases", 40, "--json")
    return {record["function"]: record["faults"] for record in ran.records}


def test_a_board_with_no_path_hides_no_worse_fault(cli, file):
    source = """
def dfs(problem):
    path = best_first(problem, slip="empty frontier")
    return path[:9]
"""
    path = file("search.py", HELPERS + source)
    [record] = cli("check", "search", path, "--cases", 40, "--json").records
    assert record["faults"] == ["illegal path", "crash", "wrong algorithm"]
    assert record["fault"] == "illegal path"
    assert solve(next(loads(record["board"]))).outcome.length == 10

    lines = cli("check", "search", path, "--cases", 40).out.replace(os.sep, "/").splitlines()
    assert [line.partition(": ")[2] for line in lines if line.startswith("dfs (")] == [
        "illegal path",
        "also crash",
        "also wrong algorithm",
    ]
    commands = [shlex.split(line)[1:] for line in lines if "--search" in line]
    illegal, crash, breadth_first = (cli("solve", *words) for words in commands)
    assert "illegal" in illegal.out
    assert "IndexError" in crash.err
    assert breadth_first.code == 0


def test_a_search_that_is_another_in_disguise_is_the_wrong_algorithm(cli, file):
    source = """
depthFirstSearch = uniformCostSearch

def aStarSearch(problem, heuristic=None):
    return uniformCostSearch(problem)

def dijkstra(problem):
    return best_first(problem, problem.h)

def astar_with_none_given(problem):
    return uniformCostSearch(problem)

def astar_with_half(problem, heuristic):
    return best_first(problem, lambda state, problem: heuristic(state, problem) / 2)

def ucs_with_one_given(problem, heuristic=None):
    return best_first(problem, heuristic)
"""
    assert faults_in(cli, file("search.py", HELPERS + UCS + source)) == {
        "uniformCostSearch": [],
        "depthFirstSearch": ["wrong algorithm"],
        "aStarSearch": ["wrong algorithm"],
        "dijkstra": ["wrong algorithm"],
        "astar_with_none_given": [],
        "astar_with_half": [],
        "ucs_with_one_given": [],
    }


def test_a_search_that_ends_its_process_is_not_tried_on_every_board(cli, file):
    source = "import os\ndef bfs(problem):\n    print(file=open('calls', 'a'), flush=True)\n"
    ran = cli("check", "search", file("search.py", f"{source}    os._exit(3)\n"), "--json")
    assert ran.records[0]["faults"] == ["crash"]
    assert os.path.getsize("calls") < 20


def test_a_missing_function_gets_a_row_whatever_the_jobs(cli, file):
    extra = "def greedy(problem):\n    return best_first(problem)\n"
    sources = {
        "lacks.py": HELPERS + UCS.replace("uniformCostSearch", "ucs"),
        "plain.py": PLAIN.replace("True", "frontier"),
        "whole.py": HELPERS + UCS + A_STAR + extra,
    }
    arguments = "check", "search", *(file(*item).name for item in sources.items()), "--cases", 20
    ran = cli(*arguments, "--csv")
    rows = list(csv.DictReader(io.StringIO(ran.out)))
    assert [(row["file"], row["function"], row["faults"]) for row in rows] == [
        ("lacks.py", "ucs", ""),
        ("lacks.py", "aStarSearch", "not written"),
        ("plain.py", "solve", ""),
        ("whole.py", "uniformCostSearch", ""),
        ("whole.py", "aStarSearch", ""),
        ("whole.py", "greedy", ""),
    ]
    assert list(rows[0])[-3:] == ["error", "shape", "faults"]
    assert ran.code == 1
    assert cli(*arguments, "--csv", "--jobs", 2).out == ran.out

    ran = cli("check", "search", "lacks.py:aStarSearch", "whole.py:aStarSearch", "--cases", 20)
    assert ran.out.splitlines()[-1] == "not written: 1 function in 1 file"


def test_a_plain_programs_report_has_its_shape_and_a_board_to_paste(cli, file):
    source = PLAIN.replace("return path", "return path if len(path) != 5 else path[::2]")
    ran = cli("check", "search", file("mine.py", source), "--cases", 40)
    assert ran.out.startswith("solve(grid, start, goal): 1 is a wall")
    literal = ran.out.partition("your program:\n")[2].partition("\n\n")[0].partition("Watch")[0]
    names = {}
    exec(source + literal, names)
    start, middle, _ = names["solve"](names["grid"], names["start"], names["goal"])
    assert abs(start[0] - middle[0]) + abs(start[1] - middle[1]) == 2


def test_a_plain_search_that_expands_a_cell_once_for_each_path_does_too_much_work(
    cli, file, monkeypatch
):
    monkeypatch.setattr("puzzles.usercode.check.smallest.MOST_HANGS", 1)  # Shrinking is slow.
    source = PLAIN.replace("True", "frontier").replace("seen.add((r, c))", "seen.add(path[-1])")
    assert faults_in(cli, file("mine.py", source)) == {"solve": ["too much work"]}
