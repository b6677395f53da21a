"""Best-first search. BFS, A*, weighted A* and greedy search differ only in their priority."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from heapq import heappop, heappush
from typing import Generic, TypeAlias

from core.search.batches import collect
from core.search.events import BaseStep, Event, SearchStep, T
from core.search.outcomes import Search
from core.search.problem import NO_MOVE, Heuristic, Problem, S
from core.search.strategy import Pseudocode

Priority: TypeAlias = Callable[[float, float], float]
"""f, from the cost so far, g, and the estimate of the cost to come, h."""

OPEN, EXPAND, STALE, SEEN = SearchStep.OPEN, SearchStep.EXPAND, SearchStep.STALE, SearchStep.SEEN


class Requeue(Enum):
    """When a state is queued again, because a cheaper path to it has turned up."""

    NEVER = auto()
    UNTIL_EXPANDED = auto()
    ALWAYS = auto()
    """What a search needs to find the cheapest path even if its heuristic is not consistent."""


def best_first(
    problem: Problem[S],
    heuristic: Heuristic[S],
    priority: Priority,
    requeue: Requeue | None = None,
    *,
    optimal: bool,
) -> Search:
    """Expand the queued state with the lowest priority, until that state is a goal.

    Unless told otherwise, it requeues states only if it promises the `optimal` path.
    """
    requeue = requeue or (Requeue.ALWAYS if optimal else Requeue.NEVER)
    requeues, closes = requeue is not Requeue.NEVER, requeue is Requeue.UNTIL_EXPANDED
    closed: set[S] = set()
    frontier: Frontier[tuple[S, int, float]] = Frontier()
    cost: dict[S, float] = {}  # of the cheapest known path to each state
    came_from: dict[S, tuple[S | None, int]] = {}  # the parent and the last move on that path

    def queue(state: S, parent: S | None, move: int, g: float) -> Event:
        h, subject = heuristic(state), problem.subject(state, move)
        f = priority(g, h)
        cost[state], came_from[state] = g, (parent, move)
        frontier.push((state, subject, g), f, h)
        return OPEN, subject, h, g, f

    yield queue(problem.start, None, NO_MOVE, 0)
    while frontier:
        node, (state, subject, g) = frontier.pop()
        if g > cost[state]:
            yield STALE, node, subject, g
            continue
        yield EXPAND, node, subject, g
        if closes:
            closed.add(state)
        if problem.is_goal(state):
            moves = yield from collect(_moves_back_from(state, came_from))
            solved = yield from problem.build_solution(moves[::-1], optimal)
            yield problem.goal_event(solved)
            return solved
        for move, child, move_cost in problem.successors(state, came_from[state][0]):
            if child not in cost or (
                requeues and g + move_cost < cost[child] and child not in closed
            ):
                yield queue(child, state, move, g + move_cost)
            else:
                yield SEEN, problem.subject(child, move), cost[child]
    return problem.no_solution(len(cost))


def breadth_first(problem: Problem[S]) -> Search:
    return best_first(problem, lambda _state: 0, lambda g, _h: g, Requeue.ALWAYS, optimal=True)


def a_star(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    """The path is the cheapest if the heuristic is admissible, which means never too high."""
    return best_first(problem, heuristic, lambda g, h: g + h, Requeue.ALWAYS, optimal=True)


def weighted_a_star(problem: Problem[S], heuristic: Heuristic[S], weight: float) -> Search:
    return best_first(problem, heuristic, lambda g, h: g + weight * h, Requeue.NEVER, optimal=False)


def greedy(problem: Problem[S], heuristic: Heuristic[S]) -> Search:
    return best_first(problem, heuristic, lambda _g, h: h, Requeue.NEVER, optimal=False)


def _moves_back_from(state: S, came_from: dict[S, tuple[S | None, int]]) -> Iterator[int]:
    parent, move = came_from[state]
    while parent is not None:
        yield move
        parent, move = came_from[parent]


class Frontier(Generic[T]):
    """Gives out the lowest f first; among equals the lowest h, and then the oldest."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, float, int, T]] = []
        self._pushed = 0

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, item: T, f: float, h: float) -> None:
        heappush(self._heap, (f, h, self._pushed, item))
        self._pushed += 1

    def pop(self) -> tuple[int, T]:
        """The best item's node number, which counts the pushes before it, and the item."""
        return heappop(self._heap)[2:]


def best_first_code(
    order: str, h: str = "", *, reopens: bool = False, goal: BaseStep = SearchStep.GOAL
) -> Pseudocode:
    """The pseudocode of `best_first`, which expands the state of this `order`."""
    return Pseudocode(
        *([f"h = {h}"] if h else []),
        "while the frontier is not empty:",
        (f"  expand the {order}", EXPAND),
        *([("  (skip it if it is out of date)", STALE)] if reopens else []),
        ("  if it is the goal: done", goal),
        "  for each successor:",
        (f"    skip if {'reached as cheaply' if reopens else 'already reached'}", SEEN),
        ("    add it to the frontier", OPEN),
    )
