"""Locks between running copies of the app. No other module knows how they are made."""

import errno
from contextlib import suppress
from pathlib import Path


class Lock:
    """A lock on a file is held until it is released or its process ends, however that ends."""

    def __init__(self, guarded: Path, wait_seconds: float = 0) -> None:
        """Take the lock for a file. Raise `OSError` if it stays held, or cannot be made."""
        from filelock import FileLock, Timeout  # slow to import, so the first screen does without

        self._path = guarded.with_suffix(".lock")
        # By default only the thread that took the lock could release it.
        self._lock = FileLock(self._path, thread_local=False)
        try:
            self._lock.acquire(timeout=wait_seconds, poll_interval=0.005)
        except Timeout:
            raise OSError(errno.EBUSY, "another copy of Gridlight is writing there") from None

    def release(self) -> None:
        """Release the lock. Its file stays, or two copies might each lock a file of that name."""
        self._lock.release()

    def remove(self) -> None:
        """Release a lock that no copy waits for, and delete its file."""
        self.release()
        with suppress(OSError):
            self._path.unlink()
