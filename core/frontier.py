"""The priority queue of the best-first searches."""

from collections import deque
from heapq import heappop, heappush
from typing import Generic, TypeVar

T = TypeVar("T")


def priority(weights: tuple[int, int], g: int, h: int) -> tuple[int, int]:
    """Lowest f first, and among equals the node that seems nearest to the goal."""
    return weights[0] * g + weights[1] * h, h


class BucketQueue(Generic[T]):
    """First in, first out within each priority.

    Searches have many nodes and few priorities, so the heap stays tiny. The strict order also
    lets `core.replay.tree` work out the frontier at any past step from counts alone.
    """

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], deque[T]] = {}
        self._priorities: list[tuple[int, int]] = []

    def __bool__(self) -> bool:
        return bool(self._priorities)

    def push(self, priority: tuple[int, int], item: T) -> None:
        if priority not in self._buckets:
            self._buckets[priority] = deque()
            heappush(self._priorities, priority)
        self._buckets[priority].append(item)

    def pop(self) -> T:
        bucket = self._buckets[self._priorities[0]]
        if len(bucket) == 1:
            del self._buckets[heappop(self._priorities)]
        return bucket.popleft()
