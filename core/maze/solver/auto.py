"""The strongest exact-step strategy: quick proofs first, then three engines by turns."""

from collections.abc import Iterator
from itertools import count
from random import Random

from core.maze.bitboard import cells_of
from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, steps_of
from core.maze.searches.distance import CHECK_DISTANCE_CODE, check_distance
from core.maze.searches.reach import SKIP_CRAMPED, ReachPruner
from core.maze.solver.biconnected import Block, blocks_to_door, longest_by_colour
from core.maze.solver.detours import Reshaper, bulge, redraw, shortest_walk
from core.maze.solver.frontier_dp import frontier_dp
from core.maze.solver.matching import Edges
from core.maze.solver.periodicity import broken_period
from core.maze.steps import Step
from core.search.events import Work
from core.search.outcomes import Impossible, Search
from core.search.strategy import Pseudocode
from core.search.task import take
from core.words import plural

FIRST_TURN = 8
"""The reshaping tries in the first round. Each engine's turn doubles from round to round."""


class Bounds:
    """Upper bounds on the length of a walk through a chain of blocks."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.edges = maze, Edges(maze)

    def shortfall(self, blocks: list[Block], left: int) -> Work[tuple[Step, int] | None]:
        """The prune that shows every walk to be shorter than `left`, and its bound."""
        by_colour = [longest_by_colour(self.maze, block) for block in blocks]
        longest = sum(by_colour)
        if longest < left:
            return Step.SMALL_ROOMS, longest
        for block, bound in zip(blocks, by_colour, strict=True):
            if bound > 2:
                longest -= bound - (yield from self.edges.longest_in(block, bound))
        return (Step.FEW_EDGES, longest) if longest < left else None


class BlockPruner(ReachPruner):
    def __init__(self, maze: Maze, distances: list[int], bounds: Bounds) -> None:
        super().__init__(maze, distances)
        self.bounds = bounds
        self.failures: set[tuple[int, int, int]] = set()
        self.random = Random(0)

    def prune(self, cell: int, left: int) -> Work[bool]:
        """Add the bounds on blocks, and a memory of failures.

        What a walk can still do depends only on its head, its steps left and the cells that it
        can use. So a position that failed once fails again, whatever trail led to it.
        """
        if (yield from super().prune(cell, left)):
            return True
        if (cell, left, self.usable[left]) in self.failures:
            yield Step.FAILED_BEFORE, cell, left
            return True
        if len(self._exits(cell, left)) < 2:  # in a corridor, wait for the next fork
            return False
        blocks = yield from blocks_to_door(self.maze, cell, cells_of(self.usable[left]))
        if shortfall := (yield from self.bounds.shortfall(blocks, left)):
            self.failures.add((cell, left, self.usable[left]))
            yield shortfall[0], cell, shortfall[1]
        return shortfall is not None

    def order(self, cell: int, left: int) -> Iterator[int]:
        """Fewest exits first: a cell that is nearly shut in is lost unless it is used now."""
        yield from sorted(
            self._exits(cell, left),
            key=lambda near: len(self._exits(near, left)) + self.random.random(),
        )
        # The search only asks for more when all of those have failed.
        self.failures.add((cell, left, self.usable[left]))

    def _exits(self, cell: int, left: int) -> list[int]:
        return [near for near in self.maze.neighbours(cell) if self.usable[left] >> near & 1]


def auto(maze: Maze) -> Search:
    steps = steps_of(maze)
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    walk = yield from shortest_walk(maze, distances)
    yield Step.DETOUR, maze.start, len(walk) - 1
    walk = yield from bulge(maze, walk)
    if len(walk) == steps + 1:
        yield Step.FOUND, maze.door, steps
        return maze.solved_by(walk)

    floor = {cell for cell, is_floor in enumerate(maze.floor) if is_floor}
    blocks = yield from blocks_to_door(maze, maze.start, floor)
    usable = set().union(*(block.cells for block in blocks))
    bounds = Bounds(maze)
    bounds.edges.flip(walk)
    if refusal := (yield from _refute(maze, blocks, usable, bounds)):
        return refusal

    reshaper, profiles = Reshaper(maze, walk, usable), frontier_dp(maze, usable)
    pruner = BlockPruner(maze, distances, bounds)
    pruner.usable[steps] = pruner.bits.floor ^ 1 << maze.start
    for turn in count(1):
        tries = FIRST_TURN << turn - 1
        if (yield from reshaper.improve(tries)):
            yield Step.FOUND, maze.door, steps
            return maze.solved_by(reshaper.walk)
        yield Step.SEARCH, turn, 0
        if outcome := (yield from take(backtrack(maze, pruner.prune, pruner.order), 3 * tries)):
            return outcome
        if outcome := (yield from take(profiles, tries * len(usable) // 300)):
            return outcome
        yield Step.RESHAPE, turn + 1, 0
        yield from redraw([], reshaper.walk)
    raise AssertionError("unreachable")


def _refute(
    maze: Maze, blocks: list[Block], usable: set[int], bounds: Bounds
) -> Work[Impossible | None]:
    """Try the arguments that settle a whole maze without a search."""
    steps = steps_of(maze)
    if shortfall := (yield from bounds.shortfall(blocks, steps)):
        step, longest = shortfall
        yield step, maze.start, longest
        argument = (
            "counting: the dark and light cells on the way to the door"
            if step is Step.SMALL_ROOMS
            else "matching: with two edges to a cell, the cells on the way to the door"
        )
        return Impossible(f"{argument} allow at most {plural(longest, 'step')}, not {steps:,}")
    period = yield from broken_period(maze, usable, steps)
    if period is None:
        return None
    yield Step.WRONG_RHYTHM, maze.start, period
    if not period:
        return Impossible(f"corridors: none of the few routes takes {plural(steps, 'step')}")
    return Impossible(
        f"corridors: they fix a walk's length modulo {period}, and {steps:,} does not fit"
    )


AUTO_CODE = (
    CHECK_DISTANCE_CODE
    + Pseudocode(
        ("stop if corridors rule out T", Step.WRONG_RHYTHM),
        "in ever longer turns:",
        ("  take a whole walk", Step.RESHAPE),
        ("    lay and lift its edges", Step.LAY, Step.LIFT),
        ("    keep a detour that helps", Step.DETOUR, Step.NO_DETOUR),
        ("  sweep a line over the maze", Step.SWEEP),
        ("  walk(start, T)", Step.SEARCH),
    )
    + backtracking_code(
        *SKIP_CRAMPED,
        ("    skip if it failed before", Step.FAILED_BEFORE),
        ("    skip if rooms are too small", Step.SMALL_ROOMS),
        ("    skip if edges are too few", Step.FEW_EDGES),
    )
)
