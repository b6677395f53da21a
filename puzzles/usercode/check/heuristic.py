"""Testing a user's heuristic against the true distance of every state."""

import math
from collections.abc import Collection, Mapping
from contextlib import closing
from dataclasses import replace

from core.running.task import Task, result_of
from core.search.best_first import a_star
from core.search.costs import is_same_cost
from core.search.events import BaseStep, Event, SearchStep, Work, progress
from core.search.outcomes import Outcome, Result, Search, Solved
from puzzles.usercode.check.heuristic_report import HeuristicReport, TooHigh
from puzzles.usercode.course import ESTIMATE_ROUNDING, B, Example, StateSpace
from puzzles.usercode.sandbox.file import UserFile
from puzzles.usercode.sandbox.process import HeuristicProcess, in_requests

SEARCH_SECONDS = 3.0
"""Each search gets so long on a board that has too many states to check."""
STATES_PER_EVENT = 1024


def check_heuristic(
    file: UserFile, space: StateSpace[B], *, race: bool = False
) -> Work[HeuristicReport]:
    """Check a file's heuristic on one board. With `race`, also run our searches, to compare."""
    with closing(HeuristicProcess(file, space.course.world, space.board)) as process:
        for states, meanwhile in in_requests(space.states):
            yield from process.fetch(states, meanwhile)
        estimates = dict(process.known)  # A* may go on to fetch states outside the space.
        yield _full_bar(space)
        own_result = yield from _measure(a_star_with(process, space), space)
    too_high = yield from _too_high(estimates, space)
    inconsistency = yield from _inconsistency(estimates, space)
    report = HeuristicReport(
        states=len(space.states),
        is_complete=space.is_complete,
        move_cost=space.course.move_cost,
        too_high=too_high,
        inconsistency=inconsistency,
        negative=len([h for h in estimates.values() if h < 0]),
        mean_estimate=_mean(estimates.values()),
        mean_distance=_mean_distance(space),
        a_star=own_result,
        about_counts=space.course.world.about_counts,
    )
    if race:
        report.searches[file.name] = own_result
        for name, search in space.course.rivals(space.board).items():
            report.searches[name] = yield from _measure(search, space)
    return report


def a_star_with(
    process: HeuristicProcess, space: StateSpace[B], warning: BaseStep | None = None
) -> Search:
    """Run our own A*, and fetch the estimates of a state's children when it is expanded.

    If a `warning` step is given, it follows each queued state whose estimate is too high.
    """
    opened: list[int] = []  # A* estimates each node as it opens it, so these are its nodes.

    def heuristic(state: int) -> float:
        opened.append(state)
        return space.course.usable(process.known[state])

    yield from process.fetch([space.problem.start])
    search = a_star(space.problem, heuristic)
    while True:
        try:
            event = next(search)
        except StopIteration as stop:
            return _with_checked_claim(stop.value, space)
        yield event
        if event[0] is SearchStep.EXPAND:
            node = event[1]
            moves = space.problem.successors(opened[node])
            yield from process.fetch(child for _, child, _ in moves)
        elif event[0] is SearchStep.OPEN and warning and space.is_complete:
            state = opened[-1]
            h = event[2]
            if space.overestimated({state: h}):
                yield warning, h, space.distances[state]


def _with_checked_claim(outcome: Outcome, space: StateSpace[B]) -> Outcome:
    """Call a solution the cheapest only if it is known to be, as h may be too high."""
    if not isinstance(outcome, Solved):
        return outcome
    least = space.distances[space.problem.start]
    return replace(outcome, optimal=space.is_complete and is_same_cost(outcome.cost, least))


def _full_bar(space: StateSpace[B]) -> Event:
    """Return the progress event for the work that follows once every state is estimated."""
    return progress(len(space.states), len(space.states))


def _measure(search: Search, space: StateSpace[B]) -> Work[Result]:
    task = Task(search, None if space.is_complete else SEARCH_SECONDS)
    for _ in task.slices():
        yield _full_bar(space)
    return result_of(task)


def _too_high(estimates: Mapping[int, float], space: StateSpace[B]) -> Work[TooHigh | None]:
    states = space.overestimated(estimates)
    if not states:
        return None
    simplest = min(states, key=space.distances.__getitem__)
    overestimate = yield from space.course.overestimate(space, simplest, estimates[simplest])
    return TooHigh(len(states), estimates[simplest], overestimate)


def _inconsistency(estimates: Mapping[int, float], space: StateSpace[B]) -> Work[Example | None]:
    """Find the first move that lowers the estimate by more than it costs."""
    for count, (state, before) in enumerate(estimates.items()):
        if count % STATES_PER_EVENT == 0:
            yield _full_bar(space)
        for move, child, cost in space.problem.successors(state):
            after = estimates.get(child, before)
            if before > after + cost + ESTIMATE_ROUNDING:
                return space.course.inconsistency(space.board, state, move, before, after)
    return None


def _mean_distance(space: StateSpace[B]) -> float | None:
    if not space.is_complete:
        return None
    distances = (space.distances[state] for state in space.states)
    finite = [distance for distance in distances if distance < math.inf]
    return _mean(finite) if finite else None


def _mean(values: Collection[float]) -> float:
    # `statistics.fmean` would raise for huge values, or for infinities of both signs.
    return sum(values) / len(values)
