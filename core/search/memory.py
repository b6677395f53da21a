"""Notices when a search has taken too much memory."""

import mmap
import sys

MEMORY_LIMIT = 2 * 1024**3
OUT_OF_MEMORY = "out of memory"

_BYTES_PER_OBJECT = 96  # a small object, with its share of the table that holds it


def memory_in_use() -> int:
    """Resident bytes where the system tells them, and elsewhere an estimate."""
    try:
        with open("/proc/self/statm", "rb") as pages:
            return int(pages.read().split()[1]) * mmap.PAGESIZE
    except OSError:
        return sys.getallocatedblocks() * _BYTES_PER_OBJECT


class MemoryWatch:
    """Measures growth from the first check on, so a search that ends at once pays nothing."""

    def __init__(self, limit: int = MEMORY_LIMIT) -> None:
        self._limit = limit
        self._baseline: int | None = None

    def exceeded(self) -> bool:
        used = memory_in_use()
        if self._baseline is None:
            self._baseline = used
        return used - self._baseline > self._limit
