"""A leg is a cheapest walk from a cell to a goal. Estimates are made of legs, and so are tours."""

from collections.abc import Sequence
from functools import lru_cache

from core.maze.rules import Maze
from core.maze.searches.goals.distances import measure
from core.maze.searches.goals.estimates import CHAIN, FARTHEST, MST, Leg, evidence
from core.maze.searches.goals.problems import TourState
from core.running.task import drain
from core.search.strategy import Estimate
from core.words import format_cost
from puzzles.maze.display.goals import goal_name, is_lettered
from puzzles.shared.display.scene import LEFT, RIGHT, Look, Role, Scene
from puzzles.shared.display.sentence import Sentence

MOST_MEASURED = 250_000
"""Past so many cells times goals, tracing an estimate's legs would hold up a frame."""
MOST_LISTED = 4
"""A sum of more legs than this is given only as its total."""
_DASHED = Look(Role.FLOOR, dashes=LEFT | RIGHT)
_MEANINGS = {
    FARTHEST: "h: the way to the farthest goal",
    MST: "h: nearest goal + spanning tree",
    CHAIN: "h: on to each nearest goal",
}


@lru_cache(maxsize=1024)
def cells_of_leg(maze: Maze, cell: int, goal: int) -> list[int]:
    """Return the cells of a leg, with both of its ends."""
    return drain(measure(maze)).walk(cell, goal)


def cells_of_tour(maze: Maze, legs: Sequence[tuple[int, int]]) -> list[int]:
    """Return the walk that goes from the start along these legs, each given by its two ends."""
    walk = [maze.start]
    for cell, goal in legs:
        walk += cells_of_leg(maze, cell, goal)[1:]
    return walk


@lru_cache(maxsize=64)
def _legs_of(estimate: Estimate, maze: Maze, state: TourState) -> list[Leg]:
    if maze.height * maze.width * len(maze.doors) > MOST_MEASURED:
        return []
    return drain(evidence(estimate, maze, state))


class EstimateShown:
    """This shows where one state's h comes from: its legs on the maze, and their sum in words."""

    def __init__(self, estimate: Estimate, maze: Maze, state: TourState) -> None:
        self.estimate = estimate
        self.maze = maze
        self.legs = _legs_of(estimate, maze, state)

    def draw(self, scene: Scene) -> None:
        for leg in self.legs:
            scene.dash(map(self.maze.place, cells_of_leg(self.maze, leg.cell, leg.goal)))
        if self.legs:
            scene.legend = (_DASHED, _MEANINGS[self.estimate]), *scene.legend

    def working(self) -> list[Sentence]:
        """Return the parts of h, as lines to go under it."""
        if not self.legs:
            return []
        first, *rest = self.legs
        which = "farthest" if self.estimate == FARTHEST else "nearest"
        goal = goal_name(self.maze, first.goal)
        lines = [f"    {format_cost(first.cost)} to the {which} goal, {goal}"]
        if rest:
            lines.append(f"  + {format_cost(sum(leg.cost for leg in rest))} {self._name(rest)}")
        return [Sentence(line, "faint") for line in lines]

    def _name(self, legs: list[Leg]) -> str:
        """Say what the legs after the first are, and list them if they are few."""
        is_listed = is_lettered(self.maze) and len(legs) < MOST_LISTED
        if not is_listed:
            return "for the spanning tree" if self.estimate == MST else "for the rest of the chain"
        parts = []
        for leg in legs:
            ends = [goal_name(self.maze, cell) for cell in (leg.cell, leg.goal)]
            if self.estimate == MST:
                ends.sort()
            parts.append(f"{''.join(ends)} {format_cost(leg.cost)}")
        return f"{'tree' if self.estimate == MST else 'chain'}: {', '.join(parts)}"
