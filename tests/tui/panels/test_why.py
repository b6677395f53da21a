"""The Why panel."""

import pytest

from puzzles import load
from tests.boards import question_of, timeline_of
from tests.tui.headless import using
from tui.modes.watch import WatchMode


def texts_of(app):
    return [row.text.strip() for row in app.panel_rows]


def test_why_introduces_and_then_lists_only_what_is_on_the_board():
    with using("maze") as app:
        app.sees("A move goes one cell", "Backtracking with parity", "the door")
        assert "a move that is ruled out" not in texts_of(app)
        app.scrub(13)
        *working, gap, walk, ruled_out, _, counts = texts_of(app)
        assert working == [sentence.text.strip() for sentence in app.frame.panes[0].scene.evidence]
        assert (gap, walk, ruled_out) == ("", "the walk so far", "a move that is ruled out")
        assert counts == "8 cells entered · 1 move ruled out"
        app.press("right")
        assert "a move that is ruled out" not in texts_of(app)


@pytest.mark.parametrize("source", ["maze:1", "maze:13", "link:1", "link:4", "traffic:1"])
def test_no_panel_is_empty_or_cut_off_on_a_small_screen(source):
    width, height = 38, 13
    [board] = load(source)
    for strategy in question_of(board).strategies.values():
        mode = WatchMode(None, timeline_of(board, strategy), 1)
        mode.timeline.record(200)
        for position in range(0, len(mode.timeline), 11):
            mode.go_to(position)
            for name, panel in mode.panels().items():
                texts = [row.text for row in panel(width, height)]
                where = strategy.name, position, name, texts
                assert texts, where
                assert max(map(len, texts)) <= width, where
                assert name in ("Code", "Tree") or len(texts) <= height, where
