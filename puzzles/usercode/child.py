"""Starting and ending child processes, so that none is left behind."""

import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from subprocess import Popen
from typing import IO

from core.search.outcomes import UserCodeError

Stream = IO[bytes] | int


def start(command: Sequence[str], stdin: Stream, stdout: Stream, stderr: Stream) -> Popen[bytes]:
    """With no shell, and in a group of its own, so that whatever it starts can be ended too."""
    try:
        return Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True)
    except OSError as error:
        cure = "Give the command as separate words, such as: -- python3 mine.py"
        raise UserCodeError(f"{command[0]}: it cannot be run: {error.strerror}. {cure}") from None


def end(process: Popen[bytes]) -> None:
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()


def how_it_ended(code: int) -> str:
    if code < 0:
        with suppress(ValueError):
            return f"was killed by {signal.Signals(-code).name}"
    return f"exited with code {code}"
