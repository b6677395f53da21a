"""A race keeps several searches of one board in step, by their numbers of expansions."""

from dataclasses import replace
from time import perf_counter
from typing import Any

from core.running.task import SLICE
from core.search.events import Work, progress
from core.search.outcomes import Result, Unknown
from core.search.strategy import Strategy
from puzzles.shared.display.timeline import BATCH, Timeline


def _expansions(timeline: Timeline[Any]) -> int:
    """Return how many expansions a timeline has recorded so far."""
    return timeline.log.expansions(len(timeline))


class Race:
    """A position in a race is a number of expansions. At the last, every search has ended."""

    def __init__(self, timelines: list[Timeline[Any]]) -> None:
        self.timelines = timelines

    @property
    def finished(self) -> bool:
        return all(timeline.finished for timeline in self.timelines)

    @property
    def _running(self) -> list[Timeline[Any]]:
        return [timeline for timeline in self.timelines if not timeline.finished]

    def __len__(self) -> int:
        """Return the last position that every search has reached or ended before."""
        if self.finished:
            return max(1, *map(_expansions, self.timelines))
        return min(map(_expansions, self._running))

    def record(self, position: float, deadline: float) -> None:
        """Run the searches until all have passed a position, or the clock a deadline."""
        while self._should_go_on(position, deadline):
            behind = min(self._running, key=_expansions)
            behind.record(len(behind) + BATCH, deadline)

    def recording(self, position: float, seconds: float) -> Work[int]:
        """Record up to a position, pausing now and then, and return the position reached."""
        deadline = perf_counter() + seconds
        while self._should_go_on(position, deadline):
            self.record(position, perf_counter() + SLICE)
            yield progress(len(self))
        return int(min(position, len(self)))

    def _should_go_on(self, position: float, deadline: float) -> bool:
        return not self.finished and len(self) <= position and perf_counter() < deadline

    def position_in(self, timeline: Timeline[Any], position: int) -> int:
        """Turn a position in the race into a position in one of its timelines."""
        has_ended = position > 0 and timeline.finished and position >= _expansions(timeline)
        if has_ended:
            return len(timeline)
        return timeline.log.after_expansions(position)

    def racers(self) -> list[Strategy[Any]]:
        """Return the strategies, each with the unit in which it has counted in this race."""
        return [replace(timeline.strategy, unit=timeline.unit) for timeline in self.timelines]

    def results(self) -> dict[str, Result]:
        """Return each strategy's result by its name, as far as it has been recorded."""
        return {timeline.strategy.name: _result_so_far(timeline) for timeline in self.timelines}


def _result_so_far(timeline: Timeline[Any]) -> Result:
    outcome = timeline.outcome or Unknown("it is still searching")
    task = timeline.task
    return Result(outcome, _expansions(timeline), task.seconds, task.frontier.peak)
