"""Asking the child process that runs a user's heuristic for its values."""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from core.search.events import Event, Work, progress
from core.search.outcomes import UserCodeError
from puzzles.usercode import child, worker
from puzzles.usercode.file import UserFile

WAITING = progress()


class HeuristicProcess:
    def __init__(self, file: UserFile, adapter: str) -> None:
        """`adapter` is the path of a file that turns requests into the heuristic's arguments."""
        if not os.path.isfile(file.path):
            raise UserCodeError(f"{file.path}: there is no such file. Name a Python file.")
        self.file = file
        self._has_printed = False
        self._hang_report = tempfile.TemporaryFile()  # noqa: SIM115 - see `close`
        script = worker.__file__, adapter, os.path.abspath(file.path), str(file.timeout)
        pipe = subprocess.PIPE
        self._process = child.start([sys.executable, "-B", *script], pipe, pipe, self._hang_report)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._relay, daemon=True).start()

    def close(self) -> None:
        self._requests.put(b"")
        child.end(self._process)
        self._hang_report.close()

    def _relay(self) -> None:
        """Pipes block, so a thread waits on them while the search goes on yielding."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline())
        self._replies.put(b"")

    def ask(self, request: object, meanwhile: Event = WAITING) -> Work[list[float]]:
        self._requests.put(json.dumps(request).encode() + b"\n")
        while (reply := self._reply()) is None:
            yield meanwhile
        return self._values_in(reply)

    def _reply(self) -> bytes | None:
        with suppress(Empty):
            return self._replies.get(timeout=0.005)
        return None

    def _values_in(self, reply: bytes) -> list[float]:
        if not reply:
            raise self._cause_of_exit()
        values, fault, printed_at = json.loads(reply)
        if printed_at and not self._has_printed:
            self._has_printed = True
            message = "this line prints, and its output is dropped. Remove the print."
            self.file.notify(self.file.at_line(printed_at, message))
        if fault:
            raise UserCodeError(self.file.at_line(*fault))
        return list(values)

    def _cause_of_exit(self) -> UserCodeError:
        child.end(self._process)
        self._hang_report.seek(0)
        report = self._hang_report.read().decode(errors="replace")
        if "Timeout" not in report:
            ending = child.how_it_ended(self._process.returncode)
            return UserCodeError(self.file.at_line(None, f"its process {ending}, with no answer."))
        line = re.search(rf'"{worker.USER_FILE}", line ([0-9]+)', report)
        cause = f"your code timed out, still running here after {self.file.timeout:g} s."
        message = f"{cause} Look for an endless loop."
        return UserCodeError(self.file.at_line(int(line[1]) if line else None, message))
