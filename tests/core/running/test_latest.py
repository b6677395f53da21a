"""Keeping the task for the latest question, and no other."""

import pytest

from core.running.latest import LatestTask
from core.running.task import Task
from core.search.events import progress


def adding(numbers):
    yield progress()
    return sum(numbers)


@pytest.fixture
def sums():
    return LatestTask(lambda numbers: Task(adding(numbers)))


def test_an_equal_key_has_the_same_task_and_need_not_be_hashable(sums):
    task = sums.task_for([1, 2])
    while sums.busy:
        sums.advance()
    assert sums.task_for([1, 2]) is task
    assert task.result == 3


def test_a_new_key_cancels_the_task_before_it(sums):
    outdated = sums.task_for([1])
    latest = sums.task_for([2])
    assert outdated.stopped_because
    assert not latest.is_done


def test_several_tasks_can_be_kept_and_the_latest_goes_first(sums):
    first = sums.task_for([1], keep=2)
    second = sums.task_for([2], keep=2)
    assert sums.task_for([1], keep=2) is first
    while not sums.advance():
        pass
    assert first.result == 1
    assert not second.is_done


def test_a_forgotten_key_is_worked_on_afresh(sums):
    task = sums.task_for([1])
    sums.forget()
    assert not sums.busy
    assert sums.task_for([1]) is not task
