"""Holding what a user's search returned against the truth."""

import math
from heapq import heappop, heappush
from typing import NamedTuple

from core.search.events import Work, progress
from core.words import format_cost, plural
from puzzles.usercode.search.promises import CHEAPEST, FEWEST
from puzzles.usercode.search.protocol import CRASHED, SPENT, STUB, Ending
from puzzles.usercode.world import Route, State, Successor, World

ILLEGAL, FALSE_PATH, MISSED = "illegal path", "false path", "missed path"
NOT_FEWEST, NOT_CHEAPEST = "not fewest", "not cheapest"
CRASH, TOO_MUCH_WORK, NOT_WRITTEN = "crash", "too much work", "not written"
MOST_STATES = 300_000
ROUNDING = 1e-6
"""Sums of √2 are not exact."""


def price(move: Successor, promise: str) -> float:
    return 1 if promise == FEWEST else move.cost


def score(route: Route, promise: str) -> float:
    return sum(price(move, promise) for move in route.moves)


class Truth:
    """Dijkstra's algorithm from the start, run only as far as the questions need."""

    def __init__(self, world: World, promise: str) -> None:
        self._world, self._promise = world, promise
        self._frontier: list[tuple[float, State]] = [(0, world.start)]
        self._best: dict[State, float] = {world.start: 0}
        self._came_from: dict[State, tuple[State, Successor]] = {}
        self._goal: State | None = None

    def _expand_one(self) -> None:
        so_far, state = heappop(self._frontier)
        if so_far > self._best[state]:
            return
        if self._goal is None and self._world.is_goal(state):
            self._goal = state
        for move in self._world.successors(state):
            if (g := so_far + price(move, self._promise)) < self._best.get(move.state, math.inf):
                self._best[move.state], self._came_from[move.state] = g, (state, move)
                heappush(self._frontier, (g, move.state))

    def least(self, state: State) -> Work[float | None]:
        """None if finding it would take too long."""
        while self._frontier and self._frontier[0][0] < self._best.get(state, math.inf):
            if len(self._best) > MOST_STATES:
                return None
            self._expand_one()
            yield progress()
        return self._best.get(state)

    def best_route(self) -> Work[Route | None]:
        while self._frontier and self._goal is None:
            self._expand_one()
            yield progress()
        if (state := self._goal) is None:
            return None
        end, moves = state, []
        while state != self._world.start:
            state, move = self._came_from[state]
            moves.append(move)
        return Route(moves[::-1], end)


class Verdict(NamedTuple):
    fault: str | None
    route: Route | None
    """What the function returned, if that was a path."""
    why: str
    """A clause about "it", the function."""


def judge(world: World, ending: Ending, promise: str, best: float | None) -> Verdict:
    """`best` is the true `score`, or None on a board that has no solution."""
    if ending.how in (CRASHED, SPENT):
        return Verdict(CRASH if ending.how == CRASHED else TOO_MUCH_WORK, None, ending.cause)
    if not ending.actions and not (ending.actions == [] and world.is_goal(world.start)):
        if best is None:
            return Verdict(None, None, "it reports no path, and there is none")
        # A finished function often keeps the stub's last line, for when its loop runs out.
        if ending.how == STUB and ending.expanded <= 1:
            return Verdict(NOT_WRITTEN, None, "it is still the course's stub")
        return Verdict(MISSED, None, f"it reports no path, but one {_takes(best, promise)}")
    route = world.follow(ending.actions or [])
    if flaw := _flaw(world, route):
        if best is None:
            return Verdict(FALSE_PATH, route, f"it returns a path where there is none: {flaw}")
        return Verdict(ILLEGAL, route, f"its path is illegal: {flaw}")
    found = f"its path {_takes(score(route, promise), promise)}"
    if best is None or promise not in (FEWEST, CHEAPEST) or score(route, promise) < best + ROUNDING:
        return Verdict(None, route, found)
    if promise == FEWEST:
        return Verdict(NOT_FEWEST, route, f"{found}, but the shortest takes {format_cost(best)}")
    return Verdict(NOT_CHEAPEST, route, f"{found}, but the cheapest costs {format_cost(best)}")


def _takes(amount: float, promise: str) -> str:
    return (
        f"takes {plural(amount, 'move')}" if promise == FEWEST else f"costs {format_cost(amount)}"
    )


def _flaw(world: World, route: Route) -> str | None:
    if (action := route.bad_action) is not None:
        return f"move {len(route.moves) + 1:,}, {action}, {world.why_illegal(route.end, action)}"
    if not world.is_goal(route.end):
        return f"it ends at {world.name(route.end, route.moves[-1].action)}, which is not the goal"
    return None
