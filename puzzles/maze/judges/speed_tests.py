"""The speed tests for HDU 1010. Mazes without walls have the most walks to try."""

from itertools import permutations
from random import Random

from core.board import Cell, manhattan_distance
from core.maze.rules import DOOR, OPEN, START
from puzzles.shared.cases import Case, SpeedTest
from puzzles.shared.grid import cells_of, plain_rows

SIDE = 6
SOON_FOUND = [
    ((1, 1), (4, 4), 28),
    ((1, 1), (4, 4), 30),
    ((1, 1), (4, 4), 32),
    ((1, 1), (4, 3), 29),
    ((1, 1), (4, 3), 31),
    ((1, 1), (4, 3), 33),
    ((1, 2), (4, 4), 29),
]
"""Each is a start, a door and a number of steps. Whatever its order of directions, backtracking
finds a walk for these within 14,000 nodes, and needs some six million to try them all."""


def hdu1010_speed_tests(random: Random) -> list[SpeedTest]:
    return [
        SpeedTest(
            "parity",
            "300 open 6 × 6 mazes where T has the wrong parity",
            "Test parity before searching. Each move changes colour on a checkerboard, so the "
            "answer is NO if T minus the Manhattan distance from S to D is odd.",
            [_wrong_parity(random) for _ in range(300)],
        ),
        SpeedTest(
            "distance",
            "300 open 6 × 6 mazes where D is more than T moves away",
            "Prune by distance. Turn back when the Manhattan distance to D is more than the "
            "moves that are left.",
            [_too_far(random) for _ in range(300)],
        ),
        SpeedTest(
            "stop once found",
            "500 open 6 × 6 mazes with many walks of T moves",
            "Stop once a walk is found. Return from every level of the recursion, and try no "
            "more directions on the way.",
            [_soon_found(random) for _ in range(500)],
        ),
        # Many accepted solutions lack this prune, so compiled code can afford these without it.
        SpeedTest(
            "open cells",
            "10 open 5 × 5 mazes with too few cells for T moves",
            "Count the open cells before searching. A walk of T moves needs T + 1 cells that "
            "are not walls.",
            [_too_few_cells(random) for _ in range(10)],
        ),
    ]


def _wrong_parity(random: Random) -> Case:
    start, door = _random_ends(random, SIDE, least_distance=5)
    odd_steps = random.choice((29, 31, 33))
    return _open_maze(SIDE, start, door, odd_steps + manhattan_distance(start, door) % 2)


def _too_far(random: Random) -> Case:
    start, door = _random_ends(random, SIDE, least_distance=7)
    return _open_maze(SIDE, start, door, manhattan_distance(start, door) - 2)


def _soon_found(random: Random) -> Case:
    start, door, steps = random.choice(SOON_FOUND)
    for _ in range(random.randrange(4)):
        start = _after_quarter_turn(start)
        door = _after_quarter_turn(door)
    return _open_maze(SIDE, start, door, steps)


def _too_few_cells(random: Random) -> Case:
    side = 5
    start, door = _random_ends(random, side, least_distance=1)
    even_steps = random.randrange(side * side + 1, 50, 2)
    return _open_maze(side, start, door, even_steps + manhattan_distance(start, door) % 2)


def _open_maze(side: int, start: Cell, door: Cell, steps: int) -> Case:
    case = Case(plain_rows((side, side), OPEN), steps)
    return case.put([start], START).put([door], DOOR)


def _random_ends(random: Random, side: int, least_distance: int) -> tuple[Cell, Cell]:
    """Return a start and a door that are at least so far apart."""
    pairs = permutations(cells_of((side, side)), 2)
    far_enough = [
        (start, door) for start, door in pairs if manhattan_distance(start, door) >= least_distance
    ]
    return random.choice(far_enough)


def _after_quarter_turn(cell: Cell) -> Cell:
    row, column = cell
    return column, SIDE + 1 - row
