"""The speed test for HDU 1010. Mazes without walls have the most walks to try."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations, product
from random import Random

from core.board import Cell
from core.maze.rules import DOOR, OPEN, START
from puzzles.shared.cases import Case, Trial

SIDE = 6
SOON_FOUND = [
    *(((1, 1), (4, 4), steps) for steps in (28, 30, 32)),
    *(((1, 1), (4, 3), steps) for steps in (29, 31, 33)),
    ((1, 2), (4, 4), 29),
]
"""Whatever its order of directions, backtracking finds a walk for these within 14,000 nodes, and
needs some six million to try them all."""


def hdu1010_trials(random: Random) -> list[Trial]:
    def mazes(count: int, make: Callable[[Random], Case]) -> list[Case]:
        return [make(random) for _ in range(count)]

    return [
        Trial(
            "parity",
            "300 open 6 × 6 mazes where T has the wrong parity",
            "Test parity before searching. Each move changes colour on a checkerboard, so the "
            "answer is NO if T minus the Manhattan distance from S to D is odd.",
            mazes(300, _wrong_parity),
        ),
        Trial(
            "distance",
            "300 open 6 × 6 mazes where D is more than T moves away",
            "Prune by distance. Turn back when the Manhattan distance to D is more than the "
            "moves that are left.",
            mazes(300, _too_far),
        ),
        Trial(
            "stop once found",
            "500 open 6 × 6 mazes with many walks of T moves",
            "Stop once a walk is found. Return from every level of the recursion, and try no "
            "more directions on the way.",
            mazes(500, _soon_found),
        ),
        # Many accepted solutions lack this prune, so compiled code can afford these without it.
        Trial(
            "open cells",
            "10 open 5 × 5 mazes with too few cells for T moves",
            "Count the open cells before searching. A walk of T moves needs T + 1 cells that "
            "are not walls.",
            mazes(10, _too_few_cells),
        ),
    ]


def _open_maze(side: int, start: Cell, door: Cell, steps: int) -> Case:
    return replace(Case.filled((side, side), OPEN, {start: START, door: DOOR}), steps=steps)


def _ends(random: Random, side: int, least_distance: int = 1) -> tuple[Cell, Cell, int]:
    """A start, a door, and the distance between them."""
    pairs = permutations(product(range(1, side + 1), range(1, side + 1)), 2)
    ends = ((a, b, abs(a[0] - b[0]) + abs(a[1] - b[1])) for a, b in pairs)
    return random.choice([each for each in ends if each[2] >= least_distance])


def _wrong_parity(random: Random) -> Case:
    start, door, distance = _ends(random, SIDE, 5)
    return _open_maze(SIDE, start, door, random.choice((29, 31, 33)) + distance % 2)


def _too_far(random: Random) -> Case:
    start, door, distance = _ends(random, SIDE, 7)
    return _open_maze(SIDE, start, door, distance - 2)


def _soon_found(random: Random) -> Case:
    start, door, steps = random.choice(SOON_FOUND)
    for _ in range(random.randrange(4)):  # quarter turns
        start, door = ((column, SIDE + 1 - row) for row, column in (start, door))
    return _open_maze(SIDE, start, door, steps)


def _too_few_cells(random: Random) -> Case:
    start, door, distance = _ends(random, 5)
    return _open_maze(5, start, door, random.randrange(26, 50, 2) + distance % 2)
