"""Small lessons, written for a test."""

from core.running.task import finish
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson

OPEN_GROUND = "```board\nS..\n...\n..D\n```\n"


def page_of(settings, text, board=""):
    return f"## Page\n```gridlight\n{settings}\n```\n{board}{text}\n"


def lesson_in(path):
    """Return the lesson in a file, as the launch of the app takes it."""
    return str(path), finish(stage_lesson(read_script(str(path))))
