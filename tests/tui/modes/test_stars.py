"""Stars must be earned."""

import pytest

from tests.tui.headless import using

MAZE = "S..\n..D\n"
AT_PAR = "right right down"


@pytest.fixture
def maze(file):
    return file("maze.txt", MAZE)


def play(app, keys):
    """Press keys, with time between them for the screen to show what each has done."""
    for key in keys.split():
        app.press(key)
        app.tick()
        app.until_idle()


@pytest.mark.parametrize(
    ("keys", "stars", "reason"),
    [
        (f"p {AT_PAR}", 3, "the fewest possible"),
        ("p down right up right down", 2, "Missing par costs a star."),
        (f"p h {AT_PAR}", 2, "Each hint costs a star."),
        ("p h right h right down", 1, "2 hints"),
        ("p h enter h enter h enter", 0, "3 hints"),
        (f"p i i {AT_PAR}", 2, "1 hint"),
        (f"p w escape {AT_PAR}", 3, "no hints"),
        (f"end p {AT_PAR}", 1, "costs two stars"),
        (f"v p {AT_PAR}", 1, "costs two stars"),
        (f"c end p {AT_PAR}", 1, "costs two stars"),
        (f"p e escape {AT_PAR}", 1, "costs two stars"),
        (f"p right w end escape home {AT_PAR}", 1, "costs two stars"),
        (f"p {AT_PAR} w end escape home {AT_PAR}", 1, "costs two stars"),
        (f"end p {AT_PAR} home {AT_PAR}", 3, "no hints"),
    ],
)
def test_the_card_gives_the_stars_and_the_reason(maze, keys, stars, reason):
    with using(maze) as app:
        play(app, keys)
        card = " ".join(row.text for row in app.frame.card.rows)
    assert card.count("★") == stars
    assert reason in card


@pytest.mark.parametrize("keys", ["end", "p right w end escape u", f"p {AT_PAR} w end"])
def test_watching_is_remembered_after_the_app_has_closed(maze, keys):
    with using(maze) as app:
        play(app, keys)
    with using(maze, plays=True) as app:
        app.sees("search seen")
        play(app, AT_PAR)
        app.sees("★ ☆ ☆")


def test_a_player_is_warned_before_a_search_costs_anything(maze):
    with using(maze, plays=True) as app:
        app.press("w")
        app.sees("Running this search costs two stars.")
        assert "cancel" in app.controller.content().footer[:3]


def test_a_win_with_more_stars_is_the_better_one_whatever_its_score(maze):
    with using(maze) as app:
        play(app, f"end p {AT_PAR} home down right up right down home")
        app.sees("your best ★★☆")
