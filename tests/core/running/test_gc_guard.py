"""The tables of long work are hidden from the collector, and freed an entry at a time."""

import gc
import weakref

import pytest

from core.running import gc_guard, task
from core.running.task import Task
from core.search.events import progress


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_the_tables_of_long_work_are_not_scanned_or_freed_in_one_go(monkeypatch, is_cancelled):
    handed_over, freed, shared = [], [], list(range(500))

    class Entry:
        def __del__(self):
            freed.append(True)

    def inner(_borrowed):
        table = {n: Entry() for n in range(1000)}
        yield progress()
        yield progress()
        return len(table)

    def outer():
        return (yield from inner(shared))

    monkeypatch.setattr(task, "FREEZE_INTERVAL", 0)
    monkeypatch.setattr(gc_guard, "_unfreed", {0})
    monkeypatch.setattr(gc_guard, "_free_in_background", handed_over.append)
    work = Task(outer())
    work.advance(most_events=1)
    assert not any(isinstance(thing, Entry) for thing in gc.get_objects())
    work.cancel() if is_cancelled else work.finish()
    gc.unfreeze()
    assert not freed
    gc_guard.free_gradually(*handed_over)
    assert (len(freed), len(shared)) == (1000, 500)


def test_a_dead_weak_reference_does_not_stop_the_freeing():
    things = [list(range(500)), weakref.proxy(set())]
    gc_guard.free_gradually(things)
    assert things == []


def test_short_work_has_no_guard(monkeypatch):
    guarded = []
    monkeypatch.setattr(gc_guard, "GcGuard", guarded.append)
    work = Task(progress() for _ in range(3))
    work.advance(most_events=1)
    assert work.finish().is_done and guarded == []
