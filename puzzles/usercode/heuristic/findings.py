"""What a check of a heuristic found, as JSON and in words."""

import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.search.outcomes import Result, Solved, Unknown
from core.words import Sentence, plural
from puzzles.shared.display.scene import Scene
from puzzles.usercode.heuristic.space import Example, Overestimate

_UNPROVED = "No {} was found there, which does not prove it {}."


class TooHigh(NamedTuple):
    """How many states are overestimated, and the one of them that is nearest to a goal."""

    states: int
    estimate: float
    simplest: Overestimate


@dataclass
class Findings:
    states: int
    is_complete: bool
    """Whether those are all the states that can be reached."""
    move_cost: str
    too_high: TooHigh | None
    inconsistency: Example | None
    negative: int
    """The number of states whose estimate is below 0."""
    mean_estimate: float
    mean_true: float | None
    """None if the board cannot be solved, or has too many states."""
    a_star: Result
    searches: dict[str, Result] = field(default_factory=dict)
    """That search beside ours, if they were raced."""

    @property
    def admissible(self) -> bool | None:
        return False if self.too_high else self.is_complete or None

    @property
    def consistent(self) -> bool | None:
        """A consistent heuristic is 0 when solved, so one that overestimates cannot be."""
        return False if self.too_high or self.inconsistency else self.is_complete or None

    def as_json(self) -> dict[str, Any]:
        example, outcome = None, self.a_star.outcome
        if self.too_high:
            _, estimate, simplest = self.too_high
            h = min(estimate, sys.float_info.max)  # JSON has no infinity
            h = int(h) if h.is_integer() and h < 2**53 else h
            example = {"board": simplest.board, "estimate": h, "true": simplest.true}
        return {
            "admissible": self.admissible,
            "consistent": self.consistent,
            "states": self.states,
            "counterexample": example,
            "complete": self.is_complete,
            "expanded": None if isinstance(outcome, Unknown) else self.a_star.expanded,
            "length": outcome.length if isinstance(outcome, Solved) else None,
            "cost": outcome.cost if isinstance(outcome, Solved) else None,
            "mean_estimate": _rounded(self.mean_estimate),
            "mean_true": _rounded(self.mean_true),
            "negative": self.negative,
        }

    def report(self, title: str) -> Iterator[Sentence | Scene | dict[str, Result]]:
        yield Sentence(title, "strong")
        if self.is_complete:
            yield Sentence(f"Checked all {plural(self.states, 'reachable state')}.")
        else:
            nearest = f"the {self.states:,} nearest the start"
            yield Sentence(f"There are too many states: checked only {nearest}.")
        if self.is_complete and self.mean_true is None:
            note = "The board cannot be solved, so no estimate is too high. Try a solvable one too."
            yield Sentence(note)
        yield from self._admissibility()
        yield from self._consistency()
        if self.negative:
            yield Sentence(f"It is negative in {plural(self.negative, 'state')}.", "warning")
        if self.mean_true is not None:
            h, truth = self.mean_estimate, self.mean_true
            share = f", or {h / truth:.0%} of it" if truth else ""
            against = f"against a mean true distance of {truth:.2f}"
            yield Sentence(f"\nThe mean estimate is {h:.2f}, {against}{share}.")
        if self.searches:
            yield Sentence("")
            yield self.searches

    def _admissibility(self) -> Iterator[Sentence | Scene]:
        if self.too_high:
            states, example = plural(self.too_high.states, "state"), self.too_high.simplest.example
            yield Sentence(f"\nNot admissible: it overestimates in {states}.", "bad")
            yield example.scene
            yield Sentence(example.sentence)
        elif self.is_complete:
            yield Sentence("Admissible on this board: it never overestimates.", "good")
        else:
            yield Sentence(_UNPROVED.format("overestimate", "admissible"), "warning")

    def _consistency(self) -> Iterator[Sentence | Scene]:
        too_much = f"by more than {self.move_cost}"
        if self.inconsistency:
            yield Sentence(f"\nNot consistent: one move can lower it {too_much}.", "bad")
            yield self.inconsistency.scene
            yield Sentence(self.inconsistency.sentence)
        elif self.too_high:
            yield Sentence("Not consistent, as no heuristic that overestimates can be.", "bad")
        elif self.is_complete:
            yield Sentence(f"Consistent on this board: no move lowers it {too_much}.", "good")
        else:
            yield Sentence(_UNPROVED.format("inconsistency", "consistent"), "warning")


def _rounded(mean: float | None) -> float | None:
    return round(mean, 6) if mean is not None and math.isfinite(mean) else None
