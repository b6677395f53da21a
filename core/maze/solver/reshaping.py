"""Reshaping is a random local search over whole walks, for when no move can bulge.

It makes two kinds of change by turns. One replaces a stretch of the walk with a random route
through free cells. The other brings in two free cells by way of a 2-matching. This can never prove
that there is no walk of the right length, but it finds most walks far sooner than backtracking.
"""

from random import Random

from core.maze.rules import Maze
from core.maze.searches.backtrack import required_moves
from core.maze.solver.detours import LARGE_MAZE, bulge, index_walk, redraw
from core.maze.solver.matching import TwoMatching
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.batches import collect

FREE_CELLS_SAMPLED = 64
"""So many free cells are looked at to find a place where a route can leave the walk."""
CHANCE_OF_A_LOSS = 0.25
"""A change for the worse by n moves is kept with this chance, raised to the power √n."""


class Reshaper:
    """A reshaper changes its `walk` at random, and keeps it within the `usable` cells."""

    def __init__(self, maze: Maze, walk: list[int], usable: set[int]) -> None:
        self.walk = walk
        self._maze = maze
        self._usable = usable
        self._random = Random(0)

    def improve(self, tries: int) -> Work[bool]:
        """Try so many changes, and return True as soon as the walk has the right length."""
        start = self._maze.start
        for attempt in range(tries):
            if self._moves_missing(self.walk) == 0:
                return True
            changed = yield from self._change(prefers_matching=attempt % 2 == 1)
            if changed is None or not self._accepts(changed):
                yield Step.NO_DETOUR, start, len(self.walk) - 1
                continue
            yield from redraw(self.walk, changed)
            yield Step.DETOUR, start, len(changed) - 1
            self.walk = yield from bulge(self._maze, changed)
        return self._moves_missing(self.walk) == 0

    def _moves_missing(self, walk: list[int]) -> int:
        """Return by how many moves a walk is too short, which is negative if it is too long."""
        return required_moves(self._maze) - (len(walk) - 1)

    def _accepts(self, changed: list[int]) -> bool:
        """Accept any gain, and now and then a small loss, to escape from a local optimum."""
        loss = abs(self._moves_missing(changed)) - abs(self._moves_missing(self.walk))
        chance: float = CHANCE_OF_A_LOSS ** (max(loss, 0) ** 0.5)
        return self._random.random() <= chance

    def _change(self, prefers_matching: bool) -> Work[list[int] | None]:
        """Return a changed copy of the walk, or None if this try found no change."""
        index_of = yield from index_walk(self.walk)
        if len(self._usable) > LARGE_MAZE:
            free = yield from collect(self._usable, lambda cell: cell not in index_of)
            return self._reroute(index_of, free)
        free = list(self._usable.difference(self.walk))
        if prefers_matching and free and self._moves_missing(self.walk) > 0:
            return (yield from self._add_two_cells(free))
        return self._reroute(index_of, free)

    def _reroute(self, index_of: dict[int, int], free: list[int]) -> list[int] | None:
        """Return the walk with one stretch replaced by a route through free cells."""
        route = self._best_route(self._choose_origin(index_of, free), index_of)
        if route is None:
            return None
        if index_of[route[-1]] < index_of[route[0]]:
            route.reverse()
        before = self.walk[: index_of[route[0]]]
        after = self.walk[index_of[route[-1]] + 1 :]
        return before + route + after

    def _choose_origin(self, index_of: dict[int, int], free: list[int]) -> int:
        """Return a cell of the walk for a route to leave from, if possible beside a free cell."""
        sample = self._random.sample(free, min(len(free), FREE_CELLS_SAMPLED))
        forks = []
        for cell in sample:
            for neighbour in self._maze.neighbours(cell):
                if neighbour in index_of:
                    forks.append(neighbour)
        if forks and self._moves_missing(self.walk) > 0:
            return forks[0]
        return self._random.choice(forks or self.walk)

    def _best_route(self, origin: int, index_of: dict[int, int]) -> list[int] | None:
        """Wander off the walk depth first. Return the way back to it whose length fits best."""
        neighbours = self._maze.neighbours
        missing = self._moves_missing(self.walk)
        route = [origin]
        seen = {origin}
        best_route = None
        least_error = 0
        while route and len(seen) < CELLS_PER_EVENT:
            onward = []
            for neighbour in neighbours(route[-1]):
                if neighbour not in index_of:
                    if neighbour not in seen and neighbour in self._usable:
                        onward.append(neighbour)
                    continue
                moves_replaced = abs(index_of[neighbour] - index_of[origin])
                is_move_of_walk = len(route) == 1 and moves_replaced == 1
                if neighbour == origin or is_move_of_walk:
                    continue
                error = abs(missing - len(route) + moves_replaced)
                if best_route is None or error < least_error:
                    best_route = [*route, neighbour]
                    least_error = error
            if onward:
                route.append(self._random.choice(onward))
                seen.add(route[-1])
            else:
                route.pop()
        return best_route

    def _add_two_cells(self, free: list[int]) -> Work[list[int] | None]:
        """Bring in two free cells, however far apart, by two augmenting paths between them."""
        cell = self._random.choice(free)
        matching = TwoMatching(self._maze)
        yield from matching.add_walk(self.walk)
        first_path = yield from matching.augment([cell], set(free), self._usable)
        if not first_path:
            return None
        partner = first_path[0]
        second_path = yield from matching.augment([cell], [partner], self._usable)
        if not second_path:
            return None
        return (yield from self._merge_loops(matching))

    def _merge_loops(self, matching: TwoMatching) -> Work[list[int]]:
        """Splice the matching's loose loops into its walk, wherever one runs alongside it.

        walk  ──a───b──        ──a   b──
                           ->    │   │
        loop  ──c───d──        ──c   d──
        """
        while True:
            walk = matching.walk()
            squares = self._squares_beside(set(walk), matching)
            if not squares:
                return walk
            matching.flip(self._random.choice(squares))
            if len(walk) > 4 * CELLS_PER_EVENT:
                yield Step.SURVEY, squares[0][0], 0

    def _squares_beside(self, on_walk: set[int], matching: TwoMatching) -> list[tuple[int, ...]]:
        """Return each square, as a closed path, where an edge of a loop faces one of the walk."""
        joined = matching.joined
        squares: list[tuple[int, ...]] = []
        for cell in joined.keys() - on_walk:
            for neighbour in joined[cell]:
                for side in self._maze.offsets:
                    if cell + side in on_walk and neighbour + side in joined[cell + side]:
                        squares.append((cell, neighbour, neighbour + side, cell + side, cell))
        return squares
