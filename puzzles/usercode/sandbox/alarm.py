"""The alarm that interrupts a user's code. This runs in their process."""

import signal
import sys
from collections.abc import Callable

from core.running.platform import IN_BROWSER

WORKER_MODULE = "gridlight_worker"
"""A browser's Python has no timers, so the worker's script provides this module."""


def on_alarm(handler: Callable[[int, object], object]) -> None:
    """Name the function that the alarm calls, wherever the user's code has got to."""
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, handler)


def set_alarm(seconds: float) -> None:
    """Set the alarm, or with 0, clear it. Windows has none, so a hang there costs the process."""
    if sys.platform == "win32":
        return
    if IN_BROWSER:
        sys.modules[WORKER_MODULE].signalAfter(int(signal.SIGALRM), seconds)
    else:
        signal.setitimer(signal.ITIMER_REAL, seconds)
