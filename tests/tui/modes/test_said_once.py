"""A verdict and the last step of its search do not both give the reason."""

import pytest

from puzzles.preferences import Preferences
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.watch.search import OwnSearch
from tests.tui.headless import using


def test_a_reason_that_the_last_step_gives_is_left_out_of_the_verdict(file):
    with using(file("pair.txt", "puzzle: link\nconnect: 1,1 1,2\n1 2\n")) as app:
        app.press("end")
        app.until_idle()
        assert app.sentences == [
            "Impossible.",
            "There is nothing to search for: the tiles differ: (1,1) is 1 and (1,2) is 2.",
        ]


def test_any_other_reason_is_in_the_verdict(file):
    with using(file("walled.txt", "puzzle: maze\nSXD\n")) as app:
        app.press("end")
        app.until_idle()
        assert app.sentences[0] == "Impossible: walls cut D off from S."


@pytest.mark.parametrize(
    ("returned", "sentence"),
    [
        (
            "['North']",
            "Wrong answer. Its path is illegal: move 1, North, leaves the board from (1,1).",
        ),
        ("[]", "Wrong answer. It reports no path, but one takes 1 move."),
        (
            "['South', 'East', 'North']",
            "Wrong answer. Its path takes 3 moves, but the shortest takes 1.",
        ),
        ("1 / 0", "Unknown: mine.py:3: your code raised ZeroDivisionError: division by zero."),
    ],
)
def test_the_fault_of_a_users_search_is_told_once(file, returned, sentence):
    file("mine.py", f"def bfs(problem):\n    problem.getStartState()\n    return {returned}\n")
    own = Preferences(search=OwnSearch(UserFile("mine.py"), "bfs"))
    with using(file("maze.txt", "puzzle: maze\nSD\n..\n"), preferences=own) as app:
        app.press("end")
        app.until_idle()
        assert app.sentences == [sentence]
