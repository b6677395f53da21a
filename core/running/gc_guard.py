"""A guard keeps Python's memory management from stalling the program over a search's tables.

With millions of states, two things take seconds, during which no key is answered:

- The garbage collector scans every table in one go. So the guard freezes the tables, which makes
  the collector pass them by.
- A search that ends frees all its tables in one go. So the guard keeps them alive, and a
  background thread later frees them an entry at a time.
"""

import gc
import sys
from collections import deque
from threading import Timer
from types import GeneratorType
from typing import Any
from weakref import finalize

from core.running.platform import IN_BROWSER

LARGE_TABLE = 100
"""A container with more entries than this is taken to hold only small things."""
FREEING_DELAY = 1.0
"""Freeing starts after so many seconds, so that no thread competes while a result is shown."""

_unfreed: set[int] = set()
"""This has an id for each guard whose tables are not yet freed. The last to go ends the freeze."""


class GcGuard:
    """A guard holds the tables of a generator. Dropping the guard frees them in the background."""

    def __init__(self, work: object) -> None:
        self._held = [work]
        """The generator comes first, and the frames that it is running follow."""
        _unfreed.add(id(self._held))
        finalizer = finalize(self, _free_in_background, self._held)
        finalizer.atexit = False

    def hold_frames(self) -> None:
        """Hold the frame of the generator, and of each one that it is yielding from.

        A frame that is held keeps its variables, even after its generator has returned.
        """
        del self._held[1:]
        generator = self._held[0]
        while isinstance(generator, GeneratorType):
            self._held.append(generator.gi_frame)
            generator = generator.gi_yieldfrom

    @staticmethod
    def freeze() -> None:
        """Collect the young objects, and hide the survivors until all long work is over."""
        # A full collection would let a large dict escape the freeze, to be scanned every time.
        gc.collect(generation=1)
        gc.freeze()


def _free_in_background(held: list[object]) -> None:
    def free() -> None:
        free_gradually(held)
        _unfreed.discard(id(held))
        if not _unfreed:
            gc.unfreeze()

    if IN_BROWSER:  # There are no threads, and the lower limit on memory keeps the wait short.
        free()
        return
    timer = Timer(FREEING_DELAY, free)
    timer.daemon = True  # A program that is ending need not wait for it.
    timer.start()


def free_gradually(pending: list[object]) -> None:
    """Empty the list and free its objects an entry at a time, so that other threads get turns.

    An object that is also referred to from elsewhere is left as it is.
    """
    current: Any = object()
    references_if_unshared = sys.getrefcount(current)
    while pending:
        current = pending.pop()
        if sys.getrefcount(current) > references_if_unshared:
            continue
        kind = type(current)  # `isinstance` would look through a weak proxy, which may be dead.
        if issubclass(kind, dict | list | set | deque) and len(current) > LARGE_TABLE:
            remove_entry: Any = kind.popitem if issubclass(kind, dict) else kind.pop
            while current:
                remove_entry(current)
        elif kind not in (tuple, frozenset) or len(current) <= LARGE_TABLE:
            # Its parts now outlive it, and are each freed in their turn.
            pending += gc.get_referents(current)
