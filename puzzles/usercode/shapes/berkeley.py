"""The shape of Berkeley's course and of the textbook AIMA: `search(problem)` returns actions."""

import inspect
import math
import re
import reprlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from inspect import Parameter
from itertools import islice
from numbers import Real
from typing import Any

from puzzles.usercode.shapes.errors import MisuseError, first_line_of
from puzzles.usercode.shapes.problem import CourseProblem
from puzzles.usercode.shapes.shape import Shape, UserFunction
from puzzles.usercode.world import World

LONGEST_PATH = 1_000_000
LONGEST_ACTION = 60

_NOT_A_PROBLEM = re.compile(
    r"(start|current|initial)?_?(state|node|item|entry|path|pos|position|graph|grid|maze|board)?"
)
_WORDS_FOR_NO_PATH = re.compile(
    r"fail|cutoff|error|impossible|unreachable|unsolvable|\b(no|not|none)\b|^$"
)
_NUMBERS_FOR_NO_PATH = False, -1, math.inf


# Its parameters.


def _parameters(function: UserFunction) -> list[Parameter]:
    return list(inspect.signature(function).parameters.values())


def _extras(parameters: list[Parameter]) -> list[Parameter]:
    """Return the parameters after the problem, apart from *args and **kwargs."""
    starred = Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD
    return [parameter for parameter in parameters[1:] if parameter.kind not in starred]


def _is_required(parameter: Parameter) -> bool:
    return parameter.default is Parameter.empty


def _is_heuristic(parameter: Parameter) -> bool:
    # In the textbook's code `h` has a default, and then falls back on `problem.h` by itself.
    is_required_h = parameter.name == "h" and _is_required(parameter)
    return is_required_h or "heuristic" in parameter.name.lower()


def _unfilled(parameters: list[Parameter]) -> list[str]:
    """Return the names of the parameters that need a value which we cannot give."""
    required = filter(_is_required, _extras(parameters))
    return [parameter.name for parameter in required if not _is_heuristic(parameter)]


def _takes_a_problem(function: UserFunction) -> bool:
    parameters = _parameters(function)
    if not parameters or _NOT_A_PROBLEM.fullmatch(parameters[0].name.lower()):
        return False
    return not _unfilled(parameters)


def require_problem_alone(function: UserFunction, name: str) -> None:
    """Raise `MisuseError` unless a problem, and perhaps a heuristic, is all that it needs."""
    parameters = _parameters(function)
    line = first_line_of(function)
    if not parameters:
        raise MisuseError(line, f"{name} takes no problem.", f"Write `def {name}(problem):`.")
    unfilled = _unfilled(parameters)
    if unfilled:
        cure = "Give it a default value, or name a function that takes only the problem."
        raise MisuseError(line, f"{name} needs a value for {unfilled[0]}.", cure)


@lru_cache(maxsize=1)  # Reading a signature takes as long as a small search.
def _heuristic_names(function: UserFunction) -> list[str]:
    return [extra.name for extra in _extras(_parameters(function)) if _is_heuristic(extra)]


def takes_a_heuristic(function: UserFunction) -> bool:
    return bool(_heuristic_names(function))


def _call(function: UserFunction, problem: CourseProblem, _world: World) -> object:
    return function(problem, **dict.fromkeys(_heuristic_names(function), problem.h))


# Its answer.


def _read(answer: object, _world: World) -> list[str] | None:
    if isinstance(answer, list) and answer and isinstance(answer[-1], str):
        return _as_actions(answer)  # This is by far the commonest answer.
    answer = _without_statistics(answer)
    if _means_no_path(answer):
        return None
    if _is_node(answer):
        answer = _actions_to(answer)
    if isinstance(answer, str | Mapping) or not isinstance(answer, Iterable):
        return [reprlib.repr(answer)]  # It will be reported as an illegal action.
    return _as_actions(answer)


def _as_actions(items: Iterable[object]) -> list[str]:
    actions = [_as_action(item) for item in islice(items, LONGEST_PATH)]
    while actions and actions[-1] == "Stop":
        actions.pop()
    return actions


def _without_statistics(answer: object) -> object:
    """Keep the first part of an answer such as (path, cost), (-1, count) or (failure, None)."""
    if not isinstance(answer, tuple | list) or len(answer) < 2 or _is_node(answer):
        return answer
    first, *rest = answer
    # A list of Nones is more likely a path whose actions were never filled in.
    statistic = Real | None if isinstance(answer, tuple) else Real
    has_statistics = all(isinstance(item, statistic) for item in rest)
    return first if has_statistics and _is_whole_answer(first) else answer


def _is_whole_answer(value: object) -> bool:
    """Tell whether this is a path or a report of none, and not merely a path's first action."""
    is_path = isinstance(value, Iterable) and not isinstance(value, str)
    return is_path or _is_node(value) or _means_no_path(value)


def _means_no_path(answer: Any) -> bool:
    if isinstance(answer, Real):
        return answer in _NUMBERS_FOR_NO_PATH
    if _is_node(answer):
        return _says_no_path(answer.state)
    return answer is None or _says_no_path(answer)


def _says_no_path(value: object) -> bool:
    return isinstance(value, str) and bool(_WORDS_FOR_NO_PATH.search(value.lower()))


def _is_node(value: object) -> bool:
    return hasattr(value, "state") and hasattr(value, "parent")


def _actions_to(node: Any) -> list[object]:
    """Follow a node's parents back to the root, and return the actions in forward order."""
    actions: list[object] = []
    while node.parent is not None and len(actions) < LONGEST_PATH:  # A root node can be falsy.
        actions.append(node.action)
        node = node.parent
    return actions[::-1]


def _as_action(item: object) -> str:
    return item[:LONGEST_ACTION] if isinstance(item, str) else reprlib.repr(item)


SHAPE = Shape(matches=_takes_a_problem, call=_call, read=_read)
