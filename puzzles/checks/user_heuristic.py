"""A user's heuristic file, as a source of estimates and as a strategy."""

import json
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from core.events import WAITING, Pseudocode, Work
from core.search import Outcome, Search, Solved, Strategy, UserCodeError
from core.traffic.best_first import best_first, best_first_code
from core.traffic.lot import Lot
from core.traffic.rules import Traffic
from core.traffic.space import distances_to_exit, reachable
from core.traffic.steps import Step
from puzzles.checks import child, worker

TIMEOUT = 5.0
"""The seconds that loading the file, or one call, may take."""
BATCH = 256
MOST_STATES_MARKED = 200_000
HIGHEST_ESTIMATE = 10**6


@dataclass(frozen=True)
class HeuristicFile:
    path: str
    timeout: float = TIMEOUT
    notify: Callable[[str], None] = lambda _note: None
    """Hears of a stray print."""

    @property
    def strategy(self) -> Strategy[Traffic]:
        return Strategy(Path(self.path).name, "A*, with your heuristic", self.search, USER_CODE)

    def version(self) -> tuple[int, int] | None:
        """Changes whenever the file does."""
        with suppress(OSError):
            status = os.stat(self.path)
            return status.st_mtime_ns, status.st_size
        return None

    def at_line(self, line: int | None, message: str) -> str:
        quoted = ""
        with suppress(OSError, IndexError):
            if line:
                text = Path(self.path).read_bytes().splitlines()[line - 1]
                quoted = f"\n    {text.decode(errors='replace').strip()[:200]}"
        return f"{self.path}{f':{line}' if line else ''}: {message}{quoted}"

    def search(self, board: Traffic) -> Search:
        """A*, beside the true distances if the state space is small enough to know them."""
        lot = Lot(board)
        with closing(Estimates(self, lot)) as estimates:
            yield from estimates.fetch([lot.start])
            states = yield from reachable(lot, MOST_STATES_MARKED)
            is_whole = len(states) <= MOST_STATES_MARKED
            truth = (yield from distances_to_exit(lot, states)) if is_whole else {}
            return (yield from a_star(estimates, truth))


class Estimates:
    """The heuristic's value for each state that has been fetched from the child process."""

    def __init__(self, file: HeuristicFile, lot: Lot) -> None:
        if not os.path.isfile(file.path):
            raise UserCodeError(f"{file.path}: there is no such file. Name a Python file.")
        self.file, self.lot = file, lot
        self.values: dict[int, float] = {}
        self._has_printed = False
        self._hang_report = tempfile.TemporaryFile()  # noqa: SIM115 - see `close`
        script = worker.__file__, os.path.abspath(file.path), str(file.timeout)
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
        """Pipes block, so a thread tends them while the search goes on yielding."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline())
        self._replies.put(b"")

    def fetch(self, states: Iterable[int]) -> Work[None]:
        lot, board = self.lot, self.lot.board
        missing = [state for state in states if state not in self.values]
        cars = [
            (c.label, c.row if c.horizontal else c.column, c.length, c.horizontal)
            for c in board.cars
        ]
        for start in range(0, len(missing), BATCH):
            batch = missing[start : start + BATCH]
            places = [[lot.position(state, car) for car in range(len(cars))] for state in batch]
            request = board.height, board.width, lot.target, cars, places
            self._requests.put(json.dumps(request).encode() + b"\n")
            values = self._unpack((yield from self._reply()))
            self.values.update(zip(batch, values, strict=True))

    def _reply(self) -> Work[bytes]:
        while True:
            with suppress(Empty):
                return self._replies.get(timeout=0.005)
            yield WAITING

    def _unpack(self, reply: bytes) -> list[float]:
        if not reply:
            raise self._last_words()
        values, fault, printed_at = json.loads(reply)
        if printed_at and not self._has_printed:
            self._has_printed = True
            message = "this line prints, and its output is dropped. Remove the print."
            self.file.notify(self.file.at_line(printed_at, message))
        if fault:
            raise UserCodeError(self.file.at_line(*fault))
        return list(values)

    def _last_words(self) -> UserCodeError:
        child.end(self._process)
        self._hang_report.seek(0)
        report = self._hang_report.read().decode(errors="replace")
        if "Timeout" not in report:
            ending = child.how_it_ended(self._process.returncode)
            return UserCodeError(self.file.at_line(None, f"its process {ending}, with no answer."))
        line = re.search(rf'"{worker.USER_FILE}", line ([0-9]+)', report)
        message = (
            f"your code timed out, still running here after {self.file.timeout:g} s. "
            "Look for an endless loop."
        )
        return UserCodeError(self.file.at_line(int(line[1]) if line else None, message))


def a_star(estimates: Estimates, truth: dict[int, int]) -> Search:
    """The built-in A*, with each batch of estimates fetched just before it is needed.

    Estimates are rounded up, which keeps an admissible one so, as true distances are whole.
    """
    lot, opened = estimates.lot, list[int]()

    def estimate(state: int) -> int:
        opened.append(state)
        return math.ceil(min(max(estimates.values[state], 0), HIGHEST_ESTIMATE))

    search = best_first(lot, estimate)
    try:
        while True:
            step, a, b = event = next(search)
            yield event
            if step is Step.EXPAND:
                yield from estimates.fetch(opened[a] ^ flip for flip, _ in lot.moves(opened[a]))
            elif step is Step.OPEN and b > truth.get(opened[-1], b):
                yield Step.OVERESTIMATE, b, truth[opened[-1]]
    except StopIteration as stop:
        outcome: Outcome = stop.value
    if isinstance(outcome, Solved):
        return replace(outcome, optimal=outcome.length == truth.get(lot.start))
    return outcome


USER_CODE = (
    Pseudocode(("work out the true distances", Step.TABULATE))
    + best_first_code("lowest f = g + h", "your heuristic, rounded up", reopens=True)
    + Pseudocode(("    mark it if h is too high", Step.OVERESTIMATE))
)
