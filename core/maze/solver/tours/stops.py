"""Between two goals, a tour takes a cheapest walk. So only the order of the goals is in question.

That is the travelling salesman problem, for a path. Its *stops* are numbered: the start is 0, the
goals follow, and last comes an end that is nowhere, so that every order has two fixed ends.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from core.maze.searches.goals.distances import GoalDistances
from core.search import Work
from core.search.costs import is_cheaper
from core.search.events import progress

START = 0


class Stops:
    """The stops of a maze, what it costs to go between them, and the best order that is known."""

    def __init__(self, distances: GoalDistances, goals: Sequence[int]) -> None:
        """Number the goals in the order given, which is also the first best order."""
        self.distances = distances
        self.cells = [distances.maze.start, *goals]
        self.end = len(self.cells)
        self.costs: list[list[float]] = []
        """`costs[a][b]` is the true cost from a to b, plus half of a's price, less half of b's.

        That adds the same to every order, and makes a straight move cost the same either way.
        """
        self.edges: list[list[float]] = []
        """`edges[a][b]` is the lower of the costs from a to b and from b to a."""
        self.best = list(range(self.end + 1))
        self.best_cost = 0.0

    def tabulate(self) -> Work[None]:
        """Fill in the tables."""
        to = self.distances.to
        prices = self.distances.maze.terrain.costs
        for here in self.cells:
            row = [to[goal][here] + (prices[here] - prices[goal]) / 2 for goal in self.cells[1:]]
            self.costs.append([inf, *row, prices[here] / 2])
            yield progress()
        self.costs.append([inf] * (self.end + 1))
        for row, column in zip(self.costs, zip(*self.costs, strict=True), strict=True):
            self.edges.append(list(map(min, row, column)))
            yield progress()
        self.best_cost = self.cost_of(self.best)

    def cost_of(self, order: Sequence[int]) -> float:
        costs = self.costs
        return sum([costs[here][there] for here, there in pairwise(order)])

    def offer(self, order: Sequence[int]) -> None:
        """Keep an order if it is the best yet."""
        cost = self.cost_of(order)
        if is_cheaper(cost, self.best_cost):
            self.best = list(order)
            self.best_cost = cost

    def best_legs(self) -> list[tuple[int, int]]:
        """Return the two cells of each leg of the best order."""
        return list(pairwise(self.cells[stop] for stop in self.best[:-1]))

    def best_walk(self) -> Iterator[int]:
        """Yield the cells of the best order's walk, until it has visited every goal."""
        left = set(self.cells[1:])
        yield self.cells[START]
        for here, goal in self.best_legs():
            for cell in self.distances.cells_entered(here, goal):
                if not left:
                    return
                left.discard(cell)
                yield cell
