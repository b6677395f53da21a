"""The block of rock that a maze is dug from, and the events of digging it.

. # . # .      Rooms lie where the row and the column are both odd.
# # # # #      The wall between two rooms is a cell too.
. # . # .
"""

from collections.abc import Iterator
from itertools import product

from core.board import HEADINGS, Cell
from core.maze.rules import DOOR, OPEN, START, WALL
from core.search.events import BaseStep, Event, Kind, Work, progress

FIRST_ROOM = 1, 1


class CarveStep(BaseStep):
    """The steps of all four ways to dig."""

    ENTER = Kind.DESCEND, "cell", "walked"
    RETREAT = Kind.BACKTRACK, "cell", "walked"
    BEGIN = Kind.NOTE, "cell"
    JOIN = Kind.NOTE, "cell", "to"
    ALCOVE = Kind.NOTE, "cell"
    BORDER = Kind.NOTE, "cell"
    KEEP_WALL = Kind.NOTE, "cell", "to"
    SET_OUT = Kind.NOTE, "cell"
    WANDER = Kind.NOTE, "cell"
    ERASE_LOOP = Kind.NOTE, "cell"


def is_room(cell: Cell) -> bool:
    return cell[0] % 2 == 1 and cell[1] % 2 == 1


class Rock:
    """A grid that begins as all wall. Rows and columns are counted from 1."""

    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.rows = [[WALL] * width for _ in range(height)]

    def rooms(self) -> Iterator[Cell]:
        """Return all the rooms, in reading order."""
        return product(range(1, self.height + 1, 2), range(1, self.width + 1, 2))

    def rooms_beside(self, room: Cell) -> list[Cell]:
        row, column = room
        neighbours = ((row + 2 * down, column + 2 * across) for down, across in HEADINGS)
        return [neighbour for neighbour in neighbours if self.holds(neighbour)]

    def holds(self, cell: Cell) -> bool:
        return 0 < cell[0] <= self.height and 0 < cell[1] <= self.width

    def is_dug(self, cell: Cell) -> bool:
        return self.rows[cell[0] - 1][cell[1] - 1] != WALL

    def number(self, cell: Cell) -> int:
        """Return the number that the finished maze will give a cell."""
        return cell[0] * (self.width + 1) + cell[1]

    def event(self, step: CarveStep, cell: Cell, other_cell: Cell = (0, 0)) -> Event:
        return step, self.number(cell), self.number(other_cell)

    def dig(self, cell: Cell) -> None:
        self.rows[cell[0] - 1][cell[1] - 1] = OPEN

    def begin(self) -> Event:
        """Dig out the first room, and return the event that says so."""
        self.dig(FIRST_ROOM)
        return self.event(CarveStep.BEGIN, FIRST_ROOM)

    def join(self, room: Cell, neighbour: Cell) -> Event:
        """Dig out two rooms and the wall between them, and return the event that says so."""
        wall = (room[0] + neighbour[0]) // 2, (room[1] + neighbour[1]) // 2
        for cell in room, wall, neighbour:
            self.dig(cell)
        return self.event(CarveStep.JOIN, room, neighbour)

    def finish(self) -> Work[list[list[str]]]:
        """Mark the start and the door, and return the rows.

        A side of even length has no rooms, so it gets a row of alcoves.
        """
        last_row = [(self.height, column) for column in range(1, self.width + 1, 2)]
        last_column = [(row, self.width) for row in range(1, self.height + 1, 2)]
        far_edges = last_row + last_column
        for cell in far_edges:
            if not self.is_dug(cell):
                self.dig(cell)
                yield self.event(CarveStep.ALCOVE, cell)
        door_row, door_column = max(far_edges)
        self.rows[0][0] = START
        self.rows[door_row - 1][door_column - 1] = DOOR
        yield progress()
        return self.rows
