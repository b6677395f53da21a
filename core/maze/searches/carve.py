"""Digging a perfect maze, which is a depth-first search like any other."""

from random import Random

from core.board import HEADINGS
from core.maze.rules import DOOR, OPEN, START, WALL
from core.maze.steps import Step
from core.search import Pseudocode, Work


def carve(height: int, width: int, random: Random) -> Work[list[list[str]]]:
    """Dig from room to room, never into a room that is open, so that no loop can form.

    Rooms lie where the row and the column are both odd. An even side ends in a row of alcoves.
    """
    rows, stride = [[WALL] * width for _ in range(height)], width + 1

    def is_rock(row: int, column: int) -> bool:
        return 0 < row <= height and 0 < column <= width and rows[row - 1][column - 1] == WALL

    def ways_on(row: int, column: int) -> list[tuple[int, int]]:
        if row % 2 == 0 or column % 2 == 0:  # a passage leads only to the room beyond it
            ahead = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            return [(r, c) for r, c in ahead if r % 2 and c % 2 and is_rock(r, c)]
        return [
            (row + down, column + across)
            for down, across in HEADINGS
            if is_rock(row + down, column + across)
            and (is_rock(r := row + 2 * down, c := column + 2 * across) or r > height or c > width)
        ]

    rows[0][0], trail, last = START, [(1, 1)], (1, 1)
    yield Step.ENTER, stride + 1, 0
    while trail:
        if ways := ways_on(*trail[-1]):
            row, column = random.choice(ways)
            rows[row - 1][column - 1], last = OPEN, max(last, (row, column))
            yield Step.ENTER, row * stride + column, len(trail)
            trail.append((row, column))
        else:
            row, column = trail.pop()
            yield Step.RETREAT, row * stride + column, len(trail)
    rows[last[0] - 1][last[1] - 1] = DOOR
    return rows


CARVE_CODE = Pseudocode(
    "dig(cell):",
    ("  open cell", Step.ENTER),
    "  for each neighbour, shuffled:",
    "    if only rock lies there:",
    "      dig(neighbour)",
    ("  backtrack", Step.RETREAT),
)
