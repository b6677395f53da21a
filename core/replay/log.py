"""Events packed nine bytes apiece, with running counts."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator

from core.events import EXPANSIONS, BaseStep, Event

BLOCK = 4096


class EventLog:
    """Event n is `log[n]`. A *position* n is the moment after n events."""

    def __init__(self, steps: type[BaseStep]) -> None:
        self.step_named = {int(step): step for step in steps}
        self.steps = bytearray()
        self.a, self.b = array("i"), array("i")
        self._totals: list[Counter[BaseStep]] = [Counter()]  # before each block

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: int) -> Event:
        return self.step_named[self.steps[index]], self.a[index], self.b[index]

    def extend(self, events: list[Event]) -> None:
        self.steps += bytes([event[0] for event in events])
        self.a.fromlist([event[1] for event in events])
        self.b.fromlist([event[2] for event in events])
        while len(self._totals) * BLOCK <= len(self):
            self._totals.append(self._counts(len(self._totals) - 1, len(self._totals) * BLOCK))

    def between(self, start: int, stop: int) -> Iterator[tuple[int, int, int]]:
        return zip(self.steps[start:stop], self.a[start:stop], self.b[start:stop], strict=True)

    def counts(self, position: int) -> Counter[BaseStep]:
        """How often each step has happened by a position."""
        return self._counts(position // BLOCK, position)

    def _counts(self, block: int, position: int) -> Counter[BaseStep]:
        counts, rest = self._totals[block].copy(), self.steps[block * BLOCK : position]
        for number, step in self.step_named.items():
            if number in rest:
                counts[step] += rest.count(number)
        return counts

    def expansions(self, position: int) -> int:
        return _expansions(self.counts(position))

    def after_expansions(self, count: int) -> int:
        """The position just after so many expansions, or the last if there are fewer."""
        block = max(0, bisect_left(self._totals, count, key=_expansions) - 1)
        position, missing = block * BLOCK, count - _expansions(self._totals[block])
        expanding = {number for number, step in self.step_named.items() if step.kind in EXPANSIONS}
        while missing and position < len(self.steps):
            missing -= self.steps[position] in expanding
            position += 1
        return position

    def first(self, steps: Collection[BaseStep], start: int, stop: int) -> int | None:
        """The index of the first event in a range with one of these steps."""
        found = (self.steps.find(step, start, stop) for step in steps)
        return min((index for index in found if index >= 0), default=None)

    def last(self, steps: Collection[BaseStep], stop: int) -> int | None:
        found = (self.steps.rfind(step, 0, stop) for step in steps)
        return max((index for index in found if index >= 0), default=None)


def _expansions(counts: Counter[BaseStep]) -> int:
    return sum(count for step, count in counts.items() if step.kind in EXPANSIONS)
