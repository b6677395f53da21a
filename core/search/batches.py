"""A board can have millions of cells, so these loops over it pause between batches."""

from collections.abc import Callable, Iterable
from itertools import islice

from core.search.events import T, Work, progress

BATCH = 16_384


def in_batches(consume: Callable[[list[T]], object], items: Iterable[T]) -> Work[None]:
    """Pass the items to `consume` a batch at a time, and pause after each full batch."""
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        consume(batch)
        if len(batch) == BATCH:
            yield progress()


def collect(items: Iterable[T], keep: Callable[[T], object] | None = None) -> Work[list[T]]:
    """Return a list of the items, or only of those that pass the test `keep`."""
    kept: list[T] = []

    def add(batch: list[T]) -> None:
        kept.extend(batch if keep is None else filter(keep, batch))

    yield from in_batches(add, items)
    return kept
