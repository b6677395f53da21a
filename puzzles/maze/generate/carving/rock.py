"""The block of rock that a maze is dug from, and the events of digging it.

. # . # .      Rooms lie where the row and the column are both odd.
# # # # #      The wall between two rooms is a cell too.
. # . # .
"""

from collections.abc import Iterator

from core.board import HEADINGS, Cell
from core.maze.rules import DOOR, OPEN, START, WALL
from core.search.events import BaseStep, Event, Kind, Work, progress

FIRST_ROOM = 1, 1


class CarveStep(BaseStep):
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


class Rock:
    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.rows = [[WALL] * width for _ in range(height)]

    def rooms(self) -> Iterator[Cell]:
        columns = range(1, self.width + 1, 2)
        return ((row, column) for row in range(1, self.height + 1, 2) for column in columns)

    def rooms_beside(self, room: Cell) -> list[Cell]:
        near = ((room[0] + 2 * down, room[1] + 2 * across) for down, across in HEADINGS)
        return [cell for cell in near if self.holds(cell)]

    def holds(self, cell: Cell) -> bool:
        return 0 < cell[0] <= self.height and 0 < cell[1] <= self.width

    def is_dug(self, cell: Cell) -> bool:
        return self.rows[cell[0] - 1][cell[1] - 1] != WALL

    def event(self, step: CarveStep, cell: Cell, other: Cell = (0, 0)) -> Event:
        return step, self.number(cell), self.number(other)

    def number(self, cell: Cell) -> int:
        """As the finished maze will number it."""
        return cell[0] * (self.width + 1) + cell[1]

    def dig(self, cell: Cell) -> None:
        self.rows[cell[0] - 1][cell[1] - 1] = OPEN

    def begin(self) -> Event:
        self.dig(FIRST_ROOM)
        return self.event(CarveStep.BEGIN, FIRST_ROOM)

    def join(self, room: Cell, other: Cell) -> Event:
        """Dig out two rooms and the wall between them."""
        for cell in room, ((room[0] + other[0]) // 2, (room[1] + other[1]) // 2), other:
            self.dig(cell)
        return self.event(CarveStep.JOIN, room, other)

    def finish(self) -> Work[list[list[str]]]:
        """Mark the ends. A side of even length has no rooms, so it ends in a row of alcoves."""
        last_row = [(self.height, column) for column in range(1, self.width + 1, 2)]
        last_column = [(row, self.width) for row in range(1, self.height + 1, 2)]
        for cell in *last_row, *last_column:
            if not self.is_dug(cell):
                self.dig(cell)
                yield self.event(CarveStep.ALCOVE, cell)
        row, column = max(*last_row, *last_column)
        self.rows[0][0], self.rows[row - 1][column - 1] = START, DOOR
        yield progress()
        return self.rows
