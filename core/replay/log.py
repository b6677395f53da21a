"""An event log packs events into arrays, a few bytes apiece, and keeps running counts.

An event is a step and two to four numbers. Each of those parts has a column of its own:

    index            0     1       2     3
    steps            OPEN  EXPAND  OPEN  SEEN
    first_numbers    5     0       6     5
    second_numbers   3     5       2     0
    third numbers    0             1             Only the *long* events, here 0 and 2,
    fourth numbers   3             3             take up room in these two columns.
"""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from operator import itemgetter
from typing import Any

from core.search.events import EXPANSIONS, BaseStep, Event, Kind, SearchStep

EVENTS_PER_CHECKPOINT = 4096
_SHORT_EVENT_FIELDS = 2
_WIDER_TYPECODE = {"h": "i", "i": "d"}
"""An array of 16-bit integers widens to 32-bit ones, and then to floats."""


class Column:
    """A column keeps numbers in the narrowest kind of array that holds them all."""

    def __init__(self) -> None:
        self.values: array[Any] = array("h")

    def extend(self, numbers: list[float]) -> None:
        try:
            self.values.fromlist(numbers)
        except (OverflowError, TypeError):
            self.values = array(_WIDER_TYPECODE[self.values.typecode], self.values)
            self.extend(numbers)

    def __getitem__(self, index: int) -> Any:
        """Return a number, as an `int` if it is whole. Its step's fields say which to expect."""
        value = self.values[index]
        return int(value) if value % 1 == 0 else value


class EventLog:
    """The event with *index* n is `log[n]`. The *position* n is the moment after n events."""

    def __init__(self, steps: Iterable[BaseStep]) -> None:
        self.step_numbered = {int(step): step for step in (*SearchStep, *steps)}
        self.kinds = bytearray(256)
        """This gives each step's kind by its number, as a table for `bytes.translate`."""
        for number, step in self.step_numbered.items():
            self.kinds[number] = step.kind
        self.steps = bytearray()
        self.first_numbers = Column()
        self.second_numbers = Column()
        self._long_events = array("i")
        self._third_numbers = Column()
        self._fourth_numbers = Column()
        self._batch_events = array("i")
        self._batch_totals = array("q", [0])
        """Entry n is the number of expansions in the first n batches."""
        self._checkpoints: list[Counter[BaseStep]] = [Counter()]
        """Entry n holds the counts at position n × `EVENTS_PER_CHECKPOINT`."""

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Event:
        step = self.step_numbered[self.steps[index]]
        first = self.first_numbers[index]
        second = self.second_numbers[index]
        if len(step.fields) <= _SHORT_EVENT_FIELDS:
            return step, first, second
        row = bisect_left(self._long_events, index)
        third = self._third_numbers[row]
        if len(step.fields) == 3:
            return step, first, second, third
        return step, first, second, third, self._fourth_numbers[row]

    def extend(self, events: list[Event]) -> None:
        steps = bytes(map(itemgetter(0), events))
        self._store_long_events(events)
        if Kind.BATCH in steps.translate(self.kinds):
            self._total_batches(events)
        self.steps += steps
        self.first_numbers.extend([event[1] for event in events])
        self.second_numbers.extend([event[2] for event in events])
        last_due = len(self) // EVENTS_PER_CHECKPOINT
        for checkpoint in range(len(self._checkpoints), last_due + 1):
            self._checkpoints.append(self.counts(checkpoint * EVENTS_PER_CHECKPOINT))

    def _store_long_events(self, events: list[Event]) -> None:
        start = len(self)
        short_length = 1 + _SHORT_EVENT_FIELDS
        offsets = [offset for offset, event in enumerate(events) if len(event) > short_length]
        self._long_events.fromlist([start + offset for offset in offsets])
        self._third_numbers.extend([events[offset][3] for offset in offsets])
        # An event with three numbers repeats its last, which keeps the two columns in line.
        self._fourth_numbers.extend([events[offset][-1] for offset in offsets])

    def _total_batches(self, events: list[Event]) -> None:
        for index, event in enumerate(events, len(self)):
            if event[0].kind is Kind.BATCH:
                self._batch_events.append(index)
                self._batch_totals.append(self._batch_totals[-1] + event[1])

    def between(self, start: int, stop: int) -> Iterator[tuple[int, Any, Any]]:
        """Return each event's step and first two numbers just as they are stored, for speed."""
        firsts = self.first_numbers.values[start:stop]
        seconds = self.second_numbers.values[start:stop]
        return zip(self.steps[start:stop], firsts, seconds, strict=True)

    def kinds_between(self, start: int, stop: int) -> bytearray:
        """Return each event's kind as a plain integer, which a hot loop compares quickly."""
        return self.steps[start:stop].translate(self.kinds)

    def by_kind(self, position: int) -> Counter[Kind]:
        """Count the events before a position by kind. `EXPAND` counts expansions of every kind."""
        totals: Counter[Kind] = Counter()
        for step, count in self.counts(position).items():
            totals[step.kind] += count
        totals[Kind.EXPAND] = self.expansions(position)
        return totals

    def counts(self, position: int) -> Counter[BaseStep]:
        """Return how often each step has happened before a position."""
        checkpoint = min(position // EVENTS_PER_CHECKPOINT, len(self._checkpoints) - 1)
        counts = self._checkpoints[checkpoint].copy()
        steps_since = self.steps[checkpoint * EVENTS_PER_CHECKPOINT : position]
        for number, step in self.step_numbered.items():
            if number in steps_since:
                counts[step] += steps_since.count(number)
        return counts

    def expansions(self, position: int) -> int:
        """Return how many nodes were expanded before a position, singly or in batches."""
        counts = self.counts(position)
        singly = sum(count for step, count in counts.items() if step.kind in EXPANSIONS)
        batches = bisect_left(self._batch_events, position)
        return singly + self._batch_totals[batches]

    def after_expansions(self, count: int) -> int:
        """Return the position just after so many expansions, or the last if there are fewer."""
        return bisect_left(range(len(self)), count, key=self.expansions)

    def first(self, steps: Collection[BaseStep], start: int, stop: int) -> int | None:
        """Return the index of the first event in a range that has one of these steps."""
        found = (self.steps.find(step, start, stop) for step in steps)
        return min((index for index in found if index >= 0), default=None)

    def last(self, steps: Collection[BaseStep], stop: int) -> int | None:
        """Return the index of the last event before `stop` that has one of these steps."""
        found = (self.steps.rfind(step, 0, stop) for step in steps)
        return max((index for index in found if index >= 0), default=None)
