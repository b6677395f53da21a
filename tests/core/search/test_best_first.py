"""The three best-first searches differ only in what they do with a second path to a state."""

import pytest

from core.running.task import drain
from core.search.best_first import a_star, best_first, best_first_closed, best_first_once
from core.search.events import SearchStep
from core.search.outcomes import Solved
from core.search.problem import Problem

# The cheapest path is S A C G. A's estimate is admissible, but not consistent, so C is expanded
# by way of B before A is.
ROADS = {"S": {"A": 1, "B": 1}, "A": {"C": 1}, "B": {"C": 3}, "C": {"G": 5}, "G": {}}
INCONSISTENT = {"S": 0, "A": 5, "B": 0, "C": 0, "G": 0}
# With these, a cheaper path to C turns up while C is still in the frontier.
MISLEADING = {"S": 0, "A": 1, "B": 0, "C": 0, "G": 0}


class Roads(Problem):
    start = "S"

    def is_goal(self, state):
        return state == "G"

    def successors(self, state, parent=None):
        return [(ord(town), town, cost) for town, cost in ROADS[state].items()]

    def subject(self, state, move):
        return ord(state)

    def solved(self, moves, optimal):
        return Solved(tuple(map(chr, moves)), len(moves), optimal)


@pytest.mark.parametrize(
    ("search", "estimates", "expanded", "path"),
    [
        (best_first, INCONSISTENT, "SBCACG", "ACG"),
        (best_first_closed, INCONSISTENT, "SBCAG", "BCG"),
        (best_first_once, INCONSISTENT, "SBCAG", "BCG"),
        (best_first, MISLEADING, "SBACG", "ACG"),
        (best_first_closed, MISLEADING, "SBACG", "ACG"),
        (best_first_once, MISLEADING, "SBACG", "BCG"),
    ],
)
def test_a_cheaper_path_is_taken_always_or_until_expanded_or_never(
    search, estimates, expanded, path
):
    def run():
        return search(Roads(), estimates.get, lambda g, h: g + h)

    towns = [chr(event[2]) for event in run() if event[0] is SearchStep.EXPAND]
    assert "".join(towns) == expanded
    assert drain(run()) == Solved(tuple(path), 3, optimal=False)


def test_a_star_proves_its_path_the_cheapest():
    assert drain(a_star(Roads(), INCONSISTENT.get)) == Solved(tuple("ACG"), 3, optimal=True)
