"""One run of a user's program, within limits on time, memory and output."""

import os
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from subprocess import Popen, TimeoutExpired
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from core.search.outcomes import UserCodeError
from puzzles.judging.command import advice_on, refuse_compiler
from puzzles.usercode.sandbox import child

MOST_MEMORY = 2**30
MOST_OUTPUT = 2**20
"""A program may print this many bytes more than twice the right output."""
MOST_ERRORS = 64 * 2**20
MOST_SHOWN = 4000
POLL_INTERVAL = 0.005
MEMORY_INTERVAL = 0.05
"""Measuring a tree of processes is slow, and most runs are over before it is due."""


class Fault(StrEnum):
    """A fault is a way in which a program can fail a judge."""

    WRONG_ANSWER = "wrong answer"
    FORMAT = "format"
    CRASH = "crash"
    TIMEOUT = "timeout"
    ENDLESS_OUTPUT = "endless output"
    MEMORY = "too much memory"


class Run(NamedTuple):
    """A run records what a program did with one input."""

    fault: Fault | None
    """The fault that shows without reading the output, if there is one."""
    output: str
    errors: str
    """The end of what the program wrote to standard error."""
    exit_code: int
    seconds: float


def run_program(command: Sequence[str], text: str, timeout: float, expected_size: int) -> Run:
    """Run a command with `text` as its input, and then end every process that it started."""
    most_output = expected_size * 2 + MOST_OUTPUT
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)
        process = _start(command, stdin, stdout, stderr)
        try:
            started = child.clock()
            size_limits: dict[IO[bytes], int] = {stdout: most_output, stderr: MOST_ERRORS}
            fault = _watch(process, started + timeout, size_limits)
            seconds = child.clock() - started
        finally:
            child.end(process)
        output = _read(stdout, 0, most_output)
        errors = _read(stderr, max(0, _size(stderr) - MOST_SHOWN), MOST_SHOWN)
    return Run(fault, output, errors, process.returncode, seconds)


def _start(command: Sequence[str], *streams: IO[bytes]) -> Popen[bytes]:
    refuse_compiler(command)
    try:
        return child.start(command, *streams)
    except UserCodeError:
        advice = advice_on(command)
        if advice:
            raise UserCodeError(f"{command[0]}: {advice}") from None
        raise


def _watch(
    process: Popen[bytes], deadline: float, size_limits: dict[IO[bytes], int]
) -> Fault | None:
    """Wait until the process ends or passes a limit, and return its fault."""
    measured_at = child.clock()
    while True:
        with suppress(TimeoutExpired):
            process.wait(POLL_INTERVAL)
        if any(_size(file) > most for file, most in size_limits.items()):
            return Fault.ENDLESS_OUTPUT
        if process.returncode is not None:
            return Fault.CRASH if process.returncode else None
        now = child.clock()
        if now > deadline:
            return Fault.TIMEOUT
        if now > measured_at + MEMORY_INTERVAL:
            if child.memory_of(process) > MOST_MEMORY:
                return Fault.MEMORY
            measured_at = now


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes], start: int, most: int) -> str:
    file.seek(start)
    return file.read(most).decode(errors="replace").replace("\r\n", "\n")
