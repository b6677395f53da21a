"""Loops over a whole board, which can have millions of cells, with pauses along the way."""

from collections.abc import Callable, Iterable
from itertools import islice

from core.search.events import T, Work, progress

BATCH = 16_384


def in_batches(consume: Callable[[list[T]], object], items: Iterable[T]) -> Work[None]:
    """Hand the items over a batch at a time. Fewer than one batch make no event at all."""
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        consume(batch)
        if len(batch) == BATCH:
            yield progress()


def collect(items: Iterable[T], keep: Callable[[T], object] | None = None) -> Work[list[T]]:
    """A list of the items, or of those that pass a test."""
    kept: list[T] = []
    yield from in_batches(lambda batch: kept.extend(filter(keep, batch) if keep else batch), items)
    return kept
