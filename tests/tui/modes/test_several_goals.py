"""Playing and editing a maze with several goals."""

import pytest

from core.search import Solved
from puzzles.shared.display.scene import Role
from tests.tui.headless import using
from tests.tui.lost_drafts import LOST

ROWS = "D.S.D\nXXDXX\n"
AT_PAR = "left left right right down up right right"


@pytest.fixture
def maze(file):
    return file("goals.txt", f"goals: all\n{ROWS}")


def test_a_step_back_is_a_move_and_the_cheapest_walk_earns_every_star(maze):
    with using(maze) as app:
        app.press("p down up")
        app.sees("2 moves made", "2 goals left", "par is 8")
        assert app.scene.look((2, 3)).role is Role.REACHED
        app.press("u u")
        app.sees("0 moves made", "3 goals left")
        app.press(AT_PAR)
        app.sees("Solved in 8 moves", "the fewest possible")
        assert app.text.count("★") == 3


def test_help_and_the_search_start_from_the_position(maze):
    with using(maze) as app:
        app.press("p left left i h")
        app.sees("6 moves to go", "Hint: move right")
        app.press("enter")
        app.sees("3 moves made", "5 moves to go")
        app.press("w end")
        app.sees("Solved: 5 moves")
        assert app.current_board.rows == (".S..D", "XXDXX")


def test_a_game_that_has_crossed_itself_is_resumed(maze):
    with using(maze) as app:
        app.press("p down up left u")
    with using(maze) as app:
        app.press("p")
        app.sees("2 moves made", "2 goals left")
        app.press(".")
        app.sees("3 moves made")


@pytest.mark.parametrize(("detour", "length", "stars"), [("", 8, 2), ("left right", 10, 1)])
def test_with_no_proof_par_is_the_best_walk_found(maze, monkeypatch, detour, length, stars):
    def unproved(_board):
        yield from ()
        columns = 3, 2, 1, 2, 3, 4, 5, 4, 3
        return Solved((*((1, column) for column in columns), (2, 3)), 9, optimal=False)

    monkeypatch.setattr("tui.modes.play.best_search", unproved)
    with using(maze) as app:
        app.press("p i")
        app.sees("best way found: 9 moves")
        app.press(f"{detour} {AT_PAR}")
        app.sees(f"Solved in {length} moves", "par, the best found, is 9")
        assert app.text.count("★") == stars  # The assist has cost one.
        assert "fewest" not in app.text


@pytest.mark.parametrize(("reading", "length"), [("every door", "8 moves"), ("nearest", "1 move")])
def test_a_file_that_does_not_say_which_goals_is_asked_about(file, reading, length):
    with using(file("doors.txt", ROWS)) as app:
        app.choose(reading)
        app.press("end")
        app.sees(f"Solved: {length}")


def test_picking_two_cells_searches_between_them_alone(maze):
    with using(maze) as app:
        app.run("pick_pair")
        app.click((1, 1), (1, 4))
        assert (app.current_board.rows, app.current_board.goals) == (("S..D.", "XX.XX"), "")


def test_the_editor_searches_a_draft_with_goals_which_is_recovered(file):
    with using(file("one.txt", "..S.D\nXX.XX\n")) as app:
        app.press("e tab tab tab")
        app.click((1, 1), (2, 3))
        app.sees("states, and found 8 moves")
        app.click_on("Goals")
        app.sees("found 1 move")
        app.click_on("Estimate")
        app.click((1, 4))
        assert app.scene.look((1, 4)).label == "h0"
        draft = app.draft
    with using() as app:
        app.answer(LOST)
        assert app.draft == draft
