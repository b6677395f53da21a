"""The strongest exact-step strategy: quick proofs first, then three engines by turns."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count
from random import Random

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, steps_of
from core.maze.searches.distance import MEASURE, check_distance
from core.maze.searches.parity import CHECK_PARITY_CODE
from core.maze.searches.reach import SKIP_OUT_OF_REACH, ReachPruner, cells_of
from core.maze.solver.bounds import Block, Edges, blocks_to_door, too_short
from core.maze.solver.detours import LARGE_MAZE, Reshaper, bulge, redraw, shortest_walk
from core.maze.solver.frontier_dp import frontier_dp
from core.maze.solver.periodicity import broken_period
from core.maze.steps import Step
from core.running.task import take
from core.search import Impossible, Pseudocode, Search, Work
from core.search.batches import in_batches
from core.words import plural

FIRST_TURN = 8
"""The reshaping tries in the first round. Each engine's turn doubles from round to round."""


class BlockPruner(ReachPruner):
    def __init__(self, maze: Maze, distances: list[int], edges: Edges) -> None:
        super().__init__(maze, distances)
        self.edges = edges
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
        # In a corridor, wait for the next fork.
        if len(self._exits(cell, left)) < 2 or len(self.maze.floor) > LARGE_MAZE:
            return False
        blocks = yield from blocks_to_door(self.maze, cell, cells_of(self.usable[left]))
        if shortfall := (yield from too_short(self.edges, blocks, left)):
            self.failures.add((cell, left, self.usable[left]))
            yield shortfall[0], cell, shortfall[1]
        return shortfall is not None

    def order(self, cell: int, left: int) -> Iterator[int]:
        """Fewest exits first: a cell that is nearly shut in is lost unless it is used now."""
        exits, noise = partial(self._exits, left=left), self.random.random
        yield from sorted(exits(cell), key=lambda near: len(exits(near)) + noise())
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
        return (yield from maze.solved_by(walk))

    floor, usable, edges = set[int](), set[int](), Edges(maze)
    yield from in_batches(
        lambda cells: floor.update(filter(maze.floor.__getitem__, cells)), range(len(maze.floor))
    )
    blocks = yield from blocks_to_door(maze, maze.start, floor)
    yield from in_batches(usable.update, chain.from_iterable(block.cells for block in blocks))
    yield from edges.lay(walk)
    if refusal := (yield from _refute(blocks, usable, edges)):
        return refusal

    reshaper, sweep = Reshaper(maze, walk, usable), frontier_dp(maze, usable)
    pruner = BlockPruner(maze, distances, edges)
    pruner.usable[steps] = pruner.bits.floor ^ 1 << maze.start
    for turn in count(1):
        tries = FIRST_TURN << turn - 1
        if (yield from reshaper.improve(tries)):
            yield Step.FOUND, maze.door, steps
            return (yield from maze.solved_by(reshaper.walk))
        yield Step.SEARCH, turn, 0
        if outcome := (yield from take(backtrack(maze, pruner.prune, pruner.order), 3 * tries)):
            return outcome
        sweep_turn = tries * len(usable) // 300 if len(usable) <= LARGE_MAZE else 0
        if outcome := (yield from take(sweep, sweep_turn)):
            return outcome
        yield Step.RESHAPE, turn + 1, 0
        yield from redraw([], reshaper.walk)
    raise AssertionError("unreachable")


def _refute(blocks: list[Block], usable: set[int], edges: Edges) -> Work[Impossible | None]:
    """Try the arguments that settle a whole maze without a search."""
    maze, steps = edges.maze, steps_of(edges.maze)
    if shortfall := (yield from too_short(edges, blocks, steps)):
        step, longest = shortfall
        yield step, maze.start, longest
        if step is Step.SMALL_ROOMS:
            argument = "counting"
            cells = "the dark and light cells on the way to D"
        else:
            argument = "matching"
            cells = "with two edges to a cell, the cells on the way to D"
        return Impossible.by(
            argument, f"{cells} allow at most {plural(longest, 'move')}, not {steps:,}"
        )
    period = yield from broken_period(maze, usable, steps)
    if period is None:
        return None
    yield Step.WRONG_RHYTHM, maze.start, period
    if not period:
        return Impossible.by("corridors", f"none of the few routes takes {plural(steps, 'move')}")
    rule = f"they fix a walk's length modulo {period}"
    return Impossible.by("corridors", f"{rule}, and {steps:,} does not fit")


AUTO_CODE = CHECK_PARITY_CODE + Pseudocode(
    MEASURE,
    ("stop if corridors rule out T", Step.WRONG_RHYTHM),
    "in ever longer turns:",
    ("  take a whole walk", Step.RESHAPE),
    ("    add and remove moves", Step.LAY, Step.LIFT),
    ("    keep a detour that helps", Step.DETOUR, Step.NO_DETOUR),
    ("  sweep a line over the maze", Step.SWEEP),
    ("  walk(start, T)", Step.SEARCH),
)
AUTO_CODE += backtracking_code(
    *SKIP_OUT_OF_REACH,
    ("    prune if it failed before", Step.FAILED_BEFORE),
    ("    prune if rooms are too small", Step.SMALL_ROOMS),
    ("    prune if edges are too few", Step.FEW_EDGES),
)
