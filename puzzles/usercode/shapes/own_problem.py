"""Making a problem from the user's own class, whichever edition of the course it is for."""

import reprlib
from collections.abc import Hashable, Iterable
from numbers import Real
from types import ModuleType
from typing import Any, NamedTuple

from puzzles.usercode.shapes.errors import USER_FILE, MisuseError, first_line_of
from puzzles.usercode.shapes.problem import SYNONYMS
from puzzles.usercode.shapes.shape import UserFunction

DEEPEST_STATE = 6
"""What is nested deeper than this in a state does not count towards its fingerprint."""
_SIMPLE = int, float, str, type(None)
_SEQUENCES = list, tuple


class OwnSuccessor(NamedTuple):
    """This is one move of the user's problem. Its state may be anything."""

    state: object
    action: str
    cost: float


class OwnProblem:
    """This holds an instance of the user's class, and calls its methods."""

    def __init__(self, module: ModuleType, class_name: str, game_state: object) -> None:
        problem_class = getattr(module, class_name, None)
        if not callable(problem_class):
            cure = "Name the course's searchAgents.py, which has it."
            raise MisuseError(None, f"it defines no class {class_name}.", cure)
        self.instance = problem_class(game_state)
        self._methods = {name: self._find(name) for name in SYNONYMS}

    def start(self) -> object:
        return self._method("get_start_state")()

    def is_goal(self, state: object) -> bool:
        return bool(self._method("is_goal_state")(state))

    def successors(self, state: object) -> list[OwnSuccessor]:
        if self._methods["actions"] and not self._methods["get_successors"]:
            return self._successors_by_action(state)
        method = self._method("get_successors")
        triples = method(state)
        if not isinstance(triples, Iterable):
            raise _not_successors(triples, method)
        return [_as_successor(triple, method) for triple in triples]

    def _successors_by_action(self, state: object) -> list[OwnSuccessor]:
        actions = self._method("actions")
        result = self._method("result")
        cost = self._method("action_cost")
        legal: Any = actions(state)
        triples = [(result(state, action), action, cost(state, action)) for action in legal]
        return [_as_successor(triple, actions) for triple in triples]

    def _find(self, name: str) -> UserFunction | None:
        """Return the method with this name or another edition's, and prefer the file's own."""
        found = (getattr(self.instance, each, None) for each in (name, *SYNONYMS[name]))
        methods: list[UserFunction] = [method for method in found if callable(method)]
        return max(methods, key=_is_in_file, default=None)

    def _method(self, name: str) -> UserFunction:
        method = self._methods[name]
        if method is None:
            cause = f"{type(self.instance).__name__} has no method {SYNONYMS[name][0]}."
            raise MisuseError(None, cause, "Add it.")
        return method


def _is_in_file(method: UserFunction) -> bool:
    return hasattr(method, "__code__") and method.__code__.co_filename == USER_FILE


def _as_successor(triple: object, method: UserFunction) -> OwnSuccessor:
    match triple:
        case state, str(action), (int() | Real()) as cost:  # The test for `Real` is slow.
            return OwnSuccessor(state, action, float(cost))
    raise _not_successors(triple, method)


def _not_successors(value: object, method: UserFunction) -> MisuseError:
    cause = f"the successors cannot be read from {reprlib.repr(value)}."
    cure = "Return a list of (state, action, cost), where an action is such as 'North'."
    return MisuseError(first_line_of(method), cause, cure)


def fingerprint(state: Any, depth: int = DEEPEST_STATE) -> object:
    """Return a value that can be hashed, and is equal for states with the same contents."""
    if isinstance(state, _SIMPLE):
        return state
    if depth == 0:
        return None
    if isinstance(state, _SEQUENCES):
        return tuple([fingerprint(item, depth - 1) for item in state])
    if isinstance(state, set | frozenset):
        return frozenset(fingerprint(item, depth - 1) for item in state)
    if isinstance(state, dict):
        return frozenset(fingerprint(item, depth - 1) for item in state.items())
    if isinstance(state, Hashable) and type(state).__hash__ is not object.__hash__:
        return hash(state)  # The state itself could change later.
    if hasattr(state, "__dict__"):
        return fingerprint(vars(state), depth - 1)
    return repr(state)
