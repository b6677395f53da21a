"""Mazes to play, at four levels. The nearer the step count is to the longest walk, the harder."""

from dataclasses import replace
from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.distance import distances_to_door, reaches_every_cell
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from puzzles.maze.generate.step_counts import quick_solve
from puzzles.shared.generator import Request

SIDES = {"easy": 5, "medium": 6, "hard": 7, "expert": 9}
WALL_SHARE = 0.16
LEAST_DISTANCE = 3
"""The door is at least so many moves from the start."""
EASY_DETOURS = slice(1, 3)
"""Of the step counts above the shortest, an easy maze takes the second or the third."""
MEDIUM_SHARES = 0.55, 0.75
"""A medium maze's walk visits between these shares of the open cells."""
LEAST_HARD_SHARE = 0.8
"""In a harder maze, the longest walk visits at least this share of the open cells."""


def maze_of_level(level: str, request: Request) -> Work[Maze]:
    """Scatter walls again and again, until a maze suits the level."""
    random = request.random()
    header = request.header("Maze", "It can be won.")
    while True:
        maze = _scattered(SIDES[level], random)
        distances = yield from distances_to_door(maze)
        shortest = distances[maze.start]
        if not reaches_every_cell(maze, distances) or shortest < LEAST_DISTANCE:
            continue
        step_counts = yield from _suitable_step_counts(maze, level, shortest)
        if not step_counts:
            continue
        steps = random.choice(step_counts)
        outcome = yield from quick_solve(maze, steps)
        if isinstance(outcome, Solved):
            return replace(maze, steps=steps, name=header["name"], note=header["note"])


def _scattered(side: int, random: Random) -> Maze:
    area = side * side
    cells = [START, DOOR] + [WALL] * round(WALL_SHARE * area)
    cells += [OPEN] * (area - len(cells))
    random.shuffle(cells)
    return Maze(tuple("".join(cells[start : start + side]) for start in range(0, area, side)))


def _suitable_step_counts(maze: Maze, level: str, shortest: int) -> Work[list[int]]:
    """Return the numbers of steps that would suit the level, if a walk has them."""
    open_cells = sum(maze.floor)
    step_counts = range(shortest + 2, open_cells, 2)
    if level == "easy":
        return list(step_counts[EASY_DETOURS])
    if level == "medium":
        low, high = MEDIUM_SHARES
        return [steps for steps in step_counts if low * open_cells < steps < high * open_cells]
    longest = yield from _longest_walk(maze, step_counts)
    if longest is None or longest < LEAST_HARD_SHARE * open_cells:
        return []
    return [longest - 2] if level == "hard" else [longest]


def _longest_walk(maze: Maze, step_counts: range) -> Work[int | None]:
    """Return the highest count that a walk has, or None unless all above are proved impossible."""
    for steps in reversed(step_counts):
        outcome = yield from quick_solve(maze, steps)
        if isinstance(outcome, Solved):
            return steps
        if not isinstance(outcome, Impossible):
            return None
    return None
