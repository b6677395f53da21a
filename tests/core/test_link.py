from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given

from core.link.solver.pairs import all_paths
from core.link.strategies import CLEAR, ONE_PAIR
from puzzles import load, solve
from tests.boards import (
    CASES,
    assert_legal_paths,
    board,
    oracle_can_clear,
    oracle_tiles,
    random_link,
    seeded,
)
from tests.oracles import link as oracle


@given(seeded(partial(random_link, most=3, connect=True)))
def test_every_pair_strategy_agrees_with_the_oracle(link):
    tiles, size = oracle_tiles(link)
    joins = oracle.joins(tiles, size, *link.connect, link.open_border)
    for name in ONE_PAIR.strategies:
        outcome = solve(link, name, None).outcome
        assert outcome.status == ("solved" if joins else "impossible")
        if joins:
            [path] = outcome.solution
            assert (path[0], path[-1]) == link.connect
            assert_legal_paths(link, [path])


@given(seeded(partial(random_link, most=9)))
def test_all_pairs_are_the_oracles(link):
    paths = list(all_paths(link))
    assert [(path[0], path[-1]) for path in paths] == oracle.pairs(
        *oracle_tiles(link), link.open_border
    )
    for path in paths[:20]:
        assert_legal_paths(link, [path])
        assert solve(replace(link, connect=(path[0], path[-1])), "corners").outcome.length == 1


@given(seeded(random_link))
def test_clearing_agrees_with_an_exhaustive_search(link):
    possible = oracle_can_clear(link)
    for name in CLEAR.strategies:
        outcome = solve(link, name, None).outcome
        if name != "greedy" or outcome.status != "unknown":
            assert outcome.status == ("solved" if possible else "impossible")
        if outcome.status == "solved":
            assert assert_legal_paths(link, outcome.solution) == {}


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


@pytest.mark.parametrize("name", ONE_PAIR.strategies)
def test_the_first_arrival_at_a_cell_does_not_hide_a_better_one(name):
    link = board("0 0 0 0/1 0 2 1", border="closed", connect=((2, 1), (2, 4)))
    assert solve(link, name).outcome.status == "solved"


def test_one_move_does_not_make_a_deal_solvable():
    link = board("1 2 3 3/2 1 0 0")
    assert len(list(all_paths(link))) == 1
    assert solve(link).outcome.status == "impossible"


def test_gravity_changes_the_answer():
    rows = "6 1 4 6/5 4 5 3/3 2 1 2"
    assert solve(board(rows)).outcome.status == "solved"
    assert solve(board(rows, gravity="on")).outcome.status == "impossible"


def test_an_odd_count_is_impossible_at_once():
    result = solve(board("1 1 1 2 2"))
    assert (result.expanded, result.outcome.reason) == (
        0,
        "kind 1 has 3 tiles, so one would be left",
    )


def test_greedy_says_unknown_when_it_is_stuck_on_a_board_that_can_be_cleared():
    [link] = load("link:7")
    assert [solve(link, name).outcome.status for name in ("greedy", "auto")] == [
        "unknown",
        "solved",
    ]
