"""Finding a walk of the right length by reshaping one of the wrong length.

This can never prove that there is none, but it finds most walks far sooner than backtracking.
"""

from collections.abc import Sequence
from itertools import count, pairwise
from random import Random

from core.maze.rules import Maze
from core.maze.searches.backtrack import steps_of
from core.maze.solver.bounds import Edges
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import collect, in_batches

LARGE_MAZE = 100_000
"""With more cells than this, a method that goes over them all for one step is of no use."""


def shortest_walk(maze: Maze, distances: list[int]) -> Work[list[int]]:
    walk = [maze.start]
    while (cell := walk[-1]) != maze.door:
        walk.append(next(n for n in maze.neighbours(cell) if distances[n] < distances[cell]))
        yield Step.LAY, cell, walk[-1]
    return walk


def redraw(old: Sequence[int], new: Sequence[int]) -> Work[None]:
    """The events that turn one walk into another."""
    for walk, other, step in (old, new, Step.LIFT), (new, old, Step.LAY):
        index = yield from _indexed(other)
        for number, (cell, near) in enumerate(pairwise(walk), 1):
            if cell not in index or near not in index or abs(index[cell] - index[near]) != 1:
                yield step, cell, near
            elif number % LARGE_MAZE == 0:
                yield Step.SURVEY, cell, 0


def _indexed(walk: Sequence[int]) -> Work[dict[int, int]]:
    """Where in the walk each of its cells comes."""
    index: dict[int, int] = {}
    yield from in_batches(index.update, zip(walk, count()))
    return index


def bulge(maze: Maze, walk: list[int]) -> Work[list[int]]:
    """Push edges of the walk sideways into free cells, two more steps each time.

    a b      a b
    . .  ->  └─┘
    """
    steps, length, free = steps_of(maze), len(walk) - 1, bytearray(maze.floor)
    for number, cell in enumerate(walk, 1):
        free[cell] = False
        if number % LARGE_MAZE == 0:
            yield Step.SURVEY, cell, 0
    done, ahead = walk[:1], walk[:0:-1]
    while ahead and length < steps:
        cell, near = done[-1], ahead[-1]
        sideways = maze.stride if abs(near - cell) == 1 else 1
        for side in sideways, -sideways:
            if free[cell + side] and free[near + side]:
                free[cell + side] = free[near + side] = False
                ahead += near + side, cell + side
                length += 2
                yield Step.LIFT, cell, near
                yield Step.LAY, cell, cell + side
                yield Step.LAY, cell + side, near + side
                yield Step.LAY, near + side, near
                yield Step.DETOUR, cell + side, length
                break
        else:
            done.append(ahead.pop())
            if len(done) % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
    return done + ahead[::-1]


class Reshaper:
    """A random local search over whole walks, for when no edge can bulge."""

    def __init__(self, maze: Maze, walk: list[int], usable: set[int]) -> None:
        self.maze, self.walk, self.usable = maze, walk, usable
        self.random = Random(0)

    def improve(self, tries: int) -> Work[bool]:
        """Change the walk so many times, or until it has the right length."""
        steps = steps_of(self.maze)
        for attempt in range(tries):
            missing = steps + 1 - len(self.walk)
            if not missing:
                break
            index = yield from _indexed(self.walk)
            free = yield from self._unused(index)
            if attempt % 2 and missing > 0 and free and len(self.usable) <= LARGE_MAZE:
                walk = yield from self._add_two_cells(free)
            else:
                walk = self._reroute(index, free, missing)
            # A small loss is taken now and then, to escape a local optimum.
            loss = abs(steps + 1 - len(walk)) - abs(missing)
            if walk is self.walk or self.random.random() > 0.25 ** max(loss, 0) ** 0.5:
                yield Step.NO_DETOUR, self.maze.start, len(self.walk) - 1
                continue
            yield from redraw(self.walk, walk)
            yield Step.DETOUR, self.maze.start, len(walk) - 1
            self.walk = yield from bulge(self.maze, walk)
        return len(self.walk) == steps + 1

    def _unused(self, index: dict[int, int]) -> Work[list[int]]:
        if len(self.usable) <= LARGE_MAZE:
            return list(self.usable.difference(self.walk))
        return (yield from collect(self.usable, lambda cell: cell not in index))

    def _reroute(self, index: dict[int, int], free: list[int], missing: int) -> list[int]:
        """Wander off the walk through free cells, and rejoin it where the length fits best."""
        walk, neighbours = self.walk, self.maze.neighbours
        sample = self.random.sample(free, min(len(free), 64))
        forks = [near for cell in sample for near in neighbours(cell) if near in index]
        origin = forks[0] if forks and missing > 0 else self.random.choice(forks or walk)
        start, route, seen = index[origin], [origin], {origin}
        best, best_miss = None, 0
        while route and len(seen) < CELLS_PER_EVENT:
            onward = []
            for near in neighbours(route[-1]):
                if near not in index:
                    if near not in seen and near in self.usable:
                        onward.append(near)
                elif near != origin and (len(route) > 1 or abs(index[near] - start) > 1):
                    miss = abs(missing - len(route) + abs(index[near] - start))
                    if best is None or miss < best_miss:
                        best, best_miss = [*route, near], miss
            if onward:
                route.append(self.random.choice(onward))
                seen.add(route[-1])
            else:
                route.pop()
        if best is None:
            return walk
        if index[best[-1]] < start:
            best.reverse()
        return walk[: index[best[0]]] + best + walk[index[best[-1]] + 1 :]

    def _add_two_cells(self, free: list[int]) -> Work[list[int]]:
        """Bring in two free cells, however far apart, by two augmenting paths between them."""
        edges, cell = Edges(self.maze), self.random.choice(free)
        yield from edges.lay(self.walk)
        first = yield from edges.augment([cell], set(free), self.usable)
        if not first or not (yield from edges.augment([cell], first[:1], self.usable)):
            return self.walk
        return (yield from self._merge_loops(edges))

    def _merge_loops(self, edges: Edges) -> Work[list[int]]:
        """Splice loose loops into the walk, wherever one runs alongside it."""
        while True:
            walk = edges.walk()
            on_walk = set(walk)
            squares = [
                (cell, near, near + side, cell + side, cell)
                for cell in edges.at.keys() - on_walk
                for near in edges.at[cell]
                for side in self.maze.offsets
                if cell + side in on_walk and near + side in edges.at[cell + side]
            ]
            if not squares:
                return walk
            edges.flip(self.random.choice(squares))
            if len(walk) > 4 * CELLS_PER_EVENT:
                yield Step.SURVEY, squares[0][0], 0
