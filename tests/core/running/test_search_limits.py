"""A task stops a search that runs out of time or memory."""

from itertools import count

import pytest

from core import Unknown
from core.maze.searches.backtrack import backtrack
from core.maze.steps import Step
from core.running.task import Task, result_of
from core.search.events import SearchStep, progress
from tests.core.maze.walks import RUNAWAY


def test_a_search_out_of_time_is_unknown():
    task = Task(backtrack(RUNAWAY), limit=0.01)
    assert result_of(task).outcome == Unknown("out of time after 0.01 s")


def test_a_search_out_of_memory_is_unknown():
    def hoard():
        kept = []
        while True:
            kept.append([object() for _ in range(1000)])
            yield Step.SURVEY, 0, 0

    assert result_of(Task(hoard(), memory=2**20)).outcome == Unknown("out of memory")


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
