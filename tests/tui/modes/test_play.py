"""Playing a board."""

import pytest

from puzzles.shared.display.scene import Role
from tests.tui.headless import using

MAZE = "steps: 4\nS..\n...\n..D\n---\nname: Second\nSD\n"
LINK = "1 2 2 1\n3 3 0 0\n---\nname: Second\n1 1 0 0\n"
JAM = "...Z\nAA.Z\n....\n....\n---\nname: Second\nAA.\n...\n"
CLEARING = "enter right right right enter left enter left enter down enter left enter"


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (MAZE, "right right down down"),
        (LINK, CLEARING),
        (JAM, "right right right enter down down left up up left left enter right right"),
    ],
    ids=["maze", "link", "traffic"],
)
def test_playing_to_the_end_by_keys(file, text, keys):
    with using(file("b.txt", text)) as app:
        app.press(f"p {keys}")
        app.sees("You won")
        app.press(",")
        app.sees("your move")
        app.press(". enter")
        app.sees("2/2 Second", "PLAY")


@pytest.mark.parametrize(
    ("text", "drags"),
    [
        (MAZE, [((1, 3), (1, 3)), ((3, 3), (3, 3))]),
        (LINK, [((1, 1), (1, 1)), ((1, 4), (1, 4)), ((1, 2), (1, 3)), ((2, 2), (2, 1))]),
        (JAM, [((1, 4), (3, 4)), ((2, 2), (2, 2)), ((2, 4), (2, 4))]),
    ],
    ids=["maze", "link", "traffic"],
)
def test_playing_to_the_end_by_mouse(file, text, drags):
    with using(file("b.txt", text)) as app:
        app.press("p")
        for origin, cell in drags:
            app.drag(origin, cell)
        app.sees("You won")


def test_a_hint_and_a_search_start_from_where_the_player_has_strayed(file):
    with using(file("b.txt", "name: Jam\n....Z\nAA..Z\n.....\n.....\n")) as app:
        app.press("h")
        app.sees("Hint: slide Z down 2.", "par 2")
        app.drag((1, 5), (3, 5))
        app.drag((2, 1), (2, 2))
        app.press("h")
        app.sees("Hint: slide A right 2.")
        app.press("w end")
        app.sees("Solved: 1 slide")
        app.press("p")
        app.drag((2, 2), (2, 1))
        app.drag((3, 5), (2, 5))
        app.drag((2, 5), (3, 5))
        app.drag((2, 1), (2, 4))
        app.sees("You won in 2 moves, the fewest possible")


def test_a_lost_position_says_how_far_to_undo(file):
    with using(file("b.txt", MAZE)) as app:
        app.press("p right down left down")
        app.until_idle()
        app.sees("moves left 0 of 4")
        assert "no longer" not in app.text and "From here" not in app.text
        app.press("i")
        app.sees("can no longer be won", "Undo 2 moves", "moves left 0 of 4")


def test_tiles_that_do_not_join_get_a_reason_and_a_dead_board_a_shuffle(file):
    with using(file("b.txt", "1 2\n2 1\n")) as app:
        app.press("p enter right down enter")
        app.sees("has 3 corners", "This board cannot be won")
        app.press("left")
        app.sees("u shuffles")
        app.press("u h")
        app.sees("Hint: join")


def test_a_player_is_told_what_they_hold_and_stays_in_play():
    with using(plays=True, puzzle="traffic") as app:
        app.press("enter")
        app.sees("You hold A. ← → slide it")
        app.press("escape")
        app.sees("Take a car")
        app.press("escape 2")
        app.sees("Easy 1", "PLAY")
        assert app.puzzle == "link"
        assert app.mode_title_of("traffic") == "PLAY"


def test_fast_picks_remove_two_tiles(file):
    with using(file("b.txt", "1 1 1 1\n")) as app:
        app.press("p enter right enter right enter")
        app.sees("tiles 2")


def test_a_drag_that_overshoots_the_exit_wins_and_the_car_drives_out(file):
    def roles_in_first_row(scene):
        return {scene.look((1, column)).role for column in scene.columns}

    with using(file("b.txt", "AA..\n....\n")) as app:
        app.press("p")
        app.overshoot((1, 2), (1, 4))
        app.sees("★★★ You won in 1 move")
        app.until(lambda: roles_in_first_row(app.scene) == {Role.FLOOR})


def test_a_position_keeps_only_the_tag_of_its_note(file):
    with using(file("tagged.txt", "note: Two moves. [Pacman]\nS.D\n"), plays=True) as app:
        app.press("right")
        note = app.current_board.note
    assert "[Pacman]" in note and "Two moves" not in note
