"""Makes this process's streams and signals behave alike on every system."""

import errno
import io
import signal
import sys

ENDING_SIGNALS = [
    signal.Signals[name]
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
]


def write_utf8() -> None:
    """Write UTF-8 to files and pipes, not Windows' code page. A terminal keeps its encoding."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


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
