"""A timeline records a search as far as anyone has asked, and gives a view of any step."""

import math
from bisect import bisect_left
from time import perf_counter
from typing import Any, Generic

from core.replay.depths import DepthIndex
from core.running.task import SLICE, Task, outcome_of
from core.search.events import EXPANSIONS, Kind, Work, progress
from core.search.outcomes import Outcome, Search
from core.search.strategy import NODE
from puzzles.shared.display.view import B, View

MOST_EVENTS = 20_000_000
BATCH = 2048
"""The search runs for at most this many events before they are indexed."""
CHECKPOINT_INTERVALS = 4096, 2**19
"""These are the fewest and the most events between checkpoints."""
EVENTS_PER_CELL = 4
"""A bigger board costs more to copy, so its checkpoints are this much further apart."""
_MARKED_KINDS = Kind.GOAL, Kind.MILESTONE, Kind.RESTART


class Timeline(Generic[B]):
    """A timeline keeps a copy of the view at intervals, and seeks by replaying from such a copy.

    A *position* is a number of events. A *marker* is a position that is worth jumping to.
    """

    def __init__(self, view: View[B], events: Search, most_events: int = MOST_EVENTS) -> None:
        """`events` may come from any source: one of our searches, a user's, or a file."""
        self.board = view.board
        self.strategy = view.strategy
        self.unit = view.strategy.unit
        self.has_richer_states = view.has_richer_states
        self.tree = view.tree
        self.log = view.tree.log
        self.depths = DepthIndex(self.log)
        self.task = Task(events)
        self._most_events = most_events

        steps = self.log.step_numbered.values()
        marked_by_kind = {step for step in steps if step.kind in _MARKED_KINDS}
        self.warnings = view.warnings
        self._marked_steps = marked_by_kind | view.marked_steps | view.warnings
        self._expanding_steps = [step for step in steps if step.kind in (*EXPANSIONS, Kind.BATCH)]

        self._interval = _checkpoint_interval(view.board.height * view.board.width)
        self._head = view  # It stays at the last recorded event.
        self._cursor = view.copy()  # It goes to whichever earlier event is asked for.
        self._checkpoints = [view.copy()]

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
            self._record_batch(position, deadline)
            if perf_counter() >= deadline:
                break

    def _record_batch(self, position: float, deadline: float) -> None:
        next_checkpoint = len(self._checkpoints) * self._interval
        stop = int(min(position, next_checkpoint, len(self) + BATCH, self._most_events))
        had_begun = self.task.expanded > 0
        events = self.task.advance(deadline - perf_counter(), stop - len(self))
        if self.strategy.unit_on and not had_begun:
            self.unit = self.strategy.unit_on(self.board)
        self.tree.extend(events)
        self._head.play_to(len(self))
        self.depths.catch_up()
        if len(self) == next_checkpoint:
            self._checkpoints.append(self._head.copy())
        if len(self) >= self._most_events:
            self.task.cancel(f"the replay stops at {self._most_events:,} events")

    def recording(self, position: float, seconds: float) -> Work[int]:
        """Record up to a position, pausing now and then, and return the position reached."""
        deadline = perf_counter() + seconds
        while not self.finished and len(self) < position and perf_counter() < deadline:
            self.record(position, perf_counter() + SLICE)
            yield progress(len(self))
        return int(min(position, len(self)))

    def view_at(self, position: int) -> View[B]:
        """Return the view after so many events. It is only good until the next call."""
        if position == len(self):
            self._head.outcome = self.outcome
            return self._head
        checkpoint = self._checkpoints[position // self._interval]
        is_on_the_way = checkpoint.position <= self._cursor.position <= position
        if not is_on_the_way:
            self._cursor = checkpoint.copy()
        self._cursor.play_to(position)
        return self._cursor

    def next_expansion(self, position: int) -> int | None:
        """Return the first recorded position after this one whose event expands a node."""
        return _position_after(self.log.first(self._expanding_steps, position, len(self)))

    def previous_expansion(self, position: int) -> int | None:
        """Return the last position before this one whose event expands a node."""
        return _position_after(self.log.last(self._expanding_steps, max(0, position - 1)))

    def has_warning(self, after: int, until: int) -> bool:
        """Tell whether any event between two positions points to a fault."""
        return self.log.first(self.warnings, after, until) is not None

    def next_marker(self, position: int, stop: int | None = None) -> int | None:
        """Return the first marker after a position, up to `stop` or the last recorded event."""
        if stop is None:
            stop = len(self)
        passed = bisect_left(self.tree.markers, position)
        by_tree = self.tree.markers[passed : passed + 1]
        by_step = self.log.first(self._marked_steps, position, stop)
        indexes = [index for index in (*by_tree, by_step) if index is not None and index < stop]
        return _position_after(min(indexes, default=None))

    def previous_marker(self, position: int) -> int | None:
        """Return the last marker before a position."""
        stop = max(0, position - 1)
        passed = bisect_left(self.tree.markers, stop)
        by_tree = self.tree.markers[max(0, passed - 1) : passed]
        by_step = self.log.last(self._marked_steps, stop)
        indexes = [index for index in (*by_tree, by_step) if index is not None]
        return _position_after(max(indexes, default=None))


def node_name(timeline: Timeline[Any]) -> str:
    """Return what this search expands: cells, states of the whole board, or nodes of both kinds."""
    if timeline.unit != NODE:
        return timeline.unit
    if timeline.has_richer_states:
        return "state"
    names = set()
    for step in timeline.strategy.steps:
        if step.kind in EXPANSIONS or step.kind is Kind.BATCH:
            fields = {timeline.board.subject if name == "subject" else name for name in step.fields}
            names.add("cell" if "cell" in fields and "to" not in fields else "state")
    return names.pop() if len(names) == 1 else "node"


def _checkpoint_interval(cells: int) -> int:
    fewest, most = CHECKPOINT_INTERVALS
    return min(max(fewest, EVENTS_PER_CELL * cells), most)


def _position_after(index: int | None) -> int | None:
    """Return the position just after an event, if there is an event."""
    return None if index is None else index + 1
