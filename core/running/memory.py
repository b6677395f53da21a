"""How much memory this process has taken."""

import os
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process


def memory_in_use() -> int:
    """Resident bytes."""
    return int(_process(os.getpid()).memory_info().rss)


@cache
def _process(pid: int) -> "Process":
    from psutil import Process  # slow to import, and short work never asks

    return Process(pid)
