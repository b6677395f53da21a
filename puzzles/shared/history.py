"""Undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.past = [first]
        """Every state up to the present one."""
        self.future: list[T] = []
        """The states that have been undone, the next one last."""

    @property
    def now(self) -> T:
        return self.past[-1]

    def push(self, state: T) -> None:
        self.past.append(state)
        self.future.clear()

    def undo(self) -> bool:
        if possible := len(self.past) > 1:
            self.future.append(self.past.pop())
        return possible

    def redo(self) -> bool:
        if possible := bool(self.future):
            self.past.append(self.future.pop())
        return possible
