"""The map of a search: its nodes by depth."""

import re

from tests.tui.headless import using


def test_a_race_has_two_maps_on_one_scale():
    with using("traffic", 3, strategy="astar") as app:
        app.press("c end")
        app.sees("finished", "A*: nodes at each", "Breadth-first search: nodes at each", "····")
        app.sees(f"step {app.race_results['bfs'].expanded}/")
        left, right = app.race_maps
        for own, rival in zip(left[:-1], right[:-1], strict=True):
            if "·" in own.text:
                bar_end = re.match(".*[█▒×◆]", rival.text).end()
                assert abs(len(own.text) - bar_end) <= 2  # the dots reach the rival's bar
