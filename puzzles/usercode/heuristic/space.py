"""A board's states with their true distances, which any number of heuristics are held against."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

from core.search.best_first import a_star
from core.search.events import Event, SearchStep, Work
from core.search.outcomes import Outcome, Search, Solved
from core.search.problem import Problem
from puzzles.shared.display.scene import Scene
from puzzles.usercode.heuristic.process import HeuristicProcess
from puzzles.usercode.heuristic.worker import Adapter
from puzzles.usercode.sandbox.file import UserFile

ROUNDING = 1e-9
"""Thirds, tenths and √2 are not exact in binary, so sums of them can be out by this much."""


class Example(NamedTuple):
    """A fault, drawn and in a sentence."""

    scene: Scene
    sentence: str


class Overestimate(NamedTuple):
    example: Example
    board: Any
    """The board that starts from the state."""
    true: float


@dataclass
class StateSpace(ABC):
    adapter: ClassVar[type[Adapter]]
    move_cost: ClassVar[str]
    """What a move costs, to follow "by more than"."""
    slack: ClassVar[float] = 0
    """How far rounding alone may put an estimate above a true distance."""

    board: Any
    problem: Problem[int]
    states: Sequence[int]
    """Those that can be reached, the nearest to the start first."""
    is_complete: bool
    """False if there are too many, and some are left out."""
    distances: Mapping[int, float]
    """From each state that leads to a goal. In part of a space, a real cost, if not the least."""

    @abstractmethod
    def usable(self, estimate: float) -> float:
        """An estimate as a search takes it."""

    @abstractmethod
    def rivals(self) -> dict[str, Search]:
        """Our own searches, to compare with."""

    @abstractmethod
    def overestimate(self, state: int, estimate: float) -> Work[Overestimate]: ...

    @abstractmethod
    def inconsistency(self, state: int, move: int, before: float, after: float) -> Example: ...

    def remark(self, state: int, h: float) -> Event | None:
        """An event to follow the one that queues a state."""
        return None

    def start(self, file: UserFile) -> HeuristicProcess:
        return HeuristicProcess(file, self.adapter, self.board)

    def a_star(self, process: HeuristicProcess) -> Search:
        """The built-in A*, with the estimates of a state's children fetched as it is expanded."""
        problem, opened, ending = self.problem, list[int](), list[Outcome]()

        def heuristic(state: int) -> float:
            opened.append(state)
            return self.usable(process.values[state])

        def events() -> Work[None]:
            ending.append((yield from a_star(problem, heuristic)))

        yield from process.fetch([problem.start])
        for event in events():
            yield event
            if event[0] is SearchStep.EXPAND:
                moves = problem.successors(opened[event[1]])
                yield from process.fetch(child for _, child, _ in moves)
            elif event[0] is SearchStep.OPEN and (remark := self.remark(opened[-1], event[2])):
                yield remark
        if isinstance(outcome := ending[0], Solved):
            is_least = self.is_complete and math.isclose(
                outcome.cost, self.distances[problem.start]
            )
            return replace(outcome, optimal=is_least)
        return outcome
