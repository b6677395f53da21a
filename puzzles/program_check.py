"""Testing a user's judge solution, and shrinking the first input that it gets wrong."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from subprocess import Popen, TimeoutExpired
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from core.search.events import Work, progress
from puzzles.judges import answers
from puzzles.overrides import Overrides
from puzzles.registry import all_judges
from puzzles.text.lines import text_stream
from puzzles.usercode import child
from puzzles.usercode.cases import Case, CaseMaker, runs_to_drop

CASES = 500
MOST_CASES_PER_RUN = 16
MOST_OUTPUT = 1024 * 1024
MOST_SHOWN = 4000
SHRINK_SECONDS = 60
SHRINK_TIMEOUTS = 4
"""A try that times out costs the whole time limit, so shrinking can afford only a few."""


class Fault(StrEnum):
    WRONG_ANSWER = "wrong answer"
    FORMAT = "format"
    CRASH = "crash"
    TIMEOUT = "timeout"
    ENDLESS_OUTPUT = "endless output"


class Failure(NamedTuple):
    fault: Fault
    cases: Sequence[Case]
    input: str
    expected: str
    got: str
    errors: str
    """The end of what the program wrote to standard error."""
    code: int


class Verdict(NamedTuple):
    cases: int
    failure: Failure | None


@dataclass(frozen=True)
class Program:
    judge: str
    command: Sequence[str]
    timeout: float

    @property
    def maker(self) -> CaseMaker:
        return all_judges()[self.judge].cases()

    def check(self, count: int = CASES, seed: int = 0) -> Work[Verdict]:
        """Runs hold several cases, as the judge's do, to catch state left over between them."""
        maker, random, done = self.maker, Random(seed), 0
        while done < count:
            stop = min(count, done + min(done + 1, MOST_CASES_PER_RUN))
            cases = [maker.make(random, (number + 1) / count) for number in range(done, stop)]
            if failure := self._try(cases):
                return Verdict(stop, self._shrink(failure))
            yield progress(done := stop, count)
        return Verdict(count, None)

    def _shrink(self, failure: Failure) -> Failure:
        deadline, timeouts, tried = child.clock() + SHRINK_SECONDS, 0, {failure.input}
        candidates = self._smaller(failure.cases)
        while (cases := next(candidates, None)) and child.clock() < deadline:
            if (text := self.maker.text(cases)) in tried:
                continue
            tried.add(text)
            if found := self._try(cases):
                if found.fault is failure.fault:
                    failure, candidates = found, self._smaller(cases)
                if found.fault is Fault.TIMEOUT and (timeouts := timeouts + 1) >= SHRINK_TIMEOUTS:
                    break
        return failure

    def _smaller(self, cases: Sequence[Case]) -> Iterator[list[Case]]:
        yield from ([case] for case in cases)
        for run in runs_to_drop(len(cases)):
            yield [*cases[: run.start], *cases[run.stop :]]
        for index, case in enumerate(cases):
            for smaller in self.maker.smaller(case):
                yield [*cases[:index], smaller, *cases[index + 1 :]]

    def _try(self, cases: Sequence[Case]) -> Failure | None:
        text = self.maker.text(cases)
        lines = answers(self.judge, text_stream(text), "a case", Overrides())
        expected = "".join(f"{line}\n" for line in lines)
        with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
            stdin.write(text.encode())
            stdin.seek(0)
            process = child.start(self.command, stdin, stdout, stderr)
            try:
                fault = self._watch(process, stdout, stderr)
            finally:
                child.end(process)
            got, errors = _read(stdout, 0), _read(stderr, max(0, _size(stderr) - MOST_SHOWN))
        if not (fault := fault or _difference(expected, got)):
            return None
        return Failure(fault, cases, text, expected, got[:MOST_SHOWN], errors, process.returncode)

    def _watch(self, process: Popen[bytes], stdout: IO[bytes], stderr: IO[bytes]) -> Fault | None:
        deadline = child.clock() + self.timeout
        while True:
            with suppress(TimeoutExpired):
                process.wait(0.005)
            if _size(stdout) > MOST_OUTPUT or _size(stderr) > 64 * MOST_OUTPUT:
                return Fault.ENDLESS_OUTPUT
            if process.returncode is not None:
                return Fault.CRASH if process.returncode else None
            if child.clock() > deadline:
                return Fault.TIMEOUT


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes], start: int) -> str:
    file.seek(start)
    return file.read(MOST_OUTPUT).decode(errors="replace").replace("\r\n", "\n")


def lines_of(output: str) -> list[str]:
    """Judges overlook blanks at the end of a line and of the output."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def answers_in(output: str) -> list[str]:
    """The answers alone, without the text around them."""
    return re.findall(r"\b(?:yes|no|impossible)\b|[0-9]+(?=\s*segment)", output.lower())


def _difference(expected: str, got: str) -> Fault | None:
    if lines_of(expected) == lines_of(got):
        return None
    bare = {re.sub(r"[\W_]", "", output.lower()) for output in (expected, got)}
    only_format_differs = len(bare) == 1 or answers_in(expected) == answers_in(got)
    return Fault.FORMAT if only_format_differs else Fault.WRONG_ANSWER
