"""Picking a pair with the mouse."""

from tests.tui.headless import using
from tui.flows.picking import point


def click(app, cell):
    point(app.controller.session.tab, cell, cell)


def test_clicks_on_two_tiles_start_the_search_between_them():
    with using("link", 1) as app:
        click(app, (1, 1))
        app.sees("Now pick the tile to search for from (1,1). Esc cancels.")
        app.press("escape")
        assert app.controller.mode.is_watching
        click(app, (1, 2))
        click(app, (1, 4))
        assert app.timeline.board.connect == ((1, 2), (1, 4))
        app.sees("Solved: a path with 2 corners")


def test_a_click_in_a_maze_is_left_to_the_search():
    with using("maze", 1) as app:
        click(app, (2, 3))
        app.sees("The run will stop at (2,3)")
