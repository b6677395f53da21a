"""The maze's strategies give the known answers to the boards in tests/cases."""

import pytest

from core.maze.strategies import EXACT
from puzzles import load, solve
from tests.core.boards import CASES
from tests.core.maze.walks import assert_answer, assert_promises_kept


@pytest.mark.parametrize(
    ("cases", "name"),
    [*(("traps", name) for name in EXACT.strategies), ("hard", "auto"), ("large", "auto")],
)
def test_known_cases(cases, name):
    answers = (CASES / f"maze/{cases}.out").read_text().split()
    for maze, answer in zip(load(CASES / f"maze/{cases}.in"), answers, strict=True):
        assert_answer(maze, solve(maze, name, None).outcome, answer == "YES")


def test_known_costs():
    answers = (CASES / "maze/costs.out").read_text().splitlines()
    for maze, answer in zip(load(CASES / "maze/costs.txt"), answers, strict=True):
        assert_promises_kept(maze, float(answer) if answer[0].isdigit() else None)
