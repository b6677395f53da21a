"""The `problem` that a user's code is given. It has the names of each course that is in use."""

from collections.abc import Iterable
from typing import Any

from puzzles.usercode.world import State, Successor, World

ILLEGAL_COST = 999_999


class CourseProblem:
    def __init__(self, world: World) -> None:
        self._world = world
        self._by_action: dict[State, dict[str, Successor]] = {}
        self._last: State | None = None
        self.initial, self.goal = world.start, world.goal
        self.height, self.width = world.board.height, world.board.width
        self.heuristicInfo: dict[object, object] = {}
        """For whatever a heuristic wants to keep between calls."""

    def _look_up(self, state: Any) -> list[Successor]:
        try:
            return list(self._world.successors(tuple(state)))
        except (TypeError, ValueError, IndexError):
            cause = f"{state!r:.60} is not a state. Pass one like {self.initial}, by itself"
            raise TypeError(cause) from None

    def _expand(self, state: Any) -> list[Successor]:
        """Everything that counts as an expansion comes through here."""
        return self._look_up(state)

    # Berkeley's.

    def get_start_state(self) -> State:
        return self.initial

    def is_goal_state(self, state: Any) -> bool:
        if state == self._last:
            self._last = None  # it has come round again, so `actions` will be a new expansion
        is_state = isinstance(state, tuple) and len(state) == len(self.initial)
        return is_state and self._world.is_goal(state)

    def get_successors(self, state: Any) -> list[tuple[State, str, float]]:
        return [(child, action, cost) for child, action, cost in self._expand(state)]

    def get_cost_of_actions(self, actions: Iterable[str] | None) -> float:
        if actions is None:
            return ILLEGAL_COST
        route = self._world.follow(list(actions))
        return route.cost if route.bad_action is None else ILLEGAL_COST

    # The textbook's, which ask for a state's actions first, and then for each one's result.

    def actions(self, state: Any) -> list[str]:
        if state != self._last:
            moves = self._expand(state)
            self._last, self._by_action[tuple(state)] = state, {m.action: m for m in moves}
        return list(self._by_action[tuple(state)])

    def _move(self, state: Any, action: str) -> Successor:
        moves = self._by_action.get(tuple(state)) or {m.action: m for m in self._look_up(state)}
        if action not in moves:
            raise ValueError(f"{action!r:.60} is not a legal action in the state {state}")
        return moves[action]

    def result(self, state: Any, action: str) -> State:
        return self._move(state, action).state

    def action_cost(self, state: Any, action: str, _result: Any = None) -> float:
        return self._move(state, action).cost

    def path_cost(self, so_far: float, state: Any, action: str, _result: Any) -> float:
        return so_far + self.action_cost(state, action)

    def h(self, state: Any, problem: object = None) -> float:
        """The textbook passes a node. Berkeley passes a state and the problem, maybe by name."""
        return self._world.estimate(getattr(state, "state", state))


_SYNONYMS = {
    "initial": "startState start_state initial_state",
    "get_start_state": "getStartState startingState",
    "is_goal_state": "isGoalState goalTest goal_test is_goal isGoal",
    "get_successors": "getSuccessors expand successorStates",
    "get_cost_of_actions": "getCostOfActions getCostOfActionSequence get_cost_of_action_sequence "
    "total_action_cost actionsCost",
    "actions": "getActions get_actions",
    "result": "getResult get_result getNextState get_next_state",
    "action_cost": "getActionCost get_action_cost getCost get_cost step_cost",
}


def _synonym_of(name: str) -> property:
    return property(lambda problem: getattr(problem, name))


for _name, _synonyms in _SYNONYMS.items():
    for _synonym in _synonyms.split():
        setattr(CourseProblem, _synonym, _synonym_of(_name))
