"""A maze asks one of five questions. This file lists the strategies for those with one door."""

from dataclasses import replace
from functools import partial

from core.maze.goal_strategies import goal_questions
from core.maze.rules import Maze
from core.maze.searches import shortest
from core.maze.searches.backtrack import PLAIN_CODE, backtrack
from core.maze.searches.bidirectional import BIDIRECTIONAL_CODE, bidirectional
from core.maze.searches.breadth_first import BFS_CODE, breadth_first
from core.maze.searches.deepening import IDASTAR_CODE, IDDFS_CODE, checked_ida_star, checked_iddfs
from core.maze.searches.depth_first import DFS_CODE, depth_first
from core.maze.searches.distance import DISTANCE_CODE, distance
from core.maze.searches.estimates import ESTIMATES
from core.maze.searches.given import GIVEN, default_for
from core.maze.searches.jump_points import JPS_CODE, is_even_ground, jump_point_search
from core.maze.searches.parity import PARITY_CODE, parity
from core.maze.searches.problem import with_default
from core.maze.searches.reach import REACH_CODE, reach
from core.maze.solver.auto import AUTO_CODE, auto
from core.maze.solver.cheapest import CHEAPEST_CODE, cheapest, unit_of_cheapest
from core.maze.steps import Step
from core.search import Search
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
from core.search.strategy import Estimate, Pseudocode, Question, Strategy, Tuning, weighted_title

CODE_WIDTH = 36
"""A line of pseudocode may be this long."""
USUAL_H = "h = Manhattan (octile if diagonal)"

EXACT: Question[Maze] = Question(
    "maze, exact moves",
    Strategy(
        "plain", "tries every walk in turn", backtrack, PLAIN_CODE, title="Plain backtracking"
    ),
    Strategy(
        "parity",
        "checks the colours first",
        parity,
        PARITY_CODE,
        title="Backtracking with parity",
    ),
    Strategy(
        "distance",
        "turns back when D is too far",
        distance,
        DISTANCE_CODE,
        title="Distance pruning",
    ),
    Strategy(
        "reach",
        "spots dead ends by counting the free cells",
        reach,
        REACH_CODE,
        title="Reach pruning",
    ),
    Strategy(
        "auto",
        "adds detours to a short walk",
        auto,
        AUTO_CODE,
        title="Fast solver",
    ),
    opening="parity",
    rivals=("reach", "parity"),
    is_asked_by=lambda maze: maze.steps is not None,
)

_DFS: Strategy[Maze] = Strategy(
    "dfs", "follows one way as far as it goes", depth_first, DFS_CODE, title="Depth-first search"
)
_BFS: Strategy[Maze] = Strategy(
    "bfs",
    "tries the nearest cells first",
    breadth_first,
    BFS_CODE,
    method=Method.BEST_FIRST,
    order=OLDEST_FIRST,
    promise=Promise.FEWEST_MOVES,
    title="Breadth-first search",
)
_UCS: Strategy[Maze] = Strategy(
    "ucs",
    "tries the cheapest way first",
    shortest.cheapest_first,
    shortest.UCS_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_G,
    promise=Promise.CHEAPEST,
    aliases=("Dijkstra",),
    title="Uniform-cost search",
)
_UCS_EARLY: Strategy[Maze] = Strategy(
    "ucs-early",
    "keeps the first way to each cell",
    shortest.cheapest_first_marking_early,
    shortest.EARLY_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_G,
    promise=Promise.ANY,
    title="Buggy uniform-cost search",
)
_BIDIRECTIONAL: Strategy[Maze] = Strategy(
    "bidirectional",
    "spreads from both S and D",
    bidirectional,
    BIDIRECTIONAL_CODE,
    method=Method.BIDIRECTIONAL,
    order=LOWEST_G,
    promise=Promise.CHEAPEST,
    title="Bidirectional search",
)
_IDDFS: Strategy[Maze] = Strategy(
    "iddfs",
    "starts over, one move deeper each time",
    checked_iddfs,
    IDDFS_CODE,
    method=Method.DEEPENING,
    order=OLDEST_FIRST,
    promise=Promise.FEWEST_MOVES,
    title="Iterative deepening",
    is_only_run_by_name=True,
)
_AUTO: Strategy[Maze] = Strategy(
    "auto",
    "runs A*, with tables on a large map",
    cheapest,
    CHEAPEST_CODE,
    method=Method.BEST_FIRST,
    order=LOWEST_F,
    promise=Promise.CHEAPEST,
    title="Fast solver",
    unit_on=unit_of_cheapest,
)


# A strategy that a user can tune is made by a function, which is also its `tuned`.


def _greedy(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "greedy",
        "goes where D looks nearest",
        partial(with_default, greedy, tuning.estimate),
        shortest.GREEDY_CODE,
        method=Method.BEST_FIRST,
        order=LOWEST_H,
        promise=Promise.ANY,
        takes=(Setting.HEURISTIC,),
        tuned=_greedy,
        title="Greedy search",
    )
    return _naming_estimate(strategy, tuning.estimate)


def _weighted(tuning: Tuning) -> Strategy[Maze]:
    order = lowest_weighted_f(tuning.weight)
    algorithm = partial(shortest.weighted, weight=tuning.weight)
    strategy: Strategy[Maze] = Strategy(
        "weighted",
        f"multiplies its estimate by {tuning.weight:g}",
        partial(with_default, algorithm, tuning.estimate),
        shortest.weighted_code(order.name),
        method=Method.BEST_FIRST,
        order=order,
        promise=Promise.ANY,
        takes=(Setting.HEURISTIC, Setting.WEIGHT),
        tuned=_weighted,
        title=weighted_title(tuning.weight),
    )
    return _naming_estimate(strategy, tuning.estimate)


def _a_star(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "astar",
        "adds cost so far to an estimate",
        partial(with_default, a_star, tuning.estimate),
        shortest.ASTAR_CODE,
        method=Method.BEST_FIRST,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        aliases=("A*",),
        takes=(Setting.HEURISTIC,),
        tuned=_a_star,
        title="A*",
    )
    return _naming_estimate(strategy, tuning.estimate)


def _a_star_closed(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "astar-closed",
        "never expands a cell twice",
        partial(_search_closed, tuning.estimate),
        shortest.CLOSED_CODE,
        method=Method.BEST_FIRST,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        takes=(Setting.HEURISTIC,),
        tuned=_a_star_closed,
        title="A* with a closed set",
    )
    return _naming_estimate(strategy, tuning.estimate)


def _search_closed(estimate: Estimate | None, maze: Maze) -> Search:
    is_consistent = (estimate or default_for(maze)).is_consistent
    algorithm = partial(shortest.checked_a_star_closed, is_consistent=is_consistent)
    return with_default(algorithm, estimate, maze)


def _ida_star(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "idastar",
        "starts over with a higher bound each time",
        partial(with_default, checked_ida_star, tuning.estimate),
        IDASTAR_CODE,
        method=Method.DEEPENING,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        aliases=("IDA*",),
        takes=(Setting.HEURISTIC,),
        tuned=_ida_star,
        title="IDA*",
    )
    return _naming_estimate(strategy, tuning.estimate)


def _jump_points(tuning: Tuning) -> Strategy[Maze]:
    strategy: Strategy[Maze] = Strategy(
        "jps",
        "jumps over open ground",
        partial(with_default, jump_point_search, tuning.estimate),
        JPS_CODE,
        method=Method.JUMP_POINTS,
        order=LOWEST_F,
        promise=Promise.CHEAPEST,
        takes=(Setting.HEURISTIC,),
        tuned=_jump_points,
        title="Jump point search",
    )
    return _naming_estimate(strategy, tuning.estimate)


def _naming_estimate(strategy: Strategy[Maze], estimate: Estimate | None) -> Strategy[Maze]:
    """Name the estimate above the pseudocode, and in the title too if the user chose it."""
    if estimate is None:
        heading = Pseudocode((USUAL_H, Step.INADMISSIBLE))
        return replace(strategy, code=heading + strategy.code, first_line=_naming_default)
    line = f"h = {estimate.title}"
    title = f"{strategy.title} (h = {estimate.title})"
    if len(line) > CODE_WIDTH:
        line = line[: CODE_WIDTH - 1] + "…"
    heading = Pseudocode((line, Step.INADMISSIBLE))
    return replace(strategy, title=title, code=heading + strategy.code)


def _naming_default(maze: Maze) -> str:
    if maze.estimates:
        return "h = the board's own estimates"
    return "h = Chebyshev" if maze.is_king else USUAL_H


_NEEDS_GOALS = "Nearest goal first walks from one goal to the next, so it needs several."
_TAUGHT = (
    _DFS,
    _BFS,
    _UCS,
    _UCS_EARLY,
    _greedy(Tuning()),
    _weighted(Tuning()),
    _a_star(Tuning()),
    _a_star_closed(Tuning()),
    _BIDIRECTIONAL,
    _IDDFS,
    _ida_star(Tuning()),
)
SHORTEST: Question[Maze] = Question(
    "maze, shortest",
    *_TAUGHT,
    _AUTO,
    opening="bfs",
    rivals=("astar", "bfs"),
    estimates=(*ESTIMATES, GIVEN),
    why_not_offered={
        "nearest": _NEEDS_GOALS,
        "jps": "Jump point search skips a cell only because other walks cost the same, "
        "so it needs diagonal moves, and no costs or tolls. "
        "King moves break its rules, since their diagonals cost 1 and cut corners.",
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
    why_not_offered={"nearest": _NEEDS_GOALS},
    estimates=(*ESTIMATES, GIVEN),
)
ALL_GOALS, ANY_GOAL = goal_questions(SHORTEST)


def questions() -> tuple[Question[Maze], ...]:
    """Return the questions. A board asks the first that fits it."""
    return EXACT, ALL_GOALS, ANY_GOAL, EVEN_GROUND, SHORTEST
