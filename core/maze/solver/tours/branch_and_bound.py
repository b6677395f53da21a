"""Branch and bound tries the orders depth first, and drops each that cannot beat the best."""

from math import inf

from core.maze.solver.tours.held_karp import can_cost_less
from core.maze.solver.tours.stops import START, Stops
from core.search import Work
from core.search.costs import TOLERANCE, is_cheaper
from core.search.events import progress

FIRST_ROUNDS = 300
"""The penalties are adjusted so many times at the start."""
LATER_ROUNDS = 20
"""A longer order inherits its penalties, so it needs fewer adjustments."""
MOST_REMEMBERED = 1_000_000
"""The table of states stops growing at this size, so the proof never fills the memory."""


class BranchAndBound:
    """When `run` ends, no order is cheaper than the best in `stops`."""

    def __init__(self, stops: Stops) -> None:
        self.stops = stops
        self.expanded = 0
        self.order = [START]
        """This is the beginning of an order that is being tried."""
        self._cheapest: dict[tuple[int, int], float] = {}  # by the last stop and the goals left
        maze = stops.distances.maze
        has_whole_costs = maze.is_king or not maze.diagonal
        self._least_gain = 1 - TOLERANCE if has_whole_costs else TOLERANCE

    def run(self) -> Work[None]:
        goals = list(range(1, self.stops.end))
        yield from self._extend(goals, 0, [0.0] * self.stops.end, FIRST_ROUNDS)

    def _extend(
        self, goals: list[int], cost: float, penalties: list[float], rounds: int
    ) -> Work[None]:
        """Try every way to finish the order, which has cost so much and has these goals left."""
        stops = self.stops
        here = self.order[-1]
        if len(goals) <= 1:
            stops.offer([*self.order, *goals, stops.end])
            return
        if self._was_reached_as_cheaply(here, goals, cost):
            return
        self.expanded += 1
        target = stops.best_cost - self._least_gain - cost
        if not (yield from can_cost_less(stops, here, goals, penalties, target, rounds)):
            return
        costs = stops.costs[here]
        for goal in sorted(goals, key=lambda goal: costs[goal] + penalties[goal]):
            others = [other for other in goals if other != goal]
            if self._passes_another(here, goal, others):
                yield progress()
                continue
            self.order.append(goal)
            yield from self._extend(others, cost + costs[goal], list(penalties), LATER_ROUNDS)
            self.order.pop()

    def _was_reached_as_cheaply(self, here: int, goals: list[int], cost: float) -> bool:
        """Tell whether another order has come to the same state for no more, and note this one."""
        state = here, sum(1 << goal for goal in goals)
        if not is_cheaper(cost, self._cheapest.get(state, inf)):
            return True
        if len(self._cheapest) < MOST_REMEMBERED:
            self._cheapest[state] = cost
        return False

    def _passes_another(self, here: int, goal: int, others: list[int]) -> bool:
        """Tell whether another goal is on a cheapest way to this one, and so can come first."""
        costs = self.stops.costs
        direct = costs[here][goal]
        return any(costs[here][other] + costs[other][goal] <= direct for other in others)
