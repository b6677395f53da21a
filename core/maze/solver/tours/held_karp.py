"""The Held-Karp bound is the `mst` heuristic, sharpened by a penalty on each goal.

A tour has two edges at every goal, so adding a penalty to a goal's edges adds twice that penalty
to every tour, and can be taken off again. A tree has more edges at some goals and fewer at others.
Penalising the former makes the cheapest tree more like a tour, and so raises the bound.
"""

from math import inf

from core.maze.solver.tours.stops import Stops
from core.search import Work
from core.search.events import progress


def can_cost_less(
    stops: Stops, here: int, goals: list[int], penalties: list[float], target: float, rounds: int
) -> Work[bool]:
    """Tell whether a tour from here through the goals might cost no more than the target.

    This adjusts the penalties, by subgradient ascent, for the next call to start from.
    """
    pace = 2.0
    slowing = 0.05 ** (1 / rounds)
    for _ in range(rounds):
        bound, degree = _penalised_tree(stops, here, goals, penalties)
        yield progress()
        if bound > target:
            return False
        error = sum((edges - 2) ** 2 for edges in degree.values())
        if error == 0:  # The tree is a tour, so no penalty can raise the bound.
            return True
        step = pace * (target + 1 - bound) / error
        for goal, edges in degree.items():
            penalties[goal] += step * (edges - 2)
        pace *= slowing
    return True


def _penalised_tree(
    stops: Stops, here: int, goals: list[int], penalties: list[float]
) -> tuple[float, dict[int, int]]:
    """Return the bound from a way in, a spanning tree and a way out, and each goal's degree."""
    degree = dict.fromkeys(goals, 0)
    bound = -2 * sum([penalties[goal] for goal in goals])
    for costs in stops.costs[here], stops.edges[stops.end]:
        cost, goal = min([(costs[goal] + penalties[goal], goal) for goal in goals])
        bound += cost
        degree[goal] += 1

    # This is Prim's algorithm.
    newest, *outside = goals
    cost_to_join = [inf] * stops.end
    joins_at = [newest] * stops.end
    while outside:
        edges = stops.edges[newest]
        penalty = penalties[newest]
        for goal in outside:
            cost = edges[goal] + penalty + penalties[goal]
            if cost < cost_to_join[goal]:
                cost_to_join[goal] = cost
                joins_at[goal] = newest
        newest = min(outside, key=cost_to_join.__getitem__)
        outside.remove(newest)
        bound += cost_to_join[newest]
        degree[newest] += 1
        degree[joins_at[newest]] += 1
    return bound, degree
