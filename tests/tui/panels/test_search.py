"""The panels about a search."""

from tests.tui.headless import using


def test_panels_preview_a_frontier_node_and_seek_from_the_tree():
    with using("traffic", 3) as app:
        app.press("g 6 0 enter")
        app.sees("step 60/", "frontier g")
        nodes = [row for row in app.panel_rows if row.target is not None]
        app.click_row(nodes[1])
        app.sees("A node in the frontier", "step 60/")
        app.press("escape")
        app.open_panel("Code")
        app.sees("while the frontier is not empty")
        app.open_panel("Tree")
        app.click_on("start")
        app.sees("step 1/", "Put the start in the frontier")
        app.press("end")
        app.open_panel("Solution")
        app.sees("v plays these moves")
        app.open_panel("Stats")
        app.sees("peak frontier", "frontier over time")
