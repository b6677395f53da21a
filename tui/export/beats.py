"""Chooses which stills of a film to keep, and when each is shown."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

from puzzles.shared.display.pacing import LONGEST_READING, SHORTEST_READING, Beat
from tui.export.stills import Film

T = TypeVar("T")

# How long a frame stays, in seconds.
QUICK_FRAME = 0.2
MOVE_FRAME = 1.0
LONGEST_SOLUTION = 36
"""The moves of a long solution share this many seconds."""


def steady_seconds(film: Film, frames: int) -> float:
    """Return the time for each frame of a film that tells no story."""
    if film.delay:
        return film.delay / 1000
    return min(MOVE_FRAME, LONGEST_SOLUTION / frames)


def timetable(film: Film, most: int) -> dict[int, float]:
    """Choose at most so many positions, and give the second at which each comes on show.

    A long story keeps the positions that it lingers on, and an even sample of the others.
    """
    everything = range(film.last + 1)
    if film.delay or not film.pacing:
        positions = sampled(everything, most)
        seconds = steady_seconds(film, len(positions))
        return {position: number * seconds for number, position in enumerate(positions)}

    story = list(film.pacing.beats(QUICK_FRAME))
    told = [] if len(everything) <= most else thinned(story, (most - 1) // 2)
    positions = sorted({beat.position for beat in told} | {*sampled(everything, most - len(told))})
    times = _times_in(story, film.last, positions)
    stays = (min(later - earlier, LONGEST_READING) for earlier, later in pairwise(times))
    return dict(zip(positions, accumulate(stays, initial=0.0), strict=True))


def _times_in(story: list[Beat], last: int, positions: list[int]) -> list[float]:
    """Return when a story comes to each position. Within a beat, its speed is steady."""
    starts = [*(beat.position for beat in story), last]
    clock = list(accumulate((beat.seconds for beat in story), initial=0.0))
    times = []
    for position in positions[:-1]:
        index = bisect_right(starts, position) - 1
        share = (position - starts[index]) / (starts[index + 1] - starts[index])
        times.append(clock[index] + share * story[index].seconds)
    return [*times, clock[-1]]


def thinned(beats: list[Beat], most: int) -> list[Beat]:
    """Keep at most so many beats. Those that are to be read are the last to go."""
    slow = [beat for beat in beats if beat.seconds >= SHORTEST_READING]
    quick = [beat for beat in beats if beat.seconds < SHORTEST_READING]
    if len(slow) >= most:
        return sampled(slow, most)
    return sorted(slow + sampled(quick, most - len(slow)))


def sampled(items: Sequence[T], most: int) -> list[T]:
    """Return at most so many items, evenly spread from the first to the last."""
    count = min(len(items), most)
    gaps = max(1, count - 1)
    return [items[(len(items) - 1) * number // gaps] for number in range(count)]
