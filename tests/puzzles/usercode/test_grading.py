"""Answers that are only a length, or only whether there is a path."""

import pytest

from core.maze.rules import Maze
from core.search.facts import Promise
from puzzles.maze.course.world import MazeWorld
from puzzles.usercode.check.grading import grade
from puzzles.usercode.sandbox.protocol import Ended, Ending


@pytest.mark.parametrize(
    ("answer", "promise", "best", "fault"),
    [
        ({"length": 2}, "fewest", 2, None),
        ({"length": 0}, "fewest", 0, None),
        ({"length": 3}, "fewest", 2, "not fewest"),
        ({"length": 1}, "cheapest", 2, "not cheapest"),
        ({"length": 4}, "any", 2, None),
        ({"length": 1}, "any", 2, "illegal path"),
        ({"length": 2}, "any", None, "false path"),
        ({"says_reachable": True}, "fewest", 2, None),
        ({"says_reachable": True}, "any", None, "false path"),
        ({}, "any", 2, "missed path"),
    ],
)
def test_a_claim_is_held_against_the_best(answer, promise, best, fault):
    world = MazeWorld(Maze(("S.D",)))
    assert grade(world, Ending(Ended.RETURNED, **answer), Promise(promise), best).fault == fault
