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
        (JAM, "up down down left right right"),
    ],
    ids=["maze", "link", "traffic"],
)
def test_playing_to_the_end_by_keys(file, text, keys):
    with using(file("b.txt", text)) as app:
        app.press(f"p {keys}")
        app.sees("★ ★ ★")
        app.press(",")
        app.sees("your move")
        app.press(". enter")
        app.sees("Second · 2 of 2", "PLAY")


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
        app.sees("★ ★ ★")


def test_a_hint_and_a_search_start_from_where_the_player_has_strayed(file):
    with using(file("b.txt", "name: Jam\n....Z\nAA..Z\n.....\n.....\n")) as app:
        app.press("h")
        app.sees("Hint: slide Z down 2.", "par is 2")
        app.drag((1, 5), (3, 5))
        app.drag((2, 1), (2, 2))
        app.press("h")
        app.sees("Hint: slide A right 2.")
        app.press("w end")
        app.sees("1 slide")
        app.press("p")
        app.drag((2, 2), (2, 1))
        app.drag((3, 5), (2, 5))
        app.drag((2, 5), (3, 5))
        app.drag((2, 1), (2, 4))
        app.sees("Solved in 2 moves", "the fewest possible", "☆ ☆ ☆")


def test_a_lost_position_says_how_far_to_undo(file):
    with using(file("b.txt", MAZE)) as app:
        app.press("p right down left")
        app.until_idle()
        assert "no longer" not in app.text and "no way" not in app.text
        app.press("i")
        app.sees("can no longer be won", "Undo 1 move with u", "1 hint used")
        app.press("down")
        app.sees("Undo 2 moves")
        app.press("i")
        app.sees("You cannot go on from here")


def test_tiles_that_do_not_join_get_a_reason_and_a_dead_board_a_shuffle(file):
    with using(file("b.txt", "1 2\n2 1\n")) as app:
        app.press("p enter right down enter")
        app.sees("has 3 corners")
        app.press("left")
        app.sees("This board cannot be won. Press r to shuffle")
        assert app.controller.content().footer[0] == "shuffle"
        app.press("r h")
        app.sees("Hint: join")


def test_a_player_is_told_what_they_hold_and_stays_in_play():
    with using(plays=True, puzzle="traffic") as app:
        app.sees("← → slide A. Choose another car with ↑ ↓, Tab or a click.")
        assert not any(look.cursor for look in app.scene.overlay.values())
        app.press("2")
        app.sees("Easy 1", "PLAY")
        assert app.puzzle == "link"
        assert app.mode_title_of("traffic") == "PLAY"


def test_fast_picks_remove_two_tiles(file):
    with using(file("b.txt", "1 1 1 1\n")) as app:
        app.press("p enter right enter right enter")
        app.sees("2 tiles left")


def test_a_drag_that_overshoots_the_exit_wins_and_the_car_drives_out(file):
    def roles_in_first_row(scene):
        return {scene.look((1, column)).role for column in scene.columns}

    with using(file("b.txt", "AA..\n....\n")) as app:
        app.press("p")
        app.overshoot((1, 2), (1, 4))
        app.sees("★ ★ ★ Solved in 1 move")
        app.until(lambda: roles_in_first_row(app.scene) == {Role.FLOOR})


def test_a_position_keeps_only_the_tag_of_its_note(file):
    with using(file("tagged.txt", "note: Two moves. [Pacman]\nS.D\n"), plays=True) as app:
        app.press("right")
        note = app.current_board.note
    assert "[Pacman]" in note and "Two moves" not in note


def test_a_game_shows_only_the_game():
    with using("link", plays=True) as app:
        app.sees("20 tiles left · 7 pairs can be joined now · no hints used", "0:00")
        assert not app.panel_names and not app.scene.has_rulers
        assert not app.commands & {"strategy", "compare", "solution", "pick_pair", "go_to"}


def test_the_path_of_a_move_soon_fades(file):
    with using(file("b.txt", "1 0 1 2 3 2 3\n"), plays=True) as app:
        app.click((1, 1), (1, 3))
        assert app.scene.look((1, 2)).line
        app.wait(0.5)
        assert not app.scene.look((1, 2)).line


def test_a_refusal_is_drawn_in_place_of_the_last_path_until_the_next_key(file):
    with using(file("b.txt", "border: closed\n1 0 1 2 3 2 3\n"), plays=True) as app:
        app.click((1, 1), (1, 3), (1, 4), (1, 6))
        assert not app.scene.look((1, 2)).line
        assert app.scene.look((1, 5)).role is Role.OBSTACLE
        app.press("left")
        assert app.scene.look((1, 5)).role is Role.TILE


def test_a_maze_is_walked_while_the_button_is_down(file):
    with using(file("b.txt", MAZE), plays=True) as app:
        for cell in (1, 2), (1, 3), (1, 2), (2, 2):
            app.hold((1, 1), cell)
        app.drag((1, 1), (2, 2))
        assert app.tab.mode.game.history.now == ((1, 1), (1, 2), (2, 2))


def test_a_car_follows_the_mouse_as_far_as_it_can_in_one_move(file):
    with using(file("b.txt", "AA..Z\n....Z\n.....\n"), plays=True) as app:
        history = app.tab.mode.game.history
        for cell, distance in ((1, 3), 1), ((2, 5), 2), ((1, 3), 1):
            app.hold((1, 2), cell)
            assert history.now == (("A", distance),)
        app.drag((1, 2), (1, 3))
        assert history.now == (("A", 1),)


@pytest.mark.parametrize("puzzle", ["maze", "link", "traffic"])
def test_a_hint_tells_its_price_and_the_footer_offers_to_play_it(puzzle):
    with using(plays=True, puzzle=puzzle) as app:
        app.press("h")
        app.sees("Enter plays it", "each hint costs one")
        assert app.controller.content().footer[0] == "play_hint"
        app.press("enter")
        assert "play_hint" not in app.commands


def test_a_diagonal_move_is_d_and_two_arrows(file):
    with using(file("b.txt", "diagonal: on\nS..\n...\n..D\n"), plays=True) as app:
        app.press("d up down right d left escape right")
        assert app.tab.mode.game.history.now == ((1, 1), (2, 2), (2, 3))


def test_tab_chooses_a_car_for_the_arrows(file):
    with using(file("b.txt", JAM), plays=True) as app:
        app.press("tab down down tab right right")
        app.sees("★ ★ ★ Solved in 2 moves")


def test_the_card_of_a_level_shows_progress_and_has_buttons():
    with using(plays=True, puzzle="traffic") as app:
        while not app.tab.mode.has_won:
            app.press("h")
            app.sees("Enter plays it")
            app.press("enter")
        app.sees("☆ ☆ ☆", "Each hint costs a star.", "1 of 130 easy levels")
        buttons = {span.text.strip(): span.command for span in app.frame.card.rows[-1].spans}
        assert buttons["Next level"] == "play_next"
        app.run(buttons["Try again"])
        app.sees("0 moves made", "no hints used", "your best ☆☆☆")


@pytest.mark.parametrize(
    ("keys", "titles"),
    [
        ("p", ["WATCH"]),
        ("c p", ["RACE", "WATCH"]),
        ("p right w", ["PLAY", "WATCH"]),
        ("p right w c", ["WATCH", "PLAY", "WATCH"]),
        ("p w p w p", ["WATCH", "WATCH"]),
        ("e w", ["EDIT", "WATCH"]),
        ("e p", ["EDIT", "WATCH"]),
        ("p right e", ["PLAY", "WATCH"]),
    ],
)
def test_escape_goes_back_the_way_that_the_user_came(keys, titles):
    with using("maze") as app:
        app.press(keys)
        for title in titles:
            app.press("escape")
            assert app.mode_title == title
        assert app.current_board == app.selected_board


def test_escape_from_a_level_keeps_the_game_and_offers_the_levels():
    with using(plays=True, puzzle="link") as app:
        app.press("h")
        app.sees("Enter plays it")
        app.press("enter escape")
        assert app.question
        app.press("escape p")
        app.sees("22 tiles left", "1 hint used")
