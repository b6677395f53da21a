"""The web worker's end of a connection. See `worker` for ours."""

import signal
import sys
import time
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from traceback import walk_stack
from types import FrameType
from typing import Any

from core.running.memory import MEMORY_LIMIT, memory_in_use
from puzzles.usercode.sandbox.alarm import WORKER_MODULE
from puzzles.usercode.sandbox.host import Host
from puzzles.usercode.sandbox.protocol import (
    AT_REST,
    LIFE,
    OUT_OF_MEMORY,
    STUCK_AT,
    Reply,
    encode_reply,
    read_request,
)
from puzzles.usercode.shapes.errors import is_users

DEEPEST_RECURSION = 1000
"""Much deeper recursion would overflow the browser's own stack, and end the worker."""
SECONDS_BETWEEN_SIGNS = 0.1
SHARE_OF_TIMEOUT = 0.8
WHERE_ARE_YOU = int(signal.SIGTERM)
"""Nothing else sends this signal to a worker."""


class WorkerChannel:
    """This channel sends texts to the app's worker, which keeps the watchdog."""

    def __init__(self, timeout: float) -> None:
        self._worker = sys.modules[WORKER_MODULE]
        self._post = self._worker.post
        self._timeout = timeout
        self._next_sign = 0.0
        signal.signal(WHERE_ARE_YOU, self._tell_line)

    def _tell_line(self, _number: int, innermost: FrameType | None) -> None:
        """Say where the user's code is, shortly before the watchdog would end it."""
        lines = (line for frame, line in walk_stack(innermost) if is_users(frame))
        if line := next(lines, None):
            self._post(f"{STUCK_AT}{line}")

    def send(self, reply: Reply) -> None:
        self._post(encode_reply(reply).decode())

    def show_life(self) -> None:
        now = time.monotonic()
        if now > self._next_sign:
            self._post(OUT_OF_MEMORY if memory_in_use() > MEMORY_LIMIT else LIFE)
            self._worker.signalAfter(WHERE_ARE_YOU, SHARE_OF_TIMEOUT * self._timeout)
            self._next_sign = now + SECONDS_BETWEEN_SIGNS

    def stop_watchdog(self) -> None:
        self._worker.signalAfter(WHERE_ARE_YOU, 0)
        self._post(AT_REST)
        self._next_sign = 0.0


def start(path: str, world_module: str, timeout: float) -> Callable[[Any], None]:
    """Start a host for a file, and return the function that answers each request."""
    import_module(world_module)  # None of ours can be imported once the host has started.
    channel = WorkerChannel(timeout)
    host = Host(path, channel)
    our_modules = host.take_over_interpreter()
    sys.setrecursionlimit(DEEPEST_RECURSION)

    def answer(message: Any) -> None:
        request = read_request(BytesIO(message.to_bytes()), our_modules)
        channel.show_life()
        host.answer(request)
        channel.stop_watchdog()

    return answer
