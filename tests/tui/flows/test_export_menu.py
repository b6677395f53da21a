"""Exporting what is on show."""

import pytest

from tests.tui.headless import using


def test_export_asks_before_it_overwrites(file):
    path = file("first-steps.svg", "old")
    with using() as app:
        for choice, is_kept in ("enter", True), ("down enter", False):
            app.press("x enter")
            app.answer("first-steps.svg")
            app.sees("first-steps.svg exists")
            app.press(choice)
            assert app.question is None
            assert (path.read_text() == "old") == is_kept


@pytest.mark.parametrize(("choice", "name"), [(3, "-solution.gif"), (4, ".jsonl"), (6, ".txt")])
def test_other_exports(tmp_path, choice, name):
    with using("traffic") as app:
        app.press("x" + " down" * choice + " enter")
        app.answer(f"first-gear{name}")
        app.sees("Wrote")
    assert (tmp_path / f"first-gear{name}").stat().st_size > 50


def menu_after(keys):
    with using("traffic") as app:
        app.press(f"{keys} x")
        return app.question.text


def test_the_menu_offers_only_what_is_on_show():
    game = menu_after("p")
    assert "This picture, as SVG" in game
    assert "The board, as text" in game
    assert "search" not in game
    assert "solution" not in game
    race = menu_after("c")
    assert "The race, as GIF" in race
    assert "The race, as a web page" in race
    assert "search" not in race


def test_the_picture_of_a_win_has_its_result(file, tmp_path):
    with using(file("short.txt", "name: Short\nS.D\n")) as app:
        app.press("p right right x enter")
        app.answer("short.svg")
        app.sees("Wrote")
    assert "Solved in 2 moves" in (tmp_path / "short.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("choice", "name", "words"),
    [(7, "short-search.html", "Solved: 2 moves"), (9, "two-txt-cards.html", "Solved: 3 moves")],
)
def test_a_replay_and_the_cards_of_the_whole_set(file, tmp_path, choice, name, words):
    with using(file("two.txt", "name: Short\nS.D\n---\nname: Long\nS..D\n")) as app:
        app.press("x" + " down" * choice + " enter")
        app.answer(name)
        app.sees("Wrote")
    assert words in (tmp_path / name).read_text(encoding="utf-8")
