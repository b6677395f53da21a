import re

import pytest

from puzzles.registry import all_topics
from puzzles.shared.exercises import Drill
from tests.oracles.by_hand import by_hand
from tests.tui.headless import using


def drilling(name="astar", count=None):
    return using(drill=Drill(all_topics()[name], 1, count))


def looks(app):
    scene = app.frame.panes[0].scene
    return [look for row in scene.looks_in(scene.rows, scene.columns) for look in row]


def order_on_show(app, name="astar"):
    return by_hand(app.controller.mode.board.rows, name).order


@pytest.mark.parametrize("name", all_topics())
def test_each_expansion_is_asked_in_turn_and_another_exercise_follows(name):
    with drilling(name) as app:
        for number in 1, 2:
            for cell in order_on_show(app, name)[1:]:
                app.sees(f"Exercise {number}", "Which cell is expanded next?")
                assert not any(look.cursor for look in looks(app))
                app.click(cell)
            app.sees("You made no mistakes", f"{number} of {number}")
            app.press("enter")


@pytest.mark.parametrize(("name", "letter"), [("astar", "f"), ("greedy", "h")])
def test_no_priority_shows_until_the_answer_is_given(name, letter):
    def shows_priority(app):
        labels = " ".join(look.label for look in looks(app))
        return re.search(rf"\b{letter} ?=", f"{app.text} {labels}")

    with drilling(name) as app:
        assert not shows_priority(app)
        app.click(order_on_show(app, name)[0])
        assert shows_priority(app)
        app.press("enter")
        assert not shows_priority(app)


def test_enter_alone_answers_nothing():
    with drilling() as app:
        app.press("enter enter space")
        app.sees("No cell is chosen yet", "1 expanded · 0 mistakes")


def test_a_mistake_is_explained_at_once_with_the_working():
    with drilling() as app:
        app.press("up enter")
        app.sees("Not quite. (2,5) has f = 8.", "(4,5) (0 + 1) + 5 = 6 ✓", "(0 + 3) + 5 = 8 ✗")
        app.press("enter left enter")
        app.sees("Right. (4,4)", "3 expanded · 1 mistake")
        app.click(*order_on_show(app)[3:])
        app.sees("the path costs 10", "You made 1 mistake", "0 of 1")


def test_a_count_ends_the_drill():
    with drilling(count=1) as app:
        app.click(*order_on_show(app)[1:])
        app.press("enter")
        app.sees("Exercise 1 of 1", "That was the last")
        app.press("escape")
        assert app.controller.mode.is_watching


def test_keys_for_the_tabs_own_board_do_not_end_the_drill():
    with drilling() as app:
        app.press("down enter ] p e c w 2 1")
        app.sees("Exercise 1", "2 expanded")


def test_the_browser_starts_a_drill_from_any_puzzle():
    with using("traffic") as app:
        app.press("L")
        browser = app.question.browser
        section = next(s for s in browser.catalogue.sections if s.title == "Exercises")
        assert all(section.item(index).picture().height == 4 for index in range(len(section)))
        browser.enter(section)
        app.press("enter")
        app.sees("Exercise 1", "Depth-first search", "Which cell is expanded next?")
