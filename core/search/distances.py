"""Two plain ways to measure true distances, for code that needs answers and shows no search.

Both yield as they go, so the caller can stop early, or pause to report its progress.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Protocol, TypeVar

from core.search.problem import S

Move = TypeVar("Move")
Key = TypeVar("Key", contravariant=True)


def flood_fill(start: int, floor: bytes, offsets: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Yield each cell that can be reached from `start` with its distance in moves, nearest first.

    Cells are numbered, and a move adds one of the `offsets` to a cell's number. `floor[cell]` is
    0 for a wall, and walls must enclose the grid.
    """
    is_new = bytearray(floor)
    is_new[start] = False
    layer = [start]
    distance = 0
    while layer:
        next_layer = []
        for cell in layer:
            yield cell, distance
            for offset in offsets:
                neighbour = cell + offset
                if is_new[neighbour]:
                    is_new[neighbour] = False
                    next_layer.append(neighbour)
        layer = next_layer
        distance += 1


class CostTable(Protocol[Key]):
    """The lowest known cost of each state, which is infinite until the state is reached.

    `SparseCosts` suits any states. For millions of numbered cells, an array is far smaller.
    """

    def __getitem__(self, state: Key, /) -> float: ...

    def __setitem__(self, state: Key, cost: float, /) -> None: ...


class SparseCosts(dict[S, float]):
    """A `CostTable` that holds only the states that have been reached."""

    def __missing__(self, state: S) -> float:
        return math.inf


def dijkstra(
    start: S, successors: Callable[[S], Iterable[tuple[Move, S, float]]], costs: CostTable[S]
) -> Iterator[tuple[S, S | None, Move | None]]:
    """Fill in `costs`, and yield each state once its cost is final, cheapest first.

    With a state come its parent and the last move of its cheapest path. The start has neither.
    `successors` gives each move from a state, the state that it leads to, and its cost. States
    must be comparable, since the lower of two that cost the same goes first.
    """
    costs[start] = 0
    frontier: list[tuple[float, S, S | None, Move | None]] = [(0, start, None, None)]
    while frontier:
        cost, state, parent, last_move = heappop(frontier)
        if cost > costs[state]:
            continue  # A cheaper path to this state was found after this entry was queued.
        yield state, parent, last_move
        for move, child, move_cost in successors(state):
            child_cost = cost + move_cost
            if child_cost < costs[child]:
                costs[child] = child_cost
                heappush(frontier, (child_cost, child, state, move))
