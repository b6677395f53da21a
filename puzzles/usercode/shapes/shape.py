"""The record that describes one way of calling a user's search."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from puzzles.usercode.shapes.problem import CourseProblem
from puzzles.usercode.world import World

UserFunction: TypeAlias = Callable[..., object]


class Answer(NamedTuple):
    """An answer is what a search said about a board. With no field set, it found no path."""

    actions: list[str] | None = None
    length: float | None = None
    """The moves or the cost that it gave in place of a path, not counting the start."""
    says_reachable: bool = False
    """It said only that there is a path."""


class Shape(NamedTuple):
    """A shape is one way in which people write a search: what it takes, and what it returns."""

    matches: Callable[[UserFunction], bool]
    """This tells whether a function looks as if it is written this way."""
    call: Callable[[UserFunction, CourseProblem, World], object]
    """This calls the function on a board. Only expansions through the problem are counted."""
    read: Callable[[object, World], list[str] | None]
    """This turns the function's answer into actions, or into None if it found no path."""
