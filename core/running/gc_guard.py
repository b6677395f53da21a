"""Keeps Python's memory management from stalling the program over a search's large tables.

The garbage collector scans every table in one go, and a search that ends frees them all in one
go. With millions of states, either takes seconds, during which no key is answered.
"""

import gc
import sys
from collections import deque
from threading import Timer
from types import GeneratorType
from typing import Any
from weakref import finalize

FEW = 100
"""A table of more entries than this is taken to hold only small things."""
DELAY = 1.0
"""The seconds before freeing starts, in which a result is shown with no thread to compete."""

_in_use: set[int] = set()


class Tables:
    """Whatever a long-running generator holds. Dropping this frees it in the background."""

    def __init__(self, work: object) -> None:
        self._held = [work]
        _in_use.add(id(self._held))
        finalize(self, _free_in_background, self._held).atexit = False

    def hold(self) -> None:
        """A frame that is held keeps its variables, even once its generator has returned."""
        del self._held[1:]
        work = self._held[0]
        while isinstance(work, GeneratorType):
            self._held.append(work.gi_frame)
            work = work.gi_yieldfrom

    @staticmethod
    def hide_from_collector() -> None:
        """Collect what is new, and exempt the survivors until all long work is over."""
        gc.collect(1)  # a full collection would let a large dict escape, to be scanned every time
        gc.freeze()


def _free_in_background(held: list[object]) -> None:
    def free() -> None:
        take_apart(held)
        _in_use.discard(id(held))
        if not _in_use:
            gc.unfreeze()

    timer = Timer(DELAY, free)
    timer.daemon = True  # a program that is ending need not wait for it
    timer.start()


def take_apart(things: list[object]) -> None:
    """Free these an entry at a time, so that other threads get their turns. Empties the list.

    Anything that is also referred to from elsewhere is left as it is.
    """
    thing: Any = object()
    unshared = sys.getrefcount(thing)
    while things:
        thing = things.pop()
        if sys.getrefcount(thing) > unshared:
            continue
        kind = type(thing)  # `isinstance` would look through a weak proxy, which may be dead
        if issubclass(kind, dict | list | set | deque) and len(thing) > FEW:
            pop: Any = kind.popitem if issubclass(kind, dict) else kind.pop
            while thing:
                pop(thing)
        elif kind not in (tuple, frozenset) or len(thing) <= FEW:
            things += gc.get_referents(thing)
