"""The outside of the child process that runs a user's file. See `host` for the inside."""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event as Flag
from threading import Thread
from typing import Any

from core.search.events import Event, Work, progress
from core.search.outcomes import UserCodeError
from puzzles.usercode.sandbox import child
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.host import USER_FILE

WAITING = progress()
MOST_MEMORY = 2**30
_ROOT = str(Path(__file__).parents[3])
_START = """import importlib, sys
sys.path[0], path, timeout, *modules = sys.argv[1:]
[importlib.import_module(name) for name in modules][0].main(path, float(timeout))"""


class EndedError(UserCodeError):
    """The process has gone, and cannot be asked again."""

    def __init__(self, file: UserFile, line: int | None, cause: str, *, is_spent: bool) -> None:
        super().__init__(file.at_line(line, cause))
        self.line, self.cause, self.is_spent = line, cause, is_spent
        """`is_spent` says that it used up its time or its memory, and did not crash."""

    def __reduce__(self) -> tuple[Any, ...]:
        return UserCodeError, self.args


class UserProcess:
    def __init__(self, file: UserFile, *modules: str) -> None:
        """The first module has `main(path, timeout)`. The others hold what requests are made of."""
        if not os.path.isfile(file.path):
            raise UserCodeError(f"{file.path}: there is no such file. Name a Python file.")
        self.file = file
        self._hang_report = tempfile.TemporaryFile()  # noqa: SIM115 - see `close`
        arguments = _ROOT, os.path.abspath(file.path), str(file.timeout), *modules
        command, pipe = [sys.executable, "-c", _START, *arguments], subprocess.PIPE
        self._process = child.start(command, pipe, pipe, self._hang_report)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._is_closed, self._is_too_big = Flag(), False
        # Pipes block, so threads wait on them while the search goes on yielding.
        for duty in self._write, self._read, self._mind_memory:
            Thread(target=duty, daemon=True).start()

    def close(self) -> None:
        self._is_closed.set()
        self._requests.put(b"")
        child.end(self._process)
        self._hang_report.close()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while request := self._requests.get():
                pipe.write(request)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process.stdout as pipe:
            for line in pipe:
                self._replies.put(line if line.endswith(b"\n") else b"")
        self._replies.put(b"")

    def _mind_memory(self) -> None:
        while not self._is_closed.wait(0.2):
            if child.memory_of(self._process) > MOST_MEMORY:
                self._is_too_big = True
                child.kill_tree(self._process.pid)
                return

    def send(self, request: object) -> None:
        self._requests.put(pickle.dumps(request))

    def receive(self, meanwhile: Event = WAITING) -> Work[Any]:
        while True:
            yield meanwhile
            with suppress(Empty):
                if not (line := self._replies.get(timeout=0.005)):
                    raise self._cause_of_exit()
                return json.loads(line)

    def _cause_of_exit(self) -> EndedError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.2)
        child.end(self._process)
        if self._is_too_big:
            cause = f"your code used over {MOST_MEMORY // 2**20:,} MB of memory, and was stopped."
            return EndedError(self.file, None, cause, is_spent=True)
        self._hang_report.seek(0)
        report = self._hang_report.read().decode(errors="replace")
        if "Timeout" not in report:
            cause = f"its process {child.how_it_ended(self._process.returncode)}, with no answer."
            if "Traceback" in report:  # the user's own errors are caught, and never get here
                cause += f" The fault is Gridlight's, not yours: {report.splitlines()[-1]}"
            return EndedError(self.file, None, cause, is_spent=False)
        line = re.search(rf'"{USER_FILE}", line ([0-9]+)', report)
        cause = f"your code timed out, still running here after {self.file.timeout:g} s."
        cause += " Look for an endless loop."
        return EndedError(self.file, int(line[1]) if line else None, cause, is_spent=True)
