"""The panel that a lesson's page asks for."""

import pytest

from tests.tui.headless import using
from tests.tui.own_lessons import OPEN_GROUND, lesson_in, page_of


@pytest.fixture
def on_page(file):
    def open_page(settings):
        text = "# Lesson\n" + page_of(settings, "Look.", OPEN_GROUND)
        return using(lesson=lesson_in(file("lesson.md", text)))

    return open_page


@pytest.mark.parametrize(
    ("name", "strategy", "title", "words"),
    [
        ("why", "bfs", "Why", "cells expanded"),
        ("frontier", "bfs", "Why", "next ▶"),
        ("frontier", "dfs", "Tree", "└─● "),
        ("solution", "bfs", "Why", "cells expanded"),
        ("code", "bfs", "Code", "frontier"),
        ("tree", "bfs", "Tree", "○ "),
        ("map", "bfs", "Map", "Nodes at each depth"),
        ("stats", "bfs", "Stats", "in the frontier now"),
    ],
)
def test_every_name_shows_the_nearest_panel(on_page, name, strategy, title, words):
    stop = "2nd expand" if strategy == "bfs" else "3rd enter"
    with on_page(f"strategy: {strategy}\npanel: {name}\nrun to: {stop}") as app:
        app.until(lambda: not app.is_seeking)
        assert app.controller.content().panel_request.name == title
        assert any(words in row.text for row in app.panel_rows)


@pytest.mark.parametrize("name", ["why", "frontier", "tree"])
def test_a_panel_with_the_answer_waits_behind_the_code_until_it_is_given(on_page, name):
    with on_page(f"strategy: astar\npanel: {name}\nrun to: 2nd expand\nask: next node") as app:
        app.until(lambda: not app.is_seeking)
        assert list(app.panel_names) == ["Code", "Map", "Stats"]
        assert app.frame.earlier == ""
        app.press("down enter")
        assert app.controller.content().panel_request.name in app.panel_names
