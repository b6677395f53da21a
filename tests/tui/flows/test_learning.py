"""Following a lesson."""

import os

import pytest

from puzzles.lessons.library import bundled_lessons
from tests.tui.headless import using
from tests.tui.own_lessons import OPEN_GROUND, lesson_in, page_of


@pytest.mark.parametrize("name", bundled_lessons())
def test_a_bundled_lesson_can_be_played_to_its_end(name):
    _, lesson = lesson_in(bundled_lessons()[name])
    with using(lesson=(name, lesson)) as app:
        for number, stage in enumerate(lesson.stages, 1):
            app.sees(f"page {number} of {len(lesson.stages)}", stage.title)
            if quiz := stage.quiz:
                app.until(lambda: not app.is_seeking)
                if quiz.choices:
                    app.press("down " * (quiz.answer + 1) + "enter")
                else:
                    app.click(quiz.answer)
                app.sees("Right.")
            app.press("enter")
        asked = len([stage for stage in lesson.stages if stage.quiz])
        app.sees("You have finished", f"✓ {asked} of {asked} right")


def test_a_learner_can_leave_the_script_come_back_and_resume_another_day():
    with using() as app:
        app.sees("Take a short lesson")
        app.press("L enter enter")
        app.sees("page 2 of 11", "Which cell does the search enter")
        app.press("3 p")
        app.sees("PLAY", "Esc goes back to page 2")
        app.press("escape down enter")
        app.sees("Not quite. (2,1) is down, and the")
        app.press("enter")
    with using() as app:
        app.press("L")
        app.sees("at page 3")
        app.press("enter")
        app.sees("page 3 of 11")
        app.press("escape")
        app.until(lambda: "page 3 of 11" not in app.text)


def test_no_panel_gives_the_answer_away(file):
    settings = "strategy: bfs\nrun to: 2nd expand\nask: next cell\npanel: frontier"
    path = file("own.md", "# Title\n" + page_of(settings, "Guess.", OPEN_GROUND))
    with using(lesson=lesson_in(path)) as app:
        app.until_idle()
        for name in app.panel_names:
            app.open_panel(name)
            assert "next ▶" not in app.text
        app.press("down enter")
        app.open_panel("Why")
        app.sees("next ▶")


def test_slides_survive_a_changed_search_an_edit_and_a_click_too_many(file):
    text = "# T\n## Plan\nfirst\n" + page_of("board: maze:14", "heappush")
    path = file("own.md", text)
    with using(lesson=lesson_in(path)) as app:
        app.sees("first")
        app.press("pagedown pagedown")
        app.sees("This is the last page", "page 2 of 2")
        app.press("a down enter")
        app.sees("You have changed the search", "heappush")
        file("own.md", f"{text}\nedited")
        os.utime(path, (1, 1))
        app.press("escape")
        app.sees("edited")
        app.press("enter")
        app.sees("You have finished")
        app.press("right down")
        app.sees("own.md", "✓ finished")
