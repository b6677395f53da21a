"""Ends the app on a signal, and leaves the terminal as it was found."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Timer

ENDINGS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
GRACE_SECONDS = 5


@contextmanager
def ending_on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Hold back a signal, have the event loop call `stop`, and pass the signal on afterwards.

    An exception from a handler would leave the loop at once, with the terminal still in raw mode.
    """
    caught: list[int] = []

    def handle(number: int, _frame: object) -> None:
        caught.append(number)
        _let_go_of_lost_terminal()
        # Textual waits for ever to write, if its output thread has died with the terminal.
        watchdog = Timer(GRACE_SECONDS, os._exit, [128 + number])
        watchdog.daemon = True
        watchdog.start()
        with suppress(RuntimeError):  # the loop has ended already
            asyncio.get_running_loop().call_soon_threadsafe(stop)

    heeded = [number for number in ENDINGS if signal.getsignal(number) is not signal.SIG_IGN]
    previous = {number: signal.signal(number, handle) for number in heeded}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


def _let_go_of_lost_terminal() -> None:
    """Stop using a terminal that has closed, or that the shell took back on Ctrl+Z."""
    if sys.platform == "win32":
        return
    # SIGCONT often follows, and Textual would answer it by taking the terminal again.
    signal.signal(signal.SIGCONT, lambda _number, _frame: None)
    try:
        is_lost = os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        is_lost = not os.isatty(0)
    if is_lost:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for standard_stream in 0, 1, 2:
            os.dup2(nowhere, standard_stream)
