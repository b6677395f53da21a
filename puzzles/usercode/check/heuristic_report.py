"""What the check of a heuristic found, as JSON and in words."""

import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.search.outcomes import Result, Solved, Unknown
from core.words import plural
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.usercode.course import Example, Overestimate

LARGEST_EXACT_INTEGER = 2**53
"""Above this, a float that looks whole may not be."""
MEAN_DECIMALS = 6


class TooHigh(NamedTuple):
    """This says how many states are overestimated, and shows the one nearest to a goal."""

    states: int
    estimate: float
    simplest: Overestimate


@dataclass
class HeuristicReport:
    """A heuristic report holds what one heuristic did on one board."""

    states: int
    is_complete: bool
    """Whether those are all the states that can be reached."""
    move_cost: str
    too_high: TooHigh | None
    inconsistency: Example | None
    negative: int
    """The number of states whose estimate is below 0."""
    mean_estimate: float
    mean_distance: float | None
    """This is None if the board cannot be solved, or has too many states."""
    a_star: Result
    searches: dict[str, Result] = field(default_factory=dict)
    """That search beside ours, if they were raced."""
    about_counts: str = ""
    """A remark on how those searches' expansions are counted."""

    @property
    def admissible(self) -> bool | None:
        """Whether it never overestimates, or None if that is not proved either way."""
        if self.too_high:
            return False
        return True if self.is_complete else None

    @property
    def consistent(self) -> bool | None:
        """Whether no move lowers it by more than the move costs, and it is 0 at a goal."""
        return False if self.inconsistency else self.admissible

    def as_json(self) -> dict[str, Any]:
        outcome = self.a_star.outcome
        return {
            "admissible": self.admissible,
            "consistent": self.consistent,
            "states": self.states,
            "counterexample": self._counterexample(),
            "complete": self.is_complete,
            "expanded": None if isinstance(outcome, Unknown) else self.a_star.expanded,
            "length": outcome.length if isinstance(outcome, Solved) else None,
            "cost": outcome.cost if isinstance(outcome, Solved) else None,
            "mean_estimate": json_mean(self.mean_estimate),
            "mean_true": json_mean(self.mean_distance),
            "negative": self.negative,
        }

    def _counterexample(self) -> dict[str, Any] | None:
        if not self.too_high:
            return None
        return {
            "board": self.too_high.simplest.board,
            "estimate": json_estimate(self.too_high.estimate),
            "true": self.too_high.simplest.distance,
        }

    def in_words(self, title: str) -> Iterator[Sentence | Scene | dict[str, Result]]:
        """Yield the sentences, the boards and the table that are printed for people."""
        yield Sentence(title, "strong")
        yield from self._scope()
        yield from self._admissibility()
        yield from self._consistency()
        if self.negative:
            yield Sentence(f"It is negative in {plural(self.negative, 'state')}.", "warning")
        if self.mean_distance is not None:
            yield _compare_means(self.mean_estimate, self.mean_distance)
        if self.searches:
            yield Sentence("")
            yield self.searches
            if self.about_counts:
                yield Sentence(self.about_counts, "faint")

    def _scope(self) -> Iterator[Sentence]:
        if not self.is_complete:
            nearest = f"the {self.states:,} nearest the start"
            yield Sentence(f"There are too many states: checked only {nearest}.")
            return
        yield Sentence(f"Checked all {plural(self.states, 'reachable state')}.")
        if self.mean_distance is None:
            note = "The board cannot be solved, so no estimate is too high. Try a solvable one too."
            yield Sentence(note)

    def _admissibility(self) -> Iterator[Sentence | Scene]:
        if self.too_high:
            states = plural(self.too_high.states, "state")
            yield Sentence(f"\nNot admissible: it overestimates in {states}.", "bad")
            yield from _shown(self.too_high.simplest.example)
        elif self.is_complete:
            yield Sentence("Admissible on this board: it never overestimates.", "good")
        else:
            yield _unproved("overestimate", "admissible")

    def _consistency(self) -> Iterator[Sentence | Scene]:
        too_much = f"by more than {self.move_cost}"
        if self.inconsistency:
            yield Sentence(f"\nNot consistent: one move can lower it {too_much}.", "bad")
            yield from _shown(self.inconsistency)
        elif self.too_high:
            yield Sentence("Not consistent, as no heuristic that overestimates can be.", "bad")
        elif self.is_complete:
            yield Sentence(f"Consistent on this board: no move lowers it {too_much}.", "good")
        else:
            yield _unproved("inconsistency", "consistent")


def _shown(example: Example) -> Iterator[Sentence | Scene]:
    yield example.scene
    yield Sentence(example.sentence)


def _unproved(fault: str, quality: str) -> Sentence:
    return Sentence(f"No {fault} was found there, which does not prove it {quality}.", "warning")


def _compare_means(estimate: float, distance: float) -> Sentence:
    share = f", or {estimate / distance:.0%} of it" if distance else ""
    against = f"against a mean true distance of {distance:.2f}"
    return Sentence(f"\nThe mean estimate is {estimate:.2f}, {against}{share}.")


def json_estimate(estimate: float) -> float:
    finite = min(estimate, sys.float_info.max)  # JSON has no infinity.
    is_whole = finite.is_integer() and finite < LARGEST_EXACT_INTEGER
    return int(finite) if is_whole else finite


def json_mean(mean: float | None) -> float | None:
    if mean is None or not math.isfinite(mean):
        return None
    return round(mean, MEAN_DECIMALS)
