"""Testing a user's heuristic against the true distance of every state."""

from collections.abc import Collection
from contextlib import closing

from core.running.task import Task, result_of
from core.search.events import Event, Work, progress
from core.search.outcomes import Result, Search
from puzzles.usercode.heuristic.findings import Findings, TooHigh
from puzzles.usercode.heuristic.process import BATCH
from puzzles.usercode.heuristic.space import ROUNDING, Example, StateSpace
from puzzles.usercode.sandbox.file import UserFile

SEARCH_LIMIT = 3.0
"""The seconds for each search, on a board with too many states."""


def check_heuristic(file: UserFile, space: StateSpace, *, race: bool = False) -> Work[Findings]:
    """With `race`, our own searches are run too, beside A* with the user's heuristic."""
    states, limit = space.states, None if space.is_complete else SEARCH_LIMIT
    with closing(space.start(file)) as process:
        for first in range(0, len(states), BATCH):
            yield from process.fetch(states[first : first + BATCH], progress(first, len(states)))
        values = dict(process.values)  # A* may fetch more
        yield (done := progress(len(states), len(states)))
        own = yield from _measure(space.a_star(process), limit, done)
    is_true = space.is_complete and space.distances
    found = Findings(
        states=len(states),
        is_complete=space.is_complete,
        move_cost=space.move_cost,
        too_high=(yield from _too_high(space, values)),
        inconsistency=(yield from _inconsistency(space, values, done)),
        negative=sum(h < 0 for h in values.values()),
        mean_estimate=_mean(values.values()),
        mean_true=_mean(space.distances.values()) if is_true else None,
        a_star=own,
    )
    if race:
        found.searches[file.name] = own
        for name, search in space.rivals().items():
            found.searches[name] = yield from _measure(search, limit, done)
    return found


def _mean(values: Collection[float]) -> float:
    """`statistics.fmean` would raise for huge values, or for infinities of both signs."""
    return sum(values) / len(values)


def _measure(search: Search, limit: float | None, meanwhile: Event) -> Work[Result]:
    task = Task(search, limit)
    for _ in task.slices():
        yield meanwhile
    return result_of(task)


def _too_high(space: StateSpace, values: dict[int, float]) -> Work[TooHigh | None]:
    distances = space.distances
    states = [state for state, h in values.items() if h > distances.get(state, h) + space.slack]
    if not states:
        return None
    simplest = min(states, key=distances.__getitem__)
    overestimate = yield from space.overestimate(simplest, values[simplest])
    return TooHigh(len(states), values[simplest], overestimate)


def _inconsistency(
    space: StateSpace, values: dict[int, float], meanwhile: Event
) -> Work[Example | None]:
    """The first move that lowers the estimate by more than it costs."""
    for number, (state, before) in enumerate(values.items()):
        if number % BATCH == 0:
            yield meanwhile
        for move, child, cost in space.problem.successors(state):
            if before > (after := values.get(child, before)) + cost + ROUNDING:
                return space.inconsistency(state, move, before, after)
    return None
