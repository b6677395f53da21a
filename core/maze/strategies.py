"""A maze asks one of three questions. This file lists the strategies for each, with their facts."""

from dataclasses import replace
from functools import partial

from core.maze.rules import Maze
from core.maze.searches import shortest
from core.maze.searches.backtrack import PLAIN_CODE, backtrack
from core.maze.searches.bidirectional import BIDIRECTIONAL_CODE, bidirectional
from core.maze.searches.breadth_first import BFS_CODE, breadth_first
from core.maze.searches.deepening import IDASTAR_CODE, checked_ida_star
from core.maze.searches.depth_first import DFS_CODE, depth_first
from core.maze.searches.distance import DISTANCE_CODE, distance
from core.maze.searches.estimates import ESTIMATES
from core.maze.searches.jump_points import JPS_CODE, is_even_ground, jump_point_search
from core.maze.searches.parity import PARITY_CODE, parity
from core.maze.searches.problem import informed
from core.maze.searches.reach import REACH_CODE, reach
from core.maze.solver.auto import AUTO_CODE, auto
from core.maze.solver.cheapest import CHEAPEST_CODE, cheapest
from core.maze.steps import Step
from core.search.best_first import a_star, greedy
from core.search.facts import (
    LOWEST_F,
    LOWEST_G,
    LOWEST_H,
    OLDEST_FIRST,
    Method,
    Promise,
    Setting,
    lowest_weighted_f,
)
from core.search.strategy import Estimate, Pseudocode, Question, Strategy, Tuning

CODE_WIDTH = 36
"""A line of pseudocode may be this long."""

EXACT: Question[Maze] = Question(
    "maze, exact moves",
    Strategy("plain", "backtracking over every walk", backtrack, PLAIN_CODE),
    Strategy("parity", "backtracking after a checkerboard test", parity, PARITY_CODE),
    Strategy("distance", "also prunes when D is too far", distance, DISTANCE_CODE),
    Strategy("reach", "also counts the cells still in reach", reach, REACH_CODE),
    Strategy("auto", "detours, every prune, and a sweep", auto, AUTO_CODE),
    opening="parity",
    rivals=("reach", "parity"),
    is_asked_by=lambda maze: maze.steps is not None,
)

_DFS: Strategy[Maze] = Strategy("dfs", "depth first: any walk", depth_first, DFS_CODE)
_BFS: Strategy[Maze] = Strategy(
    "bfs",
    "spreads evenly in all directions",
    breadth_first,
    BFS_CODE,
    method=Method.BEST_FIRST,
    order=OLDEST_FIRST,
    promise=Promise.FEWEST_MOVES,
)
_UCS: Strategy[Maze] = Strategy(
    "ucs",
    "spreads by cost, cheapest first (Dijkstra)",
    shortest.cheapest_first,
    shortest.UCS_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_G,
    promise=Promise.CHEAPEST,
    aliases=("Dijkstra",),
)
_UCS_EARLY: Strategy[Maze] = Strategy(
    "ucs-early",
    "ucs with a common bug: it marks a cell when it is queued",
    shortest.cheapest_first_marking_early,
    shortest.EARLY_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_G,
    promise=Promise.ANY,
)
_BIDIRECTIONAL: Strategy[Maze] = Strategy(
    "bidirectional",
    "spreads from S and from D until they meet",
    bidirectional,
    BIDIRECTIONAL_CODE,
    method=Method.BIDIRECTIONAL,
    order=LOWEST_G,
    promise=Promise.CHEAPEST,
)
_AUTO: Strategy[Maze] = Strategy(
    "auto",
    "astar, with tables on a large map",
    cheapest,
    CHEAPEST_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
)


# A strategy that a user can tune is made by a function, which is also its `tuned`.


def _greedy(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "greedy",
        "always goes where D looks nearest; not always cheapest",
        partial(informed, greedy, tuning.estimate),
        shortest.GREEDY_CODE,
        method=Method.BEST_FIRST,
        order=LOWEST_H,
        promise=Promise.ANY,
        takes=(Setting.HEURISTIC,),
        tuned=_greedy,
    )
    return _naming_estimate(strategy, tuning.estimate)


def _weighted(tuning: Tuning) -> Strategy[Maze]:
    order = lowest_weighted_f(tuning.weight)
    algorithm = partial(shortest.weighted, weight=tuning.weight)
    strategy: Strategy[Maze] = Strategy(
        "weighted",
        f"A* with h counted {tuning.weight:g} times; not always cheapest",
        partial(informed, algorithm, tuning.estimate),
        shortest.weighted_code(order.name),
        method=Method.BEST_FIRST,
        order=order,
        promise=Promise.ANY,
        takes=(Setting.HEURISTIC, Setting.WEIGHT),
        tuned=_weighted,
    )
    return _naming_estimate(strategy, tuning.estimate)


def _a_star(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "astar",
        "adds a guess of the distance left, so it heads for D",
        partial(informed, a_star, tuning.estimate),
        shortest.ASTAR_CODE,
        method=Method.BEST_FIRST,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        aliases=("A*",),
        takes=(Setting.HEURISTIC,),
        tuned=_a_star,
    )
    return _naming_estimate(strategy, tuning.estimate)


def _ida_star(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "idastar",
        "depth first, again and again, within a rising bound",
        partial(informed, checked_ida_star, tuning.estimate),
        IDASTAR_CODE,
        method=Method.DEEPENING,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        aliases=("IDA*",),
        takes=(Setting.HEURISTIC,),
        tuned=_ida_star,
    )
    return _naming_estimate(strategy, tuning.estimate)


def _jump_points(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "jps",
        "A* that jumps over open ground",
        partial(informed, jump_point_search, tuning.estimate),
        JPS_CODE,
        method=Method.JUMP_POINTS,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        takes=(Setting.HEURISTIC,),
        tuned=_jump_points,
    )
    return _naming_estimate(strategy, tuning.estimate)


def _naming_estimate(strategy: Strategy[Maze], estimate: Estimate | None) -> Strategy[Maze]:
    """Name the estimate above the pseudocode, and in the summary too if the user chose it."""
    if estimate is None:
        heading = Pseudocode("h = Manhattan (octile if diagonal)")
        return replace(strategy, code=heading + strategy.code)
    line = f"h = {estimate.name}"
    summary = f"{strategy.summary} ({line})"
    if len(line) > CODE_WIDTH:
        line = line[: CODE_WIDTH - 1] + "…"
    heading = Pseudocode((line, Step.INADMISSIBLE))
    return replace(strategy, summary=summary, code=heading + strategy.code)


_TAUGHT = (
    _DFS,
    _BFS,
    _UCS,
    _UCS_EARLY,
    _greedy(Tuning()),
    _weighted(Tuning()),
    _a_star(Tuning()),
    _BIDIRECTIONAL,
    _ida_star(Tuning()),
)
SHORTEST: Question[Maze] = Question(
    "maze, shortest",
    *_TAUGHT,
    _AUTO,
    opening="bfs",
    rivals=("astar", "bfs"),
    estimates=ESTIMATES,
    why_not_offered={
        "jps": "Jump point search skips a cell only because other walks cost the same, "
        "so it needs diagonal moves, and no costs or tolls."
    },
)
EVEN_GROUND: Question[Maze] = Question(
    "maze, diagonals on even ground",
    *_TAUGHT,
    _jump_points(Tuning()),
    _AUTO,
    opening="astar",
    rivals=("jps", "astar"),
    is_asked_by=is_even_ground,
    estimates=ESTIMATES,
)


def questions() -> tuple[Question[Maze], ...]:
    """Return the questions. A board asks the first that fits it."""
    return EXACT, EVEN_GROUND, SHORTEST
