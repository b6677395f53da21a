"""A 2-matching is a set of edges between neighbouring cells, with at most two edges to a cell.

Every walk is one, so no walk is longer than the largest 2-matching. That is quick to find, because
every edge joins a dark cell to a light one. An *augmenting path* runs between two cells that have
an edge to spare, by edges that are missing and present by turns. To flip it gains one edge:

    a   b───c   d      becomes      a───b   c───d

A 2-matching with no augmenting path is as large as it can be.
"""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import pairwise

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import in_batches

NO_CELL = 0
"""Cell 0 is in the margin of wall, so no edge touches it."""
_SOURCES_PER_EVENT = 16 * CELLS_PER_EVENT


class TwoMatching:
    """The matching keeps, for each cell, the set of neighbours that its edges join it to."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.joined: defaultdict[int, set[int]] = defaultdict(set)

    def add_walk(self, walk: Iterable[int]) -> Work[None]:
        """Add the edges of a walk of any length."""

        def add(edges: list[tuple[int, int]]) -> None:
            for cell, neighbour in edges:
                self.joined[cell].add(neighbour)
                self.joined[neighbour].add(cell)

        yield from in_batches(add, pairwise(walk))

    def flip(self, path: Iterable[int]) -> None:
        """Add each edge of the path that is missing, and remove each one that is present."""
        joined = self.joined
        for cell, neighbour in pairwise(path):
            if neighbour in joined[cell]:
                joined[cell].remove(neighbour)
                joined[neighbour].remove(cell)
            else:
                joined[cell].add(neighbour)
                joined[neighbour].add(cell)

    def walk(self) -> list[int]:
        """Return the cells met in following the edges from the start to the door."""
        previous = NO_CELL
        cell = self.maze.start
        walk = [cell]
        while cell != self.maze.door:
            [following] = self.joined[cell] - {previous}
            walk.append(following)
            previous = cell
            cell = following
        return walk

    def augment(
        self, sources: Iterable[int], sinks: Container[int], cells: Container[int]
    ) -> Work[list[int]]:
        """Give one more edge to a source and to a sink of the other colour, and to no other cell.

        This searches `cells` breadth first for an augmenting path, and flips it. It returns that
        path, from the sink to the source, or an empty list if there is none.
        """
        joined = self.joined
        offsets = self.maze.offsets
        parents: dict[int, int] = {}
        yield from in_batches(lambda batch: parents.update(dict.fromkeys(batch, NO_CELL)), sources)
        frontier = list(parents)
        for visited, cell in enumerate(frontier, 1):
            if visited % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
            partners = joined[cell]
            for offset in offsets:
                # Go out by a missing edge...
                neighbour = cell + offset
                if neighbour in parents or neighbour in partners or neighbour not in cells:
                    continue
                parents[neighbour] = cell
                if neighbour in sinks:
                    path = _path_to_source(neighbour, parents)
                    self.flip(path)
                    return path
                # ...and go on by a present one.
                for beyond in joined[neighbour]:
                    if beyond not in parents:
                        parents[beyond] = neighbour
                        frontier.append(beyond)
        return []

    def grow_within(self, cells: set[int], ends: tuple[int, int], enough: int) -> Work[int]:
        """Add edges among these cells until there are `enough`, or no more fit. Return how many.

        The two `ends` of a walk may have only one edge each. The edges from the last call are kept
        as a head start, because the search asks about nearly the same cells each time.
        """
        yield from self._detach(cells, ends)
        joined = self.joined
        is_dark = self.maze.is_dark
        spare_edges: dict[int, int] = {}
        sources: set[int] = set()
        sinks: set[int] = set()

        def note_spare_edges(batch: list[int]) -> None:
            for cell in batch:
                if len(joined[cell]) < 2:
                    spare_edges[cell] = 2 - len(joined[cell])
                    if is_dark(cell):
                        sources.add(cell)
                    else:
                        sinks.add(cell)

        yield from in_batches(note_spare_edges, cells)
        for end in ends:
            spare_edges[end] = 1
        # With none to spare there would be one edge fewer than cells. An edge has two ends.
        edges = len(cells) - 1 - sum(spare_edges.values()) // 2
        unreported_sources = 0
        while edges < enough:
            path = yield from self.augment(sources, sinks, cells)
            if not path:
                break
            edges += 1
            for cell, candidates in (path[0], sinks), (path[-1], sources):
                spare_edges[cell] -= 1
                if spare_edges[cell] == 0:
                    candidates.remove(cell)
            unreported_sources += len(sources)
            if unreported_sources > _SOURCES_PER_EVENT:
                unreported_sources = 0
                yield Step.SURVEY, path[0], 0
        return edges

    def _detach(self, cells: set[int], ends: tuple[int, int]) -> Work[None]:
        """Remove all the edges of the ends, and of each cell that is joined to one outside."""
        joined = self.joined
        for visited, cell in enumerate(cells, 1):
            if not joined[cell] <= cells or cell in ends:
                for neighbour in list(joined[cell]):
                    self.flip((cell, neighbour))
            if visited % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0


def _path_to_source(cell: int, parents: dict[int, int]) -> list[int]:
    path = []
    while cell != NO_CELL:
        path.append(cell)
        cell = parents[cell]
    return path
