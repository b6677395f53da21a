"""Calls one function on many arguments in worker processes, and gives the results in order.

The standard pools share their queues, so one killed worker hangs or breaks the whole pool. With a
pipe to each worker, a death is just the end of that pipe, and we know which call it cost.
"""

import os
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from multiprocessing import Pipe, Process, get_start_method, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Generic, NoReturn, TypeVar, cast

from puzzles.usercode.sandbox import child
from tui.cli.signals import ENDING_SIGNALS
from tui.cli.streams import write_utf8

A = TypeVar("A")
R = TypeVar("R")

TRIES = 2
"""A call is lost once this many workers have died on it."""
MOST_PROCESSES = 61
"""Windows cannot wait on more."""
TICK_SECONDS = 0.1


def map_in_order(
    function: Callable[[A], R],
    arguments: Iterable[A],
    *,
    processes: int,
    ahead: int,
    if_lost: Callable[[str], R],
    tick: Callable[[], None],
) -> Generator[tuple[A, R], None, None]:
    """Yield each argument with its result, in order. The arguments may be endless.

    Each process may run `ahead` calls past the one that is next in order, which keeps memory
    flat. `if_lost` gives the result of a call that kills its workers, and is told how they ended.
    `tick` is called often while there is nothing to yield.
    """
    processes = min(processes, MOST_PROCESSES)
    calls: deque[_Call[A, R]] = deque()

    def finished(seconds: float) -> Iterator[tuple[A, R]]:
        workers.collect(seconds)
        tick()
        while calls and calls[0].is_done:
            call = calls.popleft()
            yield call.argument, call.result(if_lost)

    with closing(_Workers(function, processes)) as workers:
        for argument in arguments:
            while workers.are_busy or len(calls) >= ahead * processes:
                yield from finished(TICK_SECONDS)
            calls.append(workers.submit(argument))
            yield from finished(0)
        while calls:
            yield from finished(TICK_SECONDS)


@dataclass
class _Call(Generic[A, R]):
    argument: A
    reply: R | Exception | None = None
    deaths: int = 0
    exit_code: int = 0
    is_done: bool = False

    def result(self, if_lost: Callable[[str], R]) -> R:
        """Return what the call returned, or raise what it raised."""
        if self.deaths == TRIES:
            return if_lost(child.how_it_ended(self.exit_code))
        if isinstance(self.reply, Exception):
            raise self.reply
        return cast(R, self.reply)


class _Workers(Generic[A, R]):
    """Processes that each make one call at a time. They start as needed, and are replaced."""

    def __init__(self, function: Callable[[A], R], most: int) -> None:
        self._function = function
        self._most = most
        self._processes: dict[Connection, Process] = {}
        self._calls: dict[Connection, _Call[A, R]] = {}

    @property
    def are_busy(self) -> bool:
        return len(self._calls) >= self._most

    def submit(self, argument: A) -> _Call[A, R]:
        call = _Call[A, R](argument)
        self._send(call, self._idle_worker() or self._new_worker())
        return call

    def collect(self, seconds: float) -> None:
        """Take the replies that are ready, waiting at most so long for the first."""
        ready = cast(list[Connection], wait(list(self._calls), seconds))
        for pipe in ready:
            call = self._calls.pop(pipe)
            try:
                call.reply = pipe.recv()
                call.is_done = True
            except (EOFError, OSError):
                call.exit_code = self._end(pipe)
                self._try_again(call)

    def _try_again(self, call: _Call[A, R]) -> None:
        call.deaths += 1
        if call.deaths == TRIES:
            call.is_done = True
        else:
            self._send(call, self._new_worker())

    def close(self) -> None:
        for pipe in list(self._processes):
            self._end(pipe)

    def _idle_worker(self) -> Connection | None:
        return next((pipe for pipe in self._processes if pipe not in self._calls), None)

    def _new_worker(self) -> Connection:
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

    def _send(self, call: _Call[A, R], pipe: Connection) -> None:
        self._calls[pipe] = call
        with suppress(OSError):  # the worker is dead, as `collect` will find
            pipe.send(call.argument)

    def _end(self, pipe: Connection) -> int:
        process = self._processes.pop(pipe)
        if process.pid and process.is_alive():
            child.kill_tree(process.pid)  # it may be running a user's heuristic
        process.join()
        pipe.close()
        return process.exitcode or 0


def _hold_interrupts(hold: bool) -> None:
    if sys.platform == "win32":
        return
    if hold and get_start_method() != "fork":
        # Starting this helper unblocks SIGINT, so it must not be left to start with the worker.
        resource_tracker.ensure_running()
    signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})


def _serve(function: Callable[[A], R], pipe: Connection) -> None:
    """Run in a worker: answer each argument that comes down the pipe."""
    write_utf8()
    # Signals reach a whole group at once. The parent then ends us, with all that we have started.
    for number in signal.SIGINT, *ENDING_SIGNALS:
        signal.signal(number, _die if number == signal.SIGTERM else signal.SIG_IGN)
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
    parent = parent_process()
    if parent:
        parent.join()
        _die()


def _die(number: int = signal.SIGTERM, _frame: object = None) -> NoReturn:
    child.kill_all()
    os._exit(128 + number)
