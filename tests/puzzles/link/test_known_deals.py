"""Deals from files, whose answers are known."""

import pytest

from puzzles import load, solve
from tests.core.boards import CASES, assert_legal_paths
from tests.examples import one_in


@pytest.mark.parametrize(
    ("cases", "name", "step"),
    [("small", "backtrack", 1), ("small", "auto", 1), ("8x18", "auto", 4), ("gravity", "auto", 4)],
)
def test_known_deals(cases, name, step):
    answers = (CASES / f"link/clear-{cases}.out").read_text().split()
    deals = one_in(step, zip(load(CASES / f"link/clear-{cases}.txt"), answers, strict=True))
    assert {answer for _, answer in deals} == set(answers)
    for link, answer in deals:
        outcome = solve(link, name, None).outcome
        assert outcome.status == answer
        assert answer != "solved" or assert_legal_paths(link, outcome.solution) == {}


def test_greedy_says_unknown_when_it_is_stuck_on_a_board_that_can_be_cleared():
    [link] = load("link:7")
    assert [solve(link, name).outcome.status for name in ("greedy", "auto")] == [
        "unknown",
        "solved",
    ]
