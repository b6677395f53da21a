"""Our end of the pipes to a child process that hosts a user's file. See `pipe_host` for its end."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue

from core.search.events import Event, Work
from puzzles.usercode.sandbox import child
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.protocol import (
    HostLostError,
    Reply,
    Request,
    decode_reply,
    encode_request,
)
from puzzles.usercode.shapes.errors import USER_FILE
from puzzles.usercode.world import World

MEGABYTE = 2**20
MOST_MEMORY = 1024 * MEGABYTE
SECONDS_BETWEEN_MEMORY_CHECKS = 0.2
SECONDS_BETWEEN_EVENTS = 0.005
SECONDS_TO_EXIT = 0.2
SECONDS_TO_GATHER = 0.004
"""Waking for each of many quick replies costs more than the calls, so they are left to gather."""
REPLIES_BEFORE_GATHERING = 4
SMALLEST_PIPE = 4096
"""If so many bytes came at once, the pipe may be full, and the host must not be kept waiting."""

_END_OF_STREAM = b""
_IMPORT_ROOT = str(Path(__file__).parents[3])
# The world's module is imported first, as none of ours can be once the host has started.
# The package's own file is never run, as the API that it imports would double the time to start.
# Importing leaves little garbage, so the collector is held back until that is done.
_CHILD_SCRIPT = """import gc, importlib.util, sys
gc.disable()
sys.path[0], path, timeout, world_module = sys.argv[1:]
sys.modules["puzzles"] = importlib.util.module_from_spec(importlib.util.find_spec("puzzles"))
importlib.import_module(world_module)
from puzzles.usercode.sandbox.pipe_host import main
gc.freeze()
gc.enable()
main(path, float(timeout))"""


class PipeConnection:
    """This is a `Connection` to a host in a new Python process."""

    def __init__(self, file: UserFile, world: type[World]) -> None:
        self._file = file
        self._hang_report = tempfile.TemporaryFile()  # noqa: SIM115 - see `close`
        arguments = _IMPORT_ROOT, os.path.abspath(file.path), str(file.timeout), world.__module__
        self._process = child.start(
            [sys.executable, "-c", _CHILD_SCRIPT, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._hang_report,
        )
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._closed = threading.Event()
        self._ran_out_of_memory = False
        self._replies_since_request = 0
        # A thread that waited on an import which a signal cut short would get half a module.
        import_module("psutil")
        # Pipes block, so threads wait on them while the search goes on yielding.
        for duty in self._write_requests, self._read_replies, self._limit_memory:
            threading.Thread(target=duty, daemon=True).start()

    def send(self, request: Request) -> None:
        self._replies_since_request = 0
        self._requests.put(encode_request(request))

    def receive(self, meanwhile: Event) -> Work[Reply]:
        while True:
            yield meanwhile
            try:
                line = self._replies.get(timeout=SECONDS_BETWEEN_EVENTS)
            except Empty:
                continue
            if line == _END_OF_STREAM:
                raise self._why_lost()
            return decode_reply(line)

    def close(self) -> None:
        self._closed.set()
        self._requests.put(_END_OF_STREAM)
        child.end(self._process)
        self._hang_report.close()

    def _write_requests(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for request in iter(self._requests.get, _END_OF_STREAM):
                pipe.write(request)
                pipe.flush()

    def _read_replies(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process.stdout as pipe:
            unfinished = bytearray()
            while chunk := os.read(pipe.fileno(), MEGABYTE):
                *line_ends, rest = chunk.split(b"\n")
                self._replies_since_request += len(line_ends)
                is_streaming = self._replies_since_request > REPLIES_BEFORE_GATHERING
                for line_end in line_ends:
                    self._replies.put(bytes(unfinished) + line_end)
                    unfinished.clear()
                unfinished += rest
                if is_streaming and len(chunk) < SMALLEST_PIPE:
                    time.sleep(SECONDS_TO_GATHER)
        self._replies.put(_END_OF_STREAM)

    def _limit_memory(self) -> None:
        while not self._closed.wait(SECONDS_BETWEEN_MEMORY_CHECKS):
            if child.memory_of(self._process) > MOST_MEMORY:
                self._ran_out_of_memory = True
                child.kill_tree(self._process.pid)
                return

    def _why_lost(self) -> HostLostError:
        """End the process, which has closed its pipe, and work out what happened to it."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_EXIT)
        child.end(self._process)
        if self._ran_out_of_memory:
            cause = (
                f"your code used over {MOST_MEMORY // MEGABYTE:,} MB of memory, and was stopped."
            )
            return HostLostError(self._file, None, cause, ran_out_of_budget=True)
        self._hang_report.seek(0)
        report = self._hang_report.read().decode(errors="replace")
        return self._timeout_error(report) if "Timeout" in report else self._crash_error(report)

    def _timeout_error(self, report: str) -> HostLostError:
        """Read the traceback that the watchdog wrote, which has the innermost call first."""
        frame = re.search(rf'"{USER_FILE}", line ([0-9]+)', report)
        line = int(frame[1]) if frame else None
        cause = f"your code timed out, still running here after {self._file.timeout:g} s."
        message = f"{cause} Look for an endless loop."
        return HostLostError(self._file, line, message, ran_out_of_budget=True)

    def _crash_error(self, report: str) -> HostLostError:
        message = f"its process {child.how_it_ended(self._process.returncode)}, with no answer."
        if "Traceback" in report:  # The user's own exceptions are caught, and never get here.
            message += f" The fault is Gridlight's, not yours: {report.splitlines()[-1]}"
        return HostLostError(self._file, None, message, ran_out_of_budget=False)
