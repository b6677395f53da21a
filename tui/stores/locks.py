"""Locks between running copies of the app. No other module knows how they are made."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tui import page

held_by_other_tabs: set[str] = set()
"""In a browser, these are the names of the Web Locks that were held when this tab started."""


class Lock:
    """A lock on a file is held until it is released or its copy ends, however that ends."""

    def __init__(self, guarded: Path, wait_seconds: float = 0) -> None:
        """Take the lock for a file. Raise `OSError` if it stays held, or cannot be made."""
        self._path = guarded.with_suffix(".lock")
        take = _take_web_lock if page.is_present() else _take_file_lock
        self._release = take(self._path, wait_seconds)

    def release(self) -> None:
        """Release the lock. Its file stays, or two copies might each lock a file of that name."""
        self._release()

    def remove(self) -> None:
        """Release a lock that no copy waits for, and delete its file."""
        self.release()
        with suppress(OSError):
            self._path.unlink()


def _busy() -> OSError:
    return OSError(errno.EBUSY, "another copy of Gridlight is writing there")


def _take_file_lock(path: Path, wait_seconds: float) -> Callable[[], None]:
    from filelock import FileLock, Timeout  # slow to import, so the first screen does without

    # By default only the thread that took the lock could release it.
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(timeout=wait_seconds, poll_interval=0.005)
    except Timeout:
        raise _busy() from None
    return lock.release


def _take_web_lock(path: Path, wait_seconds: float) -> Callable[[], None]:
    """A worker cannot wait for a lock, so one that is only for a moment's writing is not taken."""
    if wait_seconds:
        return lambda: None
    if str(path) in held_by_other_tabs:
        raise _busy()
    page.send("lock", name=str(path))
    return partial(page.send, "unlock", name=str(path))
