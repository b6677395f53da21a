"""How much memory this process has taken."""

import mmap
import sys

_BYTES_PER_OBJECT = 96  # a small object, with its share of the table that holds it


def memory_in_use() -> int:
    """Resident bytes where the system tells them, and elsewhere an estimate."""
    try:
        with open("/proc/self/statm", "rb") as pages:
            return int(pages.read().split()[1]) * mmap.PAGESIZE
    except OSError:
        return sys.getallocatedblocks() * _BYTES_PER_OBJECT
