"""Undo and redo."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """A history holds the states that led to the present one, and those that can be redone."""

    def __init__(self, first: T) -> None:
        self.past = [first]
        """Every state up to and including the present one."""
        self.future: list[T] = []
        """The states that have been undone, the next one last."""

    @property
    def now(self) -> T:
        return self.past[-1]

    def push(self, state: T) -> None:
        """Make a state the present one. What was undone can no longer be redone."""
        self.past.append(state)
        self.future.clear()

    def undo(self) -> bool:
        """Go back by one state. Return whether there was one to go back to."""
        if len(self.past) == 1:
            return False
        self.future.append(self.past.pop())
        return True

    def redo(self) -> bool:
        """Go forward by one state. Return whether there was one to go forward to."""
        if not self.future:
            return False
        self.past.append(self.future.pop())
        return True
