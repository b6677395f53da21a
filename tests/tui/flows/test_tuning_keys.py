"""Choosing the heuristic and the weight in the app."""

from tests.tui.headless import using

SLANT = "puzzle: maze\ndiagonal: on\nS....\n...X.\n.....\n.X..D\n"


def test_the_heuristic_and_the_weight_are_changed_in_the_app(file):
    with using(file("maze.txt", SLANT), strategy="bfs") as app:
        app.press("H")
        app.sees("The heuristic, h")
        app.press("down down enter right")
        app.sees("astar", "The estimate h is not admissible")
        app.press("W")
        app.answer("The weight of h", "2.5")
        app.press("right right right")
        app.sees("2.5 ×")
        assert "manhattan" in app.timeline.strategy.summary
