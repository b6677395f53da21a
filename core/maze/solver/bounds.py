"""The biconnected blocks on a walk's way bound its length. The screen calls them rooms.

    S . X . .        A cut vertex is a cell whose loss would split the maze in two. A walk passes
    . . . . D        it once, so it crosses a fixed chain of blocks, and never enters a side
    X X . X X        block, such as the two cells at the bottom.
    X X . X X

Each block of the chain has two bounds on the moves that a walk makes in it: a quick one from the
colours of its cells, and a tighter one from a 2-matching. No walk is longer than their sum.
"""

from array import array
from collections.abc import Container
from typing import NamedTuple

from core.maze.rules import Maze
from core.maze.solver.matching import TwoMatching
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import collect, in_batches
from core.search.events import progress

UNDISCOVERED = 0


class Block(NamedTuple):
    """A block's cells include the entry and the exit, by which every walk comes and goes."""

    entry: int
    exit: int
    cells: set[int]


class Shortfall(NamedTuple):
    """A shortfall is a bound that is too low, and the step that reports it."""

    prune: Step
    longest: int


def blocks_to_door(maze: Maze, head: int, free: Container[int]) -> Work[list[Block]]:
    """Return the chain of blocks from the door back to `head`, by Hopcroft and Tarjan's method.

    A depth-first search gives each cell a `rank`, its order of discovery, and a `low`, the lowest
    rank that its subtree touches. If a subtree touches nothing above its parent, that parent is a
    cut vertex. The parent and those cells of the subtree that are not yet in a block then make one.
    """
    offsets = maze.offsets
    door = maze.door
    rank = array("i", [UNDISCOVERED]) * len(maze.floor)
    low = array("i", [UNDISCOVERED]) * len(maze.floor)
    discovered = 1
    rank[head] = low[head] = discovered
    unassigned: list[int] = []
    # An entry has a cell, its untried moves, and where its subtree begins in `unassigned`.
    stack = [(head, iter(offsets), 0)]
    blocks: list[Block] = []
    visits = 0
    while True:
        cell, untried, subtree_start = stack[-1]
        visits += 1
        if visits % CELLS_PER_EVENT == 0:
            yield Step.SURVEY, cell, 0
        for offset in untried:
            neighbour = cell + offset
            if rank[neighbour]:
                if rank[neighbour] < low[cell]:
                    low[cell] = rank[neighbour]
            elif neighbour in free:
                discovered += 1
                rank[neighbour] = low[neighbour] = discovered
                stack.append((neighbour, iter(offsets), len(unassigned)))
                unassigned.append(neighbour)
                break
        else:  # The cell has no move left to try, so its subtree is complete.
            stack.pop()
            if not stack:
                return blocks
            parent = stack[-1][0]
            if low[cell] >= rank[parent]:
                is_door_in_subtree = rank[door] >= rank[cell]
                if is_door_in_subtree:
                    cells = {parent}
                    yield from in_batches(cells.update, unassigned[subtree_start:])
                    exit_cell = blocks[-1].entry if blocks else door
                    blocks.append(Block(parent, exit_cell, cells))
                del unassigned[subtree_start:]
            elif low[cell] < low[parent]:
                low[parent] = low[cell]


def longest_by_colour(maze: Maze, block: Block) -> Work[int]:
    """Return an upper bound on a walk across the block, given that its cells alternate colours."""
    dark_cells = yield from collect(block.cells, maze.is_dark)
    dark = len(dark_cells)
    light = len(block.cells) - dark
    is_entry_dark = maze.is_dark(block.entry)
    if is_entry_dark != maze.is_dark(block.exit):
        return 2 * min(dark, light) - 1
    # The walk has one more cell of the colour that it starts and ends on.
    if is_entry_dark:
        return 2 * min(dark - 1, light)
    return 2 * min(light - 1, dark)


def longest_by_matching(matching: TwoMatching, block: Block, colour_bound: int) -> Work[int]:
    """Return an upper bound on a walk across the block, which is at most `colour_bound`."""
    edges = yield from matching.grow_within(block.cells, (block.entry, block.exit), colour_bound)
    if edges >= colour_bound:
        return colour_bound
    # Every walk across the block has the same parity as the colour bound.
    has_that_parity = (colour_bound - edges) % 2 == 0
    return edges if has_that_parity else edges - 1


def find_shortfall(matching: TwoMatching, blocks: list[Block], left: int) -> Work[Shortfall | None]:
    """Return a proof that every walk through the blocks is shorter than `left`, if there is one."""
    colour_bounds = []
    for number, block in enumerate(blocks, 1):
        colour_bound = yield from longest_by_colour(matching.maze, block)
        colour_bounds.append(colour_bound)
        if number % CELLS_PER_EVENT == 0 or len(block.cells) > CELLS_PER_EVENT:
            yield progress()
    if sum(colour_bounds) < left:
        return Shortfall(Step.SMALL_ROOMS, sum(colour_bounds))

    longest = 0
    unreported_cells = 0
    for block, colour_bound in zip(blocks, colour_bounds, strict=True):
        if colour_bound <= 2:  # Some walk always meets so low a bound.
            longest += colour_bound
        else:
            longest += yield from longest_by_matching(matching, block, colour_bound)
        unreported_cells += len(block.cells)
        if unreported_cells > 2 * CELLS_PER_EVENT:
            unreported_cells = 0
            yield progress()
    return Shortfall(Step.FEW_EDGES, longest) if longest < left else None
