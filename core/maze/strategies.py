"""The maze's questions, and the strategies for each."""

from dataclasses import replace
from functools import partial

from core.maze.rules import Maze
from core.maze.searches import backtrack, parity, reach, shortest
from core.maze.searches.bidirectional import BIDIRECTIONAL_CODE, bidirectional
from core.maze.searches.breadth_first import BFS_CODE, breadth_first
from core.maze.searches.deepening import IDASTAR_CODE, checked_ida_star
from core.maze.searches.depth_first import DFS_CODE, depth_first
from core.maze.searches.distance import DISTANCE_CODE, distance
from core.maze.searches.estimates import ESTIMATES
from core.maze.searches.jump_points import JPS_CODE, is_even_ground, jump_point_search
from core.maze.searches.problem import Informed, informed
from core.maze.solver import auto
from core.maze.solver.cheapest import CHEAPEST_CODE, cheapest
from core.maze.steps import Step
from core.search.best_first import a_star, greedy
from core.search.facts import (
    LOWEST_G,
    LOWEST_H,
    OLDEST_FIRST,
    Method,
    Promise,
    Setting,
    lowest_weighted_f,
)
from core.search.strategy import Pseudocode, Question, Strategy, Tuning

CODE_WIDTH = 36

EXACT: Question[Maze] = Question(
    "maze, exact moves",
    Strategy("plain", "backtracking over every walk", backtrack.backtrack, backtrack.PLAIN_CODE),
    Strategy("parity", "backtracking after a checkerboard test", parity.parity, parity.PARITY_CODE),
    Strategy("distance", "also prunes when D is too far", distance, DISTANCE_CODE),
    Strategy("reach", "also counts the cells still in reach", reach.reach, reach.REACH_CODE),
    Strategy("auto", "detours, every prune, and a sweep", auto.auto, auto.AUTO_CODE),
    opening="parity",
    rivals=("reach", "parity"),
    is_asked_by=lambda maze: maze.steps is not None,
)


def _informed(
    name: str,
    summary: str,
    algorithm: Informed,
    code: Pseudocode,
    tuning: Tuning,
    method: Method = Method.BEST_FIRST,
) -> Strategy[Maze]:
    """A strategy that takes a heuristic, which its summary and its pseudocode then name."""
    estimate = tuning.estimate
    h = f"h = {estimate.name}" if estimate else "h = Manhattan (octile if diagonal)"
    line = h if len(h) <= CODE_WIDTH else h[: CODE_WIDTH - 1] + "…"
    return Strategy(
        name,
        f"{summary} ({h})" if estimate else summary,
        partial(informed, algorithm, estimate),
        Pseudocode((line, Step.INADMISSIBLE) if estimate else line) + code,
        method=method,
        promise=Promise.CHEAPEST,
        takes=(Setting.HEURISTIC,),
        tuned=partial(_informed, name, summary, algorithm, code, method=method),
    )


def _greedy(tuning: Tuning) -> Strategy[Maze]:
    summary = "always goes where D looks nearest; not always cheapest"
    strategy = _informed("greedy", summary, greedy, shortest.GREEDY_CODE, tuning)
    return replace(strategy, order=LOWEST_H, promise=Promise.ANY, tuned=_greedy)


def _weighted(tuning: Tuning) -> Strategy[Maze]:
    weight = f"{tuning.weight:g}"
    summary, priority = f"A* with h counted {weight} times; not always cheapest", f"g + {weight}h"
    algorithm = partial(shortest.weighted, weight=tuning.weight)
    return replace(
        _informed("weighted", summary, algorithm, shortest.weighted_code(priority), tuning),
        order=lowest_weighted_f(tuning.weight),
        promise=Promise.ANY,
        takes=(Setting.HEURISTIC, Setting.WEIGHT),
        tuned=_weighted,
    )


_by_g = partial(Strategy, method=Method.BEST_FIRST, order=LOWEST_G)
_ASTAR = _informed(
    "astar",
    "adds a guess of the distance left, so it heads for D",
    a_star,
    shortest.ASTAR_CODE,
    Tuning(),
)
_TAUGHT: tuple[Strategy[Maze], ...] = (
    Strategy("dfs", "depth first: any walk", depth_first, DFS_CODE),
    _by_g(
        "bfs",
        "spreads evenly in all directions",
        breadth_first,
        BFS_CODE,
        order=OLDEST_FIRST,
        promise=Promise.FEWEST_MOVES,
    ),
    _by_g(
        "ucs",
        "spreads by cost, cheapest first (Dijkstra)",
        shortest.uniform_cost,
        shortest.UCS_CODE,
        promise=Promise.CHEAPEST,
        aliases=("Dijkstra",),
    ),
    _by_g(
        "ucs-early",
        "ucs with a common bug: it marks a cell when it is queued",
        shortest.uniform_cost_marking_early,
        shortest.EARLY_CODE,
    ),
    _greedy(Tuning()),
    _weighted(Tuning()),
    _ASTAR,
    _by_g(
        "bidirectional",
        "spreads from S and from D until they meet",
        bidirectional,
        BIDIRECTIONAL_CODE,
        method=Method.BIDIRECTIONAL,
        promise=Promise.CHEAPEST,
    ),
    _informed(
        "idastar",
        "depth first, again and again, within a rising bound",
        checked_ida_star,
        IDASTAR_CODE,
        Tuning(),
        Method.DEEPENING,
    ),
)
_JPS = _informed(
    "jps",
    "A* that jumps over open ground",
    jump_point_search,
    JPS_CODE,
    Tuning(),
    Method.JUMP_POINTS,
)
_AUTO = Strategy(
    "auto",
    "astar, with tables on a large map",
    cheapest,
    CHEAPEST_CODE,
    method=Method.BEST_FIRST,
    promise=Promise.CHEAPEST,
)

SHORTEST: Question[Maze] = Question(
    "maze, shortest",
    *_TAUGHT,
    _AUTO,
    opening="bfs",
    rivals=("astar", "bfs"),
    estimates=ESTIMATES,
    withheld={
        "jps": "Jump point search skips a cell only because other walks cost the same, "
        "so it needs diagonal moves, and no costs or tolls."
    },
)
EVEN_GROUND: Question[Maze] = Question(
    "maze, diagonals on even ground",
    *_TAUGHT,
    _JPS,
    _AUTO,
    opening="astar",
    rivals=("jps", "astar"),
    is_asked_by=is_even_ground,
    estimates=ESTIMATES,
)


def questions() -> tuple[Question[Maze], ...]:
    """A board asks the first that fits it."""
    return EXACT, EVEN_GROUND, SHORTEST
