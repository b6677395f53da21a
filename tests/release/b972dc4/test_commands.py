"""What docs/commands.md gained: commands, options, JSON fields and exit codes."""

import json
import re
from pathlib import Path

import pytest

from puzzles import dumps, loads
from tests.release.b972dc4.recorded import BFS, DATA, DIAGONALS, MANHATTAN, SWAMP, rows_of
from tests.release.recorded import JAM, assert_has, board_of, records

RULES = (
    "--puzzle --format --steps --diagonal --tolls --border --gravity --stone --connect --exit "
    "--target --metric"
)
READING = f"{RULES} --encoding --start --door --wall --empty"
SEARCHING = f"--strategy --heuristic --weight --search {READING}"
GENERATING = f"--size --level --limit --seed --count --jobs --json {RULES}"
OPTIONS = {
    "": f"--version --trace --step {SEARCHING}",
    "learn": "--list --check",
    "play": f"--level {READING}",
    "list": "",
    "solve": f"--limit --jobs --json {SEARCHING}",
    "pairs": f"--json {READING}",
    "judge": READING,
    "compare": f"--limit --json {SEARCHING}",
    "export": f"-o --output --trace --rival --step --solution --theme --delay --limit {SEARCHING}",
    "generate": "",
    "generate maze": f"--style --algorithm --gates --answer {GENERATING}",
    "generate link": f"--kinds --stones --layout {GENERATING}",
    "generate traffic": f"--moves --walls {GENERATING}",
    "check": "",
    "check search": "--promise --cases --seed --save --json --csv --timeout",
    "check heuristic": f"--all --json --csv --timeout {READING}",
    "check program": "--speed --input --cases --encoding --seed --timeout --save --json",
}
GENERATED = {
    "maze-terrain": "maze --style terrain --size 5x7 --seed 1",
    "maze-gates": "maze --style terrain --gates 2 --size 5x5 --seed 2",
    "maze-diagonal": "maze --diagonal on --size 5x5 --seed 3",
    "maze-terrain-no": "maze --style terrain --answer no --size 5x5 --seed 4",
    "maze-backtracker": "maze --style perfect --algorithm backtracker --size 7x7 --seed 5",
    "maze-prim": "maze --style perfect --algorithm prim --size 7x7 --seed 5",
    "maze-kruskal": "maze --style perfect --algorithm kruskal --size 7x7 --seed 5",
    "maze-wilson": "maze --style perfect --algorithm wilson --size 7x7 --seed 5",
    "maze-level": "maze --level easy --count 2 --seed 6 --jobs 2",
    "maze-hdu1010": "maze --format hdu1010 --size 4x4 --count 2 --seed 7",
    "link-stones": "link --size 4x5 --stones 2 --seed 1",
    "link-left": "link --size 4x4 --gravity left --seed 2",
    "link-layout-stones": "link --layout layout.txt --stone Q --seed 3",
    "link-level": "link --level easy --seed 4",
    "traffic-pack": "traffic --moves 4-6 --count 3 --seed 1",
    "traffic-level": "traffic --level easy --seed 2",
}
MAP = "type octile\nheight 2\nwidth 3\nmap\n...\n.@.\n"


@pytest.mark.parametrize("command", OPTIONS)
def test_each_command_has_help_that_names_its_options(cli, command):
    ran = cli(*command.split(), "--help")
    assert ran.code == 0
    assert {"-h", "--help", *OPTIONS[command].split()} <= set(re.findall(r"[\w-]+", ran.out))


@pytest.mark.parametrize(
    "arguments",
    [
        "learn --check",
        "learn --check missing.md",
        "play --level nonsense",
        "solve maze:8 --heuristic nonsense",
        "solve maze:8 --weight heavy",
        "solve maze:8 --search missing.py:bfs",
        "export maze:8 -o out.svg --rival nonsense",
        "generate maze --style terrain --format hdu1010",
        "check search",
        "check search mine.py --json --csv",
    ],
)
def test_bad_usage_exits_with_2_and_writes_only_to_standard_error(cli, arguments):
    ran = cli(*arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert ran.err


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_each_set_of_levels_has_its_name(puzzle, level):
    assert board_of(f"{puzzle}-{level}:2").puzzle == puzzle


def test_a_board_may_be_numbered_or_matched_by_a_pattern(cli, file):
    file("a.txt", f"{JAM}---\n{SWAMP}")
    file("b.txt", JAM)
    ran = cli("solve", "a.txt:2", "b*.txt", "--json")
    assert [record["puzzle"] for record in ran.records] == ["maze", "traffic"]


@pytest.mark.parametrize("command", ["solve", "compare"])
@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (SWAMP, "--strategy auto", {"length": 4, "cost": 4, "optimal": True}),
        (SWAMP, "--strategy bfs", {"length": 2, "cost": 6, "optimal": False}),
        (SWAMP, "--strategy weighted", {"cost": 6}),
        (SWAMP, "--strategy weighted --weight 1.5", {"cost": 4}),
        (SWAMP, "--strategy ucs --tolls 1,1_2,1_9", {"cost": 6}),
        (SWAMP, "--strategy ucs --diagonal on", {"length": 2, "optimal": True}),
        (SWAMP, "--strategy ucs --start 2,1 --door 2,3", {"solution": [[2, 1], [2, 2], [2, 3]]}),
        (DIAGONALS, "--strategy astar --heuristic zero", {"optimal": True}),
        (DIAGONALS, "--strategy astar --heuristic octile", {"optimal": True}),
        (DIAGONALS, "--strategy astar --heuristic euclidean", {"optimal": True}),
        (DIAGONALS, "--strategy astar --heuristic manhattan", {"optimal": False}),
        (JAM, "--strategy auto", {"length": 2, "cost": 2}),
        (JAM, "--strategy auto --target Z --exit bottom", {"solution": [["Z", 2]]}),
        ("puzzle: link\n1 Q 1\n", "--strategy auto --stone Q", {"length": 1}),
        ("puzzle: link\n1 e 1\n", "--strategy auto --empty e --border closed", {"length": 1}),
        ("puzzle: maze\nSwD\n...\n", "--strategy auto --wall w", {"length": 4}),
        ("puzzle: maze\nSXD\n", "--strategy auto", {"status": "impossible", "cost": None}),
    ],
)
def test_options_change_the_result(cli, file, command, text, options, expected):
    arguments = [word.replace("_", " ") for word in options.split()]
    ran = cli(command, file("mine.txt", text), *arguments, "--json")
    [record] = ran.records
    assert ran.code == 0
    assert_has(record, **expected)


@pytest.mark.parametrize(
    ("options", "strategy"),
    [("--heuristic zero", "astar"), ("--heuristic mine.py", "astar"), ("--weight 2", "weighted")],
)
def test_a_heuristic_or_a_weight_picks_its_strategy(cli, file, options, strategy):
    file("mine.py", MANHATTAN)
    [record] = cli("solve", file("mine.txt", SWAMP), *options.split(), "--json").records
    assert_has(record, strategy=strategy, status="solved")


def test_the_encoding_can_be_named(cli):
    text = f"name: Пробка\n{JAM}".encode("koi8-r")
    [record] = cli("solve", "-", "--encoding", "koi8-r", "--json", stdin=text).records
    assert record["name"] == "Пробка"


@pytest.mark.parametrize(
    ("name", "text", "options", "rows"),
    [
        ("binary", "S 0 1\n1 0 0\n1 1 E\n", "", ["S.X", "X..", "XXD"]),
        ("costs", "131\n191\n", "--puzzle maze", ["131", "191"]),
        (
            "posts",
            "+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n",
            "",
            ["XXXXX", "XS..X", "XXX.X", "XD..X", "XXXXX"],
        ),
        ("map", MAP, "--start 2,1 --door 2,3", ["...", "SXD"]),
        ("scen", "version 1\n0\ttiny.map\t3\t2\t0\t1\t2\t1\t4\n", "", ["...", "SXD"]),
        ("packed", "猫狗\n狗猫\n", "", ["猫狗", "狗猫"]),
        ("numbers", "0 0 0 2\n1 1 0 2\n0 0 0 0\n0 0 0 0\n", "", ["...2", "11.2", "....", "...."]),
    ],
)
def test_each_new_format_is_read_under_its_name(cli, file, name, text, options, rows):
    file("tiny.map", MAP)
    source = file(f"mine.{name}", text)
    assert cli("export", source, "--format", name, *options.split(), "-o", "out.txt").code == 0
    assert rows_of(board_of("out.txt")) == rows


def test_a_search_of_ones_own_is_a_strategy(cli, file):
    file("search.py", BFS)
    options = file("mine.txt", SWAMP), "--search", "search.py:bfs"
    [record] = cli("solve", *options, "--json").records
    assert_has(record, strategy="search.py:bfs", status="solved", length=2, cost=6, optimal=False)
    assert cli("export", *options, "-o", "out.jsonl").code == 0
    events = records(Path("out.jsonl"))
    assert {"open", "expand", "seen"} <= {event["step"] for event in events}
    assert_has(events[-1], step="return", length=2)


def test_a_search_may_follow_the_aima_textbook(cli, file):
    source = """
from types import SimpleNamespace as Node

def dfs(problem):
    stack, seen = [Node(state=problem.initial, parent=None, action=None)], set()
    while not problem.goal_test((node := stack.pop()).state):
        seen.add(node.state)
        for action in problem.actions(node.state):
            if (state := problem.result(node.state, action)) not in seen:
                stack.append(Node(state=state, parent=node, action=action))
    return node
"""
    search = f"{file('search.py', source)}:dfs"
    for text in SWAMP, JAM:
        [record] = cli("solve", file("mine.txt", text), "--search", search, "--json").records
        assert record["status"] == "solved"


def test_an_exception_in_a_search_of_ones_own_is_bad_input(cli, file):
    file("search.py", "def bfs(problem):\n    return 1 / 0\n")
    assert cli("solve", file("mine.txt", SWAMP), "--search", "search.py:bfs").code == 2


@pytest.mark.parametrize(
    ("trace", "events"),
    [
        (
            "origin 0\nenter 0 0\nnoise\nenter 0 1 a note\nprune 1 1\nleave 0 1\nfound 0 2\n",
            [("enter", 1, 1), ("enter", 1, 2), ("prune", 2, 2), ("leave", 1, 2), ("found", 1, 3)],
        ),
        ("open 1 1\nexpand 1 1\nopen 2 1\n", [("open", 1, 1), ("expand", 1, 1), ("open", 2, 1)]),
    ],
    ids=["depth first", "best first"],
)
def test_a_trace_becomes_events(cli, file, trace, events):
    ran = cli("export", file("mine.txt", SWAMP), "--trace", file("t.txt", trace), "-o", "out.jsonl")
    assert ran.code == 0
    assert [(line["step"], *line["cell"]) for line in records(Path("out.jsonl"))] == events


def test_export_draws_the_end_of_a_search_or_of_a_race(cli, file):
    def picture(*options):
        ran = cli("export", file("mine.txt", SWAMP), "--strategy", "bfs", "-o", "out.svg", *options)
        assert ran.code == 0
        return Path("out.svg").read_text(encoding="utf-8")

    assert picture("--step", "end") == picture("--step", 11) != picture()
    assert "astar" in picture("--rival", "astar", "--step", "end")


def test_export_opens_with_the_strategy_that_the_board_names(cli, file):
    assert cli("export", file("mine.txt", f"strategy: dfs\n{SWAMP}"), "-o", "out.jsonl").code == 0
    assert records(Path("out.jsonl"))[0]["step"] == "enter"


def test_the_delay_is_the_time_of_a_frame(cli, file):
    images = pytest.importorskip("PIL.Image")
    ran = cli("export", file("mine.txt", JAM), "--solution", "--delay", 70, "-o", "out.gif")
    assert ran.code == 0
    with images.open("out.gif") as film:
        assert film.info["duration"] == 70


def test_a_posthoc_trace_is_one_tree(cli, file):
    ran = cli("export", file("mine.txt", SWAMP), "--strategy", "idastar", "-o", "out.trace.json")
    assert ran.code == 0
    first = json.loads(Path("out.trace.json").read_bytes())["events"][0]
    assert_has(first, type="start", id=1)


def without_notes(text):
    return [line for line in text.splitlines() if not line.startswith("note:")]


@pytest.mark.parametrize("name", GENERATED)
def test_a_seed_gives_the_same_boards(cli, file, name):
    file("layout.txt", "2 1 1 0\n1 1 1 1\n1 1 1 1\n0 1 1 2\n")
    ran = cli("generate", *GENERATED[name].split())
    assert ran.code == 0
    recorded = (DATA / "generated" / f"{name}.txt").read_text(encoding="utf-8")
    assert without_notes(ran.out) == without_notes(recorded)


def test_generate_prints_json(cli):
    ran = cli("generate", "maze", "--size", "3x3", "--seed", 1, "--json")
    [record] = ran.records
    [board] = loads(record["board"])
    assert ran.code == 0
    assert dumps(board) == cli("generate", "maze", "--size", "3x3", "--seed", 1).out
    assert_has(record, puzzle="maze", name=board.name, grid=board.grid, length=6)
    assert [record["solution"][0], record["solution"][-1]] == [[3, 3], [1, 3]]


def test_a_generated_maze_with_no_walk_has_no_solution_in_its_json(cli):
    ran = cli("generate", "maze", "--size", "5x5", "--answer", "no", "--seed", 6, "--json")
    assert ran.code == 0
    assert_has(ran.records[0], length=None, solution=None)


def test_generate_exits_with_3_when_no_more_boards_turn_up(cli):
    ran = cli("generate", "link", "--size", "1x2", "--kinds", 1, "--count", 5, "--seed", 1)
    assert ran.code == 3
    assert len(list(loads(ran.out))) == 1
