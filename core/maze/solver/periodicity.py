"""Periodicity generalises parity: in some mazes all walks have one length modulo 4, 6 or more.

    . . . . .      Among pillars, junctions are two moves apart and form a checkerboard of
    . X . X .      their own. Two walks between the same junctions differ by a multiple of 4.
    . . . . .

Label each junction with the length of some route to it. If going along any corridor, either way,
agrees with those labels modulo p, then so does every walk, since a walk is a row of corridors. The
largest such p is the greatest common divisor of all the disagreements. If there are none, that is
0, and the labels are exact.
"""

from math import gcd

from core.maze.rules import Maze
from core.maze.steps import CELLS_PER_EVENT, Step
from core.search import Work

PARITY = 2
"""Every maze has this period, and the check of parity has already tested it."""
JUNCTIONS_PER_EVENT = CELLS_PER_EVENT // 8


def broken_period(maze: Maze, usable: set[int], steps: int) -> Work[int | None]:
    """Return a period that every walk's length keeps and `steps` does not, if there is one.

    `usable` must have no dead ends. A result of 0 means that no walk has a choice of corridors.
    No walk comes back to the start, so each first move can have a period of its own.
    """
    corridors = _Corridors(maze, usable)
    longest_period = 0
    for first_cell in corridors.exits(maze.start):
        period = yield from corridors.broken_period_by_way_of(first_cell, steps)
        if period is None:
            return None
        longest_period = max(longest_period, period)
    return longest_period


class _Corridors:
    """This sees the usable cells as corridors between junctions, the start and the door."""

    def __init__(self, maze: Maze, usable: set[int]) -> None:
        self._maze = maze
        self._usable = usable
        self._ends = maze.start, maze.door

    def exits(self, cell: int) -> list[int]:
        usable = self._usable
        return [neighbour for neighbour in self._maze.neighbours(cell) if neighbour in usable]

    def follow(self, previous: int, cell: int) -> Work[tuple[int, int]]:
        """Return the far end and the length of the corridor that begins with this move."""
        length = 1
        while cell not in self._ends:
            exits = self.exits(cell)
            if len(exits) != 2:
                break
            following = exits[1] if exits[0] == previous else exits[0]
            previous = cell
            cell = following
            length += 1
            if length % CELLS_PER_EVENT == 0:
                yield Step.SURVEY, cell, 0
        return cell, length

    def broken_period_by_way_of(self, first_cell: int, steps: int) -> Work[int | None]:
        """Do as `broken_period` does, for the walks whose first move is to this cell."""
        start, door = self._ends
        junction, length = yield from self.follow(start, first_cell)
        labels = {junction: length}
        lengths_to_door = [length] if junction == door else []
        frontier = [] if junction in self._ends else [junction]
        period = 0
        for visited, junction in enumerate(frontier, 1):
            for neighbour in self.exits(junction):
                far_end, length = yield from self.follow(junction, neighbour)
                route_length = labels[junction] + length
                if far_end == door:
                    lengths_to_door.append(route_length)
                elif far_end in labels:
                    period = gcd(period, route_length - labels[far_end])
                elif far_end != start:
                    labels[far_end] = route_length
                    frontier.append(far_end)
            if period == PARITY:
                return None
            if visited % JUNCTIONS_PER_EVENT == 0:
                yield Step.SURVEY, junction, 0
        if any(_is_multiple(steps - length, period) for length in lengths_to_door):
            return None
        return period


def _is_multiple(number: int, period: int) -> bool:
    if period == 0:
        return number == 0
    return number % period == 0
