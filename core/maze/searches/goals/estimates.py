"""These heuristics estimate what it costs to visit the goals that are left.

Each is the total of a few *legs*, which are cheapest walks between two cells. The legs are also
the evidence that a picture draws. All but `chain` are admissible and consistent.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from core.maze.rules import Maze
from core.maze.searches.goals.distances import GoalDistances, measure
from core.maze.searches.goals.problems import GoalSet, TourState, goals_in
from core.search import Work
from core.search.best_first import no_estimate
from core.search.problem import Heuristic
from core.search.strategy import Estimate

Prepared: TypeAlias = Work[tuple[Heuristic[TourState], bool]]
"""Preparing an estimate gives its heuristic, and whether that is admissible."""


class Leg(NamedTuple):
    """A leg is a cheapest walk from a cell to a goal."""

    cell: int
    goal: int
    cost: float


def farthest_legs(distances: GoalDistances, cell: int, goals: Sequence[int]) -> list[Leg]:
    """Return the leg to the farthest goal. A tour must go at least that far."""
    goal = max(goals, key=lambda goal: distances.to[goal][cell])
    return [Leg(cell, goal, distances.to[goal][cell])]


def mst_legs(distances: GoalDistances, cell: int, goals: Sequence[int]) -> list[Leg]:
    """Return the leg to the nearest goal, and then a minimum spanning tree of the goals.

    A tour must reach some first goal. The rest of it joins all the goals up, and no way of
    joining them is cheaper than that tree.
    """
    return [nearest_leg(distances, cell, goals), *spanning_tree(distances, goals)]


def chain_legs(distances: GoalDistances, cell: int, goals: Sequence[int]) -> list[Leg]:
    """Return the legs of the tour that always goes on to the nearest goal.

    That is a real tour, so its cost is never too low, and is too high unless it is the cheapest.
    """
    left = list(goals)
    legs = []
    while left:
        leg = nearest_leg(distances, cell, left)
        legs.append(leg)
        left.remove(leg.goal)
        cell = leg.goal
    return legs


def nearest_leg(distances: GoalDistances, cell: int, goals: Sequence[int]) -> Leg:
    """Return the leg to the nearest goal, or to the first of those that are equally near."""
    goal = min(goals, key=lambda goal: distances.to[goal][cell])
    return Leg(cell, goal, distances.to[goal][cell])


def spanning_tree(distances: GoalDistances, goals: Sequence[int]) -> list[Leg]:
    """Join the goals by Prim's algorithm: always add the goal that is cheapest to join.

    A tour may pass between two goals either way, so an edge counts as the cheaper of the two.
    """
    to = distances.to
    newest, *outside = goals
    cheapest_edge: dict[int, Leg] = {}  # from the tree, for each goal outside it
    tree = []
    while outside:
        for goal in outside:
            there = to[goal][newest]
            back = to[newest][goal]
            known = cheapest_edge.get(goal)
            if known is None or there < known.cost or back < known.cost:
                is_forwards = there <= back
                edge = Leg(newest, goal, there) if is_forwards else Leg(goal, newest, back)
                cheapest_edge[goal] = edge
        newest = min(outside, key=lambda goal: cheapest_edge[goal].cost)
        outside.remove(newest)
        tree.append(cheapest_edge[newest])
    return tree


def _total(legs: Sequence[Leg]) -> float:
    return sum(leg.cost for leg in legs)


def _prepare_zero(_maze: Maze) -> Prepared:
    yield from ()  # This makes it a generator, like the others.
    return no_estimate, True


def _prepare_farthest(maze: Maze) -> Prepared:
    distances = yield from measure(maze)

    def heuristic(state: TourState) -> float:
        return _total(_legs(farthest_legs, distances, state))

    return heuristic, True


def _prepare_mst(maze: Maze) -> Prepared:
    distances = yield from measure(maze)

    @cache  # Every state with the same goals left has the same tree.
    def tree_cost(goals_left: GoalSet) -> float:
        return _total(spanning_tree(distances, goals_in(maze, goals_left)))

    def heuristic(state: TourState) -> float:
        if not state.goals_left:
            return 0
        nearest = nearest_leg(distances, state.cell, goals_in(maze, state.goals_left))
        return nearest.cost + tree_cost(state.goals_left)

    return heuristic, True


def _prepare_chain(maze: Maze) -> Prepared:
    distances = yield from measure(maze)

    def heuristic(state: TourState) -> float:
        return _total(_legs(chain_legs, distances, state))

    return heuristic, False


def _estimate(name: str, title: str, summary: str, prepare: Callable[[Maze], Prepared]) -> Estimate:
    return Estimate(name, title, summary, prepare, is_consistent=True)  # wherever it is admissible


ZERO = _estimate(
    "zero", "Zero", "no estimate at all, which turns A* into uniform-cost search", _prepare_zero
)
FARTHEST = _estimate(
    "farthest", "Farthest goal", "the distance to the farthest goal that is left", _prepare_farthest
)
MST = _estimate(
    "mst", "Spanning tree", "the nearest goal, plus a tree that joins them all", _prepare_mst
)
CHAIN = _estimate(
    "chain", "Chain", "always going on to the nearest goal; can be too high", _prepare_chain
)
TOUR_ESTIMATES = ZERO, FARTHEST, MST, CHAIN

LegsOf: TypeAlias = Callable[[GoalDistances, int, Sequence[int]], list[Leg]]
_LEGS_OF: dict[Estimate, LegsOf] = {FARTHEST: farthest_legs, MST: mst_legs, CHAIN: chain_legs}


def _legs(legs_of: LegsOf, distances: GoalDistances, state: TourState) -> list[Leg]:
    goals = goals_in(distances.maze, state.goals_left)
    return legs_of(distances, state.cell, goals) if goals else []


def evidence(estimate: Estimate | None, maze: Maze, state: TourState) -> Work[list[Leg]]:
    """Return the legs that add up to a state's h. An estimate that has no legs gives none."""
    if estimate not in _LEGS_OF:
        return []
    distances = yield from measure(maze)
    return _legs(_LEGS_OF[estimate], distances, state)
