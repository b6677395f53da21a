"""The ways in which a search may give its path, or say that there is none."""

import math
from typing import Any, NamedTuple

import pytest

from puzzles.usercode.shapes.berkeley import SHAPE


class Node(NamedTuple):
    state: Any
    parent: Any = None
    action: Any = None


ARRIVED = Node((2, 1), Node((1, 1)), "East")
after_it = pytest.mark.parametrize("rest", [(), (7,), (None,), (None, 7), (2.5, 7)], ids=repr)


def read(first, rest=()):
    return SHAPE.read((first, *rest) if rest else first, None)


@after_it
@pytest.mark.parametrize("answer", [[], None, False, -1, math.inf, "failure", Node("failure")])
def test_no_path_may_have_counts_or_none_after_it(answer, rest):
    assert not read(answer, rest)


@after_it
@pytest.mark.parametrize("answer", [["East"], ("East",), ARRIVED])
def test_a_path_may_have_counts_or_none_after_it(answer, rest):
    assert read(answer, rest) == ["East"]


def test_an_answer_and_its_count_may_be_in_a_list():
    assert read([["East"], 7]) == ["East"]
    assert read([None, 7]) is None


@pytest.mark.parametrize(
    ("answer", "actions"),
    [
        (("East", "North"), ["East", "North"]),
        (("East", None), ["East", "None"]),
        ([None, None], ["None", "None"]),
        ((3, 4), ["3", "4"]),
    ],
)
def test_a_short_path_is_not_taken_for_an_answer_and_a_count(answer, actions):
    assert read(answer) == actions
