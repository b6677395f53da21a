"""Locks that the system frees when their process ends, however it ends."""

import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


class Lock:
    def __init__(self, path: Path) -> None:
        """Raises `OSError` if the lock is held already."""
        self._path, self._file = path, path.open("ab")
        try:
            if sys.platform == "win32":
                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            self._file.close()
            raise

    def release(self) -> None:
        self._file.close()
        with suppress(OSError):
            self._path.unlink()
