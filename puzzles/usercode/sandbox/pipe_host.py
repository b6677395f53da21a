"""The child process's end of the pipes. See `pipes` for ours."""

import faulthandler
import os
import sys
import time

from puzzles.usercode.sandbox.host import Host
from puzzles.usercode.sandbox.protocol import Reply, encode_reply, read_request

DEEPEST_RECURSION = 50_000
RESTARTS_PER_TIMEOUT = 50
"""Restarting the watchdog is slow, so it is done at most so often within one timeout."""
_STDIN, _STDOUT, _STDERR = 0, 1, 2


class PipeChannel:
    """This channel takes over the standard streams, and leaves the user's code the null device.

    Its watchdog ends a process that shows no life, and first writes a traceback to standard
    error. It works even in an endless call of C code, or when our process has gone.
    """

    def __init__(self, timeout: float) -> None:
        self.requests = os.fdopen(os.dup(_STDIN), "rb")
        self._replies = os.fdopen(os.dup(_STDOUT), "wb")
        self._hang_report = os.dup(_STDERR)
        null_device = os.open(os.devnull, os.O_RDWR)
        for descriptor in _STDIN, _STDOUT, _STDERR:
            os.dup2(null_device, descriptor)
        self._timeout = timeout
        self._next_restart = 0.0

    def send(self, reply: Reply) -> None:
        self._replies.write(encode_reply(reply) + b"\n")
        self._replies.flush()

    def show_life(self) -> None:
        now = time.monotonic()
        if now > self._next_restart:
            faulthandler.dump_traceback_later(self._timeout, exit=True, file=self._hang_report)
            self._next_restart = now + self._timeout / RESTARTS_PER_TIMEOUT

    def stop_watchdog(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._next_restart = 0.0


def main(path: str, timeout: float) -> None:
    """Answer requests about a file until the pipe is closed."""
    channel = PipeChannel(timeout)
    host = Host(path, channel)
    our_modules = host.take_over_interpreter()
    sys.setrecursionlimit(DEEPEST_RECURSION)
    while channel.requests.peek(1):
        request = read_request(channel.requests, our_modules)
        channel.show_life()
        host.answer(request)
        channel.stop_watchdog()
