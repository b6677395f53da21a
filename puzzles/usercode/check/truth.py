"""The right answers on a board, which a user's search is held against."""

import math

from core.search.distances import SparseCosts, dijkstra
from core.search.events import Work, progress
from core.search.facts import Promise
from puzzles.usercode.world import Route, State, Successor, World

MOST_STATES = 300_000


def price(move: Successor, promise: Promise) -> float:
    """Return what a move counts for in a search with this promise."""
    return 1 if promise is Promise.FEWEST_MOVES else move.cost


def score(route: Route, promise: Promise) -> float:
    """Return the number that a search with this promise keeps low: the moves, or the cost."""
    return sum(price(move, promise) for move in route.moves)


class Truth:
    """This runs Dijkstra's algorithm from the start, only as far as the questions need."""

    def __init__(self, world: World, promise: Promise) -> None:
        self._world = world
        self._promise = promise
        self._scores: SparseCosts[State] = SparseCosts()
        self._search = dijkstra(world.start, self._priced_moves, self._scores)
        self._radius = -math.inf
        """Each score up to this one is final."""
        self._came_from: dict[State, tuple[State, Successor]] = {}
        """The parent of each settled state, and the move from there."""
        self._goal: State | None = None

    def least_score(self, state: State) -> Work[float | None]:
        """Return the score of the best path to a state, or None if finding it takes too long."""
        while self._radius < self._scores[state]:
            if len(self._scores) > MOST_STATES or not self._settle_next():
                return None
            yield progress()
        return self._scores[state]

    def best_route(self) -> Work[Route | None]:
        """Return the best route to a goal, or None if there is none."""
        while self._goal is None:
            if not self._settle_next():
                return None
            yield progress()
        moves = []
        state = self._goal
        while state != self._world.start:
            state, move = self._came_from[state]
            moves.append(move)
        return Route(moves[::-1], self._goal)

    def _priced_moves(self, state: State) -> list[tuple[Successor, State, float]]:
        moves = self._world.successors(state)
        return [(move, move.state, price(move, self._promise)) for move in moves]

    def _settle_next(self) -> bool:
        """Find the best path to one more state. Return False if no state is left."""
        settled = next(self._search, None)
        if settled is None:
            return False
        state, parent, move = settled
        self._radius = self._scores[state]
        if parent is not None and move is not None:
            self._came_from[state] = parent, move
        if self._goal is None and self._world.is_goal(state):
            self._goal = state
        return True
