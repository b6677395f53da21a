"""Bounds on a walk's length, from the biconnected blocks on its way (on screen, rooms).

S . X . .        A cut vertex is a cell whose loss would split the maze in two. A walk passes it
. . . . D        once, so it crosses a fixed chain of blocks, and never enters a side block,
X X . X X        such as the two cells at the bottom.
X X . X X
"""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import pairwise
from typing import NamedTuple

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import collect, in_batches
from core.search.events import progress


class Block(NamedTuple):
    entry: int
    exit: int
    cells: set[int]
    """The entry and the exit included."""


def blocks_to_door(maze: Maze, head: int, free: Container[int]) -> Work[list[Block]]:
    """Find the chain of blocks by Hopcroft and Tarjan's method, from the door back to `head`."""
    offsets, door = maze.offsets, maze.door
    # Each cell's order of discovery, from 1, and the earliest rank that its subtree touches.
    rank, low = array("i", [0]) * len(maze.floor), array("i", [0]) * len(maze.floor)
    rank[head] = low[head] = discovered = 1
    unassigned: list[int] = []
    stack = [(head, iter(offsets), 0)]
    blocks: list[Block] = []
    moves = 0
    while True:
        cell, untried, first_unassigned = stack[-1]
        if (moves := moves + 1) % CELLS_PER_EVENT == 0:
            yield Step.SURVEY, cell, 0
        for offset in untried:
            near = cell + offset
            if rank[near]:
                if rank[near] < low[cell]:
                    low[cell] = rank[near]
            elif near in free:
                rank[near] = low[near] = discovered = discovered + 1
                stack.append((near, iter(offsets), len(unassigned)))
                unassigned.append(near)
                break
        else:
            stack.pop()
            if not stack:
                return blocks
            parent = stack[-1][0]
            if low[cell] >= rank[parent]:
                if rank[door] >= rank[cell]:
                    cells = {parent}
                    yield from in_batches(cells.update, unassigned[first_unassigned:])
                    blocks.append(Block(parent, blocks[-1].entry if blocks else door, cells))
                del unassigned[first_unassigned:]
            elif low[cell] < low[parent]:
                low[parent] = low[cell]


def longest_by_colour(maze: Maze, block: Block) -> Work[int]:
    """An upper bound on a walk across the block, from the cells of each colour in it."""
    dark = len((yield from collect(block.cells, maze.is_dark)))
    light = len(block.cells) - dark
    own, other = (dark, light) if maze.is_dark(block.entry) else (light, dark)
    if maze.is_dark(block.entry) == maze.is_dark(block.exit):
        return 2 * min(own - 1, other)
    return 2 * min(own, other) - 1


class Edges:
    """A 2-matching: edges between neighbours, at most two to a cell. Every walk is one."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.at: defaultdict[int, set[int]] = defaultdict(set)

    def lay(self, walk: Iterable[int]) -> Work[None]:
        """Add a walk of any length."""

        def add(edges: list[tuple[int, int]]) -> None:
            for cell, near in edges:
                self.at[cell].add(near)
                self.at[near].add(cell)

        yield from in_batches(add, pairwise(walk))

    def flip(self, path: Iterable[int]) -> None:
        """Add each edge of the path that is missing, and remove each one that is present."""
        at = self.at
        for cell, near in pairwise(path):
            if near in at[cell]:
                at[cell].remove(near)
                at[near].remove(cell)
            else:
                at[cell].add(near)
                at[near].add(cell)

    def walk(self) -> list[int]:
        """Follow the edges from the start to the door."""
        walk, before = [self.maze.start], 0
        while (cell := walk[-1]) != self.maze.door:
            [after] = self.at[cell] - {before}
            walk.append(after)
            before = cell
        return walk

    def augment(
        self, sources: Iterable[int], sinks: Container[int], cells: Container[int]
    ) -> Work[list[int]]:
        """Give one more edge to a source and to a sink of the other colour, and to no other cell.

        That takes a path whose edges are missing and present by turns. Returns it, flipped, or
        an empty list if there is none.
        """
        at, offsets = self.at, self.maze.offsets
        parents: dict[int, int] = {}
        yield from in_batches(lambda batch: parents.update(dict.fromkeys(batch, 0)), sources)
        frontier = list(parents)
        for visited, cell in enumerate(frontier, 1):
            if visited % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
            joined = at[cell]
            for offset in offsets:
                near = cell + offset
                if near in parents or near in joined or near not in cells:
                    continue
                parents[near] = cell
                if near in sinks:
                    path = [near]
                    while parents[path[-1]]:
                        path.append(parents[path[-1]])
                    self.flip(path)
                    return path
                for beyond in at[near]:
                    if beyond not in parents:
                        parents[beyond] = near
                        frontier.append(beyond)
        return []

    def longest_in(self, block: Block, enough: int) -> Work[int]:
        """An upper bound on a walk across the block, or `enough` if it is no less than that.

        A walk gives each cell at most two edges, and its ends one. So it is no longer than the
        largest such set of edges, which augmenting paths find. The edges from the last call are
        kept as a head start, because the search asks about nearly the same block each time.
        """
        at, cells, is_dark = self.at, block.cells, self.maze.is_dark
        for visited, cell in enumerate(cells, 1):
            if not at[cell] <= cells or cell in (block.entry, block.exit):
                for near in list(at[cell]):
                    self.flip((cell, near))
            if visited % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
        spare: dict[int, int] = {}
        sources, sinks = set[int](), set[int]()

        def note_spare(batch: list[int]) -> None:
            for cell in batch:
                if len(at[cell]) < 2:
                    spare[cell] = 2 - len(at[cell])
                    (sources if is_dark(cell) else sinks).add(cell)

        yield from in_batches(note_spare, cells)
        spare[block.entry] = spare[block.exit] = 1
        count = len(cells) - 1 - sum(spare.values()) // 2
        effort = 0
        while count < enough and (path := (yield from self.augment(sources, sinks, cells))):
            count += 1
            for end, ends in (path[0], sinks), (path[-1], sources):
                spare[end] -= 1
                if not spare[end]:
                    ends.remove(end)
            if (effort := effort + len(sources)) > 16 * CELLS_PER_EVENT:
                effort = 0
                yield Step.SURVEY, path[0], 0
        # Any walk across the block has the parity of `enough`.
        return enough if count >= enough else count - (enough - count) % 2


def too_short(edges: Edges, blocks: list[Block], left: int) -> Work[tuple[Step, int] | None]:
    """If every walk through the blocks is shorter than `left`: the prune, and the bound."""
    by_colour = []
    for number, block in enumerate(blocks, 1):
        by_colour.append((yield from longest_by_colour(edges.maze, block)))
        if number % CELLS_PER_EVENT == 0 or len(block.cells) > CELLS_PER_EVENT:
            yield progress()
    longest = sum(by_colour)
    if longest < left:
        return Step.SMALL_ROOMS, longest
    effort = 0
    for block, bound in zip(blocks, by_colour, strict=True):
        if bound > 2:
            longest -= bound - (yield from edges.longest_in(block, bound))
        if (effort := effort + len(block.cells)) > 2 * CELLS_PER_EVENT:
            effort = 0
            yield progress()
    return (Step.FEW_EDGES, longest) if longest < left else None
