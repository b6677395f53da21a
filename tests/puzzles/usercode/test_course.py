"""Each puzzle's course, through the one path that a user's heuristic takes."""

import pytest

from core.running.task import finish
from puzzles import load, loads, solve
from puzzles.preferences import Preferences, course_for
from puzzles.usercode.check.heuristic import check_heuristic
from puzzles.usercode.sandbox.file import UserFile

ROUGH = "puzzle: maze\ndiagonal: on\ntolls: 1,1 1,2 8; 3,4 4,4 5\nS.3..\n.X9..\n..7..\n4.2.D\n"
[MAZE] = loads(ROUGH)
[TRAFFIC] = load("traffic:1")


@pytest.fixture
def zero(file):
    return UserFile(str(file("zero.py", "def heuristic(*arguments):\n    return 0\n")))


@pytest.mark.parametrize("board", [MAZE, TRAFFIC], ids=["maze", "traffic"])
def test_a_space_too_large_claims_nothing(zero, board):
    space = finish(course_for(board).state_space(board, most_states=3))
    report = finish(check_heuristic(zero, space))
    assert (report.states, report.admissible, report.consistent) == (3, None, None)
    assert report.a_star.outcome.cost == solve(board).outcome.cost


@pytest.mark.parametrize(("board", "name"), [(MAZE, "astar"), (TRAFFIC, "zero.py")])
def test_a_users_heuristic_drives_a_star(zero, board, name):
    preferences = Preferences(heuristic=zero)
    assert preferences.natural_choice(board) == name
    outcome = finish(preferences.strategy(name, board).search(board))
    assert (outcome.cost, outcome.optimal) == (solve(board).outcome.cost, True)


@pytest.mark.parametrize("source", ["maze:1", "link:1"])
def test_a_board_that_asks_another_question_has_no_course(source):
    assert course_for(next(load(source))) is None
