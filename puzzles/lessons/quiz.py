"""A question that is ready to be put to a learner, and the feedback on an answer."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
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
    is_authored: bool = False
    """Whether it is the author's own question, for which the page needs to hide nothing."""
    pictured_at: int | None = None
    """The position whose board to show while the question is open, if not the page's own."""
    fingerprint: str = ""
    """This stays the same for as long as the question does, wherever its page is moved."""


def digest(*parts: object) -> str:
    """Return a short code for some texts and numbers, which is the same on every machine."""
    return sha256(json.dumps(parts).encode()).hexdigest()[:16]


def yes_or_no(prompt: str, why: str, *, is_so: bool, about: Cell | None = None) -> Quiz:
    """Return a quiz whose choices are Yes and No, with the same explanation for both."""
    choices = "Yes", "No"
    answer = choices.index("Yes" if is_so else "No")
    return Quiz(prompt, choices, lambda choice: Feedback(choice == answer, why), answer, about)
