"""These are the sentences for best-first search and IDA*, on any puzzle.

A puzzle supplies only a way to name a node. A name is either a place, such as "(2,3)", or the
move that made the node, such as "B down 2". English treats the two differently, so each has its
own narrator.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from core.replay.tree import SearchTree
from core.search.events import Event, Kind, SearchStep
from core.search.problem import NO_MOVE
from core.words import plural
from puzzles.shared.display.view import View


class Numbers(NamedTuple):
    """The numbers that a search worked out for a node."""

    g: float
    h: float
    priority: float


def numbers_of(tree: SearchTree, node: int) -> Numbers:
    """Return the numbers in the event that queued, entered or pruned a node."""
    _step, _subject, h, g, *priority = tree.log[node]
    # IDA* has no queue, so its events carry no priority. It goes by g + h.
    return Numbers(g, h, priority[0] if priority else g + h)


def node_in_question(view: View[Any]) -> int:
    """Return the node whose numbers explain the current step, even if it has just been pruned."""
    if view.step is SearchStep.OVER_BOUND:
        return view.position - 1
    return view.tree.node_at(view.position)


def format_exactly(cost: float) -> str:
    """Write a cost to two decimal places. A sentence has room for them, and near ties matter."""
    return f"{cost:,.2f}".rstrip("0").removesuffix(".")


class Narrator(ABC):
    """A narrator puts the current step of a view into words."""

    def __init__(self, view: View[Any], name: Callable[[int], str], bound: float) -> None:
        """`name` turns an event's subject into words, and `bound` is IDA*'s bound on f."""
        self.view = view
        self.order = view.strategy.order
        self.name = name
        self.bound = bound

    @property
    def numbers(self) -> Numbers:
        return numbers_of(self.view.tree, node_in_question(self.view))

    def sentence(self, event: Event) -> str | None:
        """Return the sentence for an event, or None if it is a step of the puzzle's own."""
        step = event[0]
        match step.kind, *event[1:]:
            case Kind.OPEN, subject, *_:
                return self.opened(subject)
            case Kind.EXPAND, _node, subject, _g:
                return self.expanded(subject)
            case Kind.DISCARD, _node, subject, g:
                return self.dropped(subject, g)
            case Kind.DUPLICATE, subject, known_cost:
                return self.skipped(subject, known_cost)
        match event:
            case SearchStep.DEEPEN, *_:
                return self.deepened()
            case SearchStep.ENTER, subject, *_:
                return self.entered(subject)
            case SearchStep.OVER_BOUND, subject, *_:
                return self.pruned(subject)
            case SearchStep.LEAVE, subject, *_:
                return self.backtracked(subject)
        return None

    @abstractmethod
    def opened(self, subject: int) -> str:
        """Say that a node joins the frontier."""

    @abstractmethod
    def expanded(self, subject: int) -> str:
        """Say that a node leaves the frontier to be expanded."""

    @abstractmethod
    def dropped(self, subject: int, g: float) -> str:
        """Say that a node leaves the frontier because a cheaper path to its state is known."""

    @abstractmethod
    def skipped(self, subject: int, known_cost: float) -> str:
        """Say that a successor is passed over because its state has been reached before."""

    @abstractmethod
    def deepened(self) -> str:
        """Say that IDA* begins a round."""

    @abstractmethod
    def entered(self, subject: int) -> str:
        """Say that IDA* goes into a node."""

    @abstractmethod
    def pruned(self, subject: int) -> str:
        """Say that a node's f is over IDA*'s bound."""

    @abstractmethod
    def backtracked(self, subject: int) -> str:
        """Say that IDA* leaves a node."""


class PlaceNarrator(Narrator):
    """This narrator names a node by the place where it stands. The search starts at S."""

    counts_moves = True
    """Whether g is spoken of as a number of moves, and not as a cost."""
    measured = "from S"
    frontier = "the frontier"
    why_first = "the lowest in the frontier"

    def amount(self, g: float) -> str:
        """Return a g with its unit, such as "3 moves" or "cost 3"."""
        return plural(g, "move") if self.counts_moves else f"cost {format_exactly(g)}"

    def reached(self, g: float) -> str:
        """Return the words that follow "reached", such as "in 3 moves" or "at cost 3"."""
        preposition = "in" if self.counts_moves else "at"
        return f"{preposition} {self.amount(g)}"

    def priority(self) -> str:
        """Return the priority of the node in question, with its working."""
        if not self.order.uses_h:
            return f"{self.amount(self.numbers.g)} {self.measured}"
        g, h, priority = map(format_exactly, self.numbers)
        return f"{self.order.name} = {self.order.working(g, h, priority)}"

    def entry(self, subject: int) -> str:
        """Return the words for a new entry in the frontier."""
        return self.name(subject)

    def opened(self, subject: int) -> str:
        return f"Add {self.entry(subject)} to {self.frontier}: {self.priority()}."

    def expanded(self, subject: int) -> str:
        return f"Expand {self.name(subject)}: {self.priority()}, {self.why_first}."

    def dropped(self, subject: int, g: float) -> str:
        better = "shorter" if self.counts_moves else "cheaper"
        reason = f"a {better} way there has been found since"
        return f"Drop this entry for {self.name(subject)}: {reason}."

    def skipped(self, subject: int, known_cost: float) -> str:
        reason = f"it has already been reached, {self.reached(known_cost)}"
        return f"Skip {self.name(subject)}: {reason}."

    def deepened(self) -> str:
        bound = format_exactly(self.bound)
        last_round = self.view.tree.log.last([SearchStep.DEEPEN], self.view.position - 1)
        if last_round is None:
            return f"Set the bound to {bound}, the estimate at S, and search depth first."
        return f"Raise the bound to {bound}, the lowest f that was pruned, and start again."

    def entered(self, subject: int) -> str:
        bound = format_exactly(self.bound)
        return f"Enter {self.name(subject)}: {self.priority()}, within the bound of {bound}."

    def pruned(self, subject: int) -> str:
        bound = format_exactly(self.bound)
        looks_equal = format_exactly(self.numbers.priority) == bound
        over = "just over" if looks_equal else "over"
        return f"Prune {self.name(subject)}: {self.priority()}, {over} the bound of {bound}."

    def backtracked(self, subject: int) -> str:
        return f"Backtrack from {self.name(subject)}: it has no neighbour left to try."


class MoveNarrator(Narrator):
    """This narrator names a node by the move that made it. Every move costs 1."""

    def working(self) -> str:
        """Return the sum behind the priority of the node in question."""
        g, h, priority = self.numbers
        return self.order.working(plural(g, "move"), h, priority)

    def opened(self, subject: int) -> str:
        priority = f"{self.order.name} = {self.working()}"
        if subject == NO_MOVE:
            return f"Put the start in the frontier, with {priority}."
        return f"Consider {self.name(subject)}: a new state for the frontier, with {priority}."

    def expanded(self, subject: int) -> str:
        return f"Expand the state with the lowest {self.order.name}: {self.working()}."

    def dropped(self, subject: int, g: float) -> str:
        return f"Skip this state: a way to it of fewer than {g} moves is now known."

    def skipped(self, subject: int, known_cost: float) -> str:
        if known_cost == 0:
            reason = "it is the start again"
        else:
            reason = f"it was reached before in {plural(known_cost, 'move')}"
        return f"Consider {self.name(subject)}: a duplicate, as {reason}."

    def deepened(self) -> str:
        return f"Search from the start, with a bound of {self.bound} on f. No solution is shorter."

    def entered(self, subject: int) -> str:
        if subject == NO_MOVE:
            opening = "Begin at the start"
        else:
            opening = f"Slide {self.name(subject)} and go deeper"
        return f"{opening}: f = {self.working()}, within the bound of {self.bound}."

    def pruned(self, subject: int) -> str:
        return f"Prune {self.name(subject)}: f = {self.working()}, over the bound of {self.bound}."

    def backtracked(self, subject: int) -> str:
        if subject == NO_MOVE:
            return f"Nothing fits the bound of {self.bound}, so the bound must rise."
        reason = f"nothing beyond it fits the bound of {self.bound}"
        return f"Backtrack, undoing {self.name(subject)}: {reason}."
