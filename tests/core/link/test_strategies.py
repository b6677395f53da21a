"""The link strategies, against the oracle."""

from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given

from core.link.rules import Tiles
from core.link.solver.pairs import all_paths
from core.link.strategies import CLEAR, ONE_PAIR
from core.running.task import drain
from tests.core.boards import (
    assert_legal_paths,
    link_from,
    oracle_can_clear,
    oracle_tiles,
    random_link,
    seeded,
)
from tests.core.link.solving import solve
from tests.oracles import link as oracle


@given(seeded(partial(random_link, most=3, connect=True)))
def test_every_pair_strategy_agrees_with_the_oracle(link):
    tiles, size = oracle_tiles(link)
    joins = oracle.joins(tiles, size, *link.connect, link.open_border)
    for name in ONE_PAIR.strategies:
        outcome = solve(link, name).outcome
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
        outcome = solve(link, name).outcome
        if name != "greedy" or outcome.status != "unknown":
            assert outcome.status == ("solved" if possible else "impossible")
        if outcome.status == "solved":
            assert assert_legal_paths(link, outcome.solution) == {}


@pytest.mark.parametrize("name", ONE_PAIR.strategies)
def test_the_first_arrival_at_a_cell_does_not_hide_a_better_one(name):
    link = link_from("0 0 0 0/1 0 2 1", open_border=False, connect=((2, 1), (2, 4)))
    assert solve(link, name).outcome.status == "solved"


def test_one_move_does_not_make_a_deal_solvable():
    link = link_from("1 2 3 3/2 1 0 0")
    assert len(list(all_paths(link))) == 1
    assert solve(link).outcome.status == "impossible"


def test_gravity_changes_the_answer():
    rows = "6 1 4 6/5 4 5 3/3 2 1 2"
    assert solve(link_from(rows)).outcome.status == "solved"
    assert solve(link_from(rows, gravity=True)).outcome.status == "impossible"


def test_an_odd_count_is_impossible_at_once():
    result = solve(link_from("1 1 1 2 2"))
    assert (result.expanded, result.outcome.reason) == (
        0,
        "kind 1 has 3 tiles, so one would be left",
    )


def test_counting_the_kinds_pauses_on_a_large_board_and_only_once():
    tiles = Tiles.from_rows([["1", "2"] * 100] * 200)
    assert list(tiles.count_kinds())
    assert not list(tiles.count_kinds())
    assert drain(tiles.count_kinds()) == {"1": 20_000, "2": 20_000}
