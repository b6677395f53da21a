"""What was got right in a lesson, trying the rest again, and progress in a changed lesson."""

import json
import os

import pytest
from platformdirs import user_state_path

from puzzles.lessons.library import bundled_lessons
from tests.tui.headless import using
from tests.tui.own_lessons import choice_page, lesson_in

RIGHT = "down enter enter"
WRONG = "down down enter enter"


@pytest.fixture
def write(file):
    return lambda titles: file("own.md", "# Mine\n" + "".join(map(choice_page, titles)))


def record_of(app):
    return app.controller.session.classroom.record


def test_wrong_and_skipped_questions_come_again_until_they_are_right(write):
    with using(lesson=lesson_in(write("ABC"))) as app:
        app.press(f"{WRONG} [ {RIGHT} ] {RIGHT}")  # the second go at A has seen the answer
        app.sees("1 of 3 right")
        app.choose("Retry 2 missed questions")
        app.sees("question 1 of 2", "Is A so?")
        app.press(RIGHT)
        app.sees("question 2 of 2", "Is B so?")
        app.press(WRONG)
        app.choose("Finish for now")
        app.sees("2 of 3 right", "Lessons 1/")
        assert "✓" not in app.text
    with using() as app:
        app.type("L/Mine\r")
        app.choose("Retry 1 missed question")
        app.sees("question 1 of 1", "Is B so?")
        app.press(RIGHT)
        app.sees("✓ You have finished Mine, with 3 of 3 right", "Lessons 1/")
        app.type("/Mine")
        app.sees("✓ 3 of 3 right")


@pytest.mark.parametrize(
    ("titles", "page", "answers"),
    [
        ("ABC", "C", {0: True, 1: False}),
        ("XBAC", "C", {1: False, 2: True}),
        ("XBY", "X", {1: False}),
        ("AA", "A", {0: True}),
    ],
)
def test_answers_and_the_place_follow_their_pages(write, titles, page, answers):
    with using(lesson=lesson_in(write("ABC"))) as app:
        app.press(f"{RIGHT} {WRONG}")
    with using(lesson=lesson_in(write(titles))) as app:
        app.sees(f"Is {page} so?")
        assert record_of(app).answers == answers
        assert ("has changed" in app.text) == (page != "C")


def test_a_changed_lesson_shows_its_old_score_until_it_is_finished_again(write):
    with using(lesson=lesson_in(write("AB"))) as app:
        app.press(f"{RIGHT} {RIGHT}")
    write("XYZ")
    with using() as app:
        app.type("L/Mine")
        app.sees("taken: 2 of 2", "Lessons 1/")
        app.press("enter L")
        app.sees("taken: 2 of 2")
        app.press(f"escape {RIGHT} {RIGHT} {RIGHT}")
        app.type("/Mine")
        app.sees("✓ 3 of 3 right")


def store_version_1(lessons):
    path = user_state_path("gridlight") / "lessons.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"format": 1, "lessons": lessons}))
    os.utime(path, (2000, 2000))
    return path


def test_version_1_keeps_its_score_but_lends_nothing_to_a_bundled_lesson():
    taken, begun, *_ = bundled_lessons()
    answers = {str(number): number > 1 for number in range(1, 5)}
    path = store_version_1(
        {
            taken: {"page": 0, "is_finished": True, "answers": answers},
            begun: {"page": 3, "is_finished": False, "answers": answers},
        }
    )
    for name in begun, taken:
        with using(lesson=(name, lesson_in(bundled_lessons()[name])[1])) as app:
            app.sees("page 1 of")
            assert record_of(app).answers == {}
            app.press("L home")
            app.sees("taken: 3 of 4", "Last time: 3 of 4 right", "Lessons 1/")
    assert json.loads(path.read_text())["format"] == 2


@pytest.mark.parametrize(
    ("edited_at", "page", "answers"), [(1000, "B", {0: True}), (3000, "A", {})]
)
def test_version_1_resumes_ones_own_lesson_unless_it_is_newer(write, edited_at, page, answers):
    own = write("AB")
    os.utime(own, (edited_at, edited_at))
    store_version_1({str(own): {"page": 1, "is_finished": False, "answers": {"1": True}}})
    name, path = next(iter(bundled_lessons().items()))
    with using(lesson=(name, lesson_in(path)[1])):
        pass  # the file is now version 2, and newer than either edit
    with using(lesson=lesson_in(own)) as app:
        app.sees(f"Is {page} so?")
        assert record_of(app).answers == answers
