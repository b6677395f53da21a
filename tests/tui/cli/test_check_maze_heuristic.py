import math

import pytest

from puzzles import loads, solve

pytestmark = pytest.mark.usefixtures("forked_hosts")

SLANT = "puzzle: maze\ndiagonal: on\nS...\n.X..\n...D\n"
ROUGH = "puzzle: maze\ndiagonal: on\ntolls: 1,1 1,2 8; 3,4 4,4 5\nS.3..\n.X9..\n..7..\n4.2.D\n"
MANHATTAN = "abs(state[0] - problem.goal[0]) + abs(state[1] - problem.goal[1])"
EXACT = """
import heapq

def heuristic(state, problem):
    frontier, seen = [(0, state)], set()
    while not problem.isGoalState((best := heapq.heappop(frontier))[1]):
        if best[1] not in seen:
            seen.add(best[1])
            for child, _, cost in problem.getSuccessors(best[1]):
                heapq.heappush(frontier, (best[0] + cost, child))
    return best[0] * {}
"""


def returning(expression):
    return f"def heuristic(state, problem):\n    return {expression}\n"


@pytest.fixture
def check(cli, file):
    return lambda source, maze, *options: cli(
        "check", "heuristic", file("h.py", source), file("maze.txt", maze), *options
    )


def test_the_true_cost_itself_passes_and_a_hair_more_does_not(check):
    [exact] = check(EXACT.format(1), ROUGH, "--json").records
    assert (exact["admissible"], exact["consistent"], exact["states"]) == (True, True, 19)
    assert exact["mean_estimate"] == pytest.approx(exact["mean_true"])
    ran = check(EXACT.format(1.000001), ROUGH)
    assert ran.code == 1
    assert "overestimates in 18 states" in ran.out


def test_manhattan_overestimates_a_diagonal(check):
    example = check(returning(MANHATTAN), SLANT, "--json").records[0]["counterexample"]
    assert (example["estimate"], example["true"]) == (2, math.sqrt(2))
    assert solve(next(loads(example["board"]))).outcome.cost == math.sqrt(2)
    words = check(returning(MANHATTAN), SLANT).out
    assert "(2,3), your state (3, 2). Your estimate is 2, but the walk" in words
    assert "╲D" in words


def test_an_estimate_above_zero_at_the_door_is_too_high(check):
    example = check(returning(1), SLANT, "--json").records[0]["counterexample"]
    assert example["true"] == solve(next(loads(example["board"]))).outcome.cost == 0


@pytest.mark.parametrize(("toll", "consistent"), [("1,1 1,2 2", True), ("1,2 1,3 2", False)])
def test_a_move_may_lower_the_estimate_by_its_toll(check, toll, consistent):
    ran = check(returning("3 * (state == (1, 1))"), f"puzzle: maze\ntolls: {toll}\nS.D\n", "--json")
    assert (ran.records[0]["admissible"], ran.records[0]["consistent"]) == (True, consistent)


def test_the_problem_has_what_berkeley_heuristics_read(check):
    source = """
def heuristic(position, problem, info={}):
    walls = problem.walls
    assert (walls.width, walls.height, problem.startState, problem.goal) == (5, 4, (1, 2), (3, 1))
    assert walls.asList(False) == [(1, 1), (1, 2), (2, 1), (3, 1), (3, 2)]
    assert walls[2][2] and walls[0][1] and not walls[2][1]
    assert problem.costFn((2, 1)) == 7
    problem.heuristicInfo["calls"] = problem.heuristicInfo.get("calls", 0) + 1
    return problem.heuristicInfo["calls"]
"""
    [record] = check(source, "puzzle: maze\nSX.\n.7D\n", "--json").records
    assert record["mean_estimate"] == 3


def test_a_cell_out_of_reach_is_never_asked_about(cli, check):
    source = returning("{(1, 1): 1, (2, 1): 0}[state]")
    assert check(source, "puzzle: maze\nSDX.\n").code == 0
    assert cli("solve", "maze.txt", "--heuristic", "h.py", "--json").records[0]["optimal"]


def test_infinities_on_a_maze_with_no_walk_leave_the_json_valid(check):
    source = returning("float('inf') * (state[0] - 1.5)")
    [record] = check(source, "puzzle: maze\nS.XD\n", "--json").records
    assert (record["admissible"], record["length"], record["mean_estimate"]) == (True, None, None)


def test_negative_estimates_are_warned_of_once(cli, check):
    ran = check(returning("-(state != problem.goal)"), SLANT)
    assert (ran.code, ran.err.count("negative estimate")) == (0, 1)
    assert "negative in 10 states" in ran.out
    assert "negative estimate" in cli("solve", "maze.txt", "--heuristic", "h.py").err
