"""Every traffic strategy, and the packed board that `auto` uses, agrees with the oracle."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given

from core.running.task import Task, finish
from core.traffic.rules import Traffic, cars_and_walls
from core.traffic.searches.problem import TrafficProblem
from core.traffic.solver import auto, breadth_first
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import reachable
from core.traffic.strategies import questions
from tests.core.boards import oracle_distances, random_traffic, seeded, traffic_from
from tests.core.solving import solve
from tests.core.traffic.admissible import assert_admissible

STRATEGIES = questions()[0].strategies


@given(seeded(random_traffic))
def test_every_strategy_agrees_with_the_oracle(jam):
    lot, distances = oracle_distances(jam)
    fewest = distances[lot.start]
    for name in STRATEGIES:
        outcome = solve(jam, name, None).outcome
        assert outcome.status == ("impossible" if fewest is None else "solved")
        if fewest is not None:
            assert lot.is_solution(outcome.solution)
            assert outcome.optimal == (name not in ("weighted", "greedy"))
            assert outcome.length == fewest if outcome.optimal else outcome.length >= fewest


@given(seeded(random_traffic))
def test_packed_and_plain_states_have_the_same_moves_in_the_same_order(jam):
    packed, problem = PackedBoard(jam), TrafficProblem(jam)
    for state in finish(reachable(packed, 200)):
        moves = [(move, packed.unpack(child), n) for move, child, n in packed.successors(state)]
        assert moves == list(problem.successors(packed.unpack(state)))
        assert packed.is_goal(state) == problem.is_goal(packed.unpack(state))


@pytest.mark.parametrize("batch_effort", [40, breadth_first.BATCH_EFFORT])
@given(jam=seeded(random_traffic))
def test_auto_counts_exactly_the_states_that_it_expands(batch_effort, jam):
    """It takes states in the order of `bfs`, but stops as soon as it makes the goal."""
    problem, expanded = TrafficProblem(jam), 0
    states, seen = [problem.start], {problem.start}
    while expanded < len(states) and not any(map(problem.is_goal, states)):
        children = [child for _, child, _ in problem.successors(states[expanded])]
        states += [child for child in children if child not in seen]
        seen.update(children)
        expanded += 1
    with patch.object(breadth_first, "BATCH_EFFORT", batch_effort):
        task = Task(auto.auto(jam)).finish()
    assert task.expanded == expanded
    assert task.result == solve(jam, "bfs").outcome


@given(seeded(random_traffic))
def test_no_heuristic_overestimates_anywhere_in_a_state_space(jam):
    assert_admissible(jam)


@given(seeded(random_traffic))
def test_a_turned_board_has_the_same_answer(jam):
    mirrored = [row[::-1] for row in jam.rows]
    turns = {"left": mirrored, "bottom": list(zip(*jam.rows, strict=True))}
    turns["top"] = list(zip(*mirrored, strict=True))
    expected = getattr(solve(jam).outcome, "length", None)
    for side, rows in turns.items():
        grid = [[cell.replace(jam.wall_symbol, "#") for cell in row] for row in rows]
        cars, walls = cars_and_walls(grid)
        turned = Traffic(len(grid), len(grid[0]), cars, "A", walls, side, jam.metric)
        for name in "astar-deep", "astar-pdb", "auto":
            assert getattr(solve(turned, name).outcome, "length", None) == expected


@pytest.mark.parametrize("name", STRATEGIES)
class TestReportedFaults:
    def test_cars_keep_their_labels(self, name):
        assert solve(traffic_from("...Z/AA.Z/..../...."), name).outcome.solution == (
            ("Z", 2),
            ("A", 2),
        )

    def test_any_size_works_in_both_metrics(self, name):
        jam = traffic_from("/".join(["." * 7] * 3 + ["AA....B", "......B"] + ["." * 7] * 2))
        assert solve(jam, name).outcome.length == 2
        outcome = solve(replace(jam, metric="steps"), name).outcome
        assert outcome.length == 6 if outcome.optimal else outcome.length >= 6

    def test_an_unsolvable_board_ends(self, name):
        result = solve(traffic_from("..B./AAB./..B./.CC."), name)
        assert result.outcome.status == "impossible"
        assert result.expanded <= 4

    def test_another_car_may_share_the_targets_row(self, name):
        assert solve(traffic_from("...../BBAA./...../...../....."), name).outcome.length == 1


def test_small_boards_share_a_lane_only_if_it_has_the_same_shape():
    def exit_lane(rows, **fields):
        return PackedBoard(traffic_from(rows, **fields)).exit_lane

    lane = exit_lane("AA../..B./..B.")
    assert exit_lane(".AA./B.../B...") is lane
    assert exit_lane("AA.#/..B./..B.") is not lane
    assert exit_lane("AA../..B./..B.", metric="steps") is not lane
    large = "/".join(["AA....."] + ["......."] * 6)
    assert exit_lane(large) is not exit_lane(large)
