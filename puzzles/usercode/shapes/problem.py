"""The `problem` that a user's code is given. It has the names of each course that is in use.

What a user passes in can be anything, so states are typed as `Any` here.
"""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from operator import attrgetter
from typing import Any

from puzzles.usercode.shapes.errors import Diagnosis, NotAStateError, diagnose, line_of
from puzzles.usercode.world import State, Successor, World

ILLEGAL_COST = 999_999
"""Berkeley's problems give this cost to a list of actions that cannot be followed."""
TYPO_LIKENESS = 0.9


class CourseProblem:
    """A problem offers a world through the methods of Berkeley's course and of AIMA."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._moves_from: dict[State, dict[str, Successor]] = {}
        self._last_expanded: State | None = None
        self.initial = world.start
        self.goal = world.goal
        self.height = world.board.height
        self.width = world.board.width
        self.heuristicInfo: dict[object, object] = {}
        """A heuristic may keep whatever it likes here between calls."""

    def __init_subclass__(cls) -> None:
        _add_synonyms(cls)  # They must name the subclass's own methods.

    def _successors(self, state: Any) -> list[Successor]:
        try:
            return list(self._world.successors(tuple(state)))
        except (TypeError, ValueError, IndexError):
            message = f"{state!r:.60} is not a state. Pass one like {self.initial}, by itself"
            raise NotAStateError(message) from None

    def _expand(self, state: Any) -> list[Successor]:
        """Return a state's successors. Everything that counts as an expansion comes here."""
        return self._successors(state)

    # Berkeley's methods.

    @cached_property
    def walls(self) -> object:
        return self._world.walls

    def get_start_state(self) -> State:
        return self.initial

    def is_goal_state(self, state: Any) -> bool:
        if state == self._last_expanded:
            # The state has come round again, so the next call of `actions` is a new expansion.
            self._last_expanded = None
        is_state = isinstance(state, tuple) and len(state) == len(self.initial)
        return is_state and self._world.is_goal(state)

    def get_successors(self, state: Any) -> list[tuple[State, str, float]]:
        return [(child, action, cost) for child, action, cost in self._expand(state)]

    def get_cost_of_actions(self, actions: Iterable[str] | None) -> float:
        if actions is None:
            return ILLEGAL_COST
        route = self._world.follow(list(actions))
        return route.cost if route.bad_action is None else ILLEGAL_COST

    # AIMA's methods, which ask for a state's actions first, and then for the result of each.

    def actions(self, state: Any) -> list[str]:
        if state != self._last_expanded:
            moves = self._expand(state)
            self._last_expanded = state
            self._moves_from[tuple(state)] = _by_action(moves)
        return list(self._moves_from[tuple(state)])

    def _move(self, state: Any, action: str) -> Successor:
        moves = self._moves_from.get(tuple(state)) or _by_action(self._successors(state))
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
        """Return an estimate. AIMA passes a node, and Berkeley a state and the problem."""
        return self._world.estimate(getattr(state, "state", state))


def _by_action(moves: Iterable[Successor]) -> dict[str, Successor]:
    return {move.action: move for move in moves}


SYNONYMS = {
    "initial": ("startState", "start_state", "initial_state"),
    "get_start_state": ("getStartState", "startingState"),
    "is_goal_state": ("isGoalState", "goalTest", "goal_test", "is_goal", "isGoal"),
    "get_successors": ("getSuccessors", "expand", "successorStates"),
    "get_cost_of_actions": (
        "getCostOfActions",
        "getCostOfActionSequence",
        "get_cost_of_action_sequence",
        "total_action_cost",
        "actionsCost",
    ),
    "actions": ("getActions", "get_actions"),
    "result": ("getResult", "get_result", "getNextState", "get_next_state"),
    "action_cost": ("getActionCost", "get_action_cost", "getCost", "get_cost", "step_cost"),
}
"""Other editions of the courses use these names for the same things."""


def _add_synonyms(problem_class: type[CourseProblem]) -> None:
    for name, synonyms in SYNONYMS.items():
        method_or_field = getattr(problem_class, name, property(attrgetter(name)))
        for synonym in synonyms:
            setattr(problem_class, synonym, method_or_field)


_add_synonyms(CourseProblem)


def diagnose_search(error: BaseException) -> Diagnosis:
    """Explain an exception from a search, which may have asked for a name that we lack."""
    if not (isinstance(error, AttributeError) and isinstance(error.obj, CourseProblem)):
        return diagnose(error)
    cause = f"your code uses problem.{error.name}, which Gridlight's problem does not have."
    names = [name for name in dir(error.obj) if not name.startswith("_")]
    meant = get_close_matches(error.name or "", names, n=1, cutoff=TYPO_LIKENESS)
    if meant:
        return Diagnosis(line_of(error), f"{cause} Did you mean {meant[0]}?")
    message = f"{cause} It has the names of Berkeley's course and of AIMA."
    return Diagnosis(line_of(error), message, needs_other_environment=True)
