"""Marking a guess at the node that a search takes from its frontier next."""

from typing import Any, NamedTuple

from core.board import Cell
from core.search.costs import is_cheaper
from core.search.facts import LOWEST_F
from core.words import format_cost
from puzzles.lessons.depth_first import cell_of
from puzzles.lessons.quiz import Feedback, digest
from puzzles.shared.display.timeline import Timeline

MOST_CHOICES = 4
MOST_NODES_COMPARED = 5000


class Waiting(NamedTuple):
    """This is a node of the frontier. The better of two nodes sorts first."""

    priority: float
    h: float
    number: int
    """How many nodes joined the frontier before it."""
    g: float
    name: str
    cell: Cell | None


class Contest:
    """A contest is among the nodes of the frontier, just before one of them is expanded.

    Feedback gives every name and number that it needs, as the search has moved on by then.
    """

    def __init__(self, timeline: Timeline[Any], position: int, *, is_strict: bool) -> None:
        self._order = timeline.strategy.order
        self._is_strict = is_strict
        frontier = timeline.tree.frontier
        view = timeline.view_at(position)

        def waiting(number: int) -> Waiting:
            _, g, h, priority = frontier.costs(number)
            node = frontier.opened_at[number]
            return Waiting(priority, h, number, g, view.node_label(node), cell_of(timeline, node))

        self.taken = waiting(frontier.number_of(timeline.tree.owners[position]))
        nodes = sorted(map(waiting, frontier.best(position, MOST_NODES_COMPARED)))
        distinct: dict[object, Waiting] = {}
        for node in self.taken, *nodes:
            # A cell may be queued twice, and then its better entry counts. A move's name may
            # belong to many states, which only their numbers tell apart.
            distinct.setdefault(node.name if node.cell else (node.name, node.g, node.h), node)
        self.others = list(distinct.values())[1:]
        """The other nodes, the best first."""

    # The choices.

    def shortlist(self) -> list[Waiting]:
        """Return the node that is taken and the most tempting others, in a shuffled order."""
        tied = [node for node in self.others if self._ties(node)]
        worse = [node for node in self.others if not self._ties(node)]
        tempting = []
        if self._is_strict:
            tempting += tied[-1:] + tied[:1]
        if worse:
            tempting.append(min(worse, key=lambda node: node.g))
            tempting.append(min(worse, key=lambda node: node.h))
        tempting += {(node.g, node.h): node for node in worse}.values()
        offered = list(dict.fromkeys([self.taken, *tempting, *worse, *tied]))[:MOST_CHOICES]
        names = sorted(map(self.describe, offered))
        return sorted(offered, key=lambda node: digest(names, self.describe(node)))

    def describe(self, node: Waiting) -> str:
        """Return what a learner needs to know of a node, short of its priority."""
        facts = [f"g = {format_cost(node.g)}"]
        if self._order.uses_h:
            facts.append(f"h = {format_cost(node.h)}")
        if self._is_strict:
            facts.append(f"added {_ordinal(node.number + 1)}")
        return f"{node.name}: {', '.join(facts)}"

    # The feedback.

    def mark(self, chosen: Waiting) -> Feedback:
        """Mark the node that a learner chose against the one that is taken."""
        taken = self.taken
        if chosen == taken:
            return Feedback(True, self._why_taken())
        both = f"{self._working(chosen)}, and {self._working(taken)}"
        if not self._ties(chosen):
            return Feedback(False, f"{both}, which is lower.")
        if self._order.uses_h:
            tie = f"{both}: a tie."
        else:
            tie = f"{chosen.name} ties with {taken.name} at {self._priority(taken)}."
        if self._is_strict:
            return Feedback(False, f"{tie} {self._tie_break(chosen)}")
        return Feedback(True, f"{tie} Either will do. {self._tie_break(chosen)}")

    def _why_taken(self) -> str:
        working = self._working(self.taken)
        if not self.others:
            return f"{working}, and nothing else waits."
        runner_up = self.others[0]
        if self._ties(runner_up):
            if not self._is_strict:
                return f"{working}, and nothing in the frontier is lower."
            return f"{working}, and ties with {runner_up.name}. {self._tie_break(runner_up)}"
        return f"{working}, the lowest. Next best, {self._working(runner_up)}."

    def _ties(self, node: Waiting) -> bool:
        return not is_cheaper(self.taken.priority, node.priority)

    def _tie_break(self, loser: Waiting) -> str:
        """Say why the search prefers the node that it takes to one that ties with it."""
        takes = f"The search takes {self.taken.name}"
        if is_cheaper(self.taken.h, loser.h):
            return f"{takes}, as its h is lower."
        if self.taken.number < loser.number:
            return f"{takes}, which has waited longer."
        return f"{takes}."

    def _working(self, node: Waiting) -> str:
        return f"{node.name} has {self._priority(node)}"

    def _priority(self, node: Waiting) -> str:
        """Return a node's priority, with the sum behind it if it has one."""
        order = self._order
        g, h, priority = map(format_cost, (node.g, node.h, node.priority))
        if order == LOWEST_F:
            return f"f = g + h = {g} + {h} = {priority}"
        if order.weight is not None:
            times = f"{order.weight:g} ×"
            return f"g + {times} h = {g} + {times} {h} = {priority}"
        return f"{order.name} = {priority}"


def _ordinal(number: int) -> str:
    """Return a number as "1st", "12th" or "22nd"."""
    is_teen = number % 100 in (11, 12, 13)
    ending = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"
