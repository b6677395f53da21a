"""The child process in which a user's search runs."""

import time
from functools import cache
from types import ModuleType
from typing import Any

from core.words import plural
from puzzles.usercode.course import CourseProblem
from puzzles.usercode.host import Host, fault_of, line_of
from puzzles.usercode.search.calling import actions_in, caller, is_deliberate, is_stub, searches_in
from puzzles.usercode.search.protocol import CRASHED, RETURNED, SPENT, STUB, Ending, Job
from puzzles.usercode.search.spy import Spy
from puzzles.usercode.world import Successor


class BudgetSpent(BaseException):
    """Not an `Exception`, so that the user's own handlers let it pass."""


class CountedProblem(CourseProblem):
    def __init__(self, job: Job, host: Host) -> None:
        super().__init__(job.world(job.board))
        self._job, self._host, self._deadline = job, host, time.monotonic() + job.seconds
        self._spy = Spy(self._world, host) if job.is_watched else None
        self._count, self._has_found = 0, False

    def _expand(self, state: Any) -> list[Successor]:
        if self._count >= self._job.most_expansions:
            raise BudgetSpent(f"it was stopped after {plural(self._count, 'expansion')}")
        if time.monotonic() > self._deadline:
            raise BudgetSpent(f"it was stopped after {self._job.seconds:g} s")
        moves = self._look_up(state)
        self._count += 1
        self._host.show_life()
        if self._spy:
            self._spy.expanded(state, moves)
        return moves

    def is_goal_state(self, state: Any) -> bool:
        if (is_goal := super().is_goal_state(state)) and not self._has_found:
            self._count, self._has_found = self._count + 1, True  # as our searches count it
            if self._spy:
                self._spy.found(state)
        return is_goal


def _run(module: ModuleType, job: Job, host: Host) -> Ending:
    call, problem = caller(module, job.function), CountedProblem(job, host)
    spy = problem._spy
    try:
        if spy:
            spy.begin()
        try:
            actions = actions_in(call(problem))
        finally:
            if spy:
                spy.end()
        return Ending(RETURNED, actions, problem._count, spy.return_line if spy else None)
    except BudgetSpent as error:
        return Ending(SPENT, None, problem._count, line_of(error), str(error))
    except BaseException as error:
        how = STUB if is_stub(error) else RETURNED if is_deliberate(error) else CRASHED
        return Ending(how, None, problem._count, *fault_of(error))


def main(path: str, timeout: float) -> None:
    """A request is a list of jobs, or None to ask which searches the file has."""
    host = Host(path, timeout)
    # Once for each function, since another may have left something in a global variable.
    loaded = cache(lambda _function: host.load())
    for jobs in host.requests():
        try:
            if jobs is None:
                host.send(["searches", searches_in(host.load())])
            for job in jobs or ():
                host.show_life()
                host.send(["ending", *_run(loaded(job.function), job, host)])
        except BaseException as error:
            host.send(["misuse", *fault_of(error)])
