"""A search, recorded as far as anyone has asked, with a view of any step on demand."""

import math
from bisect import bisect_left
from time import perf_counter
from typing import Generic

from core.replay.depths import DepthIndex
from core.running.task import SLICE, Task, outcome_of
from core.search.events import EXPANSIONS, Kind, Work, progress
from core.search.outcomes import Outcome, Search
from puzzles.shared.display.view import B, View

MOST_EVENTS = 20_000_000
BATCH = 2048
CHECKPOINT_INTERVALS = 4096, 2**19
"""The least and the most events between copies. A bigger board is copied less often."""
_MARKED_KINDS = Kind.GOAL, Kind.MILESTONE, Kind.RESTART


class Timeline(Generic[B]):
    """Keeps a copy of the view at intervals, and seeks by replaying from the copy before."""

    def __init__(self, view: View[B], events: Search, most_events: int = MOST_EVENTS) -> None:
        """`events` may come from any source: one of our searches, a user's, or a file."""
        self.board, self.strategy = view.board, view.strategy
        self.tree, self.log = view.tree, view.tree.log
        self.task, self._most_events = Task(events), most_events
        steps = self.log.step_numbered.values()
        self._marked = {step for step in steps if step.kind in _MARKED_KINDS} | view.landmarks
        self._marked |= view.warnings
        self.warnings, self.depths = view.warnings, DepthIndex(self.log)
        self._expansions = [step for step in steps if step.kind in (*EXPANSIONS, Kind.BATCH)]
        least, most = CHECKPOINT_INTERVALS
        self._interval = min(max(least, 4 * view.board.height * view.board.width), most)
        self._head, self._cursor, self._checkpoints = view, view.copy(), [view.copy()]

    def __len__(self) -> int:
        return len(self.log)

    @property
    def finished(self) -> bool:
        return self.task.is_done

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self.task)

    def record(self, position: float = math.inf, deadline: float = math.inf) -> None:
        """Run the search until it has reached a position, or the clock a deadline."""
        while not self.finished and len(self) < position:
            due = len(self._checkpoints) * self._interval
            stop = int(min(position, due, len(self) + BATCH, self._most_events))
            self.tree.extend(self.task.advance(deadline - perf_counter(), stop - len(self)))
            self._head.play_to(len(self))
            self.depths.catch_up()
            if len(self) == due:
                self._checkpoints.append(self._head.copy())
            if len(self) >= self._most_events:
                self.task.cancel(f"the replay stops at {self._most_events:,} events")
            if perf_counter() >= deadline:
                break

    def recording(self, position: float, seconds: float) -> Work[int]:
        """Record up to a position, as work that can be shown. Returns the position reached."""
        deadline = perf_counter() + seconds
        while not self.finished and len(self) < position and perf_counter() < deadline:
            self.record(position, perf_counter() + SLICE)
            yield progress(len(self))
        return int(min(position, len(self)))

    def view_at(self, position: int) -> View[B]:
        """The view after so many events. It is only good until the next call."""
        if position == len(self):
            self._head.outcome = self.outcome
            return self._head
        checkpoint = self._checkpoints[position // self._interval]
        if not checkpoint.position <= self._cursor.position <= position:
            self._cursor = checkpoint.copy()
        self._cursor.play_to(position)
        return self._cursor

    def next_expansion(self, position: int) -> int | None:
        """The first recorded position after this one whose event expands a node."""
        index = self.log.first(self._expansions, position, len(self))
        return None if index is None else index + 1

    def previous_expansion(self, position: int) -> int | None:
        index = self.log.last(self._expansions, max(0, position - 1))
        return None if index is None else index + 1

    def has_warning(self, after: int, until: int) -> bool:
        return self.log.first(self.warnings, after, until) is not None

    def next_marker(self, position: int, stop: int | None = None) -> int | None:
        """The first position after this one, and up to `stop`, whose event matters."""
        stop = len(self) if stop is None else stop
        at = bisect_left(self.tree.marks, position)
        found = [*self.tree.marks[at : at + 1], self.log.first(self._marked, position, stop)]
        return min((n + 1 for n in found if n is not None and n < stop), default=None)

    def previous_marker(self, position: int) -> int | None:
        stop = max(0, position - 1)
        at = bisect_left(self.tree.marks, stop)
        found = [*self.tree.marks[max(0, at - 1) : at], self.log.last(self._marked, stop)]
        return max((n + 1 for n in found if n is not None), default=None)
