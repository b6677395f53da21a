"""Racing two strategies."""

import re
from dataclasses import replace

from puzzles.link.display.display import DISPLAY
from tests.tui.headless import using
from tui.modes.player import STORY


def test_compare_ends_with_a_verdict():
    with using() as app:
        app.press("c end")
        app.sees("Backtracking with parity", "work 146 cells", "✓ less work")
        assert app.frame.sentences[0].tone == "good"
        app.press("home right right")
        assert [figures(pane) for pane in app.frame.panes] == [["2 cells", "?"]] * 2
        assert badges(app) == ["", ""]
        app.press("c up enter")
        assert app.controller.mode.racers[1].name == "distance"


def test_a_race_starts_at_the_story_pace_and_its_verdict_says_why():
    with using() as app:
        app.press("+ + + + + + c")
        assert app.speed == STORY
        app.press("end")
        app.sees("but Reach pruning did 4.7 times less work.", "It spots dead ends by counting")


def figures(pane):
    return [meter.figure for meter in pane.meters]


def badges(app):
    return [pane.badge.text if pane.badge else "" for pane in app.frame.panes]


def labels(app):
    scene = app.frame.panes[1].scene
    return {look.label for row in scene.looks_in(scene.rows, scene.columns) for look in row}


def test_the_meters_and_the_badge_follow_the_race_and_i_shows_numbers():
    with using("maze", 13) as app:
        app.press("c end")
        app.sees("finished")
        greedy, astar = app.frame.panes
        assert (greedy.title, astar.title) == ("Greedy search", "A*")
        assert (figures(greedy), figures(astar)) == (["36 cells", "34"], ["25 cells", "16"])
        assert [meter.share for meter in astar.meters] == [25 / 36, 16 / 34]
        assert badges(app) == ["", "✓ wins both"]
        assert labels(app) == {"", "S", "D"}
        app.press("i")
        assert "16" in labels(app)
        app.press("i i i")
        assert labels(app) == {"", "S", "D"}
        app.scrub(30)
        assert badges(app) == ["", "✓ done first"]
        assert figures(app.frame.panes[0]) == ["30 cells", "?"]


def test_each_side_of_a_race_has_its_pairs_counted_once(monkeypatch):
    with using("link", 1) as app:
        app.press("c space home right right")
        app.until_idle()
        left, right = (pane.scene.board for pane in app.frame.panes)
        assert left != right
        counted = []
        survey = replace(DISPLAY.survey, measure=counted.append)
        monkeypatch.setattr("puzzles.link.display.display.DISPLAY", replace(DISPLAY, survey=survey))
        assert len(app.frame.panes) == 2
        assert counted == []


def test_a_count_of_subgoals_is_never_weighed_against_a_count_of_cells(file):
    rows = ["S" + "." * 69, *["." * 70] * 30, "X" * 68 + "..", *["." * 70] * 30, "D" + "." * 69]
    header = "puzzle: maze\ndiagonal: on\nstrategy: auto\nrival: astar\n"
    with using(file("large.txt", header + "\n".join(rows))) as app:
        app.press("end")
        app.until_idle()
        first_search = app.timeline
        app.press("c end")  # The second search of the map has a graph of subgoals.
        app.sees("They count different things, nodes and subgoals, so work is not compared.")
        assert "less work" not in app.text
        assert re.search(r"work \d+ subgoals", app.text)
        assert first_search.unit == "node"
