"""This module measures how much memory the process has taken."""

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from core.running.platform import IN_BROWSER

if TYPE_CHECKING:
    from psutil import Process

MEMORY_LIMIT = 512 * 1024**2 if IN_BROWSER else 2 * 1024**3
"""One piece of work may take so many bytes."""


def memory_in_use() -> int:
    """Return the bytes that this process has resident or, in a browser, the size of its heap."""
    if IN_BROWSER:
        return int(import_module("pyodide_js")._module.HEAPU8.length)
    return int(_process(os.getpid()).memory_info().rss)


@cache
def _process(pid: int) -> "Process":
    from psutil import Process  # It is slow to import, and short work never needs it.

    return Process(pid)
