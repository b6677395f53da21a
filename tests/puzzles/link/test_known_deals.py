"""Deals from files, whose answers are known."""

import pytest

from puzzles import load, solve
from tests.core.boards import CASES, assert_legal_paths


@pytest.mark.parametrize(
    ("cases", "name"),
    [("small", "backtrack"), ("small", "auto"), ("8x18", "auto"), ("gravity", "auto")],
)
def test_known_deals(cases, name):
    answers = (CASES / f"link/clear-{cases}.out").read_text().split()
    for link, answer in zip(load(CASES / f"link/clear-{cases}.txt"), answers, strict=True):
        outcome = solve(link, name, None).outcome
        assert outcome.status == answer
        assert answer != "solved" or assert_legal_paths(link, outcome.solution) == {}


def test_greedy_says_unknown_when_it_is_stuck_on_a_board_that_can_be_cleared():
    [link] = load("link:7")
    assert [solve(link, name).outcome.status for name in ("greedy", "auto")] == [
        "unknown",
        "solved",
    ]
