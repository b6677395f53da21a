"""Background work for a question that keeps changing, such as whether a draft can be solved."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar


class Stoppable(Protocol):
    """Work that runs a slice at a time and can be stopped, as a `Task` does."""

    @property
    def is_done(self) -> bool: ...

    def advance(self) -> object: ...

    def cancel(self, reason: str) -> None: ...


Key = TypeVar("Key")
TaskT = TypeVar("TaskT", bound=Stoppable)


class _Started(NamedTuple, Generic[Key, TaskT]):
    key: Key
    task: TaskT


class LatestTask(Generic[Key, TaskT]):
    """This keeps the task for the key that was last asked about, and cancels older ones.

    Keys are compared and never hashed, because a large board is slow to hash.
    """

    def __init__(self, start: Callable[[Key], TaskT]) -> None:
        self._start = start
        self._newest_first: list[_Started[Key, TaskT]] = []

    def task_for(self, key: Key, keep: int = 1) -> TaskT:
        """Return the task for a key, started if need be. Only the `keep` latest tasks go on."""
        task = self._take(key)
        self._cancel_all_but(keep - 1)
        if task is None:
            task = self._start(key)
        self._newest_first.insert(0, _Started(key, task))
        return task

    def forget(self) -> None:
        """Cancel every task, so that even the same key is worked on afresh."""
        self._cancel_all_but(0)

    @property
    def busy(self) -> bool:
        """Whether some task has more to do."""
        return any(not started.task.is_done for started in self._newest_first)

    def advance(self) -> bool:
        """Give a slice of time to the latest unfinished task, and return whether that ended it."""
        for started in self._newest_first:
            if not started.task.is_done:
                started.task.advance()
                return started.task.is_done
        return False

    def _take(self, key: Key) -> TaskT | None:
        """Remove the task for a key from the list, and return it."""
        for index, started in enumerate(self._newest_first):
            if started.key is key or started.key == key:
                return self._newest_first.pop(index).task
        return None

    def _cancel_all_but(self, count: int) -> None:
        while len(self._newest_first) > count:
            self._newest_first.pop().task.cancel("its result is no longer wanted")
