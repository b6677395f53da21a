"""From a board to the question that it asks, and to the strategies that answer it."""

from functools import cache
from importlib import import_module
from typing import Any

from core.board import Board, listed
from core.search import Question, Search, Strategy


class StrategyError(ValueError):
    """There is no such strategy for the question that a board asks."""


@cache
def questions_of(puzzle: str) -> tuple[Question[Any], ...]:
    """Imported when first wanted, so that a quick job on one puzzle pays for no other."""
    return tuple(import_module(f"core.{puzzle}.strategies").QUESTIONS)


def question_of(board: Board) -> Question[Any]:
    return next(question for question in questions_of(board.puzzle) if question.is_asked_by(board))


def strategy_named(name: str, board: Board) -> Strategy[Any]:
    question = question_of(board)
    if name not in question.strategies:
        raise StrategyError(
            f"{name!r} is not a strategy for this board ({question.title}). "
            f"Use {listed(list(question.strategies), 'or')}."
        )
    return question.strategies[name]


def best_search(board: Board) -> Search:
    return question_of(board).best.search(board)
