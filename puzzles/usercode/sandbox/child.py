"""Starting, suspending and ending child processes, so that none is left behind."""

import atexit
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import Popen
from time import monotonic
from typing import IO, TYPE_CHECKING, TypeAlias

from core.search.outcomes import UserCodeError
from puzzles.usercode import EXAMPLE_COMMAND

if TYPE_CHECKING:
    import psutil

Stream: TypeAlias = IO[bytes] | int

_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
}

_running: set[Popen[bytes]] = set()
_seconds_suspended = 0.0


def start(command: Sequence[str], stdin: Stream, stdout: Stream, stderr: Stream) -> Popen[bytes]:
    """Start a process with no shell, in its own group, so that its children can be ended too."""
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
    """Kill the children of work that was never closed, or whose closing was interrupted."""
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
    import psutil  # It is slow to import.

    try:
        tree = [psutil.Process(pid)]
    except psutil.NoSuchProcess:
        tree = []
    if sys.platform == "win32":
        tree += _orphans_of(pid)
    for root in list(tree):
        with suppress(psutil.Error):
            root.suspend()  # It can then start nothing more.
        with suppress(psutil.Error):
            tree += root.children(recursive=True)
    for process in tree:
        with suppress(psutil.Error):
            process.kill()


def _orphans_of(pid: int) -> "list[psutil.Process]":
    """Return a process's children on Windows, where they keep its number after it has exited."""
    import psutil

    # A process that is older than ours had another parent with the same number.
    our_start = psutil.Process().create_time()
    orphans = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.ppid() == pid and process.create_time() >= our_start:
                orphans.append(process)
    return orphans


def memory_of(process: Popen[bytes]) -> int:
    """Return the bytes that a process holds, with its descendants, as it may be a launcher."""
    import psutil  # It is slow to import.

    try:
        root = psutil.Process(process.pid)
        tree = [root, *root.children(recursive=True)]
        return sum(member.memory_info().rss for member in tree)
    except psutil.Error:
        return 0


def _signal_group(process: Popen[bytes], number: int) -> None:
    with suppress(OSError):
        os.killpg(process.pid, number)


def clock() -> float:
    """Return a time in seconds that stands still while Ctrl+Z has suspended us."""
    while True:
        suspended = _seconds_suspended
        now = monotonic()
        # If Ctrl+Z came between those two readings, they do not belong together.
        if suspended == _seconds_suspended:
            return now - suspended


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
    """Stop the children and then ourselves, and resume them when we are resumed."""
    global _seconds_suspended
    since = monotonic()
    for process in _running:
        _signal_group(process, signal.SIGSTOP)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)  # This returns when the shell resumes us.
    signal.signal(number, _suspend)
    _seconds_suspended += monotonic() - since
    for process in _running:
        _signal_group(process, signal.SIGCONT)


def how_it_ended(code: int) -> str:
    """Put an exit code into words to follow "it", such as "was killed by SIGSEGV"."""
    if code < 0:
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-code).name}"
    if code in _WINDOWS_CRASHES:
        return f"was ended by {_WINDOWS_CRASHES[code]}"
    return f"exited with code {code}"
