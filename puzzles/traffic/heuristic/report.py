"""What a check of a heuristic found, as JSON and in words."""

import sys
from dataclasses import dataclass, field
from typing import NamedTuple

from core.scene import Mark
from core.search.outcomes import Result, Solved
from core.traffic.display.scenes import board_scene, describe_slide
from core.traffic.game import TrafficPlayback
from core.traffic.rules import Slide, Traffic
from core.words import Sentence, plural
from puzzles.record import Report

_UNPROVED = "No {} was found there, which does not prove it {}."


class Overestimate(NamedTuple):
    """Of the states whose estimate is too high, the one nearest to the exit."""

    board: Traffic
    estimate: float
    solved: Solved
    """A shortest solution, which is shorter than the estimate."""
    how_many: int


class Inconsistency(NamedTuple):
    """A single move that lowers the estimate by more than one."""

    board: Traffic
    slide: Slide
    before: float
    after: float


@dataclass
class Findings:
    states: int
    is_complete: bool
    """Whether those are all the states that can be reached."""
    overestimate: Overestimate | None = None
    inconsistency: Inconsistency | None = None
    means: tuple[float, float] | None = None
    """The mean estimate and the mean true distance, if the board can be solved."""
    searches: dict[str, Result] = field(default_factory=dict)

    @property
    def admissible(self) -> bool | None:
        return False if self.overestimate else self.is_complete or None

    @property
    def consistent(self) -> bool | None:
        """A consistent heuristic is 0 when solved, so one that overestimates cannot be."""
        return False if self.overestimate or self.inconsistency else self.is_complete or None

    def as_json(self) -> dict[str, object]:
        example = None
        if over := self.overestimate:
            h = min(over.estimate, sys.float_info.max)  # JSON has no infinity
            h = int(h) if h.is_integer() and h < 2**53 else h
            example = {"board": over.board, "estimate": h, "true": over.solved.length}
        facts = {"states": self.states, "counterexample": example, "complete": self.is_complete}
        return {"admissible": self.admissible, "consistent": self.consistent, **facts}

    def report(self, title: str) -> Report:
        yield Sentence(title, "strong")
        if self.is_complete:
            yield Sentence(f"Checked all {plural(self.states, 'reachable state')}.")
        else:
            nearest = f"the {self.states:,} nearest the start"
            yield Sentence(f"There are too many states: checked only {nearest}.")
        if self.is_complete and not self.means:
            note = "The board cannot be solved, so no estimate is too high. Try a solvable one too."
            yield Sentence(note)
        yield from self._admissibility()
        yield from self._consistency()
        if self.means:
            h, truth = self.means
            share = f", or {h / truth:.0%} of it" if truth else ""
            yield Sentence(f"\nThe mean estimate is {h:.2f} against a true {truth:.2f}{share}.")
        if self.searches:
            yield Sentence("")
            yield self.searches

    def _admissibility(self) -> Report:
        if over := self.overestimate:
            states, moves = plural(over.how_many, "state"), TrafficPlayback(over.board, over.solved)
            yield Sentence(f"\nNot admissible: it overestimates in {states}.", "bad")
            yield board_scene(over.board)
            truth = f"{moves.measure()} will do: {moves.listing()}" if moves else "it is solved: 0"
            estimate = f"Your estimate is {over.estimate:g}"
            yield Sentence(f"The simplest is this one. {estimate}, but {truth}.")
        elif self.is_complete:
            yield Sentence("Admissible on this board: it never overestimates.", "good")
        else:
            yield Sentence(_UNPROVED.format("overestimate", "admissible"), "warning")

    def _consistency(self) -> Report:
        if self.inconsistency:
            board, slide, before, after = self.inconsistency
            yield Sentence("\nNot consistent: one move can lower it by more than 1.", "bad")
            scene, move = board_scene(board), describe_slide(board, slide)
            scene.mark(board.car(slide[0]).cells, Mark.PICKED)
            yield scene
            yield Sentence(f"Sliding {move} takes your estimate from {before:g} to {after:g}.")
        elif self.overestimate:
            yield Sentence("Not consistent, as no heuristic that overestimates can be.", "bad")
        elif self.is_complete:
            yield Sentence("Consistent on this board: no move lowers it by more than 1.", "good")
        else:
            yield Sentence(_UNPROVED.format("inconsistency", "consistent"), "warning")
