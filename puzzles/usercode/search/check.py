"""TRANSITIONAL: use `TestBoards(COURSE, count, seed).solved(number, promise)`."""

from types import SimpleNamespace
from typing import Any

from core.search.facts import Promise
from puzzles.usercode.check.search import TestBoards


def Exam(boards: Any, count: int, seed: int) -> Any:  # noqa: N802
    course: Any = SimpleNamespace(world=boards.world, search_boards=lambda: boards)
    solved = TestBoards(course, count, seed).solved
    return SimpleNamespace(case=lambda number, promise: solved(number, Promise(promise)))
