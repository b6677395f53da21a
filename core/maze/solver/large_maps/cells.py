"""A cell search is A* over the cells, in flat arrays. It answers any maze, with costs and tolls.

It keeps two arrays, by cell. `best` has the cost of the cheapest known walk to the cell, and
`arrivals` has the direction of that walk's last move, which stands in for a pointer to a parent.

The frontier is a stack of cells for each value of f, and a heap that holds each f once. That saves
most of the heap's work, and breaks ties towards the newest cell, which is the nearest to the door.
"""

from array import array
from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from core.maze.rules import Maze
from core.maze.solver.large_maps.alt import AltLandmarks, Distances
from core.maze.solver.large_maps.grid import NO_DIRECTION, Grid
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Event, Work
from core.search.events import progress

MOST_LANDMARKS = 16
MOST_LANDMARK_BYTES = 64 * 2**20
BYTES_PER_DISTANCE = 8
CLOSED = 16
"""This is added to a cell's direction of arrival once the cell has been expanded."""
BUCKETS = 16
"""Dial's algorithm needs more buckets than the dearest move, 9√2, can span."""


class CellSearch:
    """A cell search serves one map, and keeps its landmarks from one query to the next."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        cells = range(len(grid.costs))
        affordable = MOST_LANDMARK_BYTES // (BYTES_PER_DISTANCE * len(cells))
        self.landmarks = AltLandmarks(
            cells, grid.open_cells, min(MOST_LANDMARKS, affordable), is_symmetric=grid.is_level
        )

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        """Return the cells of a cheapest walk, if there is one."""
        yield from self.landmarks.grow(maze.start, self._distances_from)
        if self.landmarks.are_apart(maze.start, maze.door):
            return None
        estimate = self.landmarks.estimate(maze.start, {maze.door: 0})
        if estimate is None:
            estimate = self.grid.open_ground_estimate(maze.door)
        arrivals = yield from self._a_star(maze, estimate)
        if arrivals[maze.door] < CLOSED:
            return None
        return (yield from self._trace_back(arrivals, maze.door))

    def _a_star(self, maze: Maze, estimate: Callable[[int], int]) -> Work[bytearray]:
        """Search until the door is closed or the frontier is empty, and return the arrivals."""
        # The loop runs millions of times, so it is one piece, and works on local variables.
        door = maze.door
        tolls = maze.toll_of
        masks = self.grid.masks
        costs = self.grid.costs
        straight_length = self.grid.straight_length
        has_prices = bool(tolls) or maze.terrain.has_digits
        moves = self.grid.move_table(has_tolls=bool(tolls))
        best, arrivals = self._new_arrays(maze.start)
        stack = [maze.start]
        f_heap = [estimate(maze.start)]
        stacks = {f_heap[0]: stack}
        expanded = 0
        while True:
            if not stack:
                del stacks[heappop(f_heap)]
                if not f_heap:
                    break
                stack = stacks[f_heap[0]]
            cell = stack.pop()
            arrival = arrivals[cell]
            if arrival >= CLOSED:
                continue
            arrivals[cell] = arrival + CLOSED
            expanded += 1
            if cell == door:
                break
            so_far = best[cell]
            for offset, move_cost, direction in moves[arrival][masks[cell]]:
                neighbour = cell + offset
                if has_prices:
                    if arrivals[neighbour] >= CLOSED:
                        continue
                    move_cost *= costs[neighbour]
                    if tolls:
                        move_cost += tolls.get((cell, neighbour), 0) * straight_length
                g = so_far + move_cost
                if g < best[neighbour]:
                    best[neighbour] = g
                    arrivals[neighbour] = direction
                    f = g + estimate(neighbour)
                    if f in stacks:
                        stacks[f].append(neighbour)
                    else:
                        stacks[f] = [neighbour]
                        heappush(f_heap, f)
            if expanded == CELLS_PER_EVENT:
                yield self._report(expanded, cell)
                expanded = 0
        yield self._report(expanded, cell)
        return arrivals

    def _new_arrays(self, source: int) -> tuple[memoryview, bytearray]:
        """Return `best` and `arrivals` for a search that has reached only its source."""
        best = self.grid.new_distances()
        best[source] = 0
        arrivals = bytearray(len(best))
        arrivals[source] = NO_DIRECTION
        return best, arrivals

    def _report(self, expanded: int, cell: int) -> Event:
        """Count a batch of expansions towards the next landmarks, and return its event."""
        self.landmarks.expanded += expanded
        return Step.BATCH, expanded, cell

    def _trace_back(self, arrivals: bytearray, cell: int) -> Work[Sequence[int]]:
        """Return the walk from the start to a closed cell."""
        offsets = self.grid.offsets
        backwards = array("i", [cell])
        while True:
            direction = arrivals[cell] - CLOSED
            if direction == NO_DIRECTION:
                return backwards[::-1]
            cell -= offsets[direction]
            backwards.append(cell)
            if len(backwards) % CELLS_PER_EVENT == 0:
                yield progress()

    def _distances_from(self, source: int) -> Work[Distances]:
        """Return the cost to every cell. It leaves out tolls, so it suits any board of the map.

        This is Dial's algorithm: Dijkstra's, with a ring of buckets in place of the heap. A bucket
        spans the length of a straight move. No move is shorter, so the cells of one bucket cannot
        improve each other, and may go in any order.
        """
        masks = self.grid.masks
        costs = self.grid.costs
        bucket_span = self.grid.straight_length
        has_prices = not self.grid.is_level or self.grid.least_price != 1
        moves = self.grid.move_table(has_tolls=False)
        best, arrivals = self._new_arrays(source)
        buckets: list[list[int]] = [[] for _ in range(BUCKETS)]
        buckets[0].append(source)
        nearest = 0
        unreported = 0
        while any(buckets):
            bucket = buckets[nearest]
            buckets[nearest] = []
            for cell in bucket:
                so_far = best[cell]
                for offset, length, direction in moves[arrivals[cell]][masks[cell]]:
                    neighbour = cell + offset
                    g = so_far + (length * costs[neighbour] if has_prices else length)
                    if g < best[neighbour]:
                        best[neighbour] = g
                        arrivals[neighbour] = direction
                        buckets[(g // bucket_span) % BUCKETS].append(neighbour)
            nearest = (nearest + 1) % BUCKETS
            unreported += len(bucket)
            if unreported >= CELLS_PER_EVENT:
                unreported = 0
                yield progress()
        return best
