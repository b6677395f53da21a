"""A user's search function in the commands that solve, compare and export."""

import json
from pathlib import Path

import pytest

from tests.puzzles.usercode.watched_searches import SEARCHES, TOLL
from tests.test_docs import blocks

pytestmark = pytest.mark.usefixtures("forked_hosts")


@pytest.fixture
def mine(file):
    return file("mine.py", SEARCHES)


def test_the_line_that_gives_a_wrong_priority_is_marked(cli, file):
    source = SEARCHES.replace("def ucs(problem)", "def astar(problem, heuristic)").replace(
        "(g + cost, child", "(g + cost + heuristic(child, problem), child"
    )
    search = f"{file('wrong.py', source)}:astar"
    cli("export", file("toll.txt", TOLL), "--search", search, "-o", "out.jsonl")
    events = map(json.loads, Path("out.jsonl").read_text().splitlines())
    marked = [(each["priority"], each["f"]) for each in events if each["step"] == "misqueued"]
    assert marked == [(5, 3)]


@pytest.mark.parametrize(
    ("function", "board", "status", "optimal", "code"),
    [
        ("dijkstra", TOLL, "solved", True, 0),
        ("ucs", TOLL, "solved", False, 0),
        ("nothing", TOLL, "unknown", False, 3),
        ("nothing", "puzzle: maze\nSXD\n", "impossible", False, 0),
        ("illegal", "puzzle: maze\nSXD\n", "unknown", False, 3),
    ],
)
def test_solve_repeats_no_claim_that_it_has_not_checked(
    cli, file, mine, function, board, status, optimal, code
):
    ran = cli("solve", file("maze.txt", board), "--search", f"{mine}:{function}", "--json")
    [record] = ran.records
    assert (record["status"], record["optimal"], ran.code) == (status, optimal, code)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("maze:8 --search mine.py", "needs a function's name"),
        ("maze:8 --search other.py:bfs", "other.py: there is no such file"),
        ("maze:8 --search mine.py:bfs", "no function bfs. It has ucs, dijkstra,"),
        ("maze:8 --search mine.py:slip", "mine.py:55: your code raised ZeroDivisionError"),
        ("maze:8 --search old.py:bfs", "old.py:1: this looks like Python 2"),
        ("maze:1 --search mine.py:ucs", "cannot run on this board"),
        ("maze:8 --search mine.py:ucs --strategy bfs", "cannot go with --strategy"),
    ],
)
def test_misuse_gets_a_message(cli, file, mine, words, message):
    file("old.py", "print 'hello'\n")
    ran = cli("solve", *words.split())
    assert (ran.code, message in ran.err) == (2, True), ran.err


def test_the_users_modules_may_have_the_names_of_ours(cli, file):
    file("work/core.py", "PATH = ['South', 'East', 'North']\n")
    path = file("work/search.py", "import core\ndef ucs(problem):\n    return core.PATH\n")
    [record] = cli("solve", file("maze.txt", TOLL), "--search", f"{path}:ucs", "--json").records
    assert record["optimal"]


def test_the_manuals_plain_example_needs_no_name(cli, file):
    path = file("search.py", blocks("own-code", "python")[0])
    (record,) = cli("solve", "maze:8", "--search", path, "--json").records
    assert (record["strategy"], record["optimal"]) == ("search.py:solve", True)


def test_the_manuals_example_expands_as_many_as_ours(cli, file):
    path = file("search.py", blocks("own-code", "python")[1])
    ours, own = cli(
        "compare", "traffic:1", "--search", f"{path}:bfs", "--strategy", "bfs", "--json"
    ).records
    assert (own["optimal"], own["expanded"]) == (True, ours["expanded"])
