"""Makes the signals that end a command unwind it, on every system."""

import signal
import sys

ENDING_SIGNALS = [
    signal.Signals[name]
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
]


def unwind_on_signals() -> None:
    """Answer a signal with `SystemExit`, so that children end and half-written files go."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as nohup leaves SIGHUP
            signal.signal(number, _unwind)


def _unwind(number: int, _frame: object) -> None:
    if sys.platform != "win32":
        # A closed terminal sends two hang-ups, and the second must not cut the clean-up short.
        signal.signal(signal.SIGHUP, lambda _number, _frame: None)
    sys.exit(128 + number)
