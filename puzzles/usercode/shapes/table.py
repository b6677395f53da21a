"""The table of shapes, and finding the searches in a user's file by it."""

import inspect
from types import ModuleType
from typing import NamedTuple

from puzzles.usercode.contract import Description
from puzzles.usercode.shapes import berkeley
from puzzles.usercode.shapes.errors import USER_FILE, MisuseError
from puzzles.usercode.shapes.names import Algorithm, algorithm_of, names_a_search, promise_of
from puzzles.usercode.shapes.shape import Shape, UserFunction

SHAPES: list[Shape] = [berkeley.SHAPE]
"""A function has the first of these shapes that matches it."""


class UserSearch(NamedTuple):
    """This is a search function of the user's, with the way to call it."""

    function: UserFunction
    shape: Shape


def searches_in(module: ModuleType) -> list[str]:
    """Return the names of a file's searches, in order.

    An alias of an earlier one is left out, unless it claims to be another algorithm.
    """
    first_names: dict[tuple[UserFunction, Algorithm | None], str] = {}
    for name, value in vars(module).items():
        if names_a_search(name) and _is_users_function(value) and _shape_of(value):
            first_names.setdefault((value, algorithm_of(name)), name)
    return list(first_names.values())


def algorithms_lacking_in(module: ModuleType) -> list[Algorithm]:
    """Return the algorithms that no function of a file is named after, whatever its shape."""
    named = {algorithm_of(name) for name, value in vars(module).items() if callable(value)}
    return [algorithm for algorithm in Algorithm if algorithm not in named]


def search_named(name: str, module: ModuleType) -> UserSearch:
    """Return the search that has this name, or raise `MisuseError` if it cannot be called."""
    function = getattr(module, name, None)
    if not callable(function):
        found = ", ".join(searches_in(module))
        cure = f"It has {found}." if found else f"Add `def {name}(problem):`."
        raise MisuseError(None, f"it defines no function {name}.", cure)
    shape = _shape_of(function)
    if shape is None:
        # The user chose this function, so its first parameter may have any name.
        berkeley.require_problem_alone(function, name)
        shape = berkeley.SHAPE
    return UserSearch(function, shape)


def describe(name: str, search: UserSearch) -> Description:
    first = next(iter(inspect.signature(search.function).parameters))
    shape = f"{name}({first}): it takes a course's problem, it returns the actions or a node"
    has_heuristic = berkeley.takes_a_heuristic(search.function)
    return Description(shape, promise_of(name), has_heuristic=has_heuristic)


def _shape_of(function: UserFunction) -> Shape | None:
    return next((shape for shape in SHAPES if shape.matches(function)), None)


def _is_users_function(value: object) -> bool:
    """Tell whether this function was defined in the user's file, and not imported."""
    return inspect.isfunction(value) and inspect.unwrap(value).__code__.co_filename == USER_FILE
