"""Lessons for tests: the bundled ones, staged once, and pages to write others from."""

from functools import cache

from core.running.task import finish
from puzzles.lessons.library import bundled_lessons
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson

OPEN_GROUND = "```board\nS..\n...\n..D\n```\n"


@cache
def bundled(name):
    script = read_script(bundled_lessons()[name])
    lesson = finish(stage_lesson(script))
    assert script.mistakes == script.notes == []
    return script, lesson


def a_page(settings, text="", board=""):
    return f"## Page\n```gridlight\n{settings}\n```\n{board}{text}\n"


def stage_text(file, pages):
    """The script and the lesson, whose title is line 1. `file` is the fixture."""
    script = read_script(str(file("lesson.md", f"# Title\n{pages}")))
    return script, finish(stage_lesson(script))
