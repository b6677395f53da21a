"""A* over the cells, in flat arrays. It answers any maze, whatever its costs and tolls."""

from array import array
from collections.abc import Sequence
from heapq import heappop, heappush

from core.maze.rules import Maze
from core.maze.solver.grid import NO_DIRECTION, Grid
from core.maze.solver.landmarks import Landmarks
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work
from core.search.events import progress

MOST_LANDMARKS = 16
LANDMARK_BYTES = 64 * 2**20
CLOSED = 16
"""Added to a cell's direction of arrival once the cell has been expanded."""
RING = 16
"""More layers than the dearest move, 9√2, can span."""


class CellSearch:
    def __init__(self, grid: Grid) -> None:
        self.grid, size = grid, len(grid.costs)
        most = min(MOST_LANDMARKS, LANDMARK_BYTES // (8 * size))
        self.landmarks = Landmarks(range(size), grid.open_cells, most, two_way=grid.is_level)

    def walk(self, maze: Maze) -> Work[Sequence[int] | None]:
        """The cells of a cheapest walk, if there is one.

        Cells of equal f share a stack, and the heap holds each f once. That saves most of the
        heap's work, and breaks ties towards the newest cell, which is the nearest to the door.
        """
        grid, landmarks, start, door = self.grid, self.landmarks, maze.start, maze.door
        yield from landmarks.grow(start, self._flood)
        if landmarks.are_apart(start, door):
            return None
        estimate = landmarks.estimate(start, {door: 0}) or grid.open_ground_estimate(door)
        masks, costs, tolls, unit = grid.masks, grid.costs, maze.toll_of, grid.unit
        is_plain = not (tolls or maze.terrain.has_digits)
        successors = grid.successors(grid.diagonal and grid.is_level and not tolls)
        best, arrivals = grid.distances(), bytearray(len(costs))
        best[start], arrivals[start] = 0, NO_DIRECTION
        stack, expanded = [start], 0
        heap = [estimate(start)]
        stacks = {heap[0]: stack}
        while True:
            if not stack:
                del stacks[heappop(heap)]
                if not heap:
                    break
                stack = stacks[heap[0]]
            cell = stack.pop()
            if (arrival := arrivals[cell]) >= CLOSED:
                continue
            arrivals[cell] = arrival + CLOSED
            expanded += 1
            if cell == door:
                break
            so_far = best[cell]
            for offset, price, way in successors[arrival][masks[cell]]:
                near = cell + offset
                if not is_plain:
                    if arrivals[near] >= CLOSED:
                        continue
                    price *= costs[near]
                    if tolls:
                        price += tolls.get((cell, near), 0) * unit
                if (g := so_far + price) < best[near]:
                    best[near], arrivals[near] = g, way
                    if (f := g + estimate(near)) in stacks:
                        stacks[f].append(near)
                    else:
                        stacks[f] = [near]
                        heappush(heap, f)
            if expanded == CELLS_PER_EVENT:
                landmarks.expanded += expanded
                yield Step.BATCH, expanded, cell
                expanded = 0
        landmarks.expanded += expanded
        yield Step.BATCH, expanded, cell
        return (yield from self._trace(arrivals, door)) if cell == door else None

    def _trace(self, arrivals: bytearray, cell: int) -> Work[Sequence[int]]:
        walk, offsets = array("i", [cell]), self.grid.offsets
        while (way := arrivals[cell] - CLOSED) != NO_DIRECTION:
            cell -= offsets[way]
            walk.append(cell)
            if not len(walk) % CELLS_PER_EVENT:
                yield progress()
        return walk[::-1]

    def _flood(self, source: int) -> Work[Sequence[int]]:
        """The cost from here to every cell. It leaves out tolls, so it suits any board of the map.

        This is Dijkstra's algorithm with no heap (Dial's). A layer is one unit deep and no move is
        shorter, so the cells of a layer cannot improve each other, and may go in any order.
        """
        grid = self.grid
        masks, costs, unit = grid.masks, grid.costs, grid.unit
        is_plain = grid.is_level and grid.least_price == 1
        successors = grid.successors(grid.diagonal and grid.is_level)
        best, arrivals = grid.distances(), bytearray(len(costs))
        best[source], arrivals[source] = 0, NO_DIRECTION
        layers: list[list[int]] = [[source], *([] for _ in range(RING - 1))]
        depth = unreported = 0
        while any(layers):
            layer, layers[depth] = layers[depth], []
            for cell in layer:
                so_far = best[cell]
                for offset, price, way in successors[arrivals[cell]][masks[cell]]:
                    near = cell + offset
                    g = so_far + (price if is_plain else price * costs[near])
                    if g < best[near]:
                        best[near], arrivals[near] = g, way
                        layers[g // unit % RING].append(near)
            depth = (depth + 1) % RING
            if (unreported := unreported + len(layer)) >= CELLS_PER_EVENT:
                unreported = 0
                yield progress()
        return best
