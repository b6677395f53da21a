"""This module measures how much memory the process has taken."""

import os
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process


def memory_in_use() -> int:
    """Return the number of bytes that this process has resident."""
    return int(_process(os.getpid()).memory_info().rss)


@cache
def _process(pid: int) -> "Process":
    from psutil import Process  # It is slow to import, and short work never needs it.

    return Process(pid)
