"""The position and the speed of a replay, and the share of time that it may use."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple, Protocol, TypeAlias

from core.running.task import SLICE
from puzzles.shared.display.pacing import Recording, pacing_of

STORY = 0
"""This stands for no steady speed: the track's pacing sets the speed at each position."""
FLAT_OUT_SPEED = 100_000
"""From this speed up, the replay is too fast to follow, and drawing gives way to searching."""
SPEEDS = 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, 5000, 25_000, FLAT_OUT_SPEED, math.inf
"""The steady speeds, in steps a second."""
LOOKAHEAD = 50_000
"""So many steps are recorded beyond the one on show, to give the timeline a length and markers."""


class Scan(NamedTuple):
    """A scan for a breakpoint has come to this position."""

    position: int
    is_breakpoint: bool


BreakpointFinder: TypeAlias = Callable[[int, int, float], Scan]
"""A finder scans from one position towards another, until a deadline."""


class Track(Recording, Protocol):
    """A track is a recording that can be asked to grow."""

    def record(self, position: float, deadline: float) -> None:
        """Grow until the track reaches a position, or the clock a deadline."""


class Player:
    """A player moves along a track, by hand or by the clock."""

    def __init__(self, track: Track, speed: float = STORY, lookahead: int = LOOKAHEAD) -> None:
        self.track = track
        self.speed = speed
        self.lookahead = lookahead
        self.position = 0
        self.running = False
        self.goal: float | None = None
        """The target of a seek that is still being recorded, at full speed."""
        self.find_breakpoint: BreakpointFinder | None = None
        self.stopped_at: int | None = None
        """The position of the breakpoint that last stopped the run."""
        self._pacing = pacing_of(track)
        self._steps_due = 0.0

    @property
    def at_end(self) -> bool:
        return self.track.finished and self.position == len(self.track)

    @property
    def is_seeking(self) -> bool:
        return self.goal is not None

    @property
    def destination(self) -> float:
        """The position that a seek is heading for, or else the present one."""
        return self.position if self.goal is None else self.goal

    @property
    def flat_out(self) -> bool:
        return self.is_seeking or (self.running and self._speed_now >= FLAT_OUT_SPEED)

    @property
    def _speed_now(self) -> float:
        return self._pacing.speed_at(self.position) if self.speed == STORY else self.speed

    @property
    def busy(self) -> bool:
        """Whether there is work to do without waiting for the clock."""
        is_short = len(self.track) < self.position + self.lookahead
        return self.flat_out or (is_short and not self.track.finished)

    def toggle(self) -> None:
        """Run, or pause a run or a seek. At the end, run again from the start."""
        if self.at_end:
            self.position = 0
        self.running = not (self.running or self.is_seeking)
        self.goal = None
        self._steps_due = 1  # so the first step comes at once

    def pause(self) -> None:
        self.running = False
        self.goal = None

    def faster(self) -> None:
        """Take the next steady speed up. From a story, it outruns the repeats as well."""
        speed = self._pacing.speed_of_repeats(self.position) if self.speed == STORY else self.speed
        self.speed = SPEEDS[min(bisect_right(SPEEDS, speed), len(SPEEDS) - 1)]

    def slower(self) -> None:
        """Take the next steady speed down. Where a story lingers, that is the slowest."""
        speed = self._speed_now
        if self.speed == STORY:
            speed = min(speed, self._pacing.speed_of_repeats(self.position))
        self.speed = SPEEDS[max(0, bisect_left(SPEEDS, speed) - 1)]

    def step(self, steps: int) -> None:
        """Move by some steps. Steps forward add to a seek that is waiting for a slow search."""
        if steps > 0 and self.goal and self.goal < math.inf:
            self.seek(self.goal + steps)
        else:
            self.seek(self.position + steps)

    def seek(self, position: float) -> None:
        """Pause at a position. If it is not recorded yet, `advance` goes on towards it."""
        self.running = False
        self.stopped_at = None
        self.goal = max(0, position)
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
        target = self.position + self._take_steps_due(elapsed)
        self.track.record(target, deadline)
        scan = self._scan_to(self._stop_on_the_way(min(target, len(self.track))))
        self.position = scan.position
        if scan.is_breakpoint or self.at_end:
            self.running = False
            self.stopped_at = scan.position if scan.is_breakpoint else None

    def _take_steps_due(self, elapsed: float) -> int:
        """Return the whole steps that are due, and keep the fraction for next time."""
        if elapsed:  # an infinite speed times no time is not a number
            self._steps_due += min(self._speed_now * elapsed, self.lookahead)
        steps = int(self._steps_due)
        self._steps_due -= steps
        return steps

    def _stop_on_the_way(self, target: int) -> int:
        """Return the position to go to: the target, unless the story lingers before it."""
        stop = self._pacing.next_stop(self.position, target) if self.speed == STORY else None
        if stop is None:
            return target
        self._steps_due = 0
        return stop

    def _scan_to(self, target: int) -> Scan:
        if self.find_breakpoint and target > self.position:
            return self.find_breakpoint(self.position, target, perf_counter() + SLICE)
        return Scan(target, is_breakpoint=False)
