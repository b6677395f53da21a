"""Natural-looking terrain, from value noise."""

from collections.abc import Callable
from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL
from core.search.events import Work, progress

GROUND = OPEN * 9 + "2345678999"
"""From the lowest noise to the highest, so that a patch costs most at its middle."""
ROCK_LEVEL = 0.8
PATCH_SIDES = 2, 24


def landscape(height: int, width: int, random: Random) -> Work[list[list[str]]]:
    """Patches of cost and outcrops of rock, with a walk from the top left to the bottom right."""
    patch = min(max(PATCH_SIDES[0], (height + width) // 9), PATCH_SIDES[1])
    swamp, rock = (_value_noise(height, width, side, random) for side in (patch, patch * 0.6))

    def ground(row: int, column: int) -> str:
        return GROUND[int(swamp(row, column) * len(GROUND))]

    rows = []
    for row in range(height):
        rows.append([WALL if rock(row, c) > ROCK_LEVEL else ground(row, c) for c in range(width)])
        yield progress()
    # One staircase from corner to corner is cleared of rock, so there is always a walk.
    stairs, row, column = [(1, 0)] * (height - 1) + [(0, 1)] * (width - 1), 0, 0
    random.shuffle(stairs)
    for down, across in stairs:
        row, column = row + down, column + across
        rows[row][column] = ground(row, column)
    rows[0][0], rows[-1][-1] = START, DOOR
    return rows


def _value_noise(
    height: int, width: int, spacing: float, random: Random
) -> Callable[[int, int], float]:
    """Random levels from 0 to 1 on a coarse lattice, blended smoothly in between."""
    columns = range(int(width / spacing) + 2)
    levels = [[random.random() for _ in columns] for _ in range(int(height / spacing) + 2)]

    def blend(low: float, high: float, share: float) -> float:
        return low + (high - low) * share * share * (3 - 2 * share)

    def level(row: int, column: int) -> float:
        top, left = int(row / spacing), int(column / spacing)
        down, across = row / spacing - top, column / spacing - left
        above, below = levels[top], levels[top + 1]
        upper = blend(above[left], above[left + 1], across)
        return blend(upper, blend(below[left], below[left + 1], across), down)

    return level
