"""Events packed into arrays, a few bytes apiece, with running counts."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from operator import itemgetter
from typing import Any

from core.search.events import EXPANSIONS, BaseStep, Event, Kind, SearchStep

BLOCK = 4096
_WIDER = {"h": "i", "i": "d"}


class Column:
    """Numbers in the narrowest kind of array that holds them all."""

    def __init__(self) -> None:
        self.values: array[Any] = array("h")

    def extend(self, numbers: list[float]) -> None:
        try:
            self.values.fromlist(numbers)
        except (OverflowError, TypeError):
            self.values = array(_WIDER[self.values.typecode], self.values)
            self.extend(numbers)

    def __getitem__(self, index: int) -> Any:
        value = self.values[index]
        return int(value) if value % 1 == 0 else value


class EventLog:
    """Event n is `log[n]`. A *position* n is the moment after n events."""

    def __init__(self, steps: Iterable[BaseStep]) -> None:
        self.step_numbered = {int(step): step for step in (*SearchStep, *steps)}
        numbered = self.step_numbered
        self.kinds = bytes(numbered[n].kind if n in numbered else 0 for n in range(256))
        """By a step's number: a table with which `bytes.translate` turns steps into kinds."""
        self.steps = bytearray()
        self.a, self.b = Column(), Column()
        # Few events have a third or a fourth number, so those are kept apart, by event.
        self._long_events, self._c, self._d = array("i"), Column(), Column()
        self._batches, self._batched = array("i"), array("q", [0])  # with a running total
        self._totals: list[Counter[BaseStep]] = [Counter()]  # before each block

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Event:
        step = self.step_numbered[self.steps[index]]
        if len(step.fields) <= 2:
            return step, self.a[index], self.b[index]
        row = bisect_left(self._long_events, index)
        rest = (self._c[row], self._d[row])[: len(step.fields) - 2]
        return step, self.a[index], self.b[index], *rest

    def extend(self, events: list[Event]) -> None:
        long_events = [pair for pair in enumerate(events, len(self)) if len(pair[1]) > 3]
        self._long_events.fromlist([index for index, _ in long_events])
        self._c.extend([event[3] for _, event in long_events])
        self._d.extend([event[-1] for _, event in long_events])
        steps = bytes(map(itemgetter(0), events))
        if any(self.step_numbered[number].kind is Kind.BATCH for number in set(steps)):
            for index, event in enumerate(events, len(self)):
                if event[0].kind is Kind.BATCH:
                    self._batches.append(index)
                    self._batched.append(self._batched[-1] + event[1])
        self.steps += steps
        self.a.extend([event[1] for event in events])
        self.b.extend([event[2] for event in events])
        while len(self._totals) * BLOCK <= len(self):
            self._totals.append(self.counts(len(self._totals) * BLOCK))

    def between(self, start: int, stop: int) -> Iterator[tuple[int, Any, Any]]:
        """Each event's step and first two numbers, as they are stored, which is quick."""
        a, b = self.a.values[start:stop], self.b.values[start:stop]
        return zip(self.steps[start:stop], a, b, strict=True)

    def by_kind(self, position: int) -> Counter[Kind]:
        """`EXPAND` counts every expansion, whatever its own kind."""
        totals: Counter[Kind] = Counter()
        for step, count in self.counts(position).items():
            totals[step.kind] += count
        totals[Kind.EXPAND] = self.expansions(position)
        return totals

    def counts(self, position: int) -> Counter[BaseStep]:
        """How often each step has happened by a position."""
        block = min(position // BLOCK, len(self._totals) - 1)
        counts, rest = self._totals[block].copy(), self.steps[block * BLOCK : position]
        for number, step in self.step_numbered.items():
            if number in rest:
                counts[step] += rest.count(number)
        return counts

    def expansions(self, position: int) -> int:
        singly = sum(n for step, n in self.counts(position).items() if step.kind in EXPANSIONS)
        return singly + self._batched[bisect_left(self._batches, position)]

    def after_expansions(self, count: int) -> int:
        """The position just after so many expansions, or the last if there are fewer."""
        return bisect_left(range(len(self)), count, key=self.expansions)

    def first(self, steps: Collection[BaseStep], start: int, stop: int) -> int | None:
        """The index of the first event in a range with one of these steps."""
        found = (self.steps.find(step, start, stop) for step in steps)
        return min((index for index in found if index >= 0), default=None)

    def last(self, steps: Collection[BaseStep], stop: int) -> int | None:
        found = (self.steps.rfind(step, 0, stop) for step in steps)
        return max((index for index in found if index >= 0), default=None)
