"""Parity, generalised: in some mazes all walks have one length modulo 4, or 6, or more.

. . . . .      Among pillars, junctions are two steps apart and form a checkerboard of
. X . X .      their own. Two walks between the same junctions differ by a multiple of 4.
. . . . .
"""

from math import gcd

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work


def broken_period(maze: Maze, usable: set[int], steps: int) -> Work[int | None]:
    """A period that every walk's length keeps and `steps` does not, if there is one.

    Give each junction the length of some route to it. If going along any corridor, either way,
    agrees with those lengths modulo p, then so does every walk, for a walk is a row of corridors.
    `usable` must have no dead ends. A result of 0 means that no walk has a choice of corridors.
    """
    ends = (maze.start, maze.door)

    def exits(cell: int) -> list[int]:
        return [near for near in maze.neighbours(cell) if near in usable]

    def follow(before: int, cell: int) -> Work[tuple[int, int]]:
        """The junction at the far end of a corridor, and the corridor's length."""
        length = 1
        while cell not in ends and len(ways := exits(cell)) == 2:
            before, cell = cell, sum(ways) - before
            if (length := length + 1) % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
        return cell, length

    common = 0
    for first in exits(maze.start):
        junction, length = yield from follow(maze.start, first)
        lengths, period = {junction: length}, 0
        arrivals = [length] if junction == maze.door else []
        frontier = [] if junction in ends else [junction]
        for visited, junction in enumerate(frontier, 1):
            for near in exits(junction):
                far, length = yield from follow(junction, near)
                arrival = lengths[junction] + length
                if far == maze.door:
                    arrivals.append(arrival)
                elif far in lengths:
                    period = gcd(period, arrival - lengths[far])
                elif far != maze.start:
                    lengths[far] = arrival
                    frontier.append(far)
            if period == 2:
                return None
            if visited % (CELLS_PER_EVENT // 8) == 0:
                yield Step.SURVEY, junction, 0
        if any(gcd(period, steps - arrival) == period for arrival in arrivals):
            return None
        common = max(common, period)
    return common
