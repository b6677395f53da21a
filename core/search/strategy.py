"""Strategies, their pseudocode, and the questions that they answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from core.search.events import BaseStep, Work
from core.search.outcomes import Search
from core.search.problem import Heuristic

B = TypeVar("B")


class Pseudocode:
    """The lines shown beside a search. A line may be followed by the steps that light it."""

    def __init__(self, *lines: str | tuple[str, *tuple[BaseStep, ...]]) -> None:
        self.source = lines
        self.lines = [line if isinstance(line, str) else line[0] for line in lines]
        lit_by = [() if isinstance(line, str) else line[1:] for line in lines]
        self.line_of = {step: number for number, steps in enumerate(lit_by) for step in steps}

    def __add__(self, other: "Pseudocode") -> "Pseudocode":
        return Pseudocode(*self.source, *other.source)


class Estimate(NamedTuple):
    """A heuristic that the user can choose."""

    name: str
    summary: str
    prepare: Callable[[Any], Work[tuple[Heuristic[Any], bool]]]
    """For a board: the function h, and whether it is known never to be too high there."""


class Tuning(NamedTuple):
    estimate: Estimate | None = None
    """None means the one that suits the board."""
    weight: float = 3


@dataclass(frozen=True)
class Strategy(Generic[B]):
    """One way to answer a question. `search(board)` yields events and returns the outcome."""

    name: str
    summary: str
    search: Callable[[B], Search]
    code: Pseudocode
    formula: str = "{g} so far + {h} estimated = {f}"
    """How a sentence explains a node's priority."""
    priority: str = "f"
    """What the frontier is ordered by. Only g + h is called f. It is empty if unknown."""

    takes: tuple[str, ...] = ()
    """What a user may change about it: "heuristic", "weight", both or neither."""
    tuned: "Callable[[Tuning], Strategy[B]] | None" = None
    """Gives the same strategy with those changed."""
    recorder: Callable[[Any], tuple[Any, Search]] | None = None
    """For a search that is not ours: from the puzzle's view, the view and the events to replay."""

    @property
    def costs_shown(self) -> tuple[str, ...]:
        return {"f": ("g", "h", "f"), "g": ("g",), "": ()}.get(self.priority, ("g", "h"))


class Question(Generic[B]):
    """What a board asks, with the strategies that answer it, weakest first."""

    def __init__(
        self,
        title: str,
        *strategies: Strategy[B],
        opening: str = "auto",
        rivals: Sequence[str] = (),
        is_asked_by: Callable[[B], bool] = lambda _board: True,
        estimates: Sequence[Estimate] = (),
        withheld: Mapping[str, str] | None = None,
    ) -> None:
        self.title, self.is_asked_by = title, is_asked_by
        self.strategies = {strategy.name: strategy for strategy in strategies}
        self.estimates = {estimate.name: estimate for estimate in estimates}
        self.withheld = withheld or {}
        """By name, why a strategy that similar boards have is not offered, as a sentence."""
        self.best = self.strategies["auto"]
        self.opening = self.strategies[opening]
        """The strategy that the app shows first, unless the board names another."""
        self.rivals = [*rivals, *self.strategies]
        """A race is against the first of these that is not already being watched."""
