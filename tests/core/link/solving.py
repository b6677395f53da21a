"""Running a link strategy to its end."""

from core.link.strategies import CLEAR, ONE_PAIR
from core.running.task import Task, result_of


def solve(link, name="auto"):
    question = ONE_PAIR if link.connect else CLEAR
    return result_of(Task(question.strategies[name].search(link)))
