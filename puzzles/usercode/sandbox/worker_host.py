"""The web worker's end of a connection. See `worker` for ours."""

import sys
import time
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from typing import Any

from core.running.memory import MEMORY_LIMIT, memory_in_use
from puzzles.usercode.sandbox.host import Host
from puzzles.usercode.sandbox.protocol import (
    AT_REST,
    LIFE,
    OUT_OF_MEMORY,
    Reply,
    encode_reply,
    read_request,
)

DEEPEST_RECURSION = 1000
"""Much deeper recursion would overflow the browser's own stack, and end the worker."""
SECONDS_BETWEEN_SIGNS = 0.1


class WorkerChannel:
    """This channel sends texts to the app's worker, which keeps the watchdog."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._next_sign = 0.0

    def send(self, reply: Reply) -> None:
        self._post(encode_reply(reply).decode())

    def show_life(self) -> None:
        now = time.monotonic()
        if now > self._next_sign:
            self._post(OUT_OF_MEMORY if memory_in_use() > MEMORY_LIMIT else LIFE)
            self._next_sign = now + SECONDS_BETWEEN_SIGNS

    def stop_watchdog(self) -> None:
        self._post(AT_REST)
        self._next_sign = 0.0


def start(path: str, world_module: str, post: Callable[[str], None]) -> Callable[[Any], None]:
    """Start a host for a file, and return the function that answers each request."""
    import_module(world_module)  # None of ours can be imported once the host has started.
    channel = WorkerChannel(post)
    host = Host(path, channel)
    our_modules = host.take_over_interpreter()
    sys.setrecursionlimit(DEEPEST_RECURSION)

    def answer(message: Any) -> None:
        request = read_request(BytesIO(message.to_bytes()), our_modules)
        channel.show_life()
        host.answer(request)
        channel.stop_watchdog()

    return answer
