import csv
from itertools import pairwise, permutations

import pytest

from puzzles import loads
from puzzles.maze.course.assignments import Corners, Food
from tests.puzzles.usercode.agents import CHAIN, FARTHEST, write_agents

pytestmark = pytest.mark.usefixtures("forked_hosts")

LAYOUT = "%%%%%%%\n%.   .%\n% %P% %\n%.   .%\n%%%%%%%\n"
THROUGH_WALLS = "max([maze_distance(problem.walls, here, goal) for goal in goals], default=0)"
GOAL_TEST = "return len(state[1]) == 4"
COPY = "visited = list(state[1])"
BFS = """
def bfs(problem):
    frontier, seen = [(problem.getStartState(), [])], set()
    for state, path in frontier:
        if problem.isGoalState(state):
            return path
        if state not in seen:
            seen.add(state)
            for child, action, _ in problem.getSuccessors(state):
                frontier.append((child, [*path, action]))
"""


@pytest.fixture(autouse=True)
def few_boards(monkeypatch):
    monkeypatch.setattr(Corners, "random_boards", 1)
    monkeypatch.setattr(Food, "random_boards", 5)


@pytest.fixture
def small_boards(monkeypatch):
    """Leave out the boards with the most states, where no estimate needs their room to go wrong."""
    monkeypatch.setattr(Corners, "first_boards", Corners.first_boards[:5])


@pytest.fixture
def check(cli, file):
    def run(kind, estimate=FARTHEST, *options, changes=()):
        path = write_agents(file, estimate, changes)
        return cli("check", "heuristic", f"{path}:{kind}Heuristic", *options)

    return run


def cheapest_tour(maze):
    def moves(here, there):
        layer, count = {here}, 0
        while there not in layer:
            layer = {near for cell in layer for near in maze.neighbours(cell)}
            count += 1
        return count

    orders = permutations(maze.doors)
    return min(sum(moves(*leg) for leg in pairwise((maze.start, *order))) for order in orders)


@pytest.mark.parametrize(
    ("kind", "estimate"), [("corners", "best_order(here, goals)"), ("food", THROUGH_WALLS)]
)
def test_a_sound_heuristic_gets_one_line(check, kind, estimate):
    ran = check(kind, estimate)
    assert (ran.code, ran.out.count("\n")) == (0, 1)
    assert "admissible and consistent on" in ran.out
    assert "trivial" not in ran.out


@pytest.mark.parametrize(
    ("kind", "estimate", "cause"),
    [
        ("corners", CHAIN, "nearest goal each time"),
        ("food", CHAIN, "nearest goal each time"),
        ("food", "sum(manhattan(here, goal) for goal in goals)", "distances to all the goals"),
        ("food", f"{FARTHEST} + len(goals)", "adds the number of goals"),
        ("corners", f"1.5 * {FARTHEST}", "an easier problem"),
        ("corners", f"{FARTHEST} or 1", "does not return 0"),
    ],
)
def test_an_overestimate_comes_with_a_small_true_counterexample(check, kind, estimate, cause):
    ran = check(kind, estimate, "--json")
    [record] = ran.records
    assert (ran.code, record["admissible"], record["consistent"]) == (1, False, False)
    example = record["counterexample"]
    maze = next(loads(example["board"]))
    assert example["estimate"] > example["true"] == cheapest_tour(maze)
    assert maze.height * maze.width <= 9
    assert cause in record["hint"]


def test_the_estimate_is_told_beside_the_drawn_walk(check):
    words = check("corners", CHAIN).out
    assert "cornersHeuristic: not admissible" in words
    assert "but the walk that is drawn costs" in words
    assert "The usual cause: it goes on" in words


def test_an_admissible_heuristic_can_be_inconsistent(check, small_boards):
    ran = check("corners", f"{FARTHEST} * (here[0] % 2)", "--json")
    [record] = ran.records
    assert (ran.code, record["admissible"], record["consistent"]) == (1, True, False)
    assert "a fall of" in record["reason"]


@pytest.mark.parametrize(
    ("old", "new", "fault", "words"),
    [
        (GOAL_TEST, "return len(state[1]) >= 3", "wrong goal test", "already says yes"),
        (GOAL_TEST, "return len(state[1]) > 4", "wrong goal test", "still says no"),
        (COPY, "visited = state[1]", "wrong goal test", "its own copy"),
        ("self.start, []", "self.start, [(1, 1)]", "wrong goal test", "already says yes"),
        ("self.start, []", "(1, 1), []", "wrong", "x = "),
        ("visited), action, 1", "visited), action, 2", "wrong successors", "costs 2"),
        ("if not walls[x][y]", "if True", "wrong successors", "leaves the board"),
        (COPY, f"if there in state[1]: continue\n            {COPY}", "wrong successors", "lack"),
        ("return self.start, []", "util.raiseNotDefined()", "not written", "searchAgents.py:"),
        ("    here, goals =", "    state[1].clear()\n    here, goals =", "changes the", "only if"),
    ],
)
def test_a_fault_that_is_not_in_the_estimates_is_named(check, old, new, fault, words):
    ran = check("corners", FARTHEST, "--json", changes=[(old, new)])
    [record] = ran.records
    assert (ran.code, record["admissible"], record["counterexample"]) == (1, None, None)
    assert record["fault"].startswith(fault)
    assert words in f"{record['reason']} {record['hint']}"


VISITS_IN_THE_GOAL_TEST = [
    ("visited.append(there)", "pass"),
    (
        GOAL_TEST,
        "if state[0] in self.corners and state[0] not in state[1]:\n"
        f"            state[1].append(state[0])\n        {GOAL_TEST}",
    ),
]
WHOLE_PATH_IN_THE_STATE = [
    ("self.start, []", "self.start, [], ()"),
    ("(there, visited)", "(there, visited, (*state[2], action))"),
]
SETS = [
    ("self.start, []", "self.start, set()"),
    ("list(", "set("),
    ("visited.append", "visited.add"),
]
SNAKE_CASE = [
    ("getSuccessors", "get_successors"),
    ("isGoalState", "is_goal_state"),
    ("getWalls", "get_walls"),
]
DISTANCES_IN_A_GLOBAL = [
    ("class CornersProblem", "KNOWN = {}\nclass CornersProblem"),
    (FARTHEST, f"KNOWN.setdefault((here, *goals), {THROUGH_WALLS})"),
]


@pytest.mark.parametrize(
    "changes",
    [VISITS_IN_THE_GOAL_TEST, WHOLE_PATH_IN_THE_STATE, SETS, SNAKE_CASE, DISTANCES_IN_A_GLOBAL],
)
def test_other_sound_styles_are_not_blamed(check, small_boards, changes):
    ran = check("corners", changes=changes)
    assert ran.code == 0, ran.out + ran.err


def test_a_trivial_heuristic_is_told_so(check):
    ran = check("food", "0")
    assert (ran.code, ran.out.count("\n")) == (0, 1)
    assert "always returns 0" in ran.out


@pytest.mark.parametrize(
    ("estimate", "words"),
    [
        ("None", "foodHeuristic returned None"),
        ("1 / (3 - len(goals))", "The board was D..S.D...D"),
        ("sum(1 for _ in iter(int, 1))", "timed out"),
    ],
)
def test_a_crash_or_a_hang_is_located(check, estimate, words):
    options = ("--timeout", "1") if words == "timed out" else ()
    ran = check("food", f"0 * {estimate}" if "/" in estimate else estimate, *options)
    assert ran.code == 2
    assert "searchAgents.py:" in ran.err
    assert words in ran.err


def test_a_print_is_named_once_and_dropped(check, small_boards):
    ran = check("corners", f"print('x' * 999) or {FARTHEST}")
    assert (ran.code, ran.out.count("\n"), ran.err.count("this line prints")) == (0, 1, 1)


def test_a_layout_is_checked_in_every_state(check, file):
    [record] = check("corners", FARTHEST, file("c.lay", LAYOUT), "--json").records
    assert (record["consistent"], record["complete"], record["cost"]) == (True, True, 11)
    [record] = check("corners", f"3 * {FARTHEST}", file("c.lay", LAYOUT), "--json").records
    maze = next(loads(record["counterexample"]["board"]))
    assert (maze.height, cheapest_tour(maze)) == (5, record["counterexample"]["true"])


def test_too_many_states_prove_nothing(check, file, monkeypatch):
    monkeypatch.setattr("puzzles.usercode.check.own_problem.MOST_STATES", 10)
    ran = check("food", FARTHEST, file("c.lay", LAYOUT), "--json")
    assert (ran.code, ran.records[0]["admissible"]) == (3, None)


@pytest.mark.parametrize(
    ("kind", "rows", "words"),
    [
        ("corners", "D.D\n.S.\nD..", "a goal in each corner"),
        ("food", "D3S.D", "knows no costs"),
        ("food", "DXS.D", "(1,1) has none"),
    ],
)
def test_a_board_that_does_not_suit_is_refused(check, file, kind, rows, words):
    ran = check(kind, FARTHEST, file("m.txt", f"puzzle: maze\ngoals: all\n{rows}\n"))
    assert ran.code == 2
    assert words in ran.err


def test_a_class_gets_a_row_each(cli, file, small_boards):
    paths = [
        write_agents(file, FARTHEST, name="a.py"),
        write_agents(file, CHAIN, name="b.py"),
        write_agents(file, changes=[(GOAL_TEST, "return False")], name="c.py"),
        file("d.py", "def ("),
    ]
    words = "check", "heuristic", *(f"{path}:cornersHeuristic" for path in paths)
    rows = list(csv.DictReader(cli(*words, "--csv").out.splitlines()))
    assert [row["admissible"] for row in rows] == ["true", "false", "", ""]
    assert [row["fault"] for row in rows] == ["", "not admissible", "wrong goal test", ""]
    assert "not valid Python" in rows[3]["error"]
    assert "wrong goal test" in cli(*words).out


def test_a_named_heuristic_for_one_goal_skips_boards_with_several(cli, file):
    source = "def mine(state, problem):\n    return abs(state[0] - problem.goal[0])\n"
    named = f"{file('h.py', source)}:mine"
    boards = file("m.txt", "puzzle: maze\nS..D\n---\npuzzle: maze\ngoals: all\nDS.D\n")
    ran = cli("check", "heuristic", named, boards, "--all", "--json")
    assert (ran.code, [record["function"] for record in ran.records]) == (0, ["mine"])
    assert "skipped 1 board" in ran.err
    assert cli("solve", f"{boards}:1", "--heuristic", named, "--json").records[0]["optimal"]
    assert "for one goal" in cli("solve", f"{boards}:2", "--heuristic", named).err
    assert "needs a heuristic and a board" in cli("check", "heuristic", named).err


def test_a_king_reaches_cells_between_walls(cli, file):
    heuristic = file("h.py", "def heuristic(state, problem):\n    return 3 * (state == (2, 1))\n")
    maze = file("m.txt", "puzzle: maze\ndiagonal: king\nSXD\nX.X\n")
    [record] = cli("check", "heuristic", heuristic, maze, "--json").records
    assert (record["states"], record["counterexample"]["true"]) == (3, 1)


@pytest.mark.parametrize("kind", ["corners", "food"])
def test_our_a_star_runs_with_the_heuristic(cli, file, kind):
    def solved(estimate):
        named = f"{write_agents(file, estimate)}:{kind}Heuristic"
        return cli("solve", file("c.lay", LAYOUT), "--heuristic", named, "--json").records[0]

    blind, sound, too_high = map(solved, ["0", THROUGH_WALLS, f"9 * {CHAIN}"])
    assert (sound["cost"], sound["optimal"], too_high["optimal"]) == (11, True, False)
    assert sound["expanded"] < blind["expanded"]


@pytest.mark.parametrize("estimate", [FARTHEST, f"{FARTHEST} * (here[0] % 2)", f"2 * {CHAIN}"])
def test_a_star_is_the_same_if_only_its_estimates_are_fetched(cli, file, monkeypatch, estimate):
    named = f"{write_agents(file, estimate)}:foodHeuristic"
    words = "solve", file("c.lay", LAYOUT), "--heuristic", named, "--json"
    [whole] = cli(*words).records
    monkeypatch.setattr("puzzles.usercode.watch.own_problem.MOST_TABULATED", 1)
    [part] = cli(*words).records
    for key in "solution", "expanded", "optimal":
        assert part[key] == whole[key]


@pytest.mark.parametrize(
    ("board", "cost"),
    [
        ("goals: all\nD..S.D", 7),
        ("goals: any\nD..S.D", 2),
        ("diagonal: king\nSXD\nX.X", 2),
        ("goals: all\ndiagonal: king\nDXD\nXSX", 3),
    ],
)
def test_a_users_search_runs_with_several_goals_and_king_moves(cli, file, board, cost):
    search = f"{file('search.py', BFS)}:bfs"
    maze = file("m.txt", f"puzzle: maze\n{board}\n")
    [record] = cli("solve", maze, "--search", search, "--json").records
    assert (record["cost"], record["optimal"]) == (cost, True)


def test_a_report_places_its_state_in_the_picture_and_names_the_goals_left(check):
    words = check("corners", changes=[(GOAL_TEST, "return len(state[1]) >= 3")]).out
    assert "After going right 1, down 1, left 2, at x = 1, y = 1 with 1 goal left" in words
    assert "that is row 2, column 1: rows count from the top" in words
    assert "Left to visit: A at (1,1)." in words
