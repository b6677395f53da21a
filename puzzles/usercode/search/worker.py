"""The child process in which a user's search runs."""

import os
import random
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NoReturn

from core.words import plural
from puzzles.usercode.problem import CourseProblem
from puzzles.usercode.sandbox.host import Host, fault_of, line_of
from puzzles.usercode.search.calling import (
    actions_in,
    caller,
    crash_of,
    is_deliberate,
    is_stub,
    searches_in,
)
from puzzles.usercode.search.protocol import CRASHED, RETURNED, SPENT, STUB, Ending, Job
from puzzles.usercode.search.spy import Spy
from puzzles.usercode.world import State, Successor


class BudgetSpent(BaseException):
    """Not an `Exception`, so that the user's own handlers let it pass."""


class CountedProblem(CourseProblem):
    def __init__(self, job: Job, host: Host) -> None:
        super().__init__(job.world(job.board))
        self._job, self._host, self._deadline = job, host, time.monotonic() + job.seconds
        self._spy = Spy(self._world, host) if job.is_watched else None
        self._count, self._has_found = 0, False
        self._trail: list[State] = []
        self._spent: BudgetSpent | None = None

    def _stop(self, after: str) -> NoReturn:
        self._spent = self._spent or BudgetSpent(f"it was stopped after {after}")
        raise self._spent

    def _time_out(self, *_signal: object) -> NoReturn:
        self._stop(f"{self._job.seconds:g} s")

    def _expand(self, state: Any) -> list[Successor]:
        if self._count >= self._job.most_expansions:
            self._stop(plural(self._count, "expansion"))
        if time.monotonic() > self._deadline:
            self._time_out()
        moves = self._look_up(state)
        self._count += 1
        self._host.show_life()
        if self._job.keeps_trail:
            self._trail.append(tuple(map(int, state)))
        if self._spy:
            self._spy.expanded(state, moves)
        return moves

    def is_goal_state(self, state: Any) -> bool:
        if (is_goal := super().is_goal_state(state)) and not self._has_found:
            self._count, self._has_found = self._count + 1, True  # as our searches count it
            if self._spy:
                self._spy.found(state)
        return is_goal

    def h(self, state: Any, problem: object = None) -> float:
        return 0 if self._job.is_blind else super().h(state)


@contextmanager
def _alarm(job: Job, problem: CountedProblem) -> Iterator[None]:
    """Without one, a hang is left to the host's watchdog, which ends the process."""
    if sys.platform == "win32" or not job.is_interrupted:
        yield
        return
    signal.signal(signal.SIGALRM, problem._time_out)
    signal.setitimer(signal.ITIMER_REAL, job.seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _run(module: ModuleType, job: Job, host: Host) -> Ending:
    call, problem = caller(module, job.function), CountedProblem(job, host)
    spy = problem._spy
    random.seed(0)  # so that random tie-breaking can be watched as it was checked
    try:
        if spy:
            spy.begin()
        try:
            with _alarm(job, problem):
                actions = actions_in(call(problem))
        finally:
            if spy:
                spy.end()
        ending = Ending(RETURNED, actions, line=spy.return_line if spy else None)
    except BaseException as error:
        how = STUB if is_stub(error) else RETURNED if is_deliberate(error) else CRASHED
        ending = Ending(how, None, 0, *crash_of(error))
    if spent := problem._spent:  # even if a bare `except` caught it
        ending = Ending(SPENT, line=line_of(spent), cause=str(spent))
    return ending._replace(expanded=problem._count, trail=problem._trail)


def _forget_modules_beside(path: str) -> None:
    """Those in the folder itself. A library that is installed below it may not load twice."""
    for name, module in list(sys.modules.items()):
        if os.path.dirname(getattr(module, "__file__", None) or "") == os.path.dirname(path):
            del sys.modules[name]


def main(path: str, timeout: float) -> None:
    """A request is a list of jobs, or None to ask which searches the file has."""
    host = Host(path, timeout)
    # One for each function, since another may have left something in a global variable.
    loaded: dict[str, ModuleType] = {}
    for jobs in host.requests():
        try:
            if jobs is None:
                host.send(["searches", searches_in(host.load())])
            for job in jobs or ():
                host.show_life()
                if job.is_fresh:
                    _forget_modules_beside(path)
                if job.is_fresh or job.function not in loaded:
                    loaded[job.function] = host.load()
                    host.show_life()
                host.send(["ending", *_run(loaded[job.function], job, host)])
        except BaseException as error:
            host.send(["misuse", *fault_of(error)])
