"""Racing two strategies."""

from dataclasses import replace

from puzzles.link.display.display import DISPLAY
from tests.tui.headless import using


def test_compare_ends_with_a_verdict():
    with using() as app:
        app.press("c end")
        app.sees("parity · 146 expanded", "reach expanded 4.7 times fewer nodes")
        app.press("home right right")
        app.sees("parity · 2 expanded", "reach · 2 expanded")
        app.press("c up enter")
        app.sees("distance ·")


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
