"""Long jobs that say how far they have got."""

import math
from collections.abc import Callable, Generator
from contextlib import closing
from time import monotonic
from typing import NamedTuple, TypeAlias, TypeVar

from core.events import Work

T = TypeVar("T")


class Progress(NamedTuple):
    done: int
    total: int
    """0 if it is not known."""


Job: TypeAlias = Generator[Progress, None, T]
"""Yields often, so that it can be shown and stopped, and returns its result."""


def follow(job: Job[T], hear: Callable[[Progress], None]) -> T:
    with closing(job):
        try:
            while True:
                hear(next(job))
        except StopIteration as stop:
            result: T = stop.value
            return result


def within(job: Job[T], seconds: float | None) -> Job[T | Progress]:
    """The job's result or, if time runs out, how far it got."""
    deadline = monotonic() + (seconds or math.inf)
    try:
        while True:
            yield (progress := next(job))
            if monotonic() > deadline:
                return progress
    except StopIteration as stop:
        result: T = stop.value
        return result


def quietly(work: Work[T], progress: Progress) -> Job[T]:
    """Do a search's work as one stage of a job."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: T = stop.value
        return result
