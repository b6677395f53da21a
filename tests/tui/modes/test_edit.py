"""Editing a board."""

import asyncio
from itertools import product
from pathlib import Path

import pytest

from puzzles import load
from tests.tui.headless import using
from tui.drawing.rows import target_at
from tui.flows.new_boards import enter_card

FIELD = "puzzle: maze\nstrategy: bfs\nS...D\n.....\n.....\n"


def save_reopen_and_solve(app, outcome):
    app.press("s")
    app.answer("Save the board", "mine.txt")
    app.sees("Saved as board 1")
    app.press("1")
    app.run("open")
    app.answer("Open", "mine.txt")
    assert app.mode_title == "WATCH"
    app.press("end")
    app.sees(outcome)
    [board] = load("mine.txt")
    return board


def change(app, rule):
    app.press("e")
    app.choose(rule)


def start_blank(app, size):
    app.press("e")
    change(app, "Clear the board")
    change(app, "Size")
    app.answer("Size (rows", size)


def tool_in_hand(app):
    [row] = (row for row in app.panel_rows if row.tone == "current")
    return row.text


def walked(app):
    scene = app.scene
    return {cell for cell in product(scene.rows, scene.columns) if scene.look(cell).line}


@pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])
class TestEditSaveReopenAndSolve:
    def test_maze(self, by_mouse):
        with using() as app:
            start_blank(app, "2x3")
            app.sees("The maze has no start")
            if by_mouse:
                for tool, cell in ("Start", (1, 1)), ("Door", (1, 3)), ("Wall", (1, 2)):
                    app.click_on(tool)
                    app.click(cell)
                app.click_on("Exact moves")
            else:
                app.press("right enter tab left space tab right right enter")
                change(app, "Exact moves")
            app.answer("leave it empty", "4")
            app.sees("Solvable in 4 moves")
            maze = save_reopen_and_solve(app, "Solved: 4 moves")
        assert (maze.rows, maze.steps) == (("SXD", "..."), 4)

    def test_link(self, by_mouse):
        with using("link") as app:
            start_blank(app, "2x2")
            if by_mouse:
                app.drag((1, 1), (1, 2))
                app.click_on("Change the kind")
                app.click((2, 1), (2, 1))
                app.click_on("Copy a tile")
                app.click((2, 1), (2, 2))
                app.click_on("Border")
                app.click_on("Gravity")
            else:
                app.press("tab tab tab enter 1 space 1 space q 3 backspace backspace 2 space 2")
                app.press("enter")
                change(app, "Border")
                change(app, "Gravity")
            app.press("down enter")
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
            app.sees("Place the red car first")
            if by_mouse:
                app.drag((1, 1), (1, 2))
                app.drag((1, 1), (2, 1))
                app.drag((1, 3), (1, 4))
                app.click_on("Turn a car")
                app.click((1, 4))
                app.click_on("Wall")
                app.click((4, 1))
            else:
                app.press("enter right enter enter down enter up right enter right enter tab enter")
                app.press("down down down left left left tab tab tab enter")
            app.sees("Solvable in 2 slides")
            jam = save_reopen_and_solve(app, "Solved: 2 slides")
        assert ["".join(row) for row in jam.rows] == ["...B", "AA.B", "....", "x..."]


def test_undo_redo_erase_target_and_exit():
    with using("traffic") as app:
        app.press("e")
        app.click((2, 5))
        app.press("delete")
        app.sees("Solvable in 3 slides", "Editing · unsaved")
        app.press("u")
        app.sees("Solvable in 4 slides")
        assert not app.has_unsaved_draft
        app.press("tab tab enter")
        change(app, "Exit")
        app.sees("Exit top", "Solvable in 2 slides")
        assert app.current_board.target_label == "C"
        app.press(", ctrl+z . .")
        app.sees("Exit top")


def test_tab_goes_round_the_tools_both_ways():
    with using() as app:
        app.press("e shift+tab")
        assert "Eraser" in tool_in_hand(app)
        app.press("tab tab")
        assert "Start" in tool_in_hand(app)


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
@pytest.mark.parametrize("size", [(38, 16), (78, 4)], ids=["beside", "under"])
def test_every_tool_and_rule_can_be_clicked_on_a_small_screen(puzzle, size):
    with using(puzzle) as app:
        app.press("e")
        width, height = size
        rows = app.controller.content().panels["Tools"](width, height)
        assert len(rows) <= height
        clickable = {target_at(row, x) for row in rows for x in range(width)}
        assert {name for name in app.commands if name.startswith(("tool ", "rule "))} < clickable
        assert "clear" in clickable
        app.press("e")
        assert max(map(len, app.question.labels)) <= 36


def test_a_car_is_labelled_by_typing_and_a_taken_label_is_refused():
    with using("traffic") as app:
        app.press("e")
        app.click_on("Label a car")
        app.click((3, 2))
        app.press("B enter")
        app.sees("Another car has that label")
        app.press("enter q 1 enter")
        assert app.current_board.target_label == "q1"


def test_a_car_that_does_not_fit_is_refused_and_the_eraser_takes_cars_whole():
    with using("traffic") as app:
        app.press("e")
        app.drag((3, 2), (3, 4))
        app.sees("two or more free cells")
        assert not app.has_unsaved_draft
        app.click_on("Eraser")
        app.drag((1, 6), (2, 6))
        assert {car.label for car in app.current_board.cars} == {"A", "C", "E"}


def test_a_card_is_entered_step_by_step_and_gives_a_hint():
    with using() as app:
        asyncio.run(enter_card(app.controller.session))
        app.sees("Place the red car first")
        assert (app.scene.exit, app.scene.height, app.scene.width) == (("right", 3), 6, 6)
        app.press("u h")
        assert (app.mode_title, app.has_unsaved_draft) == ("EDIT", False)
        app.press("enter right enter")
        app.sees("Now place the other cars")
        assert "play_with_hint" not in app.controller.content().footer
        app.drag((1, 4), (3, 4))
        app.sees("This card needs 2 moves", "press h for a hint")
        assert "play_with_hint" in app.controller.content().footer
        app.press("h")
        app.sees("Hint", "B down 3")


@pytest.mark.parametrize("detour", ["", "w"])
@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_editing_a_half_played_board_starts_from_the_puzzle(puzzle, detour):
    with using(puzzle) as app:
        app.press("p h enter")
        assert app.current_board != app.selected_board
        app.press(f"{detour} e")
        assert (app.mode_title, app.current_board) == ("EDIT", app.selected_board)


def test_suits_stay_until_a_label_is_typed_and_are_never_saved():
    with using("link") as app:
        app.press("e enter right enter")
        assert app.scene.look((1, 1)).label == "6♥"
        assert app.current_board.has_suits
        app.press("s enter")
        assert "6 6 1 2 4" in Path("first-pairs.txt").read_text()
        app.click_on("Type labels")
        assert app.scene.look((1, 1)).label == "6"
        app.press("enter 猫 space escape tab")
        assert app.scene.look((1, 1)).label == "6"
        assert not app.current_board.has_suits


def test_the_answer_follows_a_wall_while_the_button_is_down(file):
    with using(file("field.txt", FIELD)) as app:
        app.press("e")
        app.hold((1, 3), (3, 3))
        app.sees("Impossible")
        assert not app.has_unsaved_draft
        assert not walked(app)
        app.hold((1, 3), (2, 3))
        app.sees("found 8 moves")
        assert not app.has_unsaved_draft
        assert (3, 3) in walked(app)
        app.drag((1, 3), (2, 3))
        app.sees("found 8 moves", "unsaved")
        app.press("w e ,")
        app.sees("Editing", "found 4 moves")
        assert not app.has_unsaved_draft


def test_keys_fill_a_patch_of_terrain_and_set_a_toll(file):
    with using(file("field.txt", FIELD)) as app:
        app.press("e right right tab tab tab tab")
        change(app, "Cost to paint")
        app.answer("cost of entering", "7")
        app.press("enter tab tab tab enter down right")
        assert app.scene.look((2, 4)).cost == 7
        app.press("escape")
        assert app.scene.look((2, 4)).cost == 1
        app.press("up left enter down down right enter")
        app.sees("4 moves costing 16")
        assert app.current_board.rows == ("S.77D", "..77.", "..77.")
        app.press("v end")
        app.sees("which makes 16.")
        app.press("e shift+tab shift+tab enter right enter")
        assert app.scene.look((3, 4)).tolls == (4, 0)
        app.press("delete")
        assert app.current_board.tolls == ()


@pytest.mark.parametrize("key", ["w", "c", "v", "a"])
def test_searching_an_untouched_blank_board_says_what_is_missing(key):
    with using() as app:
        app.press("n end enter")
        app.sees("Editing", "no start")
        app.press(key)
        app.sees("Mark one open cell S.", "Editing")


def test_a_verdict_names_a_tile_by_its_face():
    with using("link") as app:
        app.press("e")
        face = app.scene.look((1, 1)).label
        app.press("delete")
        app.sees(f"Impossible: kind {face} has")
        assert not face.isdigit()
