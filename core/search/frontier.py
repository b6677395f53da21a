"""The frontier of a best-first search: the states that it has reached but not yet expanded."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import Generic, TypeAlias

from core.search.batches import collect
from core.search.events import Event, SearchStep, Work
from core.search.problem import NO_MOVE, Heuristic, Problem, S

Priority: TypeAlias = Callable[[float, float], float]
"""A priority is worked out from the cost so far, g, and the estimate of the cost to come, h."""

_OPEN = SearchStep.OPEN  # Looking a member up in its enum is slow.


class Frontier(Generic[S]):
    """A priority queue of states, which also remembers the best known path to each state.

    The lowest priority leaves first. Among equals the lowest h does, and then the oldest.
    Each entry is a *node*, and nodes are numbered from 0 in the order in which they are added.
    """

    def __init__(self, problem: Problem[S], heuristic: Heuristic[S], priority: Priority) -> None:
        self.cost: dict[S, float] = {}
        """For each state that has been reached, this is the cost of its best known path."""
        self._came_from: dict[S, tuple[S | None, int]] = {}  # the parent and the last move
        self.queue: list[tuple[float, float, int, S, int, float]] = []
        """This heap holds each waiting node as its priority, h, number, state, subject and g."""
        self._nodes_added = 0
        self._problem = problem
        self._heuristic = heuristic
        self._priority = priority

    def add(self, state: S, g: float, parent: S | None = None, move: int = NO_MOVE) -> Event:
        """Queue a state that `move` reaches from `parent`, and return the event that says so."""
        h = self._heuristic(state)
        priority = self._priority(g, h)
        subject = self._problem.subject(state, move)
        self.cost[state] = g
        self._came_from[state] = parent, move
        heappush(self.queue, (priority, h, self._nodes_added, state, subject, g))
        self._nodes_added += 1
        return _OPEN, subject, h, g, priority

    def pop(self) -> tuple[int, S, int, float]:
        """Remove the best node, and return its number, its state, its subject and its g."""
        return heappop(self.queue)[2:]

    def parent_of(self, state: S) -> S | None:
        return self._came_from[state][0]

    def moves_to(self, state: S) -> Work[list[int]]:
        """Return the moves of the best known path from the start to a state."""
        moves = yield from collect(self._moves_back_from(state))
        moves.reverse()
        return moves

    def _moves_back_from(self, state: S) -> Iterator[int]:
        parent, move = self._came_from[state]
        while parent is not None:
            yield move
            parent, move = self._came_from[parent]
