"""These words tell whether a walk is the cheapest, and why a search may have missed that one."""

from functools import lru_cache
from typing import NamedTuple

from core.maze.rules import Maze
from core.maze.searches.problem import informed
from core.maze.steps import DIAGONAL_COUNTED_TWICE, USERS_ESTIMATE
from core.running.task import drain
from core.search import Solved
from core.search.best_first import a_star
from core.search.costs import is_cheaper
from core.words import format_cost, plural
from puzzles.shared.display.sentence import Sentence

MOST_SOLVED = 2500
"""With more open cells than this, finding the cheapest walk would hold up a frame."""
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
        "The estimate h is not admissible: in some cells it is above the true cost to D, so the "
        "walk found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
    DIAGONAL_COUNTED_TWICE: Doubt(
        "The estimate h is not admissible: it counts a diagonal move as 2, not 1.41, so the walk "
        "found may not be the cheapest.",
        _OVERSHOOTS,
        "not admissible",
    ),
}
"""This holds the doubt for each cause that `Step.INADMISSIBLE` can carry."""
INFLATED = Doubt(
    "The weight inflates h, so it need not be admissible: the search hurries towards D, but the "
    "walk found may not be the cheapest.",
    "The weight inflates h.",
    "inflated",
)


@lru_cache(maxsize=4)
def least_cost(maze: Maze) -> float | None:
    """Return the cost of the cheapest walk, if the maze is small enough to find it at once."""
    if maze.floor.count(1) > MOST_SOLVED:
        return None
    outcome = drain(informed(a_star, None, maze))
    return outcome.cost if isinstance(outcome, Solved) else None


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


def arrival(maze: Maze, moves: int, cost: float, *, is_proved: bool) -> str:
    """Say that a walk has reached the door, and add it if another walk is better."""
    text = f"The walk reaches the goal, D, after {plural(moves, 'move')}"
    text += f", at cost {format_cost(cost)}." if maze.has_costs else "."
    least = None if is_proved else least_cost(maze)
    if least is None or not is_cheaper(least, cost):
        return text
    if maze.has_costs:
        return f"{text} The cheapest costs {format_cost(least)}."
    return f"{text} The shortest has {format_cost(least)}."
