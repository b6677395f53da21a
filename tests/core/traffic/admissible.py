"""This helper checks the heuristics of traffic against the oracle."""

from core.running.task import finish
from core.search.outcomes import Impossible
from core.traffic.rules import MAX_SIDE
from core.traffic.searches.heuristics import blockers, deep_blockers, estimate
from core.traffic.searches.problem import TrafficProblem
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.patterns import pattern_database
from core.traffic.solver.space import reachable
from tests.core.boards import oracle_distances


def assert_admissible(jam):
    """Assert that no heuristic is above the oracle's distance, in any state that can be reached."""
    lot, distances = oracle_distances(jam)
    packed, problem = PackedBoard(jam), TrafficProblem(jam)
    database = finish(pattern_database(packed))
    if isinstance(database, Impossible):
        assert distances[lot.start] is None
        return
    states = finish(reachable(packed, 10**6))
    assert len(states) == len(distances)
    indices = [jam.cars.index(jam.car(label)) for label in lot.labels]
    cells_at = [
        [tuple(car.slid(position - car.position).cells) for position in range(MAX_SIDE)]
        for car in jam.cars
    ]
    for state in states:
        plain = packed.unpack(state)
        true = distances[tuple(cells_at[index][plain[index]] for index in indices)]
        counts = (estimate(counted, problem, plain) for counted in (blockers, deep_blockers))
        assert true is None or max(*counts, database(state)) <= true
    assert TrafficProblem(packed.board_at(state)).start == plain
