"""Generating a board."""

import pytest

from tests.tui.headless import using


@pytest.mark.parametrize(("screen", "name"), [("1", "Scatter maze"), ("2", "Deal"), ("3", "Jam")])
def test_a_new_board_is_generated_and_can_be_solved(screen, name):
    with using() as app:
        app.press(f"{screen} n enter")
        app.sees("Seed")
        app.answer("Seed", "1", field="Seed")
        app.sees(f"{name}, seed 1")
        app.press("v")
        app.sees("Solved")


@pytest.mark.parametrize("row", range(1, 5), ids=["backtracker", "prim", "kruskal", "wilson"])
def test_a_perfect_maze_is_dug_while_you_watch(row):
    with using() as app:
        app.press(f"n {'down ' * row} enter")
        app.answer("Seed")
        app.sees("MAKE")
        app.press("end")
        app.sees("The maze is dug")
        app.press("w end")
        app.sees("Solved")


def test_a_request_that_cannot_be_met_is_explained():
    with using("link") as app:
        app.press("n enter")
        app.answer("Seed", "3x3")
        app.sees("an odd number", "First pairs")


def test_a_card_keeps_its_name_while_it_is_played_or_watched():
    with using("traffic") as app:
        app.press("G")
        app.choose("Enter a card")
        app.press("enter")
        app.drag((3, 1), (3, 2))
        for key in "h", "w":
            app.press(key)
            assert app.controller.content().heading == "Rush Hour card"
