"""Our end of a web worker that hosts a user's file, in a browser. See `worker_host` for its end."""

import os
from collections import deque
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Any

from core.search.events import Event, Work
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.protocol import (
    AT_REST,
    FAILED,
    LIFE,
    OUT_OF_MEMORY,
    STUCK_AT,
    HostLostError,
    Reply,
    Request,
    decode_reply,
    encode_request,
)
from puzzles.usercode.world import World


class WorkerConnection:
    """This is a `Connection` to a host in a worker of its own, which can be ended at any time."""

    def __init__(self, file: UserFile, world: type[World]) -> None:
        self._file = file
        self._replies: deque[str] = deque()
        self._deadline: float | None = None
        """When the user's code must next show life, if it is running."""
        self._stuck_at: int | None = None
        self._ffi = import_module("pyodide.ffi")
        self._listener = self._ffi.create_proxy(self._take)
        self._worker = import_module("gridlight_page").startCodeWorker(self._listener)
        path = os.path.abspath(file.path)
        # The worker has files of its own, so it gets the user's file and any that it may import.
        neighbours = {Path(path), *Path(path).parent.glob("*.py")}
        files = [[str(neighbour), neighbour.read_bytes()] for neighbour in neighbours]
        self._post([files, path, world.__module__, file.timeout])

    def _post(self, message: Any) -> None:
        self._worker.postMessage(self._ffi.to_js(message))

    def _take(self, text: str) -> None:
        if text == LIFE:
            self._deadline = monotonic() + self._file.timeout
            self._stuck_at = None
        elif text.startswith(STUCK_AT):
            self._stuck_at = int(text.removeprefix(STUCK_AT))
        elif text == AT_REST:
            self._deadline = None
        else:
            self._replies.append(text)

    def send(self, request: Request) -> None:
        self._post(encode_request(request))

    def receive(self, meanwhile: Event) -> Work[Reply]:
        yield meanwhile
        while not self._replies:
            if self._deadline and monotonic() > self._deadline:
                cause = f"your code timed out, still running here after {self._file.timeout:g} s."
                raise self._lost(f"{cause} Look for an endless loop.", ran_out_of_budget=True)
            yield meanwhile
        text = self._replies.popleft()
        if text == OUT_OF_MEMORY:
            raise self._lost("your code used too much memory.", ran_out_of_budget=True)
        if text.startswith(FAILED):
            cause = f"its worker stopped, with no answer: {text.removeprefix(FAILED)}"
            raise self._lost(cause, ran_out_of_budget=False)
        return decode_reply(text.encode())

    def _lost(self, message: str, *, ran_out_of_budget: bool) -> HostLostError:
        self.close()
        line = self._stuck_at
        return HostLostError(self._file, line, message, ran_out_of_budget=ran_out_of_budget)

    def close(self) -> None:
        if self._worker.onmessage:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._listener.destroy()
