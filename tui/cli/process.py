"""This process's streams and signals, made to behave alike on every system."""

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
    """Files and pipes get UTF-8, not Windows' code page. A terminal keeps its own encoding."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def unwind_on_signals() -> None:
    """Unwinding, rather than dying at once, ends child processes and removes half-written files."""
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as nohup leaves SIGHUP
            signal.signal(number, _unwind)


def _unwind(number: int, _frame: object) -> None:
    if sys.platform != "win32":
        # A closed terminal sends one from the shell and one from the kernel.
        signal.signal(signal.SIGHUP, lambda _number, _frame: None)
    sys.exit(128 + number)
