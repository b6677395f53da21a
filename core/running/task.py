"""The one way to run a generator: a slice of time at a go, within a budget."""

import math
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from itertools import repeat
from operator import itemgetter
from time import perf_counter
from typing import TYPE_CHECKING, Generic, Self, cast

from core.running.memory import memory_in_use
from core.search.events import EXPANSIONS, Event, Kind, T, Work, progress
from core.search.outcomes import Outcome, Result, Unknown, UserCodeError

if TYPE_CHECKING:
    from core.running.gc_guard import Tables

DEFAULT_LIMIT = 30.0
MEMORY_LIMIT = 2 * 1024**3
OUT_OF_MEMORY = "out of memory"
SLICE = 0.008
"""The seconds of work between chances to answer a key."""
SHORT_WORK = 0.2
"""The seconds in which no work can fill the memory, so that it need not be measured."""
LONG_WORK = 0.2
"""The seconds in which work can build tables that are slow to scan or to free."""


class Cancelled(Exception):  # noqa: N818 - a request, not an error
    """Thrown into work that must stop. A search that has an answer catches it and returns that."""


class Task(Generic[T]):
    """Advances some work until it returns, is cancelled, or runs out of time or memory."""

    def __init__(
        self, work: Work[T], limit: float | None = None, memory: int = MEMORY_LIMIT
    ) -> None:
        self._work, self._memory = work, memory
        self._baseline = 0  # the least memory that has been seen in use
        self._limit = math.inf if limit is None else limit
        self._reported = 0, 0
        self._tables: Tables | None = None
        self._hide_at = LONG_WORK
        self.is_done = False
        self.result: T | None = None
        self.stopped_because: str | None = None
        """Why the work was stopped before its end, if it was."""
        self.failure: UserCodeError | None = None
        """What went wrong in a user's code. The events up to then can still be replayed."""
        self.seconds, self.expanded = 0.0, 0

    def advance(self, seconds: float = SLICE, most_events: int = sys.maxsize) -> list[Event]:
        """Work for so long, or for so many events. Returns the events, less those of progress."""
        events: list[Event] = []
        if self.is_done:
            return events
        started, pull = perf_counter(), self._work.__next__
        deadline = started + min(seconds, self._limit - self.seconds)
        try:
            for _ in repeat(None, most_events):
                events.append(pull())
                if perf_counter() >= deadline:
                    break
        except StopIteration as stop:
            self.is_done, self.result = True, stop.value
        except MemoryError:
            self.cancel(OUT_OF_MEMORY)
        except UserCodeError as error:
            self.failure = error
            self.cancel(str(error))
        events = self._tally(events)
        self._mind_tables()
        self.seconds += perf_counter() - started
        if self.seconds >= self._limit:
            self.cancel(f"out of time after {self._limit:g} s")
        elif not self.is_done and self.seconds >= SHORT_WORK:
            used = memory_in_use()
            self._baseline = min(self._baseline or used, used)
            if used - self._baseline > self._memory:
                self.cancel(OUT_OF_MEMORY)
        return events

    def _mind_tables(self) -> None:
        if self.is_done:
            self._tables = None
            return
        if self.seconds >= self._hide_at:
            from core.running.gc_guard import Tables

            self._tables, self._hide_at = (
                self._tables or Tables(self._work),
                self.seconds + LONG_WORK,
            )
            self._tables.hide_from_collector()
        if self._tables:
            self._tables.hold()

    def _tally(self, events: list[Event]) -> list[Event]:
        for step, count in Counter(map(itemgetter(0), events)).items():
            if step.kind in EXPANSIONS:
                self.expanded += count
            elif step.kind is Kind.BATCH:
                self.expanded += sum(event[1] for event in events if event[0] is step)
            elif step.kind is Kind.PROGRESS:
                self._reported = next(event[1:3] for event in reversed(events) if event[0] is step)
                events = [event for event in events if event[0] is not step]
        return events

    @property
    def progress(self) -> tuple[int, int]:
        """So much done of a total: as the work last reported, or else as a share of its time."""
        if any(self._reported) or self._limit == math.inf:
            return self._reported
        return int(100 * self.seconds / self._limit), 100

    def cancel(self, reason: str = "it was stopped") -> None:
        """Stop the work, and keep its best answer so far if it has one."""
        if self.is_done:
            return
        self.is_done, self.stopped_because = True, reason
        try:
            self._work.throw(Cancelled())
        except StopIteration as stop:
            self.result = stop.value
        except Cancelled:
            pass
        self._tables = None

    def slices(self) -> Work[Self]:
        """The whole task as a stage of larger work, with a progress event after each slice."""
        try:
            self.advance()
            while not self.is_done:
                yield progress(*self.progress)
                self.advance()
        finally:
            self.cancel()
        if self.failure:
            raise self.failure
        return self

    def finish(self, after_each_slice: Callable[[], None] = lambda: None) -> Self:
        with closing(self.slices()) as slices:
            for _ in slices:
                after_each_slice()
        return self


def outcome_of(task: Task[Outcome]) -> Outcome | None:
    """A search that was stopped with no answer is `Unknown`. None means that it goes on."""
    if task.result is None and task.stopped_because:
        return Unknown(task.stopped_because)
    return task.result


def result_of(task: Task[Outcome]) -> Result:
    outcome = outcome_of(task.finish())
    assert outcome
    return Result(outcome, task.expanded, task.seconds)


def finish(work: Work[T], show: Callable[[int, int], None] = lambda _done, _total: None) -> T:
    """The result of some work that needs no time limit."""
    task = Task(work)
    task.finish(lambda: show(*task.progress))
    if task.stopped_because:
        raise MemoryError
    return cast(T, task.result)


def drain(work: Work[T]) -> T:
    """The result of some work, with no clock, no limit and no progress to show."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast(T, stop.value)


def take(work: Work[T], events: int) -> Work[T | None]:
    """Pass on so many events of `work`. Return its result, or None if it has more to do.

    This lets one search give turns to several others.
    """
    try:
        for _ in repeat(None, events):
            yield next(work)
    except StopIteration as stop:
        return cast(T, stop.value)
    return None
