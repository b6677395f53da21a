"""A user's search function: in the commands, on the timeline, and in the app."""

import json
from pathlib import Path

import pytest

from core.search.events import SearchStep
from puzzles import load, loads
from puzzles.preferences import Preferences
from puzzles.registry import puzzle_of
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.search.strategy import OwnSearch
from tests.test_docs import blocks
from tests.tui.driver import in_loop, using

TOLL = "puzzle: maze\ntolls: 1,1 1,2 8\nSD\n..\n"
SEARCHES = '''\
import heapq

def ucs(problem):
    queue, seen = [(0, problem.getStartState(), [])], {problem.getStartState()}
    while queue:
        g, state, path = heapq.heappop(queue)
        print("[b]took[/b]", g)
        if problem.isGoalState(state):
            return path
        for child, action, cost in problem.getSuccessors(state):
            if child not in seen:
                seen.add(child)
                heapq.heappush(queue, (g + cost, child, path + [action]))

def dijkstra(problem):
    """Right, with costs in a table, so that it goes on using a state's first object."""
    start = problem.getStartState()
    cost, paths, waiting = {start: 0}, {start: []}, {start}
    while waiting:
        waiting.remove(state := min(waiting, key=cost.get))
        if problem.isGoalState(state):
            return paths[state]
        for child, action, step in problem.getSuccessors(state):
            if cost[state] + step < cost.get(child, 1e9):
                cost[child], paths[child] = cost[state] + step, paths[state] + [action]
                waiting.add(child)

class Node:
    def __init__(self, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action

def breadth_first_tree_search(problem):
    frontier = [Node(problem.initial)]
    for node in iter(lambda: frontier.pop(0), None):
        if problem.goal_test(s := node.state):
            return node
        frontier += [Node(problem.result(s, a), node, a) for a in problem.actions(s)]

def recursive(problem, state=None, seen=()):
    state = state or problem.getStartState()
    if problem.isGoalState(state):
        return []
    for child, action, _ in problem.getSuccessors(state):
        if child not in seen and (rest := recursive(problem, child, (*seen, state))) is not None:
            return [action, *rest]

def illegal(problem):
    return ["South", "South"]

def nothing(problem):
    return []

def slip(problem):
    problem.getSuccessors(problem.getStartState())
    return 1 / 0

def hang(problem):
    problem.getSuccessors(problem.getStartState())
    while True: pass

def forever(problem):
    while True:
        problem.getSuccessors(problem.getStartState())
'''


@pytest.fixture
def mine(file):
    return file("mine.py", SEARCHES)


def watched(path, function, board, timeout=5):
    board = next(load(board) if ":" in board[:8] and "\n" not in board else loads(board))
    own = OwnSearch(UserFile(str(path), timeout), function)
    timeline = puzzle_of(board).timeline(board, Preferences(search=own).strategy(own.name, board))
    timeline.record()
    return timeline


def story(timeline):
    views = map(timeline.view_at, range(1, len(timeline) + 1))
    return [view.explain(view.event) for view in views if view.scene()]


def test_each_step_is_told_with_the_line_that_made_it(mine):
    assert story(watched(mine, "ucs", TOLL)) == [
        "Line 4 queues (1,1), at cost 0.",
        "Line 7 prints: [b]took[/b] 0",
        "Line 10 expands (1,1), reached at cost 0.",
        "Line 13 queues (2,1), at cost 1.",
        "Line 13 queues (1,2), at cost 9.",
        "Line 7 prints: [b]took[/b] 1",
        "Line 10 expands (2,1), reached at cost 1.",
        "(1,1), at cost 2, is not queued. It was already reached, at cost 0.",
        "Line 13 queues (2,2), at cost 2.",
        "Line 7 prints: [b]took[/b] 2",
        "Line 10 expands (2,2), reached at cost 2.",
        "(1,2), at cost 3, is not queued. It was already reached, at cost 9, "
        "but this way is better.",
        "(2,1), at cost 3, is not queued. It was already reached, at cost 1.",
        "Line 7 prints: [b]took[/b] 9",
        "Line 8 tests (1,2), reached at cost 9: it is the goal.",
        "Suspect: (1,2) is taken at cost 9, but it can be reached at cost 3. "
        "A better way was passed over at step 12.",
        "Its path costs 9, but the cheapest costs 3.",
    ]


@pytest.mark.parametrize("board", [TOLL, "maze:15", "traffic:1"])
def test_right_code_gets_no_marker(mine, board):
    timeline = watched(mine, "dijkstra", board)
    assert timeline.outcome.optimal
    assert story(timeline) and not timeline.has_warning(0, len(timeline))


def test_the_line_that_gives_a_wrong_priority_is_marked(cli, file):
    source = SEARCHES.replace("def ucs(problem)", "def astar(problem, heuristic)").replace(
        "(g + cost, child", "(g + cost + heuristic(child, problem), child"
    )
    search = f"{file('wrong.py', source)}:astar"
    cli("export", file("toll.txt", TOLL), "--search", search, "-o", "out.jsonl")
    events = map(json.loads, Path("out.jsonl").read_text().splitlines())
    marked = [(each["priority"], each["f"]) for each in events if each["step"] == "misqueued"]
    assert marked == [(5, 3)]


def test_only_the_first_repeated_expansion_is_marked(mine):
    timeline = watched(mine, "breadth_first_tree_search", "puzzle: maze\nS....D\n")
    assert (timeline.outcome.length, timeline.log.counts(len(timeline))[SearchStep.REPEATED]) == (
        5,
        1,
    )
    assert timeline.view_at(0).transcript.queue_name == "frontier"


def test_a_recursive_search_has_a_tree_but_no_queue(mine):
    timeline = watched(mine, "recursive", "puzzle: maze\nS..\n.XD\n")
    assert timeline.view_at(0).transcript.queue_name == ""
    assert len(timeline.tree.path_to(timeline.tree.node_at(len(timeline)))) == 4


@pytest.mark.parametrize(
    ("function", "ending", "line"),
    [
        ("slip", "Your code raised ZeroDivisionError: division by zero.", 55),
        (
            "hang",
            "Your code timed out, still running here after 1 s. Look for an endless loop.",
            59,
        ),
        ("forever", "It was stopped after 400 expansions.", 63),
    ],
)
def test_the_steps_before_a_failure_can_be_replayed(mine, function, ending, line):
    timeline = watched(mine, function, TOLL, timeout=1 if function == "hang" else 5)
    told = story(timeline)
    assert ("expands (1,1)" in told[1], told[-1]) == (True, ending)
    assert (timeline.outcome.status, timeline.view_at(len(timeline)).note.line) == ("unknown", line)


def test_an_illegal_path_is_drawn_up_to_its_bad_move(mine):
    timeline = watched(mine, "illegal", "puzzle: maze\nS.\n..\nXD\n")
    scene = timeline.view_at(len(timeline)).scene()
    assert [bool(scene.look((row, 1)).line) for row in (1, 2, 3)] == [True, True, False]
    assert scene.look((3, 1)).label == "×"
    assert timeline.outcome.reason.endswith("move 2, South, goes from (2,1) into the wall at (3,1)")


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


def test_the_manuals_example_expands_as_many_as_ours(cli, file):
    path = file("search.py", blocks("own-code", "python")[0])
    ours, own = cli(
        "compare", "traffic:1", "--search", f"{path}:bfs", "--strategy", "bfs", "--json"
    ).records
    assert (own["optimal"], own["expanded"]) == (True, ours["expanded"])


@in_loop
async def test_the_app_shows_the_source_the_queue_and_the_output_and_reloads(file, mine):
    own = Preferences(search=OwnSearch(UserFile("mine.py"), "ucs"))
    async with using(file("maze.txt", TOLL), preferences=own, size=(140, 40)) as app:
        await app.press("g 5 enter")
        await app.sees("queue: 2 items, lowest first", "next ▶ (2,1) 1 1", "▶13 heapq.heappush(")
        await app.press("!")
        await app.sees("Suspect: (1,2) is taken at cost 9")
        await app.click_on("Output")
        await app.sees("[b]took[/b] 2", "[b]took[/b] 9")
        await app.press("c end")
        await app.sees("mine.py:ucs's solution is not cheapest: a cost of 9 against 3")
        await app.press("escape")
        mine.write_text(f"{SEARCHES}\nucs = dijkstra\n")
        await app.sees("Reloaded mine.py")
        await app.press("end")
        await app.until(lambda: app.tab.watching.player.at_end)
        assert app.tab.watching.timeline.outcome.cost == 3
