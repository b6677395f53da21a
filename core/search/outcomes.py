"""A search ends in one of three ways: solved, impossible or unknown."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeAlias

from core.search.events import Work


@dataclass(frozen=True)
class Solved:
    """The search found a solution, given in the puzzle's own terms, such as a walk's cells."""

    status: ClassVar[str] = "solved"
    solution: tuple[Any, ...]
    length: int
    optimal: bool
    """Whether it is proved that no solution is cheaper."""
    cost: float = -1
    """The total of the moves' costs. If it is left out, it equals the length."""

    def __post_init__(self) -> None:
        if self.cost < 0:
            object.__setattr__(self, "cost", self.length)


@dataclass(frozen=True)
class Impossible:
    """It is proved that there is no solution."""

    status: ClassVar[str] = "impossible"
    reason: str
    argument: str = field(default="", compare=False, repr=False)
    """The name of the proof, such as "parity", if it has one."""
    finding: str = field(default="", compare=False, repr=False)
    """What that proof found."""

    @classmethod
    def by(cls, argument: str, finding: str) -> "Impossible":
        """Return the outcome of a named proof, whose reason is its name and its finding."""
        return cls(f"{argument}: {finding}", argument, finding)


@dataclass(frozen=True)
class Unknown:
    """The search gave up, which proves nothing."""

    status: ClassVar[str] = "unknown"
    reason: str


Outcome: TypeAlias = Solved | Impossible | Unknown
Search: TypeAlias = Work[Outcome]
"""A search yields an event for each step, and returns its outcome."""


@dataclass(frozen=True)
class Result:
    """A result is an outcome together with the effort that it took."""

    outcome: Outcome
    expanded: int
    seconds: float
    peak_frontier: int | None = None
    """The most nodes that waited at once, or the deepest stack. It is None if not tracked."""


class UserCodeError(Exception):
    """A user's heuristic or program could not be run, or misbehaved. The message says how."""
