"""Editing a board."""

from itertools import product

import pytest

from puzzles import load
from tests.tui.headless import using

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"


def save_reopen_and_solve(app, outcome):
    app.press("s")
    app.answer("Save the board", "mine.txt")
    app.sees("Saved as board 1")
    app.press("1 o")
    app.answer("Open", "mine.txt")
    app.sees("1/1 mine.txt", "WATCH")
    app.press("end")
    app.sees(outcome)
    [board] = load("mine.txt")
    return board


def start_blank(app, size):
    app.press("e C Z")
    app.answer("Size (rows", size)


def walked(app):
    scene = app.scene
    return {cell for cell in product(scene.rows, scene.columns) if scene.look(cell).line}


@pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])
class TestEditSaveReopenAndSolve:
    def test_maze(self, by_mouse):
        with using() as app:
            start_blank(app, "2x3")
            app.sees("the maze has no start")
            if by_mouse:
                app.click_on("S   Start")
                app.click((1, 3))
                app.click_on("D   Door")
                app.click((1, 2))
                app.click_on("T   Steps")
            else:
                app.press("S right enter right D T")
            app.answer("leave it empty", "4")
            app.sees("Solvable in 4 moves")
            maze = save_reopen_and_solve(app, "Solved: 4 moves")
        assert (maze.rows, maze.steps) == (("SXD", "..."), 4)

    def test_link(self, by_mouse):
        with using("link") as app:
            start_blank(app, "2x2")
            if by_mouse:
                for cell, clicks in ((1, 1), 1), ((2, 1), 2):
                    app.click(cell)
                    for _ in range(clicks):
                        app.click_on("Next kind")
                    app.drag(cell, (cell[0], 2))
                app.click_on("Border")
                app.click_on("Gravity")
            else:
                app.press("enter 1 space 1 space q 3 backspace backspace 2 space 2 enter B G")
            app.sees("Solvable in 2 pairs")
            link = save_reopen_and_solve(app, "Solved: 2 pairs")
        assert (link.tiles.rows, link.open_border, link.gravity) == (
            [("1", "1"), ("2", "2")],
            False,
            True,
        )

    def test_traffic(self, by_mouse):
        with using("traffic") as app:
            start_blank(app, "4x4")
            app.sees("there is no target car")
            if by_mouse:
                app.drag((1, 1), (1, 2))
                app.drag((1, 1), (2, 1))
                app.drag((1, 3), (1, 4))
                app.click_on("Turn the car")
                app.click((4, 1))
                app.click_on("Wall")
            else:
                app.press("enter right enter enter down enter up right enter right enter R")
                app.press("down down down left left left X")
            app.sees("Solvable in 2 slides")
            jam = save_reopen_and_solve(app, "Solved: 2 slides")
        assert ["".join(row) for row in jam.rows] == ["...B", "AA.B", "....", "x..."]


def test_undo_redo_erase_target_and_exit():
    with using("traffic") as app:
        app.click((2, 5))
        app.press("e")
        app.click((2, 5))
        app.press("delete")
        app.sees("Solvable in 3 slides", "unsaved")
        app.press(",")
        app.sees("Solvable in 4 slides", "no changes")
        app.press("A E")
        app.sees("Exit: top", "now C", "Solvable in 2 slides")
        app.press(", , . .")
        app.sees("Exit: top")


def test_the_answer_follows_a_wall_while_the_button_is_down(file):
    with using(file("field.txt", FIELD)) as app:
        app.press("e")
        app.hold((1, 3), (3, 3))
        app.sees("Impossible", "no changes")
        assert not walked(app)
        app.hold((1, 3), (2, 3))
        app.sees("found 8 moves", "no changes")
        assert (3, 3) in walked(app)
        app.drag((1, 3), (2, 3))
        app.sees("found 8 moves", "unsaved")
        app.press("w e ,")
        app.sees("EDIT", "found 4 moves", "no changes")


def test_keys_drag_the_start_and_a_patch_of_terrain(file):
    with using(file("field.txt", FIELD)) as app:
        app.press("e R right right")
        app.sees("found 2 moves", "no changes")
        app.press("escape B")
        app.answer("Brush", "7")
        app.press("R down down right enter")
        app.sees("4 moves costing 16", "cost 16")
        assert app.current_board.rows == ("S.77D", "..77.", "..77.")
        assert app.scene.look((2, 3)).cost == 7
        app.press("v end")
        app.sees("It costs 1, which makes 16.")
        app.press("e L")
        app.answer("Toll at", "right 4")
        assert app.scene.look((3, 4)).tolls == (4, 0)


@pytest.mark.parametrize("key", ["w", "c", "v", "a"])
def test_searching_an_untouched_blank_board_says_what_is_missing(key):
    with using() as app:
        app.press("n end enter")
        app.sees("EDIT", "Not ready")
        app.press(key)
        app.sees("Mark one open cell S.", "EDIT")
