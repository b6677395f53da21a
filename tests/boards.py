"""Helpers that need `puzzles`. Those that need only `core` are in tests/core/boards.py."""

from puzzles import loads
from puzzles.registry import puzzle_of


def board(text, **options):
    """Read one board as a file would be read. `/` separates rows."""
    [only] = loads(text.replace("/", "\n"), **options)
    return only


def timeline_of(board, strategy):
    return puzzle_of(board).timeline(board, strategy)


def question_of(board):
    return puzzle_of(board).question(board)
