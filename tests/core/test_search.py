from itertools import count, islice

import pytest

from core import Unknown, describe
from core.maze.rules import Maze
from core.maze.steps import Step
from core.running.task import Task, result_of
from core.search.events import SearchStep, progress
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

    assert result_of(Task(hoard(), memory=2**20)).outcome == Unknown("out of memory")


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


@pytest.mark.parametrize("step", list(SearchStep))
def test_no_kind_of_event_escapes_the_clock(step):
    task = Task(((step, 0, 0, 0, 0) for _ in count()), limit=0.01)
    assert result_of(task).outcome == Unknown("out of time after 0.01 s")


def test_a_task_reports_progress_and_cleans_up_when_it_is_cancelled():
    cleaned = []

    def endless():
        try:
            yield from (progress(done, 9) for done in count(1))
        finally:
            cleaned.append(True)

    task = Task(endless())
    assert (task.advance(60, most_events=4), task.progress) == ([], (4, 9))
    task.cancel("enough")
    assert (cleaned, task.is_done, task.stopped_because) == ([True], True, "enough")
