"""Random ground for a maze, in each style, and the gates and walls that may be added to it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import TypeAlias

from core.board import HEADINGS, RuleError
from core.maze.rules import DOOR, OPEN, START, WALL, Maze, Toll
from core.maze.searches.distance import distances_to_door
from core.search.batches import collect
from core.search.events import Work, progress
from core.words import plural
from puzzles.maze.generate.carving import CARVED_STYLES
from puzzles.maze.generate.carving.algorithms import carve

WALL_SHARE = 0.2
WALL_SHARE_IN_TERRAIN = 0.08
LEAST_SWAMP_REACH = 2
MOST_SWAMP_REACH = 24
SWAMP_PEAKS = 5, 9
"""The cost at the middle of a swamp lies between these."""
GATE_TOLLS = range(2, 10)

Rows: TypeAlias = list[list[str]]
"""A maze's symbols. Here, rows and columns are counted from 0."""


def lay_out(style: str, algorithm: str, height: int, width: int, random: Random) -> Work[Rows]:
    """Return the symbols of a new maze. Its door may be out of reach."""
    if style == "terrain":
        return (yield from _terrain(height, width, random))
    if style not in CARVED_STYLES:
        return (yield from _scattered_walls(height, width, random))
    rows = yield from carve(algorithm, height, width, random)
    if style == "braided":
        yield from _braid(rows, random)
    return rows


def _scattered_walls(height: int, width: int, random: Random) -> Work[Rows]:
    rows = []
    for _ in range(height):
        rows.append([WALL if random.random() < WALL_SHARE else OPEN for _ in range(width)])
        yield progress()
    start, door = random.sample(range(height * width), 2)
    rows[start // width][start % width] = START
    rows[door // width][door % width] = DOOR
    return rows


def _braid(rows: Rows, random: Random) -> Work[None]:
    """Knock through a wall at each dead end of a perfect maze, which makes loops."""
    height, width = len(rows), len(rows[0])
    for row in range(0, height, 2):
        for column in range(0, width, 2):
            sides = [
                (row + down, column + across)
                for down, across in HEADINGS
                if 0 <= row + 2 * down < height and 0 <= column + 2 * across < width
            ]
            walls = [side for side in sides if rows[side[0]][side[1]] == WALL]
            is_dead_end = len(sides) - len(walls) == 1
            if is_dead_end and walls:
                wall_row, wall_column = random.choice(walls)
                rows[wall_row][wall_column] = OPEN
        yield progress()


def _terrain(height: int, width: int, random: Random) -> Work[Rows]:
    """Return ground with swamps and a few walls, and with the ends on opposite sides."""
    costs = yield from _swamps(height, width, random)
    rows = []
    for costs_in_row in costs:
        ground = (OPEN if cost == 1 else str(cost) for cost in costs_in_row)
        rows.append(
            [WALL if random.random() < WALL_SHARE_IN_TERRAIN else symbol for symbol in ground]
        )
        yield progress()
    if width >= height:
        rows[random.randrange(height)][0] = START
        rows[random.randrange(height)][-1] = DOOR
    else:
        rows[0][random.randrange(width)] = START
        rows[-1][random.randrange(width)] = DOOR
    return rows


def _swamps(height: int, width: int, random: Random) -> Work[list[list[int]]]:
    """Return each cell's cost. It is 1 but for round swamps, which cost most at their middle."""
    costs = [[1] * width for _ in range(height)]
    reach = min(height, width) // 3 + 1
    reach = min(max(LEAST_SWAMP_REACH, reach), MOST_SWAMP_REACH)
    area_of_swamp = 3 * reach**2
    for _ in range(1 + height * width // area_of_swamp):
        middle = random.randrange(height), random.randrange(width)
        radius = random.uniform(reach / 2, reach) + 0.5
        peak = random.randint(*SWAMP_PEAKS)
        rows = range(max(0, middle[0] - reach), min(height, middle[0] + reach + 1))
        columns = range(max(0, middle[1] - reach), min(width, middle[1] + reach + 1))
        for row, column in product(rows, columns):
            depth = 1 - (math.dist((row, column), middle) / radius) ** 2
            costs[row][column] = max(costs[row][column], round(peak * depth))
        yield progress()
    return costs


def with_gates(maze: Maze, count: int, random: Random) -> Work[Maze]:
    """Return the maze with so many more tolls, between open cells that have none."""
    offsets = 1, maze.stride
    sites = yield from collect(_gate_sites(maze, offsets))
    if len(sites) < count:
        cause = f"this maze has room for only {plural(len(sites), 'gate')}."
        raise RuleError(cause, "Ask for fewer, or for a larger size.")
    gates = []
    for site in random.sample(sites, count):
        cell, side = divmod(site, len(offsets))
        neighbour = cell + offsets[side]
        gates.append(Toll(maze.place(cell), maze.place(neighbour), random.choice(GATE_TOLLS)))
    return replace(maze, tolls=(*maze.tolls, *gates))


def _gate_sites(maze: Maze, offsets: tuple[int, ...]) -> Iterator[int]:
    """Yield each cell and side where a gate fits, as one number, since there can be millions."""
    floor = maze.floor
    for cell in range(len(floor) - maze.stride):
        if not floor[cell]:
            continue
        for side, offset in enumerate(offsets):
            if floor[cell + offset] and (cell, cell + offset) not in maze.toll_of:
                yield cell * len(offsets) + side


def moves_to_door(maze: Maze) -> Work[list[int]]:
    """Return each cell's distance to the door, such that a wall at one distance cuts the maze.

    Only a king's diagonal moves count, as no others can pass between the corners of two walls.
    """
    offsets: tuple[int, ...] = maze.offsets
    if maze.is_king:
        right, down, left, up = offsets
        offsets += right + down, down + left, left + up, up + right
    return distances_to_door(maze, offsets)


def walled_off(maze: Maze, distances: list[int]) -> Work[Maze]:
    """Build a wall half way to the door. `distances` come from `moves_to_door`."""
    half_way = distances[maze.start] // 2
    rows = []
    for row, symbols in enumerate(maze.rows, 1):
        first_cell = maze.cell_at((row, 1))
        cells = zip(symbols, distances[first_cell : first_cell + maze.width], strict=True)
        rows.append("".join(WALL if distance == half_way else symbol for symbol, distance in cells))
        yield progress()
    return replace(maze, rows=tuple(rows))
