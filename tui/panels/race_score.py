"""How one side of a race stands against the other: two meters, and a badge."""

from typing import NamedTuple

from core.board import Board
from core.search.costs import is_cheaper
from core.search.outcomes import Impossible, Outcome, Solved, Unknown
from core.words import format_cost, plural
from puzzles.shared.display.sentence import Sentence
from tui.frame import Meter
from tui.verdicts import playback_of


class Standing(NamedTuple):
    """A standing is what one side has done so far. It has no outcome until it has ended."""

    expanded: int
    outcome: Outcome | None
    unit: str

    @property
    def has_decided(self) -> bool:
        return isinstance(self.outcome, Solved | Impossible)

    @property
    def cost(self) -> float | None:
        return self.outcome.cost if isinstance(self.outcome, Solved) else None


class Score(NamedTuple):
    """A score compares one side with its rival, by what both have done so far."""

    board: Board
    own: Standing
    rival: Standing

    @property
    def _counts_alike(self) -> bool:
        return self.own.unit == self.rival.unit

    @property
    def _wins_on_work(self) -> bool:
        if not self.own.has_decided:
            return False
        if not self._counts_alike:
            return isinstance(self.rival.outcome, Unknown)
        if self.rival.outcome is None:  # The rival has done as much, and has more to do.
            return True
        return not self.rival.has_decided or self.own.expanded < self.rival.expanded

    @property
    def _wins_on_cost(self) -> bool:
        own = self.own.cost
        rival = self.rival.cost
        return own is not None and rival is not None and is_cheaper(own, rival)

    @property
    def _counts_cost(self) -> bool:
        for outcome in self.own.outcome, self.rival.outcome:
            if isinstance(outcome, Solved):
                return playback_of(self.board, outcome).counts_cost
        return False

    def badge(self) -> Sentence | None:
        """Return what this side has won, if anything."""
        if isinstance(self.own.outcome, Unknown):
            return Sentence("gave up", "warning")
        if self.own.outcome is None:
            return None
        if self.rival.outcome is None:
            return Sentence("✓ done first" if self._counts_alike else "✓ done", "good")
        if self._wins_on_work and self._wins_on_cost:
            return Sentence("✓ wins both", "good")
        if self._wins_on_cost:
            return Sentence("✓ cheaper" if self._counts_cost else "✓ shorter", "good")
        if self._wins_on_work:
            return Sentence("✓ less work" if self.rival.has_decided else "✓ wins", "good")
        return None

    def meters(self, most_expanded: int, node_name: str) -> list[Meter]:
        """Return the meters of the work done, and of the solution's length or cost."""
        work_tone = "accent" if self.own.outcome is None else _tone(has_won=self._wins_on_work)
        expanded = self.own.expanded
        share = expanded / max(1, most_expanded) if self._counts_alike else 0
        work = Meter("work", share, plural(expanded, node_name), work_tone)
        return [work, self._solution_meter()]

    def _solution_meter(self) -> Meter:
        cost = self.own.cost
        if cost is None:
            return Meter("solution", 0, "none" if self.own.has_decided else "?")
        label = "cost" if self._counts_cost else "moves"
        share = cost / max(1, cost, self.rival.cost or 0)
        return Meter(label, share, format_cost(cost), _tone(has_won=self._wins_on_cost))


def _tone(*, has_won: bool) -> str:
    return "good" if has_won else "faint"
