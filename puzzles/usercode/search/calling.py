"""Calling a user's search, and making sense of what it returns. This runs in their process."""

import dis
import inspect
import math
import re
import reprlib
import traceback
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from itertools import islice
from types import ModuleType
from typing import Any

from puzzles.usercode.problem import CourseProblem
from puzzles.usercode.sandbox.host import USER_FILE, MisuseError, fault_of
from puzzles.usercode.search.promises import promise_of

LONGEST_PATH = 1_000_000
_NO_PATH = re.compile(r"fail|cutoff|error|impossible|unreachable|unsolvable|\b(no|not|none)\b|^$")
# A search from both ends needs a reversed problem, which ours cannot give.
_PASSED_OVER = re.compile(
    r"bidirectional|heuristic|helper|priority|^(_|test|print|plot|show|draw|run_all)"
)
_NOT_A_PROBLEM = re.compile(
    r"(start|current|initial)?_?(state|node|item|entry|path|pos|position|graph|grid|maze|board)?"
)


def _extras(function: Callable[..., object]) -> tuple[list[str], list[str]]:
    """The parameters after the first: those for a heuristic, and others that need a value."""
    _, *rest = inspect.signature(function).parameters.values()
    named = [each for each in rest if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    needed = [each.name for each in named if each.default is each.empty]
    heuristics = [each.name for each in named if "heuristic" in each.name.lower()]
    heuristics += ["h"] if "h" in needed else []
    return heuristics, [name for name in needed if name not in heuristics]


def searches_in(module: ModuleType) -> list[str]:
    """The searches that take a problem, in order, each by its first name and not its aliases."""
    names: dict[object, str] = {}
    for name, value in vars(module).items():
        if not (inspect.isfunction(value) and promise_of(name)) or _PASSED_OVER.search(
            name.lower()
        ):
            continue
        is_own = inspect.unwrap(value).__code__.co_filename == USER_FILE
        first = next(iter(inspect.signature(value).parameters), "")
        if is_own and not _NOT_A_PROBLEM.fullmatch(first.lower()) and not _extras(value)[1]:
            names.setdefault(value, name)
    return list(names.values())


def caller(module: ModuleType, name: str) -> Callable[[CourseProblem], object]:
    if not callable(function := getattr(module, name, None)):
        found = ", ".join(searches_in(module))
        cure = f"It has {found}." if found else f"Add `def {name}(problem):`."
        raise MisuseError(None, f"it defines no function {name}. {cure}")
    line = getattr(getattr(function, "__code__", None), "co_firstlineno", None)
    if not inspect.signature(function).parameters:
        raise MisuseError(line, f"{name} takes no problem. Write `def {name}(problem):`.")
    heuristics, others = _extras(function)
    if others:
        cure = "Give it a default value, or name a function that takes only the problem."
        raise MisuseError(line, f"{name} needs a value for {others[0]}. {cure}")
    return lambda problem: function(problem, **dict.fromkeys(heuristics, problem.h))


def actions_in(answer: Any) -> list[str] | None:
    """None if the answer means that there is no path. What is not an action is quoted."""
    if isinstance(answer, tuple) and len(answer) > 1 and not _is_node(answer):
        first, *others = answer
        if all(isinstance(other, int | float) for other in others) and not isinstance(first, int):
            answer = first  # with a cost, or a count of nodes
    if answer is None or (isinstance(answer, int | float) and answer in (False, -1, math.inf)):
        return None
    if _is_node(answer):
        return None if _is_failure(answer.state) else _actions_to(answer)
    if _is_failure(answer):
        return None
    if isinstance(answer, str | Mapping) or not isinstance(answer, Iterable):
        return [reprlib.repr(answer)]
    items = islice(answer, LONGEST_PATH)
    actions = [item[:60] if isinstance(item, str) else reprlib.repr(item) for item in items]
    while actions[-1:] == ["Stop"]:
        actions.pop()
    return actions


def _is_node(value: object) -> bool:
    return hasattr(value, "state") and hasattr(value, "parent")


def _is_failure(value: object) -> bool:
    return isinstance(value, str) and bool(_NO_PATH.search(value.lower()))


def _actions_to(node: Any) -> list[str] | None:
    actions: list[object] = []
    while node.parent is not None and len(actions) < LONGEST_PATH:  # a root node can be falsy
        actions.append(node.action)
        node = node.parent
    return actions_in(actions[::-1])


def crash_of(error: BaseException) -> tuple[int | None, str, bool]:
    """The line, the cause, and whether the code may well be right where it was meant to run."""
    line, cause = fault_of(error)
    if isinstance(error, AttributeError) and isinstance(error.obj, CourseProblem):
        names = [name for name in dir(error.obj) if not name.startswith("_")]
        cause = f"your code uses problem.{error.name}, which Gridlight's problem does not have."
        if meant := get_close_matches(error.name or "", names, 1, 0.9):
            return line, f"{cause} Did you mean {meant[0]}?", False
        return line, f"{cause} It has the names of Berkeley's course and of AIMA.", True
    return line, cause, isinstance(error, ImportError) or "looks like Python 2" in cause


def is_stub(error: BaseException) -> bool:
    """Whether it is a course's way of saying that the function has yet to be written."""
    names = (frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__))
    is_called = any(name.replace("_", "").lower() == "raisenotdefined" for name in names)
    return is_called or isinstance(error, NotImplementedError)


def is_deliberate(error: BaseException) -> bool:
    """An exit, or a `raise` in the user's own file, which is one way to report no path."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if isinstance(error, SystemExit) or not last:
        return True
    code = last.tb_frame.f_code
    is_raise = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return code.co_filename == USER_FILE and is_raise
