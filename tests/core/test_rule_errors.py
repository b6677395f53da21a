"""A board that breaks the rules is refused with its cause and its cure apart."""

import pytest

from core.board import RuleError
from core.maze.rules import Toll
from tests.core.boards import maze_from, traffic_from


@pytest.mark.parametrize(
    ("build", "rows", "fields", "cause", "cure"),
    [
        (maze_from, "S.", {}, "the maze has no door.", "Mark one open cell D."),
        (maze_from, "SD/.S", {}, "the maze has two starts, at (1,1) and (2,2).", "Keep one."),
        (
            maze_from,
            "SD/.",
            {},
            "row 2 has 1 cell, but row 1 has 2.",
            "Make every row the same length.",
        ),
        (
            maze_from,
            ".X",
            {"ends": ((1, 1), (1, 2))},
            "the door, (1,2), is on a wall.",
            "Give another cell, as row,column counted from 1.",
        ),
        (
            maze_from,
            "SD",
            {"tolls": (Toll((1, 1), (1, 2), 3), Toll((1, 2), (1, 1), 4))},
            "the toll between (1,1) and (1,2) is given twice.",
            "Remove one.",
        ),
        (
            traffic_from,
            "AA/A.",
            {},
            "car A is bent: it covers (1,1), (1,2) and (2,1).",
            "Give each car one straight run of cells.",
        ),
        (traffic_from, "AA.", {"metric": "laps"}, "'laps' is no metric.", "Use slides or steps."),
    ],
)
def test_the_cause_and_the_cure_are_apart(build, rows, fields, cause, cure):
    with pytest.raises(RuleError) as refusal:
        build(rows, **fields)
    error = refusal.value
    assert (error.cause, error.cure, str(error)) == (cause, cure, f"{cause} {cure}")
