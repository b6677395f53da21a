from itertools import islice

import pytest

from core import Unknown, describe
from core.maze.rules import Maze
from core.maze.steps import Step
from core.search import run
from puzzles import load, search, solve, strategies
from tests.boards import board

RUNAWAY = Maze(("S" + "." * 11, *["." * 12] * 10, "." * 11 + "D"), 101)


def test_a_search_out_of_time_is_unknown():
    assert solve(RUNAWAY, "plain", limit=0.01).outcome == Unknown("out of time after 0.01 s")


def test_a_search_out_of_memory_is_unknown():
    def hoard():
        kept = []
        while True:
            kept.append([object() for _ in range(1000)])
            yield Step.SURVEY, 0, 0

    assert run(hoard(), limit=None, memory=2**20).outcome == Unknown("out of memory")


@pytest.mark.parametrize("source", ["maze:1", "maze:10", "link:9", "link:11", "traffic:4"])
def test_a_board_and_a_strategy_fix_the_events(source):
    [chosen] = load(source)
    for name in strategies(chosen):
        first, second = (list(islice(search(chosen, name), 2000)) for _ in range(2))
        assert first == second


def test_events_can_be_read_by_name():
    maze = board("S.D", steps=2)
    assert describe(next(search(maze, "plain")), maze) == {
        "step": "enter",
        "cell": (1, 1),
        "walked": 0,
    }
