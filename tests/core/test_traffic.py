from dataclasses import replace

import pytest
from hypothesis import given

from core.events import finish
from core.search import Impossible, cut_short
from core.traffic import auto
from core.traffic.heuristics import blockers, deep_blockers
from core.traffic.lot import Lot
from core.traffic.patterns import pattern_database
from core.traffic.space import reachable
from core.traffic.strategies import TRAFFIC
from puzzles import load, search, solve
from puzzles.build import build
from tests.boards import board, oracle_distances, random_traffic, seeded
from tests.oracles import traffic as oracle


@given(seeded(random_traffic))
def test_every_strategy_agrees_with_the_oracle(jam):
    lot, distances = oracle_distances(jam)
    fewest = distances[lot.start]
    for name in TRAFFIC.strategies:
        outcome = solve(jam, name, None).outcome
        assert outcome.status == ("impossible" if fewest is None else "solved")
        if fewest is not None:
            assert lot.is_solution(outcome.solution)
            assert outcome.optimal == (name not in ("weighted", "greedy"))
            assert outcome.length == fewest if outcome.optimal else outcome.length >= fewest


def assert_admissible(jam):
    oracle_lot, distances = oracle_distances(jam)
    lot = Lot(jam)
    database = finish(pattern_database(lot))
    if isinstance(database, Impossible):
        assert distances[oracle_lot.start] is None
        return
    states = finish(reachable(lot, 10**6))
    assert len(states) == len(distances)
    heuristics = blockers(lot), deep_blockers(lot), database
    for state in states:
        position = lot.board_at(state)
        true = distances[tuple(tuple(position.car(label).cells) for label in oracle_lot.labels)]
        assert true is None or all(heuristic(state) <= true for heuristic in heuristics)


@given(seeded(random_traffic))
def test_no_heuristic_overestimates_anywhere_in_a_state_space(jam):
    assert_admissible(jam)


@pytest.mark.parametrize("metric", ["slides", "steps"])
@pytest.mark.parametrize("number", [4, 7, 9])
def test_no_heuristic_overestimates_on_hard_boards_with_walls(number, metric):
    [jam] = load(f"traffic:{number}", metric=metric)
    assert jam.walls
    assert_admissible(jam)


@given(seeded(random_traffic))
def test_a_turned_board_has_the_same_answer(jam):
    mirrored = [row[::-1] for row in jam.rows]
    turns = {"left": mirrored, "bottom": list(zip(*jam.rows, strict=True))}
    turns["top"] = list(zip(*mirrored, strict=True))
    expected = getattr(solve(jam).outcome, "length", None)
    for side, rows in turns.items():
        turned = build("traffic", rows, {"exit": side, "metric": jam.metric})
        for name in "astar-deep", "astar-pdb", "auto":
            assert getattr(solve(turned, name).outcome, "length", None) == expected


@pytest.mark.parametrize("metric", ["slides", "steps"])
@pytest.mark.parametrize("number", [3, 4])
def test_auto_still_proves_the_shortest_when_it_hunts_between_turns(monkeypatch, number, metric):
    [jam] = load(f"traffic:{number}", metric=metric)
    expected = solve(jam, "bfs").outcome.length
    monkeypatch.setattr(auto, "SWEEP_TURN", 100)
    outcome = solve(jam, limit=None).outcome
    assert (outcome.length, outcome.optimal) == (expected, True)
    assert oracle.Lot(jam.rows).is_solution(outcome.solution)


def test_auto_cut_short_gives_its_best_solution_as_not_optimal(monkeypatch):
    monkeypatch.setattr(auto, "SWEEP_TURN", 5)
    [jam] = load("traffic:6")
    running = search(jam)
    next(event for event in running if event[0].name == "BETTER")
    outcome = cut_short(running, "out of time")
    assert not outcome.optimal
    assert oracle.Lot(jam.rows).is_solution(outcome.solution)


@pytest.mark.parametrize("name", TRAFFIC.strategies)
class TestReportedFaults:
    def test_cars_keep_their_labels(self, name):
        assert solve(board("...Z/AA.Z/..../...."), name).outcome.solution == (("Z", 2), ("A", 2))

    def test_any_size_works_in_both_metrics(self, name):
        jam = board("/".join(["." * 7] * 3 + ["AA....B", "......B"] + ["." * 7] * 2))
        assert solve(jam, name).outcome.length == 2
        outcome = solve(replace(jam, metric="steps"), name).outcome
        assert outcome.length == 6 if outcome.optimal else outcome.length >= 6

    def test_an_unsolvable_board_ends(self, name):
        result = solve(board("..B./AAB./..B./.CC."), name)
        assert result.outcome.status == "impossible"
        assert result.expanded <= 4

    def test_another_car_may_share_the_targets_row(self, name):
        assert solve(board("...../BBAA./...../...../....."), name).outcome.length == 1
