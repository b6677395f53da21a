"""Starting, suspending and ending child processes, so that none is left behind."""

import atexit
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import Popen
from time import monotonic
from typing import IO

from core.search.outcomes import UserCodeError
from puzzles.usercode import EXAMPLE_COMMAND

Stream = IO[bytes] | int

_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
}

_running: set[Popen[bytes]] = set()
_seconds_suspended = 0.0


def start(command: Sequence[str], stdin: Stream, stdout: Stream, stderr: Stream) -> Popen[bytes]:
    """With no shell, and in a group of its own, so that whatever it starts can be ended too."""
    # Otherwise Python code that loops over a set of strings would differ from run to run.
    env = {"PYTHONHASHSEED": "0", **os.environ}
    try:
        process = Popen(
            command, stdin=stdin, stdout=stdout, stderr=stderr, env=env, start_new_session=True
        )
    except OSError as error:
        cure = f"Give the command as separate words, such as: -- {EXAMPLE_COMMAND}"
        raise UserCodeError(f"{command[0]}: it cannot be run: {error.strerror}. {cure}") from None
    _running.add(process)
    return process


def end(process: Popen[bytes]) -> None:
    """End a process, and whatever it started, even if it has itself exited."""
    if process in _running:
        _kill(process)
        process.wait()
        _running.discard(process)


@atexit.register
def kill_all() -> None:
    """For work that was never closed, or whose closing was itself interrupted."""
    for process in list(_running):
        _kill(process)


def _kill(process: Popen[bytes]) -> None:
    # On POSIX, only a live process still leads to descendants that have left its group.
    if sys.platform == "win32" or process.poll() is None:
        kill_tree(process.pid)
    if sys.platform != "win32":
        _signal_group(process, signal.SIGKILL)


def kill_tree(pid: int) -> None:
    """Kill a child of ours and its descendants. It must not have been reaped or let go."""
    import psutil  # slow to import

    try:
        tree = [psutil.Process(pid)]
    except psutil.NoSuchProcess:
        tree = []
    if sys.platform == "win32":
        # An orphan keeps its parent's number, which may once have been another process's.
        since = psutil.Process().create_time()
        for orphan in psutil.process_iter():
            with suppress(psutil.Error):
                if orphan.ppid() == pid and orphan.create_time() >= since:
                    tree.append(orphan)
    for root in list(tree):
        with suppress(psutil.Error):
            root.suspend()  # so that it starts nothing more
        with suppress(psutil.Error):
            tree += root.children(recursive=True)
    for process in tree:
        with suppress(psutil.Error):
            process.kill()


def memory_of(process: Popen[bytes]) -> int:
    """The bytes that it and its descendants hold. On Windows, Python's launcher is a parent."""
    import psutil  # slow to import

    try:
        root = psutil.Process(process.pid)
        return sum(each.memory_info().rss for each in (root, *root.children(recursive=True)))
    except psutil.Error:
        return 0


def _signal_group(process: Popen[bytes], number: int) -> None:
    with suppress(OSError):
        os.killpg(process.pid, number)


def clock() -> float:
    """Seconds, less those spent suspended within `suspending_together`."""
    suspended, now = _seconds_suspended, monotonic()
    # If Ctrl+Z came between those two readings, they do not belong together.
    return now - suspended if suspended == _seconds_suspended else clock()


@contextmanager
def suspending_together() -> Iterator[None]:
    """Pass Ctrl+Z on to the children, whose own groups the terminal does not reach."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGTSTP) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTSTP, _suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)


def _suspend(number: int, _frame: object) -> None:
    global _seconds_suspended
    since = monotonic()
    for process in _running:
        _signal_group(process, signal.SIGSTOP)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)  # returns when the shell resumes us
    signal.signal(number, _suspend)
    _seconds_suspended += monotonic() - since
    for process in _running:
        _signal_group(process, signal.SIGCONT)


def how_it_ended(code: int) -> str:
    if code < 0:
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-code).name}"
    if code in _WINDOWS_CRASHES:
        return f"was ended by {_WINDOWS_CRASHES[code]}"
    return f"exited with code {code}"
