"""Running a plain program on one board, and on probes within a budget of lines."""

import io
import random
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from enum import Enum, auto
from itertools import pairwise
from traceback import walk_tb
from types import FrameType
from typing import Any, NamedTuple, TextIO

from puzzles.usercode.contract import Answers
from puzzles.usercode.grid import WALL, Grid
from puzzles.usercode.shapes.errors import is_deliberate, is_users, line_of, summary_of
from puzzles.usercode.shapes.plain.caller import PRINTED, Caller, Results
from puzzles.usercode.shapes.plain.notation import Notation, Written
from puzzles.usercode.shapes.plain.probes import least_cost, without_walls
from puzzles.usercode.shapes.plain.readers import Found
from puzzles.usercode.shapes.plain.reading import Reading

LINES_PER_PROBE = 150_000
LINES_PER_SEARCH = 5_000_000
LINES_PER_LOAD = 1_000
"""A run counts as so many lines more, since loading takes time too."""
LINES_PER_OVERFLOW = 30_000
"""A run that goes too deep counts as so many more, since it is slow to unwind."""
MOST_DEPTH = 1_000
MOST_PRINTED = 200_000


class _Printout(io.TextIOBase):
    """This keeps the end of what is printed, and passes everything on."""

    def __init__(self, onward: TextIO) -> None:
        self._onward = onward
        self.text = ""

    def write(self, text: str) -> int:
        self._onward.write(text)
        self.text = self.text[-MOST_PRINTED:] + text
        return len(text)


def run(caller: Caller, written: Written) -> Results:
    """Run a program once. What it prints is among the results."""
    printout = _Printout(sys.stdout)
    with redirect_stdout(printout):
        results = caller.run(written)
    return {PRINTED: printout.text, **results}


class Verdict(Enum):
    """How one reading of a run compares with the truth about its probe."""

    RIGHT = auto()
    SILENT = auto()
    """It crashed, hung, or missed the path."""
    SHORT = auto()
    """Its path lacks only the goal."""
    WRONG = auto()
    THROUGH_WALL = auto()
    """It walked through a wall as if that were open, so the wall's symbol is something else."""


class Mishap(NamedTuple):
    """A mishap is a crash or a hang."""

    line: int | None
    exception: str | None = None
    """This is None if the program was stopped."""
    is_too_deep: bool = False


class Trial(NamedTuple):
    """A trial is one run on one probe."""

    probe: Grid
    written: Written
    results: Results | None
    """This is None if the program crashed or hung."""
    mishap: Mishap | None = None

    @property
    def is_endless(self) -> bool:
        return self.mishap is not None and self.mishap.exception is None

    def found(self, reading: Reading) -> Found | None:
        return reading.read(self.results or {}, self.written)

    def verdict(self, reading: Reading, *, is_king: bool, needs_best: bool = False) -> Verdict:
        best = least_cost(self.probe, is_king=is_king)
        found = self.found(reading)
        if found is None:
            return Verdict.RIGHT if best is None and self.results is not None else Verdict.SILENT
        if reading.reader.answers is Answers.BOOLEAN:
            return Verdict.WRONG if best is None else Verdict.RIGHT
        if reading.reader.answers is Answers.LENGTH:
            return Verdict.RIGHT if found.length == best else Verdict.WRONG

        grid = self.written.framed
        walk = list(found.cells) if found.cells[0] == grid.start else [grid.start, *found.cells]
        is_short = walk[-1] != grid.goal
        walk += [grid.goal] * is_short
        steps = [(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(walk)]
        if found.has_strays or any((max(step) if is_king else sum(step)) != 1 for step in steps):
            return Verdict.WRONG
        costs = [grid.cost_at(cell) for cell in walk[1:]]
        if WALL in costs:
            is_inside = all(cell in set(grid.cells()) for cell in walk)
            return Verdict.THROUGH_WALL if is_inside and not is_short else Verdict.WRONG
        if needs_best and sum(costs) != best:
            return Verdict.WRONG
        return Verdict.SHORT if is_short else Verdict.RIGHT


class _OutOfLines(BaseException):
    """This stops a probe. It is not an `Exception`, so the user's own handlers let it pass."""


def _line_stopped_at(stop: BaseException) -> int | None:
    """Return the last line that ran, or for a recursion the line that made most of the calls."""
    lines = [line for frame, line in walk_tb(stop.__traceback__) if is_users(frame)]
    return Counter(reversed(lines)).most_common(1)[0][0] if lines else None


class Prober:
    """A prober runs probes. It counts lines and not seconds, so that its findings never vary."""

    def __init__(self, show_life: Callable[[], None]) -> None:
        self._show_life = show_life
        self._lines_left = 0
        self._depth = 0
        self.lines_used = 0
        self.missing_library: ImportError | None = None
        self.first_run: tuple[Caller, Trial] | None = None
        """The likeliest way of calling a program is tried first."""
        self.has_seen_endless_run = False

    @property
    def is_out_of_budget(self) -> bool:
        return self.lines_used > LINES_PER_SEARCH

    def trial(self, caller: Caller, notation: Notation, probe: Grid) -> Trial:
        if notation.wall is None:
            probe = without_walls(probe)
        written = Written(probe, notation)
        self._show_life()
        self._lines_left = LINES_PER_PROBE
        self._depth = 0
        random.seed(0)
        results: Results | None = None
        mishap = None
        earlier_trace = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                results = run(caller, written)
        except ImportError as error:
            self.missing_library = error
        except (_OutOfLines, RecursionError) as stop:
            mishap = Mishap(_line_stopped_at(stop), is_too_deep=self._lines_left >= 0)
            self.lines_used += LINES_PER_OVERFLOW * mishap.is_too_deep
        except BaseException as error:
            if is_deliberate(error):
                results = {}
            else:
                mishap = Mishap(line_of(error), summary_of(error))
        finally:
            sys.settrace(earlier_trace)
        self.lines_used += LINES_PER_LOAD + LINES_PER_PROBE - self._lines_left
        trial = Trial(probe, written, results, mishap)
        self.first_run = self.first_run or (caller, trial)
        self.has_seen_endless_run |= trial.is_endless
        return trial

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if not is_users(frame):
            return None
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise _OutOfLines
        return self._on_line

    def _on_line(self, _frame: FrameType, event: str, _value: object) -> Any:
        if event == "return":
            self._depth -= 1
        self._lines_left -= 1
        if self._lines_left < 0:
            raise _OutOfLines
        return self._on_line
