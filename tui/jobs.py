"""Searches as jobs, for the app and the commands to show the progress of."""

import math
from collections.abc import Iterator
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from core.search import Result, Run, Search
from puzzles.progress import Job, Progress

if TYPE_CHECKING:
    from core.replay.timeline import Timeline

T = TypeVar("T")
SLICE = 0.008
"""The seconds of work between chances to answer a key."""


def work_on(job: Iterator[T], seconds: float) -> T:
    """Returns the last thing yielded. Raises `StopIteration` with the result."""
    deadline = perf_counter() + seconds
    while True:
        latest = next(job)
        if perf_counter() >= deadline:
            return latest


def solving(search: Search, limit: float | None) -> Job[Result]:
    running = Run(search, limit)
    try:
        while (outcome := running.advance(SLICE)) is None:
            yield Progress(int(100 * running.seconds / limit), 100) if limit else Progress(0, 0)
    finally:
        search.close()
    return Result(outcome, running.expanded, running.seconds)


def recording(timeline: "Timeline[Any]", position: float, limit: float = math.inf) -> Job[int]:
    """Record up to a position, for so many seconds at most. Returns the position reached."""
    deadline = perf_counter() + limit
    while not timeline.finished and len(timeline) < position and perf_counter() < deadline:
        timeline.record(position, perf_counter() + SLICE)
        yield Progress(len(timeline), 0)
    return int(min(position, len(timeline)))
