"""Strategies, their outcomes, and running one under a budget."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from core.board import Board
from core.events import EXPANSIONS, Event, Kind, Pseudocode, Work
from core.memory import MEMORY_LIMIT, OUT_OF_MEMORY, MemoryWatch

B = TypeVar("B")

DEFAULT_LIMIT = 30.0
CHECK_INTERVAL = 0.05


@dataclass(frozen=True)
class Solved:
    """`solution` is a maze's cells, a link board's paths, or a traffic board's slides."""

    status: ClassVar[str] = "solved"
    solution: tuple[Any, ...]
    length: int
    optimal: bool


@dataclass(frozen=True)
class Impossible:
    """It is proved that there is no solution."""

    status: ClassVar[str] = "impossible"
    reason: str


@dataclass(frozen=True)
class Unknown:
    """The search gave up, which proves nothing."""

    status: ClassVar[str] = "unknown"
    reason: str


Outcome: TypeAlias = Solved | Impossible | Unknown
Search: TypeAlias = Work[Outcome]


@dataclass(frozen=True)
class Strategy(Generic[B]):
    """One way to answer a question. `search(board)` yields events and returns the outcome."""

    name: str
    summary: str
    search: Callable[[B], Search]
    code: Pseudocode
    weights: tuple[int, int] = (1, 1)
    """A best-first queue is ordered by f = weights[0] × g + weights[1] × h."""


class Question(Generic[B]):
    """What a board asks, with the strategies that answer it, weakest first."""

    def __init__(
        self, title: str, is_asked_by: Callable[[B], bool], opening: str, *strategies: Strategy[B]
    ) -> None:
        self.title, self.is_asked_by = title, is_asked_by
        self.strategies = {strategy.name: strategy for strategy in strategies}
        self.opening = self.strategies[opening]
        self.best = self.strategies["auto"]


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    expanded: int
    seconds: float


class CutShort(Exception):  # noqa: N818 - a request, not an error
    """Thrown into a search at its limit. One that holds an answer catches it and returns that."""


class UserCodeError(Exception):
    """A user's heuristic or program could not be run, or misbehaved. The message says how."""


def cut_short(search: Search, reason: str) -> Outcome:
    """Stop a search, and collect its best answer so far if it has one."""
    with suppress(CutShort):
        try:
            search.throw(CutShort())
        except StopIteration as stop:
            if stop.value is not None:
                best: Outcome = stop.value
                return best
    return Unknown(reason)


class Run:
    """A search under a budget, which can be advanced a slice of time at a go."""

    def __init__(self, search: Search, limit: float | None, memory: int = MEMORY_LIMIT) -> None:
        self._search = search
        self._limit = math.inf if limit is None else limit
        self._memory = MemoryWatch(memory)
        self.outcome: Outcome | None = None
        self.expanded = 0
        self.seconds = 0.0

    def advance(self, seconds: float) -> Outcome | None:
        started = perf_counter()
        try:
            self._drain(started + min(seconds, self._limit - self.seconds))
        except StopIteration as stop:
            self.outcome = stop.value
        except MemoryError:
            self.outcome = Unknown(OUT_OF_MEMORY)
        self.seconds += perf_counter() - started
        if self.outcome is None and self.seconds >= self._limit:
            self.outcome = cut_short(self._search, f"out of time after {self._limit:g} s")
        elif self.outcome is None and self._memory.exceeded():
            self.outcome = cut_short(self._search, OUT_OF_MEMORY)
        return self.outcome

    def _drain(self, deadline: float) -> None:
        pull, clock, opening, expanded = self._search.__next__, perf_counter, Kind.OPEN, 0
        try:
            while True:
                kind = pull()[0].kind
                if kind is opening:  # these come in short runs, so the clock can wait
                    continue
                if kind in EXPANSIONS:
                    expanded += 1
                if clock() >= deadline:
                    return
        finally:
            self.expanded += expanded


def run(search: Search, limit: float | None = DEFAULT_LIMIT, memory: int = MEMORY_LIMIT) -> Result:
    """Drain a search for at most `limit` seconds and about `memory` bytes."""
    running = Run(search, limit, memory)
    while (outcome := running.advance(CHECK_INTERVAL)) is None:
        pass
    return Result(outcome, running.expanded, running.seconds)


def describe(event: Event, board: Board) -> dict[str, object]:
    """An event with its parts named, such as `{"step": "enter", "cell": (1, 2), "left": 4}`."""
    step, *values = event
    named = zip(step.fields, values, strict=False)
    return {"step": step.name.lower()} | {name: board.decode(name, value) for name, value in named}
