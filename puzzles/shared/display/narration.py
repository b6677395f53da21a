"""These are the sentences for best-first search and IDA*, on any puzzle.

A puzzle supplies only a way to name a node. A name is either a place, such as "(2,3)", or the
move that made the node, such as "B down 2". English treats the two differently, so each has its
own narrator.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from core.replay.tree import SearchTree
from core.search.events import BaseStep, Event, Kind, SearchStep
from core.search.facts import LOWEST_G, Order
from core.search.problem import NO_MOVE
from core.words import format_cost, plural
from puzzles.shared.display.glossary import BACKTRACKING, PRUNING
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


def shared_introductions(order: Order, noun: str) -> dict[BaseStep, str]:
    """Return the lines that explain the terms of these searches. `noun` is what a state is."""
    first = "oldest" if order.counts_moves else f"lowest {order.name}"
    if order == LOWEST_G:
        first = "cheapest"
    bound = "The bound is a limit on f: the way so far + an estimate of the rest."
    if not order.uses_h:
        bound = "The bound is a limit on the number of moves in a walk."
    return {
        SearchStep.OPEN: f"The frontier holds the {noun}s that wait their turn, {first} first.",
        SearchStep.EXPAND: f"To expand a {noun} is to look at every move from it.",
        SearchStep.STALE: f"A {noun} can wait in the frontier twice, and only its best way counts.",
        SearchStep.DEEPEN: bound,
        SearchStep.OVER_BOUND: PRUNING,
        SearchStep.LEAVE: BACKTRACKING,
    }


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
    among = "in the frontier"

    def amount(self, g: float) -> str:
        """Return a g with its unit, such as "3 moves" or "cost 3"."""
        return plural(g, "move") if self.counts_moves else f"cost {format_cost(g)}"

    def reached(self, g: float) -> str:
        """Return the words that follow "reached", such as "in 3 moves" or "at cost 3"."""
        preposition = "in" if self.counts_moves else "at"
        return f"{preposition} {self.amount(g)}"

    def priority(self) -> str:
        """Return the priority of the node in question, with its working."""
        if not self.order.uses_h:
            return f"{self.amount(self.numbers.g)} {self.measured}"
        g, h, priority = map(format_cost, self.numbers)
        return f"{self.order.name} = {self.order.working(g, h, priority)}"

    def opened(self, subject: int) -> str:
        return f"Add {self.name(subject)} to {self.frontier}: {self.priority()}."

    def expanded(self, subject: int) -> str:
        name = self.name(subject)
        if self.order.uses_h:
            working = self.order.working(*map(format_cost, self.numbers))
            return f"Expand {name}, with the lowest {self.order.name}: {working}."
        if self.order.counts_moves:
            return f"Expand {name}, which has waited longest: {self.priority()}."
        best = "nearest" if self.counts_moves else "cheapest"
        return f"Expand {name}, the {best} {self.among}: {self.priority()}."

    def dropped(self, subject: int, g: float) -> str:
        better = "shorter" if self.counts_moves else "cheaper"
        reason = f"a {better} one has been found since"
        return f"Drop this way to {self.name(subject)}: {reason}."

    def skipped(self, subject: int, known_cost: float) -> str:
        reason = f"it has already been reached, {self.reached(known_cost)}"
        return f"Skip {self.name(subject)}: {reason}."

    def deepened(self) -> str:
        bound = format_cost(self.bound)
        last_round = self.view.tree.log.last([SearchStep.DEEPEN], self.view.position - 1)
        if not self.order.uses_h:
            if last_round is None:
                return f"Set the bound to {self.amount(self.bound)}, and start walking."
            return f"Raise the bound to {self.amount(self.bound)}, and start again."
        if last_round is None:
            return f"Set the bound to {bound}, the estimate at S, and start walking."
        return f"Raise the bound to {bound}, the lowest f that was pruned, and start again."

    def entered(self, subject: int) -> str:
        bound = format_cost(self.bound)
        return f"Enter {self.name(subject)}: {self.priority()}, within the bound of {bound}."

    def pruned(self, subject: int) -> str:
        bound = format_cost(self.bound)
        looks_equal = format_cost(self.numbers.priority) == bound
        over = "just over" if looks_equal else "over"
        return f"Prune {self.name(subject)}: {self.priority()}, {over} the bound of {bound}."

    def backtracked(self, subject: int) -> str:
        return f"Backtrack from {self.name(subject)}: it has no move left to try."


class MoveNarrator(Narrator):
    """This narrator names a node by the move that made it. Every move costs 1."""

    def working(self) -> str:
        """Return the sum behind the priority of the node in question."""
        g, h, priority = self.numbers
        # A long sum leaves no room in its line for the unit.
        so_far = g if self.order.uses_h else plural(g, "move")
        return self.order.working(so_far, h, priority)

    def opened(self, subject: int) -> str:
        priority = self.working()
        if self.order.uses_h:
            priority = f"{self.order.name} = {priority}"
        if subject == NO_MOVE:
            return f"Add the start to the frontier: {priority}."
        # The state need not be new: A* queues one again when it finds a shorter way to it.
        return f"Add the state after {self.name(subject)} to the frontier: {priority}."

    def expanded(self, subject: int) -> str:
        if self.order.counts_moves:
            return f"Expand the state that has waited longest: {self.working()}."
        return f"Expand the state with the lowest {self.order.name}: {self.working()}."

    def dropped(self, subject: int, g: float) -> str:
        return f"Drop this way of {plural(g, 'move')}: a shorter one has been found since."

    def skipped(self, subject: int, known_cost: float) -> str:
        if known_cost == 0:
            return f"Skip {self.name(subject)}: it leads back to the start."
        moves = plural(known_cost, "move")
        return f"Skip {self.name(subject)}: that state has already been reached, in {moves}."

    def deepened(self) -> str:
        return f"Search from the start, with a bound of {self.bound}. No solution is shorter."

    def entered(self, subject: int) -> str:
        opening = "Begin at the start" if subject == NO_MOVE else f"Slide {self.name(subject)}"
        return f"{opening}: f = {self.working()}, within the bound of {self.bound}."

    def pruned(self, subject: int) -> str:
        return f"Prune {self.name(subject)}: f = {self.working()}, over the bound."

    def backtracked(self, subject: int) -> str:
        if subject == NO_MOVE:
            return f"Backtrack from the start: no solution fits the bound of {self.bound}."
        reason = f"nothing beyond it fits the bound of {self.bound}"
        return f"Backtrack, undoing {self.name(subject)}: {reason}."
