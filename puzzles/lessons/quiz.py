"""A question that is ready to be put to a learner, and the feedback on an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.board import Cell


class Feedback(NamedTuple):
    """Feedback tells a learner whether their answer is right, and why."""

    is_right: bool
    why: str


@dataclass(frozen=True)
class Quiz:
    """A quiz is one question, which is answered with a cell or with one of its choices."""

    prompt: str
    choices: Sequence[str]
    """There are no choices if the answer is a cell."""
    mark: Callable[[Any], Feedback]
    """This takes a cell, or the index of a choice."""
    answer: Cell | int
    """The answer that the search gives. Another may tie with it."""
    about: Cell | None = None
    """The cell that the prompt speaks of."""
    hides_numbers: bool = False
    """Whether the frontier's numbers on the board would give the answer away."""


def yes_or_no(prompt: str, why: str, *, is_so: bool, about: Cell | None = None) -> Quiz:
    """Return a quiz whose choices are Yes and No, with the same explanation for both."""
    choices = "Yes", "No"
    answer = choices.index("Yes" if is_so else "No")
    return Quiz(prompt, choices, lambda choice: Feedback(choice == answer, why), answer, about)
