"""These helpers run a board's strategies as `puzzles.solve` does, but with `core` alone."""

from core.link import strategies as link
from core.maze import strategies as maze
from core.running.task import Task, result_of
from core.traffic import strategies as traffic

QUESTIONS = {"maze": maze.questions(), "link": link.questions(), "traffic": traffic.questions()}


def question_of(board):
    return next(question for question in QUESTIONS[board.puzzle] if question.is_asked_by(board))


def search(board, strategy="auto"):
    return question_of(board).strategies[strategy].search(board)


def solve(board, strategy="auto", limit=30):
    return result_of(Task(search(board, strategy), limit))
