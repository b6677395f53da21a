"""A search, recorded as far as anyone has asked, with a view of any step on demand."""

import math
from bisect import bisect_left
from time import perf_counter
from typing import Generic

from core.events import WAITING, Event, Kind
from core.memory import OUT_OF_MEMORY, MemoryWatch
from core.replay.log import EventLog
from core.replay.tree import SearchTree
from core.replay.view import B, View
from core.search import Outcome, Strategy, Unknown, UserCodeError, cut_short

MOST_EVENTS = 20_000_000
BATCH = 2048
_MARKED_KINDS = Kind.GOAL, Kind.MILESTONE, Kind.RESTART


class Timeline(Generic[B]):
    """Keeps a copy of the view at intervals, and seeks by replaying from the copy before."""

    def __init__(
        self, board: B, strategy: Strategy[B], view: type[View[B]], most_events: int = MOST_EVENTS
    ) -> None:
        self.board, self.strategy = board, strategy
        self.log = EventLog(view.steps)
        self.tree = SearchTree(self.log, strategy.weights)
        self.outcome: Outcome | None = None
        self.cut_off: str | None = None
        """Why the recording stopped before the search did, if it did."""
        self.failure: str | None = None
        """What went wrong in a user's heuristic, if anything."""
        self._search, self._most_events = strategy.search(board), most_events
        self._memory = MemoryWatch()
        self._marked = {step for step in view.steps if step.kind in _MARKED_KINDS} | view.landmarks
        # A bigger board makes a bigger copy, so it is copied less often.
        self._interval = min(max(2 * BATCH, 4 * board.height * board.width), 2**19)
        self._head = view(board, self.tree)
        self._checkpoints = [self._head.copy()]
        self._cursor = self._head.copy()

    def __len__(self) -> int:
        return len(self.log)

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    def record(self, position: float = math.inf, deadline: float = math.inf) -> None:
        """Run the search until it has reached a position, or the clock a deadline."""
        while not self.finished and len(self) < position:
            due = len(self._checkpoints) * self._interval
            stop = min(position, due, len(self) + BATCH, self._most_events)
            self.log.extend(self._pull(int(stop) - len(self), deadline))
            self.tree.catch_up()
            self._head.play_to(len(self))
            if len(self) == due:
                self._checkpoints.append(self._head.copy())
            if len(self) >= self._most_events:
                self.stop(f"the replay stops at {self._most_events:,} events")
            if perf_counter() >= deadline:
                break
        if not self.finished and self._memory.exceeded():
            self.stop(OUT_OF_MEMORY)

    def stop(self, reason: str) -> None:
        if not self.finished:
            self.outcome, self.cut_off = cut_short(self._search, reason), reason

    def _pull(self, count: int, deadline: float) -> list[Event]:
        events: list[Event] = []
        pull, keep, clock = self._search.__next__, events.append, perf_counter
        try:
            for _ in range(count):
                keep(pull())
                if clock() >= deadline:
                    break
        except StopIteration as stop:
            self.outcome = stop.value
        except UserCodeError as error:
            self.outcome, self.failure = Unknown(str(error)), str(error)
        except MemoryError:
            self.outcome = Unknown(OUT_OF_MEMORY)
        return [event for event in events if event is not WAITING]

    def view_at(self, position: int) -> View[B]:
        """The view after so many events. It is only good until the next call."""
        if position == len(self):
            return self._head
        checkpoint = self._checkpoints[position // self._interval]
        if not checkpoint.position <= self._cursor.position <= position:
            self._cursor = checkpoint.copy()
        self._cursor.play_to(position)
        return self._cursor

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
