"""These words tell whether a walk is the cheapest, and why a search may have missed that one."""

import math
from functools import lru_cache
from typing import NamedTuple

from core.maze.rules import ALL, Maze
from core.maze.searches.estimates import suited_to
from core.maze.searches.goals.problems import AnyGoalProblem, TourProblem
from core.maze.searches.problem import MazeProblem
from core.maze.solver.tours.auto import best_tour
from core.maze.steps import (
    CHAINED_GOALS,
    DIAGONAL_COUNTED_TWICE,
    GIVEN_TOO_HIGH,
    KING_MOVE_OVERPRICED,
    USERS_ESTIMATE,
)
from core.running.task import drain, take
from core.search import Solved
from core.search.best_first import a_star
from core.search.costs import is_cheaper
from core.search.outcomes import Outcome
from core.words import format_cell, format_cost, plural
from puzzles.shared.display.sentence import Sentence

MOST_SOLVED = 2500
"""With more open cells than this, finding the cheapest walk would hold up a frame."""
MOST_TOUR_EVENTS = 1500
"""The search for the cheapest walk to every goal is given up after so many events."""
SMALLEST_SHOWN = 0.01
"""`format_cost` would round a smaller difference away."""


class Doubt(NamedTuple):
    """A doubt says why an estimate may be too high, at three lengths."""

    sentence: str
    brief: str
    fact: str


_OVERSHOOTS = "h is not admissible: it overshoots."
INADMISSIBLE = {
    USERS_ESTIMATE: Doubt(
        "The estimate h is not admissible: in some cells it is above the true cost from there, so "
        "the walk found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
    DIAGONAL_COUNTED_TWICE: Doubt(
        "The estimate h is not admissible: it counts a diagonal move as 2, not 1.41, so the walk "
        "found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
    KING_MOVE_OVERPRICED: Doubt(
        "The estimate h is not admissible: it counts a king's diagonal move as more than 1, so the "
        "walk found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
    GIVEN_TOO_HIGH: Doubt(
        "The estimate h is not admissible: one that the board gives can be above the true cost, so "
        "the walk found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
    CHAINED_GOALS: Doubt(
        "The estimate h is not admissible: a chain of nearest goals can cost more than the best "
        "order, so the walk found may not be the cheapest.",
        "h can overshoot: not admissible.",
        "not admissible",
    ),
}
"""This holds the doubt for each cause that `Step.INADMISSIBLE` can carry."""
INFLATED = Doubt(
    "The weight inflates h, so it need not be admissible: the search hurries towards a goal, but "
    "the walk found may not be the cheapest.",
    "The weight inflates h.",
    "inflated",
)


def inconsistent(maze: Maze, here: int, there: int) -> Doubt:
    """Return the doubt of a search that needs a consistent h, which this move shows it lacks."""
    move = f"from {format_cell(maze.place(here))} to {format_cell(maze.place(there))}"
    return Doubt(
        f"The estimate h is not consistent: {move} it falls by more than the move costs. So this "
        "search may miss the cheapest walk.",
        "h is not consistent: it drops fast.",
        "not consistent",
    )


def is_counted_in_moves(maze: Maze) -> bool:
    """Tell whether every move costs 1, so that there is no need to speak of costs."""
    is_on_bare_ground = not (maze.terrain.has_digits or maze.tolls)
    return is_on_bare_ground and (maze.is_king or not maze.diagonal)


@lru_cache(maxsize=4)
def least_cost(maze: Maze) -> float | None:
    """Return the cost of the cheapest walk, if the maze is small enough to find it at once."""
    # The work grows with the goals, as each is measured from, or measured to.
    if maze.floor.count(1) * math.isqrt(len(maze.doors)) > MOST_SOLVED:
        return None
    outcome = _quick_tour(maze) if maze.goals == ALL else _walk_to_a_door(maze)
    return outcome.cost if isinstance(outcome, Solved) and outcome.optimal else None


def _walk_to_a_door(maze: Maze) -> Outcome:
    heuristic, _is_admissible = drain(suited_to(maze).prepare(maze))
    problem = AnyGoalProblem(maze) if maze.goals else MazeProblem(maze)
    return drain(a_star(problem, heuristic))


def _quick_tour(maze: Maze) -> Outcome | None:
    return drain(take(best_tour(TourProblem(maze)), MOST_TOUR_EVENTS))


def comparison(maze: Maze, cost: float) -> list[Sentence]:
    """Compare the cheapest walk with the walk of a search that did not promise to find it."""
    lines = [_row("this walk costs", cost)]
    least = least_cost(maze)
    if least is None:
        return [*lines, Sentence("A cheaper one may exist.", "warning")]
    lines.append(_row("the cheapest costs", least))
    if not is_cheaper(least, cost):
        return [*lines, Sentence("As cheap, but that was not proved.", "good")]
    excess = cost - least
    figure = format_cost(excess) if excess >= SMALLEST_SHOWN else f"{excess:.1g}"
    return [*lines, Sentence(f"That is {figure} too much.", "bad")]


def _row(name: str, cost: float) -> Sentence:
    return Sentence(f"{name:<20}{format_cost(cost):>9}")


def reaching(maze: Maze, goal: int, moves: int) -> str:
    """Return the words for a walk's arrival, with no full stop."""
    after = f"after {plural(moves, 'move')}"
    if maze.goals == ALL:
        return f"The walk has visited every goal, {after}"
    if maze.goals:
        return f"The walk reaches a goal, at {format_cell(maze.place(goal))}, {after}"
    return f"The walk reaches the goal, D, {after}"


def arrival(maze: Maze, goal: int, moves: int, cost: float, *, is_proved: bool) -> str:
    """Say that a walk has reached its last goal, and add it if another walk is better."""
    text = reaching(maze, goal, moves)
    text += "." if is_counted_in_moves(maze) else f", at cost {format_cost(cost)}."
    least = None if is_proved else least_cost(maze)
    if least is None or not is_cheaper(least, cost):
        return text
    if not is_counted_in_moves(maze):
        return f"{text} The cheapest costs {format_cost(least)}."
    return f"{text} The shortest has {format_cost(least)}."
