"""The pace at which a replay tells a story, in the app and in a GIF.

It lingers on the first event of each kind, speeds up through the repeats, and slows for the end.
"""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from puzzles.shared.display.opening import Opening, opening_of
from puzzles.shared.display.race import Race
from puzzles.shared.display.sentence import Sentence
from puzzles.shared.display.timeline import Timeline

LETTERS_A_SECOND = 23
SHORTEST_READING = 1.5
LONGEST_READING = 5.0

FIRST_SPEED = 1.5
"""The repeats start at so many steps a second, and end at it."""
SPEEDING_UP = 3.5
"""The steps so far would pass in this many seconds. So the speed grows exponentially."""
SLOWING_DOWN = 0.6
"""The steps that are left would pass in no less than this many seconds."""

# The opening is all that comes before the first move. It has time for only one sentence.
HEADLINE_SECONDS = 2.0
REST_OF_OPENING_SECONDS = 0.6
SKIPPING_SPEED = 10_000

FINISH_SECONDS = 2.0
"""A race waits so long when one side has finished."""


def reading_seconds(sentences: Iterable[Sentence]) -> float:
    letters = sum(len(sentence.text) for sentence in sentences)
    return min(max(SHORTEST_READING, letters / LETTERS_A_SECOND), LONGEST_READING)


class Recording(Protocol):
    """A recording has positions from 0 to its length, and grows until it is finished."""

    def __len__(self) -> int: ...

    @property
    def finished(self) -> bool: ...


class Beat(NamedTuple):
    """A film shows this position for so many seconds."""

    position: int
    seconds: float


class Pacing:
    """A pacing gives the speed at each position. A *stop* is a position that it lingers on."""

    def __init__(self, recording: Recording, last: float = math.inf) -> None:
        """`last` ends the story before the recording ends."""
        self._recording = recording
        self._last = last

    @property
    def _end(self) -> float:
        """The position at which the story ends. It is infinite until that is known."""
        return min(self._last, len(self._recording) if self._recording.finished else math.inf)

    def speed_of_repeats(self, position: int) -> float:
        steps_left = self._end - position
        return FIRST_SPEED + min(position / SPEEDING_UP, steps_left / SLOWING_DOWN)

    def speed_at(self, position: int) -> float:
        """Return the steps a second at which to leave a position."""
        return self.speed_of_repeats(position)

    def next_stop(self, position: int, target: int) -> int | None:
        """Return the first stop after a position, up to a target that has been recorded."""
        return None

    def beats(self, frame_seconds: float) -> Iterator[Beat]:
        """Cut the story into frames, up to the one before its end, which must be known."""
        position = 0
        while position < self._end:
            speed = self.speed_at(position)
            stride = max(1, round(speed * frame_seconds))
            target = int(min(position + stride, self._end))
            target = self.next_stop(position, target) or target
            yield Beat(position, (target - position) / speed)
            position = target


class SearchPacing(Pacing):
    """A search stops at the first event of each kind. Those in its opening do not count."""

    def __init__(self, timeline: Timeline[Any], last: float = math.inf) -> None:
        super().__init__(timeline, last)
        self._timeline = timeline
        self._reading_seconds: dict[int, float] = {}

    def speed_at(self, position: int) -> float:
        headline, first_move = self._opening()
        if position < headline:
            return SKIPPING_SPEED
        if position == headline < first_move:
            return 1 / HEADLINE_SECONDS
        if position < first_move:
            return (first_move - headline - 1) / REST_OF_OPENING_SECONDS
        if position > 0 and self.next_stop(position - 1, position):
            return 1 / self._time_to_read(position)
        return self.speed_of_repeats(position)

    def next_stop(self, position: int, target: int) -> int | None:
        headline, first_move = self._opening()
        steps = self._timeline.log.steps
        start = max(0, first_move - 1)
        firsts = [steps.find(step, start, target) + 1 for step in set(steps[position:target])]
        return min(
            (stop for stop in (headline, *firsts) if position < stop <= target), default=None
        )

    def _opening(self) -> Opening:
        return opening_of(self._timeline.log, self._end)

    def _time_to_read(self, position: int) -> float:
        if position not in self._reading_seconds:
            sentences = self._timeline.view_at(position).sentences()
            self._reading_seconds[position] = reading_seconds(sentences)
        return self._reading_seconds[position]


class RacePacing(Pacing):
    """A race has no sentence to read at each step, so it stops only where a side finishes."""

    def __init__(self, race: Race, last: float = math.inf) -> None:
        super().__init__(race, last)
        self._race = race

    def speed_at(self, position: int) -> float:
        if position > 0 and position in self._finishes():
            return 1 / FINISH_SECONDS
        return self.speed_of_repeats(position)

    def next_stop(self, position: int, target: int) -> int | None:
        return min((stop for stop in self._finishes() if position < stop <= target), default=None)

    def _finishes(self) -> list[int]:
        finished = [timeline for timeline in self._race.timelines if timeline.finished]
        return [timeline.log.expansions(len(timeline)) for timeline in finished]


def pacing_of(recording: Recording, last: float = math.inf) -> Pacing:
    if isinstance(recording, Timeline):
        return SearchPacing(recording, last)
    if isinstance(recording, Race):
        return RacePacing(recording, last)
    return Pacing(recording, last)
