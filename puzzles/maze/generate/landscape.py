"""Random ground for mazes with costs."""

import math
from dataclasses import replace
from random import Random

from core.board import RuleError
from core.maze.rules import DOOR, OPEN, START, WALL, Maze, Toll
from core.search.batches import collect
from core.search.events import Work, progress
from core.words import plural

WALL_SHARE = 0.08
TOLLS = range(2, 10)


def landscape(height: int, width: int, random: Random) -> Work[list[list[str]]]:
    """Swamps that cost most at their middle, a few walls, and the ends on opposite sides."""
    costs = [[1] * width for _ in range(height)]
    widest = min(max(2, min(height, width) // 3 + 1), 24)
    for _ in range(1 + height * width // (3 * widest**2)):
        middle = random.randrange(height), random.randrange(width)
        radius, peak = random.uniform(widest / 2, widest) + 0.5, random.randint(5, 9)
        for row in range(max(0, middle[0] - widest), min(height, middle[0] + widest + 1)):
            for column in range(max(0, middle[1] - widest), min(width, middle[1] + widest + 1)):
                depth = 1 - (math.dist((row, column), middle) / radius) ** 2
                costs[row][column] = max(costs[row][column], round(peak * depth))
        yield progress()
    rows = []
    for line in costs:
        symbols = (OPEN if cost == 1 else str(cost) for cost in line)
        rows.append([WALL if random.random() < WALL_SHARE else symbol for symbol in symbols])
        yield progress()
    if width >= height:
        rows[random.randrange(height)][0], rows[random.randrange(height)][-1] = START, DOOR
    else:
        rows[0][random.randrange(width)], rows[-1][random.randrange(width)] = START, DOOR
    return rows


def with_gates(maze: Maze, count: int, random: Random) -> Work[Maze]:
    """Add tolls between open cells that have none."""
    floor, offsets = maze.floor, (1, maze.stride)
    free = yield from collect(
        2 * cell + way
        for cell in range(len(floor) - maze.stride)
        for way, offset in enumerate(offsets)
        if floor[cell] and floor[cell + offset] and (cell, cell + offset) not in maze.toll_of
    )
    if len(free) < count:
        cause = f"this maze has room for only {plural(len(free), 'gate')}."
        raise RuleError(f"{cause} Ask for fewer, or for a larger size.")
    chosen = (divmod(number, 2) for number in random.sample(free, count))
    gates = (
        Toll(maze.place(cell), maze.place(cell + offsets[way]), random.choice(TOLLS))
        for cell, way in chosen
    )
    return replace(maze, tolls=(*maze.tolls, *gates))


def walled_off(maze: Maze, distances: list[int]) -> Work[Maze]:
    """Build a wall half way to the door. A diagonal move cannot cross it, as none cuts a corner."""
    half_way, rows = distances[maze.start] // 2, []
    for row, text in enumerate(maze.rows, 1):
        in_row = distances[row * maze.stride + 1 : (row + 1) * maze.stride]
        cells = zip(text, in_row, strict=True)
        rows.append("".join(WALL if away == half_way else symbol for symbol, away in cells))
        yield progress()
    return replace(maze, rows=tuple(rows))
