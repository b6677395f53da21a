"""The traffic board's strategies."""

from collections.abc import Callable
from functools import cache, partial

from core.search.best_first import a_star, best_first_code, breadth_first, greedy, weighted_a_star
from core.search.iterative_deepening import ida_star, ida_star_code
from core.search.outcomes import Search
from core.search.problem import Heuristic
from core.search.strategy import Pseudocode, Question, Strategy
from core.traffic.rules import Traffic
from core.traffic.searches.blocked import CHECK_BLOCKED_CODE, check_blocked
from core.traffic.searches.heuristics import blockers, deep_blockers
from core.traffic.searches.problem import State, TrafficProblem
from core.traffic.solver.auto import AUTO_CODE, auto
from core.traffic.solver.patterns import PATTERN_CODE, a_star_with_patterns


def _informed(
    algorithm: Callable[[TrafficProblem, Heuristic[State]], Search],
    heuristic: Callable[[TrafficProblem, State], int],
) -> Callable[[Traffic], Search]:
    def search(board: Traffic) -> Search:
        problem = TrafficProblem(board)
        return algorithm(problem, partial(heuristic, problem))

    return search


def _checked(
    name: str, summary: str, search: Callable[[Traffic], Search], code: Pseudocode, *formula: str
) -> Strategy[Traffic]:
    """A strategy that first looks whether the board is plainly blocked."""

    def check_then_search(board: Traffic) -> Search:
        return (yield from check_blocked(board)) or (yield from search(board))

    return Strategy(name, summary, check_then_search, CHECK_BLOCKED_CODE + code, *formula)


@cache
def questions() -> tuple[Question[Traffic]]:
    deep = "1 + blockers + theirs"
    a_star_code = partial(best_first_code, "lowest f = g + h", reopens=True)
    strategies: list[Strategy[Traffic]] = [
        Strategy(
            "bfs",
            "breadth first: fewest moves first",
            lambda board: breadth_first(TrafficProblem(board)),
            best_first_code("oldest"),
            "{g} so far",
        ),
        Strategy(
            "astar",
            "A*, counting the blockers",
            _informed(a_star, blockers),
            a_star_code("1 + cars blocking the exit"),
        ),
        _checked(
            "astar-deep",
            "A*, with blockers of blockers",
            _informed(a_star, deep_blockers),
            a_star_code(deep),
        ),
        _checked(
            "astar-pdb",
            "A*, with a pattern database",
            a_star_with_patterns,
            PATTERN_CODE + a_star_code("that distance + other blockers"),
        ),
        _checked(
            "idastar",
            "depth first within a rising bound",
            _informed(ida_star, blockers),
            ida_star_code(),
        ),
        _checked(
            "weighted",
            "A* trusting h threefold; not always shortest",
            _informed(partial(weighted_a_star, weight=3), deep_blockers),
            best_first_code("lowest f = g + 3h", deep),
            "{g} so far + 3 × {h} estimated = {f}",
        ),
        _checked(
            "greedy",
            "follows h alone; not always shortest",
            _informed(greedy, deep_blockers),
            best_first_code("lowest f = h", deep),
            "{h} estimated",
        ),
        _checked("auto", "fast BFS, and local search on big boards", auto, AUTO_CODE),
    ]
    return (Question("traffic", *strategies, opening="astar", rivals=("bfs", "astar")),)
