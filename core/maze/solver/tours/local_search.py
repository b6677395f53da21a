"""Iterated local search finds a good order quickly, but proves nothing.

It shakes a small part of the order, mends the result by 2-opt, and keeps it unless it is worse.
"""

from heapq import nsmallest
from random import Random

from core.maze.solver.tours.stops import Stops
from core.search import Work
from core.search.costs import TOLERANCE
from core.search.events import progress

NEIGHBOURS = 8
"""A new edge is sought only between a stop and so many of the nearest others."""
LONGEST_SWAPPED = 30
PATIENCE = 100
"""The search ends after so many shakes for each stop have brought no gain."""


def improve(stops: Stops) -> Work[None]:
    """Offer better and better orders, until they stop coming."""
    everyone = range(stops.end + 1)
    near = []
    for stop, edges in enumerate(stops.edges):
        others = [other for other in everyone if other != stop]
        near.append(nsmallest(NEIGHBOURS, others, key=edges.__getitem__))
        yield progress()
    order = list(stops.best)
    _two_opt(stops, near, order, list(everyone))
    stops.offer(order)
    cost = stops.cost_of(order)
    random = Random(0)
    fruitless = 0
    while stops.end > 2 and fruitless < PATIENCE * stops.end:
        yield progress()
        shaken, loose_ends = _swap_two_stretches(order, random)
        _two_opt(stops, near, shaken, loose_ends)
        shaken_cost = stops.cost_of(shaken)
        fruitless += 1
        if shaken_cost < cost - TOLERANCE:
            fruitless = 0
            stops.offer(shaken)
        if shaken_cost <= cost:
            order = shaken
            cost = shaken_cost


def _swap_two_stretches(order: list[int], random: Random) -> tuple[list[int], list[int]]:
    """Return an order with two adjacent stretches swapped, and the stops beside the three cuts."""
    last = len(order) - 1
    first = random.randint(1, last - 2)
    second = random.randint(first + 1, min(first + LONGEST_SWAPPED, last - 1))
    third = random.randint(second + 1, min(second + LONGEST_SWAPPED, last))
    swapped = order[:first] + order[second:third] + order[first:second] + order[third:]
    return swapped, [order[cut - side] for cut in (first, second, third) for side in (0, 1)]


def _two_opt(stops: Stops, near: list[list[int]], order: list[int], unchecked: list[int]) -> None:
    """Reverse stretches of an order for as long as that helps, looking only where it changed."""
    position = {stop: index for index, stop in enumerate(order)}
    while unchecked:
        stop = unchecked.pop()
        stretch = _stretch_to_reverse(stops.edges, order, position, stop, near[stop])
        if stretch:
            first, last = stretch
            unchecked += order[first - 1], order[first], order[last], order[last + 1]
            order[first : last + 1] = order[last : first - 1 : -1]
            position.update(zip(order[first : last + 1], range(first, last + 1), strict=True))


def _stretch_to_reverse(
    edges: list[list[float]], order: list[int], position: dict[int, int], stop: int, near: list[int]
) -> tuple[int, int] | None:
    """Find a stretch whose reversal puts a stop beside a near one, and makes the order cheaper."""
    index = position[stop]
    for other in near:
        other_index = position[other]
        low, high = (index, other_index) if index < other_index else (other_index, index)
        for first, last in (low + 1, high), (low, high - 1):
            if 0 < first < last < len(order) - 1:
                before = edges[order[first - 1]]
                after = edges[order[last + 1]]
                removed = before[order[first]] + after[order[last]]
                added = before[order[last]] + after[order[first]]
                if added < removed - TOLERANCE:
                    return first, last
    return None
