"""`ask: choice`, speaker's notes, and the warning of images."""

import re

import pytest

from tests.puzzles.lessons.pages import OPEN_GROUND, a_page, stage_text
from tests.test_docs import page as manual

YES_OR_NO = "Is it?\n\n- [ ] Yes\n- [x] No"


def only_stage(file, text):
    script, lesson = stage_text(file, text)
    assert script.mistakes == []
    [stage] = lesson.stages
    return stage


def test_the_manuals_question_is_asked_and_explained(file):
    example = re.findall(r"^````markdown\n(.*?)^````", manual("lessons"), re.S | re.M)[-1]
    stage = only_stage(file, example)
    quiz = stage.quiz
    assert (stage.text, quiz.prompt) == ("", "Is every admissible heuristic consistent?")
    assert (quiz.choices, quiz.answer) == (["Yes", "No"], 1)
    explanation = "It can drop by more than a move costs, and still never be too high."
    assert quiz.mark(0) == (False, explanation)
    assert quiz.mark(1).is_right


@pytest.mark.parametrize(
    "items",
    [
        "- [ ] A\\*\n- [x] BFS\n  It is\n  a queue.",
        "* [] A\\*\n\n* [X] **BFS**\n\n  It is\n\n  a `queue`.",
        "1. [ ] A\\*\n2. [x] BFS\nIt is a queue.",
        "- [ ] A*\n\t<!-- Most choose this. -->\n- [x] BFS\n\t- It is\n\t- a queue.",
    ],
)
def test_a_task_list_is_read_however_it_is_typed(file, items):
    stage = only_stage(file, a_page("ask: Choice", f"Before.\n\nWhich?\n{items}\n\nAfter."))
    assert (stage.text.split(), stage.quiz.prompt) == (["Before.", "After."], "Which?")
    assert (stage.quiz.choices, stage.quiz.mark(1)) == (["A*", "BFS"], (True, "It is a queue."))
    assert stage.quiz.mark(0) == (False, "It is a queue.")


def test_a_question_takes_figures_and_stays_at_its_step(file):
    text = "Why {{length}}?\n- [x] {{cost}} is least\n  It pays {{cost}}.\n- [ ] Luck"
    stage = only_stage(file, a_page("run to: expand\nask: choice", text, OPEN_GROUND))
    assert (stage.quiz.prompt, stage.quiz.choices[0]) == ("Why 4?", "4 is least")
    assert (stage.quiz.mark(0).why, stage.position, stage.revealed_at) == ("It pays 4.", 2, 2)


def test_a_race_waits_for_the_answer(file):
    stage = only_stage(file, a_page("rival: astar\nask: choice", YES_OR_NO, OPEN_GROUND))
    assert (stage.position, stage.revealed_at) == (0, float("inf"))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- Yes\n- No", 4, "no task list"),
        ("```\n- [ ] Yes\n- [x] No\n```", 4, "no task list"),
        ("- [x] Yes", 6, "only one answer"),
        ("- [ ] Yes\n- [ ] No", 6, "no answer is marked"),
        ("<!--\n\n-->\n- [x] Yes\n- [x] No", 10, "more than one answer"),
        ("- [x] Yes\n- No", 7, "has no box"),
        ("- [x] Yes\n-", 7, "has no box"),
        ("- [x] Yes\n- [ ]", 7, "is empty"),
        ("- [x] Yes\n- [ ] Yes", 7, "both read 'Yes'"),
        ("- [x] Yes\n\nAs it is.\n\n- [ ] No", 10, "has a task list already"),
        ("- [x] Yes\n- [ ] No\n  {{size}}", 8, "is not a figure"),
    ],
)
def test_a_mistake_in_a_question_is_given_its_line(file, text, line, cause):
    [mistake] = stage_text(file, a_page("ask: choice", text))[0].mistakes
    assert (mistake.line, cause in mistake.cause) == (line, True), mistake


def test_a_task_list_is_text_on_a_page_that_does_not_ask(file):
    stage = only_stage(file, "## Page\n- [ ] Read\n- [ ] Run")
    assert (stage.quiz, stage.text) == (None, "- [ ] Read\n- [ ] Run")


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("One <!-- note --> two<!--note-->.", "One two."),
        ("One\n<!-- {{size}} ` -->\ntwo `x`", "One\ntwo `x`"),
        ("One <!-- a\nb --> two", "One \ntwo"),
        ("<!--\n### Aside\n\n```python\nask(what)\n-->\nOne", "One"),
        ("- One\n  <!-- a\n\n  b -->\n- Two", "- One\n- Two"),
        ("| a |\n|---|\n| b <!-- c --> |", "| a |\n|---|\n| b |"),
    ],
)
def test_a_comment_is_not_shown(file, written, shown):
    stage = only_stage(file, f"## Page <!-- slowly -->\n{written}\n")
    assert (stage.title, stage.text) == ("Page", shown)


@pytest.mark.parametrize(
    "text",
    [
        "Type `<!-- this -->`, or `` ` <!-- that --> ``.",
        "```html\n<!-- this -->\n```",
        "- One\n  ~~~\n  <!-- this -->\n  ~~~",
        "    <!-- this -->",
        "\\<!-- this -->",
    ],
)
def test_a_comment_in_code_is_shown(file, text):
    assert only_stage(file, f"## Page\n{text}\n").text == text


def test_a_comment_that_is_never_closed_loses_nothing(file):
    script, lesson = stage_text(file, "## One\n<!-- note\n## Two\n")
    assert [(each.title, each.text) for each in lesson.stages] == [
        ("One", "<!-- note"),
        ("Two", ""),
    ]
    [note] = script.notes
    assert ":3: this comment is not closed" in note


def test_a_comment_that_is_left_open_does_not_reach_the_next_pages_comment(file):
    script, lesson = stage_text(file, "## One\n<!-- open\n## Two\n<!-- note --> Text\n")
    assert [each.text for each in lesson.stages] == ["<!-- open", "Text"]
    [note] = script.notes
    assert ":3: this comment is not closed before the next page" in note


def test_each_image_that_would_be_shown_is_warned_of(file):
    text = '## Page\nSee\n![a](a.png)\n\n`![b](b.png)` <!-- ![c](c.png) -->\n\n<img src="d.png">\n'
    script, _ = stage_text(file, text)
    lines = re.findall(":([0-9]+): a lesson cannot show an image", "\n".join(script.notes))
    assert (script.mistakes, lines) == ([], ["4", "8"])
