"""`o` opens boards, a lesson, or a search, which it checks."""

import pytest

from tests.tui.headless import using
from tui.flows import checking

SOUND = """
def bfs(problem):
    paths = [(problem.getStartState(), [])]
    seen = {problem.getStartState()}
    for state, actions in paths:
        if problem.isGoalState(state):
            return actions
        for child, action, _ in problem.getSuccessors(state):
            if child not in seen:
                seen.add(child)
                paths.append((child, [*actions, action]))
    return []
"""
FAULTY = SOUND.replace("def bfs", "def ucs")


@pytest.fixture(autouse=True)
def few_boards(monkeypatch):
    monkeypatch.setattr(checking, "BOARDS", 30)
    monkeypatch.setattr(checking, "BOARDS_TO_CHOOSE_FROM", 10)


def open_file(app, path):
    app.press("o")
    app.answer("Open", path)


def test_a_fault_comes_first_and_is_watched_on_its_board(file):
    with using("traffic") as app:
        open_file(app, file("mine.py", SOUND + FAULTY))
        first, second, *_ = app.question.labels
        assert first.startswith("✗ ucs")
        assert "Usually" in first
        assert second.startswith("✓ bfs: no fault found on 30 boards")
        app.press("enter end")
        app.sees("Your ucs (mine.py)", "cheapest")
        assert app.puzzle == "maze"
        assert "results" in app.controller.content().footer

        app.press("escape")
        app.choose("Copy these results")
        assert app.prompts.clipboard.startswith(first)
        app.choose("✓ bfs")
        app.sees("Your bfs (mine.py)")


def test_a_stopped_check_says_so(file):
    with using("maze") as app:
        app.prompts.stops_jobs = True
        open_file(app, file("mine.py.txt", SOUND))
        assert "The check was stopped" in app.text


def test_a_function_can_be_named_and_a_sound_one_is_watched(file):
    with using("link") as app:
        open_file(app, file("mine.py", "def helper(:\n"))
        assert "mine.py:1: this is not valid Python" in app.text
        file("mine.py", SOUND.replace("def bfs", "def wander"))
        app.choose("Check another function")
        app.answer("The name of your search", "wander")
        app.choose("✓ wander")
        app.sees("Your wander (mine.py)", "One of the test boards")


def test_a_python_list_is_a_board_and_markdown_is_a_lesson(file):
    with using("link") as app:
        open_file(app, file("maze.py", "maze = [['S', '.'],\n        ['#', 'D']]\n"))
        assert app.puzzle == "maze"
        open_file(app, file("week.md", "# Week one\n\n## Hello\n\nWelcome.\n"))
        assert "Welcome." in app.text
