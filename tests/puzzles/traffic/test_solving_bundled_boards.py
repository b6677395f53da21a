"""The solver's heuristics and its local search hold up on the hard bundled boards."""

from itertools import product

import pytest

from core.running.task import Task, outcome_of
from core.traffic.solver import auto
from core.traffic.steps import Step
from puzzles import load, search, solve
from tests.core.traffic.admissible import assert_admissible
from tests.examples import one_in
from tests.oracles import traffic as oracle


@pytest.mark.parametrize(("number", "metric"), one_in(3, product([4, 7, 9], ["slides", "steps"])))
def test_no_heuristic_overestimates_on_hard_boards_with_walls(number, metric):
    [jam] = load(f"traffic:{number}", metric=metric)
    assert jam.walls
    assert_admissible(jam)


@pytest.mark.parametrize(
    ("number", "metric"), one_in(2, [(3, "slides"), (3, "steps"), (4, "steps"), (4, "slides")])
)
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
