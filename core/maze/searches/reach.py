"""Pruning by counting the cells that a walk can still use."""

from core.maze.bitboard import Bitboard
from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, steps_of
from core.maze.searches.distance import CHECK_DISTANCE_CODE, SKIP_FAR, check_distance, is_too_far
from core.maze.steps import Step
from core.search.events import Work
from core.search.outcomes import Impossible, Search
from core.words import plural


def cells_needed(from_dark: bool, left: int) -> tuple[int, int]:
    """The dark and the light cells that a walk of `left` steps enters, as it alternates."""
    own, other = left // 2, left - left // 2
    return (own, other) if from_dark else (other, own)


class ReachPruner:
    def __init__(self, maze: Maze, distances: list[int]) -> None:
        self.maze, self.distances = maze, distances
        self.bits = Bitboard(maze)
        # The cells still usable after each cell of the trail, by the steps left there.
        self.usable = {steps_of(maze) + 1: self.bits.floor}

    def prune(self, cell: int, left: int) -> Work[bool]:
        """Refuse a cell from which too few cells of one colour can be reached.

        The rest of the walk alternates colours and repeats no cell, so it needs a known number
        of each. A dead end cannot help, as a walk that goes in cannot come out.
        """
        if (yield from is_too_far(self.distances, cell, left)):
            return True
        head, door = 1 << cell, 1 << self.maze.door
        free = yield from self.bits.without_dead_ends(cell, self.usable[left + 1], head | door)
        region = (yield from self.bits.flood(cell, free & ~door)) if free & head else 0
        if not any(region >> near & 1 for near in self.maze.neighbours(self.maze.door)):
            yield Step.CUT_OFF, cell, 0
            return True
        self.usable[left] = ahead = region ^ head | door
        dark = (ahead & self.bits.dark).bit_count()
        light = ahead.bit_count() - dark
        dark_needed, light_needed = cells_needed(self.maze.is_dark(cell), left)
        if dark < dark_needed:
            yield Step.FEW_DARK, cell, dark
        elif light < light_needed:
            yield Step.FEW_LIGHT, cell, light
        return dark < dark_needed or light < light_needed


def reach(maze: Maze) -> Search:
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    pruner, steps = ReachPruner(maze, distances), steps_of(maze)
    if (yield from pruner.prune(maze.start, steps)):
        return Impossible(
            f"counting: a walk of {plural(steps, 'step')} needs more cells of one colour "
            "than can be reached"
        )
    return (yield from backtrack(maze, pruner.prune))


SKIP_CRAMPED = (
    SKIP_FAR,
    ("    skip if cut off from door", Step.CUT_OFF),
    ("    skip if few dark in reach", Step.FEW_DARK),
    ("    skip if few light in reach", Step.FEW_LIGHT),
)
REACH_CODE = CHECK_DISTANCE_CODE + backtracking_code(*SKIP_CRAMPED)
