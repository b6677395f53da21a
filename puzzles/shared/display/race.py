"""Searches of one board, kept in step by expansions."""

from time import perf_counter
from typing import Any

from core.running.task import SLICE
from core.search.events import Work, progress
from core.search.outcomes import Result, Unknown
from puzzles.shared.display.timeline import BATCH, Timeline


def _expansions(timeline: Timeline[Any]) -> int:
    return timeline.log.expansions(len(timeline))


class Race:
    """A track whose position is a number of expansions. The last one shows both searches ended."""

    def __init__(self, timelines: list[Timeline[Any]]) -> None:
        self.timelines = timelines

    @property
    def finished(self) -> bool:
        return all(timeline.finished for timeline in self.timelines)

    def __len__(self) -> int:
        if self.finished:
            return max(1, *map(_expansions, self.timelines))
        return min(_expansions(timeline) for timeline in self.timelines if not timeline.finished)

    def record(self, position: float, deadline: float) -> None:
        while not self.finished and len(self) <= position and perf_counter() < deadline:
            behind = min((t for t in self.timelines if not t.finished), key=_expansions)
            behind.record(len(behind) + BATCH, deadline)

    def recording(self, position: float, seconds: float) -> Work[int]:
        """Record up to a position, as work that can be shown. Returns the position reached."""
        deadline = perf_counter() + seconds
        while not self.finished and len(self) <= position and perf_counter() < deadline:
            self.record(position, perf_counter() + SLICE)
            yield progress(len(self))
        return int(min(position, len(self)))

    def position_in(self, timeline: Timeline[Any], position: int) -> int:
        has_ended = position and timeline.finished and position >= _expansions(timeline)
        return len(timeline) if has_ended else timeline.log.after_expansions(position)

    def results(self) -> dict[str, Result]:
        """By strategy, as far as each has been recorded."""
        return {
            each.strategy.name: Result(
                each.outcome or Unknown("it is still searching"),
                _expansions(each),
                each.task.seconds,
            )
            for each in self.timelines
        }
