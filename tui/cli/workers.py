"""Processes that each make one call at a time, and are replaced if they die.

The standard pools share their queues, so one killed worker hangs or breaks the whole pool. With a
pipe to each worker, a death is just the end of that pipe, and we know which call it cost.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Generic, NoReturn, TypeVar, cast

from puzzles.usercode.sandbox import child
from tui.cli.process import ENDING_SIGNALS, write_utf8

A = TypeVar("A")
R = TypeVar("R")
TRIES = 2
MOST_JOBS = 61  # the most that Windows can wait on


@dataclass
class Call(Generic[A, R]):
    argument: A
    reply: R | Exception | None = None
    deaths: int = 0
    exit_code: int = 0
    is_done: bool = False

    def result(self, if_lost: Callable[[str], R]) -> R:
        """What the call returned or raised. `if_lost` is told how its last worker ended."""
        if self.deaths == TRIES:
            return if_lost(child.how_it_ended(self.exit_code))
        if isinstance(self.reply, Exception):
            raise self.reply
        return cast(R, self.reply)


class Workers(Generic[A, R]):
    def __init__(self, function: Callable[[A], R], most: int) -> None:
        self._function, self._most = function, most
        self._processes: dict[Connection, Process] = {}
        self._calls: dict[Connection, Call[A, R]] = {}

    @property
    def are_busy(self) -> bool:
        return len(self._calls) >= self._most

    def submit(self, argument: A) -> Call[A, R]:
        self._send(call := Call[A, R](argument), self._idle() or self._started())
        return call

    def wait(self, seconds: float) -> None:
        """Take the replies that are ready, waiting at most so long for the first."""
        for pipe in cast(list[Connection], wait(list(self._calls), seconds)):
            call = self._calls.pop(pipe)
            try:
                call.reply, call.is_done = pipe.recv(), True
            except (EOFError, OSError):
                call.deaths, call.exit_code = call.deaths + 1, self._end(pipe)
                call.is_done = call.deaths == TRIES
                if not call.is_done:
                    self._send(call, self._started())

    def close(self) -> None:
        for pipe in list(self._processes):
            self._end(pipe)

    def _idle(self) -> Connection | None:
        return next((pipe for pipe in self._processes if pipe not in self._calls), None)

    def _started(self) -> Connection:
        ours, theirs = Pipe()
        process = Process(target=_serve, args=(self._function, theirs), daemon=True)
        _hold_interrupts(True)  # until the worker is ready for one, and known to us
        try:
            with theirs:
                process.start()
            self._processes[ours] = process
        finally:
            _hold_interrupts(False)
        return ours

    def _send(self, call: Call[A, R], pipe: Connection) -> None:
        self._calls[pipe] = call
        with suppress(OSError):  # the worker is dead, as `wait` will find
            pipe.send(call.argument)

    def _end(self, pipe: Connection) -> int:
        process = self._processes.pop(pipe)
        if process.pid and process.is_alive():
            child.kill_tree(process.pid)  # it may be running a user's heuristic
        process.join()
        pipe.close()
        return process.exitcode or 0


def _hold_interrupts(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})


def _serve(function: Callable[[A], R], pipe: Connection) -> None:
    write_utf8()
    # These reach a whole group at once. The parent then ends us, with all that we have started.
    for number in signal.SIGINT, *ENDING_SIGNALS:
        signal.signal(number, signal.SIG_IGN if number != signal.SIGTERM else _die)
    _hold_interrupts(False)
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_reply(function, pipe.recv()))


def _reply(function: Callable[[A], R], argument: A) -> R | Exception:
    try:
        return function(argument)
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback cannot be pickled
        return error


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        _die()


def _die(number: int = signal.SIGTERM, _frame: object = None) -> NoReturn:
    child.kill_all()
    os._exit(128 + number)
