"""Noticing the steps at which a user's search seems to go wrong."""

from typing import NamedTuple

from core.search.costs import is_cheaper
from core.search.events import Event, SearchStep, Work
from core.search.facts import Promise
from core.words import format_cost, plural
from puzzles.usercode.check.truth import Truth
from puzzles.usercode.watch.transcript import Node
from puzzles.usercode.world import State, World

PRIORITY_SLACK = 0.1
"""A smaller difference is taken to be a way of breaking ties."""


class Suspect(NamedTuple):
    """A suspect is a warning for the timeline, with its sentence."""

    event: Event
    text: str


def g_in_words(g: float, promise: Promise) -> str:
    """Return words to follow "reached", such as "in 3 moves"."""
    if promise is Promise.FEWEST_MOVES:
        return f"in {plural(g, 'move')}"
    return f"at cost {format_cost(g)}"


class SuspectFinder:
    """This reports only the first suspect of each kind, as later ones mostly follow from it."""

    def __init__(self, world: World, promise: Promise, *, has_h: bool) -> None:
        self._world = world
        self._promise = promise
        self._has_h = has_h
        self._truth = Truth(world, promise)
        self._checks_repeats = True
        self.checks_costs = promise is not Promise.ANY
        self.checks_priorities = False
        self.has_own_heuristic = False
        """Its heuristic is not ours, and may rightly be anything from 0 up to ours."""
        self.passed_over_at: dict[State, int] = {}
        """The step at which a better way to a state was not queued."""

    def wrong_priority(self, node: Node, priority: float, line: int) -> Suspect | None:
        """Check the priority with which a line has queued a node."""
        if not self.checks_priorities:
            return None
        g = node.g
        h = self._world.estimate(node.state)
        # A function that is given no heuristic may work out its own.
        acceptable = [g + h] if self._has_h else [g, g + h]
        if any(abs(priority - value) < PRIORITY_SLACK for value in acceptable):
            return None
        if self.has_own_heuristic and g <= priority <= g + h:
            return None
        self.checks_priorities = False
        if self._has_h:
            expected = g + h
            working = f"g + h is {format_cost(g)} + {format_cost(h)} ="
        else:
            expected = g
            working = "its cost, g, is"
        given = f"line {line} gives {self._name(node)} the priority {priority:.6g}"
        text = f"Suspect: {given}, but {working} {format_cost(expected)}."
        return Suspect((SearchStep.MISQUEUED, priority, expected), text)

    def repeat(self, node: Node, line: int | None) -> Suspect | None:
        """Report that a line expands a state which has been expanded before."""
        if not self._checks_repeats:
            return None
        self._checks_repeats = False
        question = "Is it checked against those visited?"
        text = f"Suspect: {self._name(node)} is expanded a second time. {question}"
        return Suspect((SearchStep.REPEATED, line or 0, 0), text)

    def costlier_path(self, node: Node) -> Work[Suspect | None]:
        """Check that a node which is being expanded was reached by the best path."""
        if not self.checks_costs:
            return None
        least = yield from self._truth.least_score(node.state)
        if least is None:
            self.checks_costs = False
            return None
        if not is_cheaper(least, node.g):
            return None
        self.checks_costs = False
        taken = g_in_words(node.g, self._promise)
        best = g_in_words(least, self._promise)
        text = f"Suspect: {self._name(node)} is taken {taken}, but it can be reached {best}."
        if node.state in self.passed_over_at:
            text += f" A better way was passed over at step {self.passed_over_at[node.state]:,}."
        return Suspect((SearchStep.TOO_DEAR, node.g, least), text)

    def _name(self, node: Node) -> str:
        return self._world.name(node.state, node.action)
