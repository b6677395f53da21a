"""A task runs a search: a slice of time at a go, within a budget."""

import math
import sys
from collections.abc import Callable
from itertools import repeat
from operator import itemgetter
from time import perf_counter
from typing import TYPE_CHECKING, Generic, Self, cast

from core.running.frontier_gauge import FrontierGauge
from core.running.memory import MEMORY_LIMIT, memory_in_use
from core.search.events import EXPANSIONS, Event, Kind, T, Work, progress
from core.search.outcomes import Outcome, Result, Unknown, UserCodeError

if TYPE_CHECKING:
    from core.running.gc_guard import GcGuard

DEFAULT_LIMIT = 30.0
OUT_OF_MEMORY = "out of memory"
SLICE = 0.008
"""Work goes on for so many seconds between chances to answer a key."""
MEMORY_CHECK_DELAY = 0.2
"""No work can fill the memory in so many seconds, so until then the memory is not measured."""
FREEZE_INTERVAL = 0.2
"""In so many seconds, work can build tables that are slow to scan or to free."""

_step_of = itemgetter(0)


class Cancelled(Exception):  # noqa: N818 - a request, not an error
    """This is thrown into work that must stop. A search may catch it and return its best answer."""


class Task(Generic[T]):
    """A task advances some work until it returns, is cancelled, or runs out of time or memory."""

    def __init__(
        self, work: Work[T], limit: float | None = None, memory: int = MEMORY_LIMIT
    ) -> None:
        self.is_done = False
        self.result: T | None = None
        self.stopped_because: str | None = None
        """This says why the work was stopped before its end, if it was."""
        self.failure: UserCodeError | None = None
        """This is what went wrong in a user's code. The events until then can still be replayed."""
        self.seconds = 0.0
        self.expanded = 0
        self.frontier = FrontierGauge()
        self._work = work
        self._time_limit = math.inf if limit is None else limit
        self._memory_limit = memory
        self._least_memory_seen = math.inf
        self._reported_progress = 0, 0
        self._gc_guard: GcGuard | None = None
        self._next_freeze = FREEZE_INTERVAL

    def advance(self, seconds: float = SLICE, most_events: int = sys.maxsize) -> list[Event]:
        """Work for so long, or for so many events. Return the events, except those of progress."""
        if self.is_done:
            return []
        started = perf_counter()
        seconds_left = self._time_limit - self.seconds
        deadline = started + min(seconds, seconds_left)
        events = self._tally(self._work_until(deadline, most_events))
        self._protect_tables_from_gc()
        self.seconds += perf_counter() - started
        if not self.is_done:
            self._enforce_limits()
        return events

    def _work_until(self, deadline: float, most_events: int) -> list[Event]:
        events: list[Event] = []
        next_event = self._work.__next__
        try:
            for _ in repeat(None, most_events):
                events.append(next_event())
                if perf_counter() >= deadline:
                    break
        except StopIteration as stop:
            self.is_done = True
            self.result = stop.value
        except MemoryError:
            self.cancel(OUT_OF_MEMORY)
        except UserCodeError as error:
            self.failure = error
            self.cancel(str(error))
        return events

    def _tally(self, events: list[Event]) -> list[Event]:
        """Update the counts and the progress. Return the events that are not progress."""
        steps = bytes(map(_step_of, events))
        kinds: dict[int, Kind] = {step: events[steps.index(step)][0].kind for step in set(steps)}
        self.frontier.follow(steps, kinds)
        for step, kind in kinds.items():
            if kind in EXPANSIONS:
                self.expanded += steps.count(step)
            elif kind is Kind.BATCH:
                self.expanded += sum([event[1] for event in events if event[0] == step])
            elif kind is Kind.PROGRESS:
                latest = next(event for event in reversed(events) if event[0] == step)
                self._reported_progress = latest[1:3]
                events = [event for event in events if event[0] != step]
        return events

    def _protect_tables_from_gc(self) -> None:
        """Put long work under a `GcGuard`, and drop the guard when the work is done."""
        if self.is_done:
            self._gc_guard = None
            return
        if self.seconds >= self._next_freeze:
            from core.running.gc_guard import GcGuard  # Short work never needs its threads.

            if self._gc_guard is None:
                self._gc_guard = GcGuard(self._work)
            self._gc_guard.freeze()
            self._next_freeze = self.seconds + FREEZE_INTERVAL
        if self._gc_guard is not None:
            self._gc_guard.hold_frames()

    def _enforce_limits(self) -> None:
        if self.seconds >= self._time_limit:
            self.cancel(f"out of time after {self._time_limit:g} s")
        elif self.seconds >= MEMORY_CHECK_DELAY:
            in_use = memory_in_use()
            self._least_memory_seen = min(self._least_memory_seen, in_use)
            if in_use - self._least_memory_seen > self._memory_limit:
                self.cancel(OUT_OF_MEMORY)

    @property
    def progress(self) -> tuple[int, int]:
        """Return (done, total), from the last progress event, or else from the time used."""
        if any(self._reported_progress) or self._time_limit == math.inf:
            return self._reported_progress
        return int(100 * self.seconds / self._time_limit), 100

    def cancel(self, reason: str = "it was stopped") -> None:
        """Stop the work, and keep its best answer so far if it has one."""
        if self.is_done:
            return
        self.is_done = True
        self.stopped_because = reason
        try:
            self._work.throw(Cancelled())
        except StopIteration as stop:
            self.result = stop.value
        except Cancelled:
            pass
        self._gc_guard = None

    def slices(self) -> Work[Self]:
        """Run the whole task as a stage of larger work, with a progress event between slices."""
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
        """Run the whole task now. An exception, such as that of Ctrl+C, cancels the work."""
        try:
            self.advance()
            while not self.is_done:
                after_each_slice()
                self.advance()
        finally:
            self.cancel()
        if self.failure:
            raise self.failure
        return self


def outcome_of(task: Task[Outcome]) -> Outcome | None:
    """Return a search's outcome, `Unknown` if it was stopped with none, or None if it goes on."""
    if task.result is None and task.stopped_because:
        return Unknown(task.stopped_because)
    return task.result


def result_of(task: Task[Outcome], after_each_slice: Callable[[], None] = lambda: None) -> Result:
    """Finish a search, and return its outcome with the effort that it took."""
    outcome = outcome_of(task.finish(after_each_slice))
    assert outcome
    return Result(outcome, task.expanded, task.seconds, task.frontier.peak)


def finish(work: Work[T], show: Callable[[int, int], None] = lambda _done, _total: None) -> T:
    """Return the result of some work that needs no time limit, and `show` its progress."""
    task = Task(work)
    task.finish(lambda: show(*task.progress))
    if task.stopped_because:
        raise MemoryError
    return cast(T, task.result)


def drain(work: Work[T]) -> T:
    """Return the result of some work, with no clock, no limit and no progress to show."""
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
