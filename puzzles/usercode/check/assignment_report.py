"""What the check of a student's problem class and heuristic found, as JSON and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.board import Board
from core.search.outcomes import Result, Solved
from core.words import capitalised, plural
from puzzles.shared.display.scene import Scene
from puzzles.shared.display.sentence import Sentence
from puzzles.usercode.check.heuristic_report import json_estimate, json_mean
from puzzles.usercode.check.own_problem import Fault

_TRIVIAL = "It is trivial: it always returns 0, so A* does no better than uniform-cost search."
_CUT_SHORT = "It is slow, so it was not tried on every board."


class Counterexample(NamedTuple):
    """This is a board on which the estimate for the start is above the true cost."""

    board: Board
    estimate: float
    true: float


class Finding(NamedTuple):
    """A finding is a fault, ready to be shown."""

    fault: Fault
    reason: str
    usual_cause: str | None = None
    board: Board | None = None
    """The whole board that the student's class was given."""
    scene: Scene | None = None
    counterexample: Counterexample | None = None


@dataclass
class AssignmentReport:
    """An assignment report holds what one file did, on one board or on the generated ones."""

    class_name: str
    is_generated: bool
    finding: Finding | None = None
    boards: int = 0
    """The boards that were tried, up to the fault."""
    states: int = 0
    negative: int = 0
    is_complete: bool = True
    """Whether every state of those boards was checked."""
    is_cut_short: bool = False
    is_trivial: bool = True
    """Whether each estimate so far was 0."""
    mean_estimate: float | None = None
    mean_cost: float | None = None
    a_star: Result | None = None
    """This and the means are measured only on a board that the user gave."""

    @property
    def fault(self) -> Fault | None:
        return self.finding.fault if self.finding else None

    @property
    def admissible(self) -> bool | None:
        """Whether no estimate was too high, or None if they could not all be judged."""
        if self.fault is Fault.NOT_ADMISSIBLE:
            return False
        is_judged = self.is_complete and self.fault in (None, Fault.NOT_CONSISTENT)
        return True if is_judged else None

    @property
    def consistent(self) -> bool | None:
        return False if self.fault is Fault.NOT_CONSISTENT else self.admissible

    @property
    def note(self) -> str | None:
        if self.is_trivial and not self.finding:
            return _TRIVIAL
        return _CUT_SHORT if self.is_cut_short else None

    def as_json(self) -> dict[str, Any]:
        finding = self.finding
        outcome = self.a_star.outcome if self.a_star else None
        cause = finding.usual_cause if finding else None
        return {
            "admissible": self.admissible,
            "consistent": self.consistent,
            "states": self.states,
            "counterexample": self._counterexample(),
            "complete": self.is_complete,
            "expanded": self.a_star.expanded if self.a_star else None,
            "length": outcome.length if isinstance(outcome, Solved) else None,
            "cost": outcome.cost if isinstance(outcome, Solved) else None,
            "mean_estimate": json_mean(self.mean_estimate),
            "mean_true": json_mean(self.mean_cost),
            "negative": self.negative,
            "cases": self.boards,
            "fault": self.fault,
            "board": finding.board if finding else None,
            "reason": finding.reason if finding else None,
            "hint": capitalised(cause) if cause else None,
            "trivial": self.note == _TRIVIAL,
            "note": self.note,
        }

    def _counterexample(self) -> dict[str, Any] | None:
        example = self.finding.counterexample if self.finding else None
        if example is None:
            return None
        return example._replace(estimate=json_estimate(example.estimate))._asdict()

    def in_words(self, title: str) -> Iterator[Sentence | Scene]:
        """Yield what is printed for people, which is one line if there is no fault."""
        finding = self.finding
        if finding is None:
            is_good = self.is_complete and not (self.note or self.negative)
            yield Sentence(f"{title}: {self._summary()}", "good" if is_good else "warning")
            return
        is_in_class = finding.fault in (Fault.WRONG_SUCCESSORS, Fault.WRONG_GOAL_TEST)
        where = f" in {self.class_name}" if is_in_class else ""
        yield Sentence(f"{title}: {finding.fault}{where}", "bad")
        if finding.scene:
            yield finding.scene
        yield Sentence(finding.reason)
        if finding.usual_cause:
            yield Sentence(f"The usual cause: {finding.usual_cause}")
        if is_in_class:
            yield Sentence("The heuristic is checked once the class is right.", "faint")

    def _summary(self) -> str:
        states = plural(self.states, "state")
        if not self.is_complete:
            nearest = f"no fault in the {states} nearest the start"
            sentences = [f"{nearest}. There are too many to check them all, so nothing is proved."]
        elif self.is_generated:
            sentences = [f"admissible and consistent on {plural(self.boards, 'board')} ({states})."]
        else:
            sentences = [f"admissible and consistent in all {states}."]
        if self.a_star:
            sentences.append(f"A* expands {plural(self.a_star.expanded, 'node')} with it.")
        if self.negative:
            sentences.append(f"It is negative in {plural(self.negative, 'state')}.")
        if self.note:
            sentences.append(self.note)
        return " ".join(sentences)
