"""A traffic board asks one question. This file lists its strategies, with their facts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from core.search import Search
from core.search.best_first import a_star, best_first_code, breadth_first, greedy, weighted_a_star
from core.search.facts import (
    LOWEST_F,
    LOWEST_H,
    OLDEST_FIRST,
    Method,
    Promise,
    Setting,
    lowest_weighted_f,
)
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.problem import Heuristic
from core.search.strategy import Question, Strategy, Tuning, weighted_title
from core.traffic.rules import Traffic
from core.traffic.searches.blocked import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.searches.heuristics import Blockers, blockers, counted_on, deep_blockers, estimate
from core.traffic.searches.problem import State, TrafficProblem
from core.traffic.solver.auto import AUTO_CODE, auto
from core.traffic.solver.patterns import PATTERN_CODE, a_star_with_patterns

Informed: TypeAlias = Callable[[TrafficProblem, Heuristic[State]], Search]
"""An informed search is one that uses a heuristic."""

_DEEP_H = "1 + blockers + their blockers"


def _breadth_first(board: Traffic) -> Search:
    return breadth_first(TrafficProblem(board))


def _informed(algorithm: Informed, counted: Blockers, board: Traffic) -> Search:
    """Run a search whose heuristic counts these blockers."""
    problem = TrafficProblem(board)
    return algorithm(problem, partial(estimate, counted, problem))


def _checking_first(strategy: Strategy[Traffic]) -> Strategy[Traffic]:
    """Make a strategy look whether the board is plainly blocked before it searches."""

    def search(board: Traffic) -> Search:
        refusal = yield from check_blocked(board)
        if refusal:
            return refusal
        return (yield from strategy.search(board))

    return replace(strategy, search=search, code=CHECK_BLOCKED_CODE + strategy.code)


_BFS: Strategy[Traffic] = Strategy(
    "bfs",
    "tries the nearest states first",
    _breadth_first,
    best_first_code("oldest"),
    method=Method.BEST_FIRST,
    order=OLDEST_FIRST,
    promise=Promise.CHEAPEST,  # Every move costs 1.
    title="Breadth-first search",
)
_ASTAR: Strategy[Traffic] = Strategy(
    "astar",
    "counts moves and cars in the way",
    partial(_informed, a_star, blockers),
    best_first_code("lowest f = g + h", "1 + cars blocking the exit", requeues=True),
    method=Method.BEST_FIRST,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
    counted_pieces=partial(counted_on, blockers),
    aliases=("A*",),
    title="A*",
)
_ASTAR_DEEP: Strategy[Traffic] = Strategy(
    "astar-deep",
    "also counts who blocks the blockers",
    partial(_informed, a_star, deep_blockers),
    best_first_code("lowest f = g + h", _DEEP_H, requeues=True),
    method=Method.BEST_FIRST,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
    counted_pieces=partial(counted_on, deep_blockers),
    title="A* with deep blockers",
)
_ASTAR_PATTERNS: Strategy[Traffic] = Strategy(
    "astar-pdb",
    "learns its estimate from simpler boards",
    a_star_with_patterns,
    PATTERN_CODE
    + best_first_code("lowest f = g + h", "pattern distance + blockers", requeues=True),
    method=Method.BEST_FIRST,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
    title="A* with patterns",
)
_IDASTAR: Strategy[Traffic] = Strategy(
    "idastar",
    "starts over with a higher bound each time",
    partial(_informed, ida_star, blockers),
    ida_star_code(),
    method=Method.DEEPENING,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
    counted_pieces=partial(counted_on, blockers),
    aliases=("IDA*",),
    title="IDA*",
)
_GREEDY: Strategy[Traffic] = Strategy(
    "greedy",
    "follows its estimate alone",
    partial(_informed, greedy, deep_blockers),
    best_first_code("lowest h", _DEEP_H),
    method=Method.BEST_FIRST,
    order=LOWEST_H,
    promise=Promise.ANY,
    counted_pieces=partial(counted_on, deep_blockers),
    title="Greedy search",
)
_AUTO: Strategy[Traffic] = Strategy(
    "auto", "tries many states at once", auto, AUTO_CODE, title="Fast solver"
)


def _weighted(tuning: Tuning) -> Strategy[Traffic]:
    """Return weighted A*, with the weight that the user has chosen."""
    order = lowest_weighted_f(tuning.weight)
    algorithm = partial(weighted_a_star, weight=tuning.weight)
    strategy: Strategy[Traffic] = Strategy(
        "weighted",
        f"multiplies its estimate by {tuning.weight:g}",
        partial(_informed, algorithm, deep_blockers),
        best_first_code(f"lowest {order.name}", _DEEP_H),
        method=Method.BEST_FIRST,
        order=order,
        promise=Promise.ANY,
        counted_pieces=partial(counted_on, deep_blockers),
        takes=(Setting.WEIGHT,),
        tuned=_weighted,
        title=weighted_title(tuning.weight),
    )
    return _checking_first(strategy)


ESCAPE: Question[Traffic] = Question(
    "traffic",
    _BFS,
    _ASTAR,
    _checking_first(_ASTAR_DEEP),
    _checking_first(_ASTAR_PATTERNS),
    _checking_first(_IDASTAR),
    _weighted(Tuning()),
    _checking_first(_GREEDY),
    _checking_first(_AUTO),
    opening="astar",
    rivals=("bfs", "astar"),
)


def questions() -> tuple[Question[Traffic]]:
    return (ESCAPE,)
