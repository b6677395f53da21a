"""`auto` is the strongest strategy for a walk of exactly T moves. It works in three stages.

1. It lengthens a shortest walk by bulging it sideways, which settles most mazes that have a walk.
2. It tries the arguments that rule out every walk without a search (`bounds`, `periodicity`).
3. It gives ever longer turns to three engines, since each is quick where the others are slow:
   random `reshaping`, backtracking with every prune, and the sweep of `frontier_dp`.
"""

from collections.abc import Iterator
from itertools import chain, count
from random import Random

from core.maze.rules import Maze
from core.maze.searches.backtrack import backtrack, backtracking_code, required_moves
from core.maze.searches.distance import MEASURE, check_distance
from core.maze.searches.parity import CHECK_PARITY_CODE
from core.maze.searches.reach import SKIP_OUT_OF_REACH, ReachPruner, cells_of
from core.maze.solver.bounds import Block, blocks_to_door, find_shortfall
from core.maze.solver.detours import LARGE_MAZE, bulge, redraw, shortest_walk
from core.maze.solver.frontier_dp import frontier_dp
from core.maze.solver.matching import TwoMatching
from core.maze.solver.periodicity import broken_period
from core.maze.solver.reshaping import Reshaper
from core.maze.steps import Step
from core.running.task import take
from core.search import Impossible, Pseudocode, Search, Work
from core.search.batches import in_batches
from core.words import plural

FIRST_TURN = 8
"""Reshaping gets so many tries in the first round. Every turn doubles from round to round."""
BACKTRACKING_EVENTS_PER_TRY = 3
CELLS_PER_SWEEP_EVENT = 300
"""A try at reshaping so many cells takes about as long as one event of the sweep."""


def auto(maze: Maze) -> Search:
    """Find a walk of exactly `maze.steps` moves, or prove that there is none."""
    distances = yield from check_distance(maze)
    if isinstance(distances, Impossible):
        return distances
    walk = yield from shortest_walk(maze, distances)
    yield Step.DETOUR, maze.start, len(walk) - 1
    walk = yield from bulge(maze, walk)
    if len(walk) - 1 == maze.steps:
        return (yield from _found(maze, walk))

    floor = yield from _open_cells(maze)
    blocks = yield from blocks_to_door(maze, maze.start, floor)
    usable: set[int] = set()
    yield from in_batches(usable.update, chain.from_iterable(block.cells for block in blocks))
    matching = TwoMatching(maze)
    yield from matching.add_walk(walk)
    refusal = yield from _refute_by_bounds(maze, blocks, matching)
    if refusal is None:
        refusal = yield from _refute_by_period(maze, usable)
    if refusal is not None:
        return refusal

    reshaper = Reshaper(maze, walk, usable)
    pruner = BlockPruner(maze, distances, matching)
    return (yield from _search_by_turns(maze, usable, reshaper, pruner))


def _found(maze: Maze, walk: list[int]) -> Search:
    yield Step.FOUND, maze.door, len(walk) - 1
    return (yield from maze.solved_by(walk))


def _open_cells(maze: Maze) -> Work[set[int]]:
    cells: set[int] = set()

    def add_open(batch: list[int]) -> None:
        cells.update(filter(maze.floor.__getitem__, batch))

    yield from in_batches(add_open, range(len(maze.floor)))
    return cells


def _refute_by_bounds(
    maze: Maze, blocks: list[Block], matching: TwoMatching
) -> Work[Impossible | None]:
    """Refuse a maze whose blocks are too small for so long a walk."""
    steps = required_moves(maze)
    shortfall = yield from find_shortfall(matching, blocks, steps)
    if shortfall is None:
        return None
    yield shortfall.prune, maze.start, shortfall.longest
    if shortfall.prune is Step.SMALL_ROOMS:
        argument = "counting"
        cells = "the dark and light cells on the way to D"
    else:
        argument = "matching"
        cells = "with two edges to a cell, the cells on the way to D"
    longest = plural(shortfall.longest, "move")
    return Impossible.by(argument, f"{cells} allow at most {longest}, not {steps:,}")


def _refute_by_period(maze: Maze, usable: set[int]) -> Work[Impossible | None]:
    """Refuse a maze whose corridors cannot add up to the number of moves."""
    steps = required_moves(maze)
    period = yield from broken_period(maze, usable, steps)
    if period is None:
        return None
    yield Step.WRONG_RHYTHM, maze.start, period
    if period == 0:
        finding = f"none of the few routes takes {plural(steps, 'move')}"
    else:
        finding = f"they fix a walk's length modulo {period}, and {steps:,} does not fit"
    return Impossible.by("corridors", finding)


def _search_by_turns(
    maze: Maze, usable: set[int], reshaper: Reshaper, pruner: "BlockPruner"
) -> Search:
    """Run the three engines by turns until one of them has an answer.

    Reshaping and the sweep go on from where they stopped. Backtracking starts afresh in each round,
    in a new random order, but its pruner remembers the positions that failed.
    """
    sweep = frontier_dp(maze, usable)
    tries = FIRST_TURN
    for round_number in count(1):
        if (yield from reshaper.improve(tries)):
            return (yield from _found(maze, reshaper.walk))

        yield Step.SEARCH, round_number, 0
        backtracking_turn = BACKTRACKING_EVENTS_PER_TRY * tries
        outcome = yield from take(backtrack(maze, pruner.prune, pruner.order), backtracking_turn)
        if outcome is None and len(usable) <= LARGE_MAZE:
            outcome = yield from take(sweep, tries * len(usable) // CELLS_PER_SWEEP_EVENT)
        if outcome is not None:
            return outcome

        yield Step.RESHAPE, round_number + 1, 0
        yield from redraw([], reshaper.walk)
        tries *= 2
    raise AssertionError("unreachable")


class BlockPruner(ReachPruner):
    """This pruner adds the bounds on blocks, and a memory of failures, to the prunes of `reach`.

    What a walk can still do depends only on its last cell, its moves left and the cells that it
    can use. So a position that failed once fails again, whatever trail led to it.
    """

    def __init__(self, maze: Maze, distances: list[int], matching: TwoMatching) -> None:
        super().__init__(maze, distances)
        self.usable[required_moves(maze)] = self.bits.floor & ~(1 << maze.start)
        self._matching = matching
        self._failed_positions: set[tuple[int, int, int]] = set()
        self._random = Random(0)

    def prune(self, cell: int, left: int) -> Work[bool]:
        """Return whether no walk can go on from this cell, and yield the reason if so."""
        if (yield from super().prune(cell, left)):
            return True
        position = self._position(cell, left)
        if position in self._failed_positions:
            yield Step.FAILED_BEFORE, cell, left
            return True
        # The bounds take a pass over the maze, so in a corridor they wait for the next fork.
        is_in_corridor = len(self._exits(cell, left)) < 2
        if is_in_corridor or len(self.maze.floor) > LARGE_MAZE:
            return False
        blocks = yield from blocks_to_door(self.maze, cell, cells_of(self.usable[left]))
        shortfall = yield from find_shortfall(self._matching, blocks, left)
        if shortfall is None:
            return False
        self._failed_positions.add(position)
        yield shortfall.prune, cell, shortfall.longest
        return True

    def order(self, cell: int, left: int) -> Iterator[int]:
        """Yield the neighbours, those with the fewest exits first, and break ties at random.

        A cell that is nearly shut in is lost unless it is used now.
        """

        def rank(neighbour: int) -> float:
            return len(self._exits(neighbour, left)) + self._random.random()

        yield from sorted(self._exits(cell, left), key=rank)
        # The search only asks for more when all of those have failed.
        self._failed_positions.add(self._position(cell, left))

    def _position(self, cell: int, left: int) -> tuple[int, int, int]:
        return cell, left, self.usable[left]

    def _exits(self, cell: int, left: int) -> list[int]:
        usable = self.usable[left]
        return [neighbour for neighbour in self.maze.neighbours(cell) if (usable >> neighbour) & 1]


AUTO_CODE = CHECK_PARITY_CODE + Pseudocode(
    MEASURE,
    ("stop if no route has that length", Step.WRONG_RHYTHM),
    "in ever longer turns:",
    ("  take a whole walk", Step.RESHAPE),
    ("    add and remove moves", Step.LAY, Step.LIFT),
    ("    keep a detour that helps", Step.DETOUR, Step.NO_DETOUR),
    ("  sweep a line over the maze", Step.SWEEP),
    ("  walk(start, moves)", Step.SEARCH),
)
AUTO_CODE += backtracking_code(
    *SKIP_OUT_OF_REACH,
    ("    prune if it failed before", Step.FAILED_BEFORE),
    ("    prune if rooms are too small", Step.SMALL_ROOMS),
    ("    prune if edges are too few", Step.FEW_EDGES),
)
