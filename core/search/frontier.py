"""The priority queue of a best-first search."""

from heapq import heappop, heappush
from typing import Generic, TypeVar

T = TypeVar("T")


class Frontier(Generic[T]):
    """Gives out the lowest f first; among equals the lowest h, and then the oldest."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, float, int, T]] = []
        self._pushed = 0

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, item: T, f: float, h: float) -> None:
        heappush(self._heap, (f, h, self._pushed, item))
        self._pushed += 1

    def pop(self) -> tuple[int, T]:
        """The best item, after its node's number: how many were pushed before it."""
        return heappop(self._heap)[2:]
