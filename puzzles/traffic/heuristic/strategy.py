"""A* with a user's heuristic."""

import math
from contextlib import closing
from dataclasses import replace
from functools import partial

from core.search.best_first import a_star, best_first_code
from core.search.events import SearchStep, Work
from core.search.outcomes import Outcome, Search, Solved
from core.search.strategy import Pseudocode, Strategy
from core.traffic.rules import Traffic
from core.traffic.solver.packed import PackedBoard
from core.traffic.solver.space import distances_to_exit, reachable
from core.traffic.steps import Step
from puzzles.traffic.heuristic.estimates import Estimates
from puzzles.usercode.file import UserFile

MOST_STATES = 200_000
"""With more states than this, their true distances are not worked out."""
HIGHEST_ESTIMATE = 10**6

CODE = (
    Pseudocode(("work out the true distances", Step.TABULATE))
    + best_first_code("lowest f = g + h", "your heuristic, rounded up", reopens=True)
    + Pseudocode(("    mark it if h is too high", Step.OVERESTIMATE))
)


def own_strategy(file: UserFile) -> Strategy[Traffic]:
    return Strategy(file.name, "A*, with your heuristic", partial(_search, file), CODE)


def _search(file: UserFile, board: Traffic) -> Search:
    packed = PackedBoard(board)
    with closing(Estimates(file, packed)) as estimates:
        yield from estimates.fetch([packed.start])
        states = yield from reachable(packed, MOST_STATES)
        truth = (yield from distances_to_exit(packed, states)) if len(states) <= MOST_STATES else {}
        return (yield from a_star_with(estimates, truth))


def a_star_with(estimates: Estimates, truth: dict[int, int]) -> Search:
    """The built-in A*, with the estimates of a state's children fetched as it is expanded.

    Estimates are rounded up, and stay admissible, as true distances are whole numbers.
    """
    packed, opened, ending = estimates.packed, list[int](), list[Outcome]()

    def heuristic(state: int) -> int:
        opened.append(state)
        return math.ceil(min(max(estimates.values[state], 0), HIGHEST_ESTIMATE))

    def events() -> Work[None]:
        ending.append((yield from a_star(packed, heuristic)))

    for event in events():
        yield event
        if event[0] is SearchStep.EXPAND:
            yield from estimates.fetch(child for _, child, _ in packed.successors(opened[event[1]]))
        elif event[0] is SearchStep.OPEN and event[2] > truth.get(opened[-1], math.inf):
            yield Step.OVERESTIMATE, event[2], truth[opened[-1]]
    if isinstance(outcome := ending[0], Solved):
        return replace(outcome, optimal=outcome.length == truth.get(packed.start))
    return outcome
