"""Undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.past = [first]
        """Every state up to the present one."""
        self._future: list[T] = []

    @property
    def now(self) -> T:
        return self.past[-1]

    def push(self, state: T) -> None:
        self.past.append(state)
        self._future.clear()

    def undo(self) -> bool:
        if possible := len(self.past) > 1:
            self._future.append(self.past.pop())
        return possible

    def redo(self) -> bool:
        if possible := bool(self._future):
            self.past.append(self._future.pop())
        return possible
