from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given

from core.running.task import Task, finish, outcome_of
from core.search.outcomes import Impossible
from core.traffic.searches.heuristics import blockers, deep_blockers, estimate
from core.traffic.searches.problem import TrafficProblem
from core.traffic.solver import auto, breadth_first
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.patterns import pattern_database
from core.traffic.solver.space import reachable
from core.traffic.steps import Step
from core.traffic.strategies import questions
from puzzles import load, search, solve
from puzzles.shared.display.scene import Mark
from puzzles.traffic.build import traffic_from_grid
from puzzles.traffic.puzzle import TRAFFIC
from tests.boards import board, oracle_distances, random_traffic, seeded
from tests.oracles import traffic as oracle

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


def assert_admissible(jam):
    oracle_lot, distances = oracle_distances(jam)
    packed, problem = PackedBoard(jam), TrafficProblem(jam)
    database = finish(pattern_database(packed))
    if isinstance(database, Impossible):
        assert distances[oracle_lot.start] is None
        return
    states = finish(reachable(packed, 10**6))
    assert len(states) == len(distances)
    for state in states:
        position = packed.board_at(state)
        true = distances[tuple(tuple(position.car(label).cells) for label in oracle_lot.labels)]
        plain = packed.unpack(state)
        counts = (estimate(counted, problem, plain) for counted in (blockers, deep_blockers))
        estimates = *counts, database(state)
        assert true is None or max(estimates) <= true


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


@pytest.mark.parametrize("name", STRATEGIES)
def test_every_event_is_explained_and_the_last_shows_the_goal(name):
    [jam] = load("traffic:2")
    timeline = TRAFFIC.timeline(jam, STRATEGIES[name])
    timeline.record()
    for position in range(1, len(timeline) + 1):
        view = timeline.view_at(position)
        assert view.explain(view.event)
    assert view.explain(view.event) == "This state is the goal: A is at the exit."
    assert view.scene().board.distance_to_exit == 0


@pytest.mark.parametrize(
    ("name", "priority", "facts"),
    [
        ("bfs", "g = 1 move so far", {"g": "1"}),
        ("astar", "f = 1 move so far + 2 estimated = 3", {"g": "1", "h": "2", "f": "3"}),
        ("weighted", "g + 3h = 1 move so far + 3 × 2 estimated = 7", {"g": "1", "h": "2"}),
        ("greedy", "h = 2 estimated", {"g": "1", "h": "2"}),
    ],
)
def test_a_queued_state_is_explained_with_its_own_costs(name, priority, facts):
    timeline = TRAFFIC.timeline(board("...Z/AA.Z/..../...."), STRATEGIES[name])
    timeline.record()
    view = timeline.view_at(3)
    opening = "Consider A right 1: a new state for the frontier"
    assert view.explain(view.event) == f"{opening}, with {priority}."
    assert view.scene().facts == facts


def views(name):
    timeline = TRAFFIC.timeline(next(load("traffic:2")), STRATEGIES[name])
    timeline.record(150)
    return (timeline.view_at(position) for position in range(1, len(timeline) + 1))


@pytest.mark.parametrize("name", ["astar", "astar-deep", "idastar", "greedy", "bfs", "astar-pdb"])
def test_badges_mark_exactly_the_cars_that_the_estimate_counts(name):
    for scene in (view.scene() for view in views(name)):
        badged = {look.label for look in scene.overlay.values() if look.mark is Mark.BLOCKER}
        counts = name not in ("bfs", "astar-pdb") and int(scene.facts.get("h", 0))
        assert len(badged) == (counts - 1 if counts else 0)


@pytest.mark.parametrize("name", ["astar", "idastar"])
def test_a_move_is_outlined_only_while_it_is_considered(name):
    outlined = set()
    for view in views(name):
        if any(look.is_outline for look in view.scene().overlay.values()):
            outlined.add(view.event[0].name)
        assert ("bound" in view.scene().facts) == (name == "idastar")
    assert outlined == {"SEEN", "OPEN" if name == "astar" else "OVER_BOUND"}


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
        turned = traffic_from_grid(rows, {"exit": side, "metric": jam.metric})
        for name in "astar-deep", "astar-pdb", "auto":
            assert getattr(solve(turned, name).outcome, "length", None) == expected


@pytest.mark.parametrize("metric", ["slides", "steps"])
@pytest.mark.parametrize("number", [3, 4])
def test_auto_still_proves_the_shortest_beside_its_local_search(monkeypatch, number, metric):
    [jam] = load(f"traffic:{number}", metric=metric)
    expected = solve(jam, "bfs").outcome.length
    monkeypatch.setattr(auto, "PROOF_TURN", 100)
    outcome = solve(jam, limit=None).outcome
    assert (outcome.length, outcome.optimal) == (expected, True)
    assert oracle.Lot(jam.rows).is_solution(outcome.solution)


def test_auto_cancelled_gives_its_best_solution_as_not_optimal(monkeypatch):
    monkeypatch.setattr(auto, "PROOF_TURN", 5)
    [jam] = load("traffic:6")
    task = Task(search(jam))
    while not any(event[0] is Step.BETTER for event in task.advance(most_events=1)):
        assert not task.is_done
    task.cancel()
    outcome = outcome_of(task)
    assert not outcome.optimal
    assert oracle.Lot(jam.rows).is_solution(outcome.solution)


@pytest.mark.parametrize("name", STRATEGIES)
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
