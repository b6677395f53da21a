"""A frontier gauge finds the most nodes that a search held at once, and keeps no events."""

from array import array
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate

from core.search.events import FRONTIER_GROWTH, Kind


class FrontierGauge:
    """The gauge follows the length of a search's queue, or the depth of its stack."""

    def __init__(self) -> None:
        self._size = 0
        self._peak = 0
        self._has_batches = False

    @property
    def peak(self) -> int | None:
        """The largest size so far, or None unless the search reports its nodes one by one."""
        return None if self._has_batches or not self._peak else self._peak

    def follow(self, steps: bytes, kinds: Mapping[int, Kind]) -> None:
        """Take in the numbers of some more steps. `kinds` has the kind of each that occurs."""
        self._has_batches |= Kind.BATCH in kinds.values()
        if self._has_batches:
            return
        # A loop over the steps would slow every search, so they are handled as a string of bytes.
        growth, idle = _growth_and_idle_steps(tuple(kinds.items()))
        # A restart is the only step left whose growth is 0.
        first_round, *later_rounds = steps.translate(growth, delete=idle).split(b"\0")
        self._grow(first_round)
        for changes in later_rounds:
            self._size = 0
            self._grow(changes)

    def _grow(self, changes: bytes) -> None:
        """Apply some changes of size, each a signed byte."""
        pushes = changes.count(1)
        if self._size + pushes > self._peak:
            sizes = accumulate(array("b", changes), initial=self._size)
            self._peak = max(self._peak, *sizes)
        pops = len(changes) - pushes
        self._size += pushes - pops


@lru_cache(maxsize=256)
def _growth_and_idle_steps(kinds: tuple[tuple[int, Kind], ...]) -> tuple[bytes, bytes]:
    """Return a table of what each step adds to the frontier, and the steps that leave it alone."""
    growth = array("b", bytes(256))
    idle = bytearray()
    for step, kind in kinds:
        if kind in FRONTIER_GROWTH:
            growth[step] = FRONTIER_GROWTH[kind]
        elif kind is not Kind.RESTART:
            idle.append(step)
    return growth.tobytes(), bytes(idle)
