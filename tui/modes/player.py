"""Position, speed and time budget of a replay. Knows nothing of Textual."""

import math
from collections.abc import Callable
from time import perf_counter
from typing import Protocol

from core.running.task import SLICE

READING_SPEED = 0.5
"""Steps a second that leave time to read each sentence."""
SPEEDS = READING_SPEED, 1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, 5000, 25_000, 100_000, math.inf
LOOKAHEAD = 50_000
"""How far to record beyond what is shown, so that the timeline has a length and markers."""

BreakpointFinder = Callable[[int, int, float], tuple[int, bool]]
"""Scans from one position to another, until a deadline. Returns the position that it reached, and
whether that is a breakpoint."""


class Track(Protocol):
    """Positions from 0 to its length, of which more may be recorded."""

    def __len__(self) -> int: ...

    @property
    def finished(self) -> bool: ...

    def record(self, position: float, deadline: float) -> None: ...


class Player:
    def __init__(self, track: Track, speed: float = 15, lookahead: int = LOOKAHEAD) -> None:
        self.track, self.speed, self.lookahead = track, speed, lookahead
        self.position = 0
        self.running = False
        self.goal: float | None = None
        """The target of a seek that is still being recorded, at full speed."""
        self.find_breakpoint: BreakpointFinder | None = None
        self.stopped_at: int | None = None
        """The position of the breakpoint that last stopped the run."""
        self._steps_due = 0.0

    @property
    def at_end(self) -> bool:
        return self.track.finished and self.position == len(self.track)

    @property
    def destination(self) -> float:
        return self.position if self.goal is None else self.goal

    @property
    def flat_out(self) -> bool:
        return self.goal is not None or (self.running and self.speed >= SPEEDS[-2])

    @property
    def busy(self) -> bool:
        """Whether there is work to do without waiting for the clock."""
        is_behind = len(self.track) < self.position + self.lookahead and not self.track.finished
        return self.flat_out or is_behind

    def toggle(self) -> None:
        if self.at_end:
            self.position = 0
        self.running = not self.running and self.goal is None
        self.goal, self._steps_due = None, 1

    def pause(self) -> None:
        self.running, self.goal = False, None

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def step(self, steps: int) -> None:
        waiting = self.goal is not None and self.goal < math.inf and steps > 0
        self.seek((self.goal if waiting and self.goal else self.position) + steps)

    def seek(self, position: float) -> None:
        self.running, self.goal, self.stopped_at = False, max(0, position), None
        self._approach(self.goal, perf_counter() + SLICE)

    def advance(self, elapsed: float) -> None:
        """Move on by the time that has passed, working for one slice at most."""
        deadline = perf_counter() + SLICE
        if self.goal is not None:
            self._approach(self.goal, deadline)
        elif self.running:
            self._run(elapsed, deadline)
        if self.busy and perf_counter() < deadline:
            self.track.record(self.position + self.lookahead, deadline)

    def _approach(self, goal: float, deadline: float) -> None:
        self.track.record(goal, deadline)
        self.position = int(min(goal, len(self.track)))
        if self.position == goal or self.at_end:
            self.goal = None

    def _run(self, elapsed: float, deadline: float) -> None:
        self._steps_due += min(self.speed * elapsed, self.lookahead) if elapsed else 0
        steps, self._steps_due = divmod(self._steps_due, 1)
        self.track.record(self.position + steps, deadline)
        reached, halts = min(self.position + int(steps), len(self.track)), False
        if self.find_breakpoint and reached > self.position:
            reached, halts = self.find_breakpoint(self.position, reached, perf_counter() + SLICE)
        self.position = reached
        if halts or self.at_end:
            self.running, self.stopped_at = False, reached if halts else None
