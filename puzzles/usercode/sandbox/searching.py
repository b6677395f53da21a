"""Making one call of a user's search, within its budget. This runs in their process."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any, ClassVar, NoReturn

from core.words import plural
from puzzles.usercode.sandbox.alarm import on_alarm, set_alarm
from puzzles.usercode.sandbox.following.follower import Follower
from puzzles.usercode.sandbox.output import Output
from puzzles.usercode.sandbox.protocol import Channel, Ended, Ending, SearchCall
from puzzles.usercode.sandbox.recorder import Recorder
from puzzles.usercode.shapes.errors import is_deliberate, is_stub, line_of, message_of
from puzzles.usercode.shapes.plain.search import PlainSearch
from puzzles.usercode.shapes.problem import CourseProblem, diagnose_search
from puzzles.usercode.shapes.table import UserSearch
from puzzles.usercode.world import State, Successor, World


class OutOfBudget(BaseException):
    """This stops a search. It is not an `Exception`, so the user's own handlers let it pass."""


class Monitor:
    """A monitor counts what one call does, and stops the call when its budget has run out."""

    _alarmed: ClassVar["Monitor"]
    """The monitor that last set the alarm."""

    def __init__(self, call: SearchCall, channel: Channel, recorder: Recorder | None) -> None:
        self._call = call
        self._channel = channel
        self._recorder = recorder
        self._deadline = time.monotonic() + call.seconds
        self._has_found_goal = False
        self.expanded = 0
        self.trail: list[State] = []
        self.stopped_by: OutOfBudget | None = None

    def check_budget(self) -> None:
        if self.expanded >= self._call.most_expansions:
            self._stop(after=plural(self.expanded, "expansion"))
        if time.monotonic() > self._deadline:
            self._time_out()

    def check_count(self, expanded: int) -> None:
        """Check the budget of a plain program, whose expansions are counted elsewhere."""
        self.expanded = expanded
        self.check_budget()

    def count_expansion(self, state: Any, moves: list[Successor]) -> None:
        self.expanded += 1
        if not self._call.is_interrupted:  # Such a call ends before the watchdog would bark.
            self._channel.show_life()
        if self._call.keeps_trail:
            self.trail.append(tuple(map(int, state)))
        if self._recorder:
            self._recorder.note_expansion(state, moves)

    def count_goal(self, state: State) -> None:
        """Count the first goal that is found as an expansion, as our own searches do."""
        if self._has_found_goal:
            return
        self._has_found_goal = True
        self.expanded += 1
        if self._recorder:
            self._recorder.note_goal(state)

    @contextmanager
    def alarm(self) -> Iterator[None]:
        """Interrupt the call when its time is up. Without this, a hang ends the whole process."""
        if not self._call.is_interrupted:
            yield
            return
        Monitor._alarmed = self
        _handle_alarms()
        set_alarm(self._call.seconds)
        try:
            yield
        finally:
            set_alarm(0)

    @classmethod
    def on_alarm(cls, _number: int, _frame: object) -> NoReturn:
        cls._alarmed._time_out()

    def _time_out(self) -> NoReturn:
        self._stop(after=f"{self._call.seconds:g} s")

    def _stop(self, after: str) -> NoReturn:
        if self.stopped_by is None:
            self.stopped_by = OutOfBudget(f"it was stopped after {after}")
        raise self.stopped_by


@cache  # Setting a handler for each call would add a tenth to a small search.
def _handle_alarms() -> None:
    on_alarm(Monitor.on_alarm)


class CountedProblem(CourseProblem):
    """This problem tells a monitor of each expansion."""

    def __init__(self, world: World, monitor: Monitor, *, is_blind: bool) -> None:
        super().__init__(world)
        self._monitor = monitor
        self._is_blind = is_blind

    def _expand(self, state: Any) -> list[Successor]:
        self._monitor.check_budget()
        moves = self._successors(state)
        self._monitor.count_expansion(state, moves)
        return moves

    def is_goal_state(self, state: Any) -> bool:
        is_goal = super().is_goal_state(state)
        if is_goal:
            self._monitor.count_goal(state)
        return is_goal

    def h(self, state: Any, problem: object = None) -> float:
        return 0 if self._is_blind else super().h(state)


def run_search(
    search: UserSearch, world: World, call: SearchCall, channel: Channel, output: Output
) -> Ending:
    """Call a search on a board, and return how that went, whatever the search does."""
    recorder = Recorder(world, channel) if call.is_recorded else None
    monitor = Monitor(call, channel, recorder)
    problem = CountedProblem(world, monitor, is_blind=call.is_blind)
    random.seed(0)  # A search that breaks ties at random can then be watched as it was checked.
    try:
        with recorder.recording(output) if recorder else nullcontext(), monitor.alarm():
            answer = search.shape.call(search.function, problem, world)
            actions = search.shape.read(answer, world)
        ending = Ending(Ended.RETURNED, actions, line=recorder.return_line if recorder else None)
    except BaseException as error:
        ending = _ending_by(error)
    return _with_counts(ending, monitor)


def run_plain_search(
    search: PlainSearch, call: SearchCall, channel: Channel, output: Output
) -> Ending:
    """Run a plain program on a board, and return how that went, whatever the program does."""
    world = call.world(call.board)
    monitor = Monitor(call, channel, None)
    follower = None
    if call.is_recorded or call.keeps_trail:
        follower = Follower(call, world, search.notation, channel, monitor.check_count)
    random.seed(0)
    try:
        with monitor.alarm(), follower.following(output) if follower else nullcontext():
            actions, length, says_reachable = search.answer(world)
        ending = Ending(Ended.RETURNED, actions, length=length, says_reachable=says_reachable)
    except BaseException as error:
        ending = _ending_by(error)
    ending = _with_counts(ending, monitor)
    return follower.finish(ending) if follower else ending._replace(is_followed=False)


def _with_counts(ending: Ending, monitor: Monitor) -> Ending:
    stop = monitor.stopped_by
    if stop is not None:  # This counts even if a bare `except` of the user's caught it.
        ending = Ending(Ended.OUT_OF_BUDGET, line=line_of(stop), cause=str(stop))
    return ending._replace(expanded=monitor.expanded, trail=monitor.trail)


def _ending_by(error: BaseException) -> Ending:
    if is_stub(error):
        how = Ended.AT_STUB
    elif is_deliberate(error):
        how = Ended.RETURNED
    else:
        how = Ended.CRASHED
    diagnosis = diagnose_search(error)
    return Ending(
        how,
        line=diagnosis.line,
        cause=diagnosis.message,
        needs_other_environment=diagnosis.needs_other_environment,
        exception=f"{type(error).__name__}: {message_of(error)}",
    )
