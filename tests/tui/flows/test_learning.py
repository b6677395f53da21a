"""Following a lesson."""

import os

import pytest

from puzzles.lessons.library import bundled_lessons
from puzzles.shared.display.scene import Role
from tests.tui.headless import using
from tests.tui.own_lessons import NEXT_CELL, OPEN_GROUND, choice_page, lesson_in, page_of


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
        app.sees("✓ You have finished", f"{asked} of {asked} right")


def test_a_learner_can_leave_the_script_come_back_and_resume_another_day(file):
    pages = "## Plan\nfirst\n" + page_of(NEXT_CELL, "Guess.", OPEN_GROUND) + "## End\nlast\n"
    with using(lesson=lesson_in(file("own.md", f"# Mine\n{pages}"))) as app:
        app.press("enter")
        app.sees("page 2 of 3", "Which cell")
        app.press("3 p")
        app.sees("PLAY", "Esc goes back to page 2")
        app.press("escape down down enter")
        app.sees("Not quite.")
        app.press("enter")
    with using() as app:
        app.press("L")
        app.sees("at page 3")
        app.press("enter")
        app.sees("page 3 of 3")
        app.press("escape")
        app.until(lambda: "page 3 of 3" not in app.text)


RACE = "board: maze:13\nstrategy: bfs\nrival: astar"


@pytest.mark.parametrize("settings", ["board: none", "board: maze:1\nrun to: 3rd enter", RACE])
def test_a_choice_is_not_preselected_and_stays_in_view_once_marked(file, settings):
    path = file("own.md", "# T\n" + choice_page("A", settings, right="No"))
    with using(lesson=lesson_in(path)) as app:
        app.wait(0.5)
        app.press("enter enter")
        app.sees("Choose an answer first", "○ Yes ○ No")
        assert not app.controller.session.classroom.record.answers
        app.press("down enter")
        app.sees("Is A so? ✗ Yes · your answer ✓ No Not quite. Because.")


def test_a_cell_is_not_preselected_and_a_wrong_one_is_crossed_out(file):
    source, lesson = lesson_in(file("own.md", "# T\n" + page_of(NEXT_CELL, "", OPEN_GROUND)))
    with using(lesson=(source, lesson)) as app:
        app.until_idle()
        app.press("enter")
        app.sees("Choose a cell first")
        app.click((3, 1))
        app.until_idle()
        app.sees("✗ (3,1) · your answer", "✓ ({},{})".format(*lesson.stages[0].quiz.answer))
        overlay = app.frame.panes[0].scene.overlay
        assert [cell for cell, look in overlay.items() if look.is_crossed] == [(3, 1)]


def test_a_question_is_not_asked_over_the_marks_of_the_last_cut(file):
    def shows_a_cut():
        app.until_idle()
        return any(look.role is Role.PRUNED for look in app.frame.panes[0].scene.overlay.values())

    pages = page_of("board: maze:4\nstrategy: reach\nrun to: prune", "") + page_of("ask: cut", "")
    with using(lesson=lesson_in(file("own.md", f"# T\n{pages}"))) as app:
        assert shows_a_cut()
        position = app.controller.mode.position
        app.press("enter")
        assert not shows_a_cut()
        assert app.controller.mode.position == position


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
    text = "# Slides\n## Plan\nfirst\n" + page_of("board: maze:14", "heappush")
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
        app.type("/Slides")
        app.sees("own.md", "✓ finished")


def test_enter_goes_on_to_the_lesson_after_the_one_just_finished():
    _, lesson = lesson_in(bundled_lessons()["astar"])
    with using(lesson=("astar", lesson)) as app:
        app.press("pagedown " * (len(lesson.stages) - 1) + "enter")
        app.sees("Finish for now")
        app.press("down enter")
        app.sees("Enter goes on to the next")
        app.press("enter")
        app.sees("page 1 of")
        assert app.controller.session.classroom.key == "consistent"
