"""The panels about a search."""

from puzzles import load
from tests.boards import question_of, timeline_of
from tests.tui.headless import using
from tui.panels.code import code_rows


def recorded(source, strategy):
    [board] = load(source)
    timeline = timeline_of(board, question_of(board).strategies[strategy])
    timeline.record(5000)
    return timeline


def test_panels_preview_a_frontier_node_and_seek_from_the_tree():
    with using("traffic", 3) as app:
        app.press("g 6 0 enter")
        app.sees("step 60/", "frontier of")
        nodes = [row for row in app.panel_rows if row.target is not None]
        app.click_row(nodes[1])
        app.sees("A node in the frontier", "step 60/")
        app.press("escape")
        app.open_panel("Code")
        app.sees("while the frontier is not empty")
        app.open_panel("Tree")
        app.click_on("start")
        app.sees("step 1/")
        app.press("end")
        app.open_panel("Stats")
        app.sees("states expanded", "in the frontier at most", "in the frontier, over time")


def test_code_wraps_whole_and_lights_the_step_in_its_tone():
    timeline = recorded("maze:1", "parity")
    rows = code_rows(timeline, 13, 20, 40)
    assert max(len(row.text) for row in rows) <= 20
    words = " ".join(row.text[1:] for row in rows).split()
    assert words == " ".join(timeline.strategy.code.lines).split()
    lit = [row for row in rows if row.tone == "current"]
    assert " ".join(row.text[1:].strip() for row in lit) == "else skip: too early"
    assert {row.parts[0].tone for row in lit} == {"bad"}
