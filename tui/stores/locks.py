"""Locks between running copies of the app. No other module knows how they are made."""

from contextlib import suppress
from pathlib import Path


class Lock:
    """A lock on a file is held until it is released or its process ends, however that ends."""

    def __init__(self, guarded: Path) -> None:
        """Take the lock for a file. Raise `OSError` if it is held already, or cannot be made."""
        from filelock import FileLock  # it is slow to import, and most runs lock nothing

        self._path = guarded.with_suffix(".lock")
        # By default only the thread that took the lock could release it.
        self._lock = FileLock(self._path, thread_local=False)
        self._lock.acquire(blocking=False)

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self._path.unlink()
