"""Small lessons, written for a test."""

from core.running.task import finish
from puzzles.lessons.reading import read_script
from puzzles.lessons.staging import stage_lesson

OPEN_GROUND = "```board\nS..\n...\n..D\n```\n"
NEXT_CELL = "strategy: dfs\nrun to: 2nd enter\nask: next cell"


def page_of(settings, text, board=""):
    return f"## Page\n```gridlight\n{settings}\n```\n{board}{text}\n"


def choice_page(title, settings="", text="Words.", right="Yes", why="Because."):
    """Return a page that asks whether its title is so."""
    boxes = {answer: "x" if answer == right else " " for answer in ("Yes", "No")}
    choices = "".join(f"- [{box}] {answer}\n  {why}\n" for answer, box in boxes.items())
    block = f"```gridlight\n{settings or 'board: none'}\nask: choice\n```"
    return f"## {title}\n{block}\n{text}\n\nIs {title} so?\n\n{choices}\n"


def lesson_in(path):
    """Return the lesson in a file, as the launch of the app takes it."""
    return str(path), finish(stage_lesson(read_script(str(path))))
