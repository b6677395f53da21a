"""A maze with several goals asks one of two questions. This file lists the strategies for each.

Most are the strategies for one door, with the same facts and algorithm, given another problem.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from core.maze.rules import ALL, ANY, Maze
from core.maze.searches import shortest
from core.maze.searches.breadth_first import breadth_first_walk
from core.maze.searches.deepening import iddfs
from core.maze.searches.depth_first import depth_first_walk
from core.maze.searches.estimates import ESTIMATES, suited_to
from core.maze.searches.given import GIVEN, default_for
from core.maze.searches.goals.estimates import CHAIN, MST, TOUR_ESTIMATES
from core.maze.searches.goals.nearest import NEAREST_CODE, nearest_first
from core.maze.searches.goals.problems import (
    AnyGoalProblem,
    TourProblem,
    unreachable_goals,
    walled_off,
)
from core.maze.searches.problem import WalkProblem, estimating, why_too_high
from core.maze.solver.tours.auto import TOUR_CODE, best_tour
from core.maze.steps import CHAINED_GOALS, Step
from core.search import Pseudocode, Search
from core.search.best_first import a_star, greedy, uniform_cost
from core.search.facts import LOWEST_G, Method, Promise
from core.search.iterative_deepening import ida_star
from core.search.strategy import CodeLine, Estimate, Question, Strategy, Tuning

Algorithm: TypeAlias = Callable[[Any], Search]
"""An algorithm solves a `WalkProblem`."""


class Aim(NamedTuple):
    """What differs between visiting all the goals and reaching any of them."""

    problem: Callable[[Maze], WalkProblem[Any]]
    goal_test: str
    """The line of pseudocode that ends a search."""
    usual_estimate: Callable[[Maze], Estimate]
    rewordings: tuple[tuple[str, str], ...] = ()
    """The words for one door that would be untrue here, each with those to use instead."""

    def reword(self, text: str) -> str:
        for old, new in self.rewordings:
            text = text.replace(old, new)
        return text


VISIT_ALL = Aim(
    TourProblem,
    "if no goal is left: done",
    lambda _maze: MST,
    rewordings=(("cell", "state"), ("D looks nearest", "the end looks nearest")),
)
REACH_ANY = Aim(AnyGoalProblem, "if it is a goal: done", default_for)

_BLIND: dict[str, Algorithm] = {
    "dfs": depth_first_walk,
    "bfs": breadth_first_walk,
    "ucs": uniform_cost,
    "ucs-early": shortest.marking_early,
    "iddfs": iddfs,
}
_INFORMED: dict[str, Callable[..., Search]] = {
    "greedy": greedy,
    "weighted": shortest.weighted,
    "astar": a_star,
    "astar-closed": shortest.checked_a_star_closed,
    "idastar": ida_star,
}
_CHECK_WALLS = "stop if walls leave no way", Step.NO_WAY
_WHY_NOT_OFFERED = {
    "bidirectional": "Bidirectional search starts its second half where the walk ends, "
    "and with several goals that is not known.",
    "jps": "Jump point search skips cells on its way to one door, so it needs a single goal.",
}


def _checked(aim: Aim, algorithm: Algorithm, maze: Maze) -> Search:
    """Run an algorithm, unless walls rule the maze out."""
    cut_off = yield from unreachable_goals(maze)
    if cut_off:
        yield Step.NO_WAY, cut_off[0], 0
        return walled_off(maze, cut_off)
    return (yield from algorithm(aim.problem(maze)))


def _informed(aim: Aim, name: str, tuning: Tuning, problem: WalkProblem[Any]) -> Search:
    """Run the informed algorithm of this name, with the user's estimate or the usual one."""
    estimate = tuning.estimate or aim.usual_estimate(problem.maze)
    algorithm = _INFORMED[name]
    if algorithm is shortest.weighted:
        algorithm = partial(algorithm, weight=tuning.weight)
    if algorithm is shortest.checked_a_star_closed:
        algorithm = partial(algorithm, is_consistent=estimate.is_consistent)
    cause = CHAINED_GOALS if estimate is CHAIN else why_too_high(estimate, problem.maze)
    return estimating(algorithm, problem, estimate, cause)


def _reworded(aim: Aim, code: Pseudocode) -> Pseudocode:
    """Return some pseudocode with the aim's goal test, and the check for walls below any h."""
    lines: list[CodeLine] = []
    for line in code.source:
        if isinstance(line, tuple) and Step.FOUND in line[1:]:
            indent = line[0].removesuffix(line[0].lstrip())
            lines.append((indent + aim.goal_test, Step.FOUND))
        elif isinstance(line, str):
            lines.append(aim.reword(line))
        elif Step.NO_WAY not in line[1:]:
            lines.append((aim.reword(line[0]), *line[1:]))
    names_h = Step.INADMISSIBLE in code.line_of
    lines.insert(1 if names_h else 0, _CHECK_WALLS)
    return Pseudocode(*lines)


def _blind(aim: Aim, strategy: Strategy[Maze], algorithm: Algorithm) -> Strategy[Maze]:
    return replace(
        strategy,
        summary=aim.reword(strategy.summary),
        search=partial(_checked, aim, algorithm),
        code=_reworded(aim, strategy.code),
    )


def _tuned(aim: Aim, for_one_door: Strategy[Maze], tuning: Tuning) -> Strategy[Maze]:
    assert for_one_door.tuned
    strategy = for_one_door.tuned(tuning)

    def estimate_on(maze: Maze) -> Estimate:
        return tuning.estimate or aim.usual_estimate(maze)

    def naming_usual(maze: Maze) -> str:
        return f"h = {estimate_on(maze).title}"

    return replace(
        strategy,
        summary=aim.reword(strategy.summary),
        search=partial(_checked, aim, partial(_informed, aim, strategy.name, tuning)),
        code=_reworded(aim, strategy.code),
        tuned=partial(_tuned, aim, for_one_door),
        first_line=None if tuning.estimate else naming_usual,
        estimate_on=estimate_on,
    )


def _nearest(aim: Aim, one_door: Question[Maze]) -> Strategy[Maze]:
    # Where any goal will do, the first one ends the search, so it is uniform-cost search.
    code = NEAREST_CODE if aim is VISIT_ALL else one_door.strategies["ucs"].code
    return Strategy(
        "nearest",
        "walks to the nearest goal, again and again",
        partial(_checked, aim, nearest_first),
        _reworded(aim, code),
        method=Method.BEST_FIRST,
        order=LOWEST_G,
        promise=Promise.ANY,
        title="Nearest goal first",
    )


def _a_star_to_any(problem: AnyGoalProblem) -> Search:
    """Run A* with an estimate that is sure to be admissible, whatever the board gives."""
    return _informed(REACH_ANY, "astar", Tuning(suited_to(problem.maze)), problem)


def _taught(aim: Aim, one_door: Question[Maze]) -> list[Strategy[Maze]]:
    strategies = []
    for name, strategy in one_door.strategies.items():
        if name in _BLIND:
            strategies.append(_blind(aim, strategy, _BLIND[name]))
        elif name in _INFORMED:
            strategies.append(_tuned(aim, strategy, Tuning()))
    return [*strategies, _nearest(aim, one_door)]


def goal_questions(one_door: Question[Maze]) -> tuple[Question[Maze], Question[Maze]]:
    """Return the questions for all goals and for any, given the question for one door."""
    tour_solver: Strategy[Maze] = Strategy(
        "auto",
        "searches over the orders of the goals",
        partial(_checked, VISIT_ALL, best_tour),
        Pseudocode(_CHECK_WALLS) + TOUR_CODE,
        promise=Promise.CHEAPEST,
        title="Fast solver",
        unit="order",
    )
    all_goals = Question(
        "maze, all goals",
        *_taught(VISIT_ALL, one_door),
        tour_solver,
        opening="astar",
        rivals=("nearest", "astar"),
        is_asked_by=lambda maze: maze.goals == ALL,
        estimates=TOUR_ESTIMATES,
        why_not_offered=_WHY_NOT_OFFERED,
    )
    any_solver: Strategy[Maze] = Strategy(
        "auto",
        "runs A*",
        partial(_checked, REACH_ANY, _a_star_to_any),
        _reworded(REACH_ANY, shortest.ASTAR_CODE),
        method=Method.BEST_FIRST,
        promise=Promise.CHEAPEST,
        title="Fast solver",
    )
    any_goal = Question(
        "maze, any goal",
        *_taught(REACH_ANY, one_door),
        any_solver,
        opening="bfs",
        rivals=("astar", "bfs"),
        is_asked_by=lambda maze: maze.goals == ANY,
        estimates=(*ESTIMATES, GIVEN),
        why_not_offered=_WHY_NOT_OFFERED,
    )
    return all_goals, any_goal
