"""Choosing the heuristic and the weight in the app."""

import pytest

from tests.boards import question_of
from tests.tui.headless import using

SLANT = "puzzle: maze\ndiagonal: on\nS....\n...X.\n.....\n.X..D\n"


def test_the_heuristic_and_the_weight_are_changed_in_the_app(file):
    with using(file("maze.txt", SLANT), strategy="bfs") as app:
        app.press("a")
        app.choose("Heuristic: default")
        app.sees("The heuristic, h")
        app.press("down down enter right")
        app.sees("A* (h = Manhattan)", "The estimate h is not admissible")
        app.press("a")
        app.choose("Weight: 3")
        app.answer("The weight of the estimate", "2.5")
        app.press("right right right")
        app.sees("2.5 ×")
        assert "Manhattan" in app.timeline.strategy.title
        app.press("a")
        app.sees("Heuristic: Manhattan", "Weight: 2.5")


@pytest.mark.parametrize(
    ("source", "number"), [("maze", 1), ("maze", 13), ("link", 1), ("link", 4), ("traffic", 1)]
)
def test_the_menu_has_titles_and_fits_a_narrow_screen(source, number):
    with using(source, number) as app:
        strategies = question_of(app.timeline.board).strategies.values()
        app.press("a")
        app.sees(*(strategy.title for strategy in strategies))
        assert max(map(len, app.question.text.splitlines())) <= 72
        has_heuristic = any("heuristic" in strategy.takes for strategy in strategies)
        assert ("Heuristic:" in app.question.text) == has_heuristic
