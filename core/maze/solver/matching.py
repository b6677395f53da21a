"""Edges between neighbouring cells, at most two to a cell: a walk without the need to connect."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import pairwise

from core.maze.rules import Maze
from core.maze.solver.biconnected import Block
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search.events import Work


class Edges:
    def __init__(self, maze: Maze, walk: Iterable[int] = ()) -> None:
        self.maze = maze
        self.at: defaultdict[int, set[int]] = defaultdict(set)
        self.flip(walk)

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
        parents = dict.fromkeys(sources, 0)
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
        spare = {cell: 2 - len(at[cell]) for cell in cells if len(at[cell]) < 2}
        spare[block.entry] = spare[block.exit] = 1
        count = len(cells) - 1 - sum(spare.values()) // 2
        sources = {cell for cell in spare if is_dark(cell)}
        sinks = spare.keys() - sources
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
