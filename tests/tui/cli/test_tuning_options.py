"""Choosing the heuristic and the weight on the command line."""

import pytest

pytestmark = pytest.mark.usefixtures("forked_hosts")

SWAMP = "puzzle: maze\nS9.\n.9.\n..D\n"
SLANT = "puzzle: maze\ndiagonal: on\nS....\n...X.\n.....\n.X..D\n"
MANHATTAN = """
def heuristic(state, problem):
    return {} * (abs(state[0] - problem.goal[0]) + abs(state[1] - problem.goal[1]))
"""


def test_a_heuristic_alone_picks_a_star_and_a_weight_alone_picks_weighted(cli, file):
    maze = file("maze.txt", SWAMP)
    [zero] = cli("solve", maze, "--heuristic", "zero", "--json").records
    [plain] = cli("solve", maze, "--strategy", "astar", "--json").records
    [heavy] = cli("solve", maze, "--weight", "1.5", "--json").records
    assert (zero["strategy"], zero["cost"], zero["optimal"]) == ("astar", 4, True)
    assert zero["expanded"] >= plain["expanded"]
    assert (heavy["strategy"], heavy["optimal"]) == ("weighted", False)


@pytest.mark.parametrize(("name", "optimal"), [("manhattan", False), ("euclidean", True)])
def test_an_estimate_that_can_be_too_high_proves_nothing(cli, file, name, optimal):
    [record] = cli("solve", file("maze.txt", SLANT), "--heuristic", name, "--json").records
    assert record["optimal"] is optimal


@pytest.mark.parametrize(("factor", "optimal"), [(1, True), (5, False)])
def test_a_users_estimate_is_held_against_the_true_costs(cli, file, factor, optimal):
    mine = file("mine.py", MANHATTAN.format(factor))
    [record] = cli("solve", file("maze.txt", SWAMP), "--heuristic", mine, "--json").records
    assert (record["cost"], record["optimal"]) == (4, optimal)


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("maze:8 --strategy bfs --weight 2", 0, "--weight does not apply to bfs"),
        ("maze:8 --strategy ucs --heuristic zero", 0, "--heuristic does not apply to ucs"),
        ("maze:8 --heuristic manhatan", 2, "no such file. Name a Python file, or for a maze zero"),
        ("maze:1 --heuristic zero", 2, "a heuristic is of no use on this board"),
        ("traffic:1 --heuristic zero", 2, "zero is not a heuristic for this board"),
        ("maze:8 --weight nan", 2, "'nan' is not a weight"),
    ],
)
def test_a_setting_is_never_silently_dropped(cli, words, code, message):
    ran = cli("solve", *words.split())
    assert (ran.code, ran.err.count(message)) == (code, 1)


def test_compare_has_a_column_of_costs(cli, file):
    maze = file("maze.txt", "puzzle: maze\nS9D\n...\n")
    out = " ".join(cli("compare", maze, "--strategy", "bfs", "--strategy", "ucs").out.split())
    assert "bfs solved 2 10 not cheapest" in out
    assert "ucs solved 4 4 yes" in out


@pytest.mark.parametrize(
    ("strategy", "h", "cost", "optimal"),
    [("astar", 7, 8, True), ("astar-closed", 7, 10, False), ("astar-closed", 1, 8, True)],
)
def test_a_closed_set_needs_a_users_estimate_to_be_consistent(
    cli, file, strategy, h, cost, optimal
):
    mine = file("mine.py", f"def heuristic(state, problem):\n    return {h} * (state == (2, 2))\n")
    maze = file("maze.txt", "puzzle: maze\nS.XX\n3.5D\n")
    [record] = cli("solve", maze, "--strategy", strategy, "--heuristic", mine, "--json").records
    assert (record["cost"], record["optimal"]) == (cost, optimal)


def test_compare_runs_iterative_deepening_only_when_it_is_named(cli, file):
    maze = file("maze.txt", SWAMP)
    names = [record["strategy"] for record in cli("compare", maze, "--json").records]
    assert "astar-closed" in names and "iddfs" not in names
    table = cli("compare", maze, "--strategy", "iddfs").out
    *_, headings, _rule, row = table.splitlines()
    cells = dict(zip(headings.split(), row.split(), strict=True))
    assert (cells["strategy"], cells["frontier"]) == ("iddfs", "5")
