"""Holding a user's own problem, and its heuristic, against the true rules of one board."""

import math
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from core.search.distances import SparseCosts, dijkstra
from core.search.events import Work, progress
from core.search.outcomes import Solved
from core.search.problem import Problem
from puzzles.usercode.course import ESTIMATE_ROUNDING
from puzzles.usercode.sandbox.protocol import Explored, Move, ProblemNode
from puzzles.usercode.world import State, World

MOST_STATES = 100_000
STATES_PER_EVENT = 256
_ANY_GOAL: State = ()


class Fault(StrEnum):
    """These are the kinds of fault, the most basic first."""

    NOT_WRITTEN = "not written"
    WRONG_SUCCESSORS = "wrong successors"
    WRONG_GOAL_TEST = "wrong goal test"
    CHANGES_STATE = "changes the state"
    NOT_ADMISSIBLE = "not admissible"
    NOT_CONSISTENT = "not consistent"


class Flaw(NamedTuple):
    """A flaw is a fault, with the node and any move at which it shows."""

    fault: Fault
    node: ProblemNode
    move: Move | None = None
    missing_action: str | None = None


def true_costs(world: World) -> Work[SparseCosts[State] | None]:
    """Return the least cost from each state to a goal, or None if the states are too many."""
    moves_into: dict[State, list[tuple[None, State, float]]] = defaultdict(list)
    states = [world.start]
    reached = {world.start}
    for count, state in enumerate(states):
        if count % STATES_PER_EVENT == 0:
            yield progress()
        if len(states) > MOST_STATES:
            return None
        if world.is_goal(state):
            moves_into[_ANY_GOAL].append((None, state, 0))
            continue
        for child, _, cost in world.successors(state):
            moves_into[child].append((None, state, cost))
            if child not in reached:
                reached.add(child)
                states.append(child)
    costs: SparseCosts[State] = SparseCosts()
    for count, _ in enumerate(dijkstra(_ANY_GOAL, moves_into.__getitem__, costs)):
        if count % STATES_PER_EVENT == 0:
            yield progress()
    return costs


class Survey:
    """A survey holds what the user's code said on one board, beside the true costs."""

    def __init__(self, world: World, explored: Explored, costs: SparseCosts[State] | None) -> None:
        self.world = world
        self.nodes = explored.nodes
        self.is_complete = explored.is_complete and costs is not None
        self.costs = SparseCosts() if costs is None else costs
        """If the states are too many, every cost is infinite, so no estimate is too high."""

    @property
    def estimates(self) -> dict[State, float]:
        """The estimate for each state, as it was first reached."""
        return {node.state: node.estimate for node in reversed(self.nodes)}

    def actions_to(self, node: ProblemNode) -> list[str]:
        actions = []
        while node.parent is not None:
            actions.append(node.action)
            node = self.nodes[node.parent]
        return actions[::-1]

    def cheapest_actions_from(self, state: State) -> list[str]:
        actions = []
        while not self.world.is_goal(state):
            moves = self.world.successors(state)
            state, action, _ = min(moves, key=lambda move: move.cost + self.costs[move.state])
            actions.append(action)
        return actions

    # The problem class.

    def problem_flaw(self) -> Flaw | None:
        """Return the flaw in the start, the successors or the goal test that is met first."""
        for node in self.nodes:
            if node.is_goal not in (None, self.world.is_goal(node.state)):
                return Flaw(Fault.WRONG_GOAL_TEST, node)
            for move in node.moves:
                if move.child is None or move.cost != 1:
                    return Flaw(Fault.WRONG_SUCCESSORS, node, move)
        return self._missing_move()

    def _missing_move(self) -> Flaw | None:
        """Find a legal move that is left out. That is a fault only if it loses the best path."""
        if not self.is_complete:
            return None
        # The nodes were made breadth first, so the first goal is the nearest.
        goal = next((node for node in self.nodes if node.is_goal), None)
        if goal and len(self.actions_to(goal)) == self.costs[self.world.start]:
            return None
        node = self.nodes[0]
        for action in self.cheapest_actions_from(node.state):
            if node.is_goal is None:
                break  # It was not expanded, so nothing is known of its moves.
            children = {move.action: move.child for move in node.moves}
            child = children.get(action)
            if child is None:
                return Flaw(Fault.WRONG_SUCCESSORS, node, missing_action=action)
            node = self.nodes[child]
        return None

    # The heuristic.

    def overestimate(self) -> Flaw | None:
        """Return the overestimate nearest to a goal. One at a goal shows less, so it is last."""
        too_high = list(filter(self._is_too_high, self.nodes))
        if not too_high:
            return None
        simplest = min(too_high, key=lambda node: self.costs[node.state] or math.inf)
        return Flaw(Fault.NOT_ADMISSIBLE, simplest)

    def _is_too_high(self, node: ProblemNode) -> bool:
        return node.estimate > self.costs[node.state] + ESTIMATE_ROUNDING

    def inconsistency(self) -> Flaw | None:
        """Return the move nearest to a goal that lowers the estimate by more than it costs."""
        return min(self._steep_moves(), key=lambda flaw: self.costs[flaw.node.state], default=None)

    def _steep_moves(self) -> Iterator[Flaw]:
        for node in self.nodes:
            for move in node.moves:
                if node.estimate > self.after(move).estimate + move.cost + ESTIMATE_ROUNDING:
                    yield Flaw(Fault.NOT_CONSISTENT, node, move)

    def after(self, move: Move) -> ProblemNode:
        """Return the node that a legal move leads to."""
        assert move.child is not None
        return self.nodes[move.child]


class SurveyedProblem(Problem[int]):
    """This lets our A* run on the user's own states. Each is the number of its node."""

    def __init__(self, survey: Survey) -> None:
        self._nodes = survey.nodes
        self.start = 0

    def is_goal(self, state: int) -> bool:
        return bool(self._nodes[state].is_goal)

    def successors(self, state: int, parent: int | None = None) -> list[tuple[int, int, float]]:
        moves = enumerate(self._nodes[state].moves, 1)
        return [(number, move.child, move.cost) for number, move in moves if move.child is not None]

    def solved(self, moves: list[int], optimal: bool) -> Solved:
        return Solved(tuple(moves), len(moves), optimal, len(moves))
