"""The traffic board's strategies."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.search import Search
from core.search.best_first import a_star, best_first_code, breadth_first, greedy, weighted_a_star
from core.search.facts import LOWEST_H, OLDEST_FIRST, Setting, lowest_weighted_f
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.problem import Heuristic
from core.search.strategy import Pseudocode, Question, Strategy, Tuning
from core.traffic.rules import Traffic
from core.traffic.searches.blocked import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.searches.heuristics import Blockers, blockers, deep_blockers, estimate
from core.traffic.searches.problem import State, TrafficProblem
from core.traffic.solver.auto import AUTO_CODE, auto
from core.traffic.solver.patterns import PATTERN_CODE, a_star_with_patterns

COUNTED: dict[str, Blockers] = {
    "astar": blockers,
    "idastar": blockers,
    "astar-deep": deep_blockers,
    "weighted": deep_blockers,
    "greedy": deep_blockers,
}
"""The cars that each strategy's estimate counts, which the screen marks."""


def _informed(
    name: str, algorithm: Callable[[TrafficProblem, Heuristic[State]], Search]
) -> Callable[[Traffic], Search]:
    def search(board: Traffic) -> Search:
        problem = TrafficProblem(board)
        return algorithm(problem, partial(estimate, COUNTED[name], problem))

    return search


def _checked(
    name: str, summary: str, search: Callable[[Traffic], Search], code: Pseudocode, **more: Any
) -> Strategy[Traffic]:
    """A strategy that first looks whether the board is plainly blocked."""

    def check_then_search(board: Traffic) -> Search:
        return (yield from check_blocked(board)) or (yield from search(board))

    return Strategy(name, summary, check_then_search, CHECK_BLOCKED_CODE + code, **more)


def _bfs(board: Traffic) -> Search:
    return breadth_first(TrafficProblem(board))


_astar, _deep = _informed("astar", a_star), _informed("astar-deep", a_star)
_idastar, _greedy = _informed("idastar", ida_star), _informed("greedy", greedy)

_a_star_code = partial(best_first_code, "lowest f = g + h", reopens=True)
_BFS_CODE, _ASTAR_CODE = best_first_code("oldest"), _a_star_code("1 + cars blocking the exit")
_DEEP_H = "1 + blockers + their blockers"
_PDB_CODE = PATTERN_CODE + _a_star_code("pattern distance + blockers")


def _weighted(tuning: Tuning) -> Strategy[Traffic]:
    weight = tuning.weight
    return _checked(
        "weighted",
        f"A* with h counted {weight:g} times; not always shortest",
        _informed("weighted", partial(weighted_a_star, weight=weight)),
        best_first_code(f"lowest g + {weight:g}h", _DEEP_H),
        order=lowest_weighted_f(weight),
        takes=(Setting.WEIGHT,),
        tuned=_weighted,
    )


ESCAPE: Question[Traffic] = Question(
    "traffic",
    Strategy("bfs", "tries every state, nearest first", _bfs, _BFS_CODE, order=OLDEST_FIRST),
    Strategy("astar", "tries first the states with few blockers", _astar, _ASTAR_CODE),
    _checked("astar-deep", "A*, with blockers of blockers", _deep, _a_star_code(_DEEP_H)),
    _checked("astar-pdb", "A*, with a pattern database", a_star_with_patterns, _PDB_CODE),
    _checked("idastar", "depth first within a rising bound", _idastar, ida_star_code()),
    _weighted(Tuning()),
    _checked(
        "greedy",
        "follows h alone; not always shortest",
        _greedy,
        best_first_code("lowest h", _DEEP_H),
        order=LOWEST_H,
    ),
    _checked("auto", "fast BFS, and local search on big boards", auto, AUTO_CODE),
    opening="astar",
    rivals=("bfs", "astar"),
)


def questions() -> tuple[Question[Traffic]]:
    return (ESCAPE,)
