"""Two copies of the app that run at once lose nothing of each other's."""

import pytest

from tests.tui.headless import using
from tui.stores.settings import Settings

CORRIDOR = "puzzle: maze\nS....D\n......\n"


@pytest.fixture
def playing(file):
    path = file("corridor.txt", CORRIDOR)
    return lambda: using(path, plays=True)


def saved_game(app):
    return app.tab.mode.game_in_progress.saved


def moves_made(app):
    return len(app.game_history) - 1


@pytest.mark.parametrize(("keys", "hints"), [("", 0), ("l escape ? w p", 0), ("h", 1)])
def test_a_copy_that_makes_no_move_does_not_roll_the_game_back(playing, keys, hints):
    with playing() as app:
        app.press("right")
    with playing() as idle:
        with playing() as busy:
            busy.press("right right")
        idle.wait(2)
        idle.press(keys)
    with playing() as app:
        assert (moves_made(app), saved_game(app).hints) == (3, hints)


def test_an_idle_copy_does_not_bring_back_a_game_that_was_won(playing):
    with playing() as app:
        app.press("right")
    with playing() as idle:
        with playing() as winner:
            winner.press("right right right right")
        idle.wait(2)
    with playing() as app:
        assert (moves_made(app), saved_game(app).seconds) == (0, 0)
        assert saved_game(app).best[:2] == (5, 0)


def test_the_latest_move_decides_the_game_and_the_hints_of_both_count(playing):
    with playing() as first, playing() as second:
        first.press("h right right w")
        second.press("h down w")
    with playing() as app:
        assert (moves_made(app), saved_game(app).hints) == (1, 2)


def test_a_worse_win_in_another_copy_does_not_replace_the_best(playing):
    with playing() as worse:
        with playing() as better:
            better.press("right " * 5)
        worse.press("down " + "right " * 5 + "up")
        assert worse.tab.mode.has_won
    with playing() as app:
        assert saved_game(app).best.score == 5


def test_an_idle_copy_leaves_the_settings_as_another_has_changed_them():
    with using(settings=Settings.load()) as app:
        app.press("2")
    with using(settings=Settings.load()), using(settings=Settings.load()) as busy:
        busy.press("3 ] p i")
    settings = Settings.load()
    assert (settings.puzzle, settings.boards["traffic"].number) == ("traffic", 2)
    assert settings.assist and settings.playing["traffic"]
