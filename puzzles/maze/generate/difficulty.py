"""Mazes to play, at four levels. The nearer the step count is to the longest walk, the harder."""

from dataclasses import replace
from random import Random

from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.distance import distances_to_door, reaches_every_cell
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from puzzles.maze.generate.quick_solve import quick_solve
from puzzles.shared.generator import Request

SIDES = {"easy": 5, "medium": 6, "hard": 7, "expert": 9}
WALL_SHARE = 0.16
NEAREST_ENDS = 3


def maze_game(request: Request, level: str) -> Work[Maze]:
    random, header = request.random(), request.header("Maze", "It can be won.")
    while True:
        maze = _scattered(SIDES[level], random)
        distances = yield from distances_to_door(maze)
        is_in_one_piece = reaches_every_cell(maze, distances)
        if not is_in_one_piece or (shortest := distances[maze.start]) < NEAREST_ENDS:
            continue
        if steps := (yield from _steps(maze, level, shortest, random)):
            return replace(maze, steps=steps, name=header["name"], note=header["note"])


def _scattered(side: int, random: Random) -> Maze:
    walls = round(WALL_SHARE * side * side)
    cells = [START, DOOR, *WALL * walls, *OPEN * (side * side - walls - 2)]
    random.shuffle(cells)
    return Maze(tuple("".join(cells[row : row + side]) for row in range(0, len(cells), side)))


def _steps(maze: Maze, level: str, shortest: int, random: Random) -> Work[int | None]:
    """A count for which a walk has been found, or None if this maze does not suit."""
    cells = sum(maze.floor)
    counts = range(shortest + 2, cells, 2)
    if level == "easy":
        suitable = list(counts[1:3])
    elif level == "medium":
        suitable = [steps for steps in counts if 0.55 * cells < steps < 0.75 * cells]
    else:
        longest = yield from _longest(maze, counts)
        if not longest or longest < 0.8 * cells:
            return None
        suitable = [longest - 2 if level == "hard" else longest]
    steps = random.choice(suitable) if suitable else None
    return steps if steps and isinstance((yield from quick_solve(maze, steps)), Solved) else None


def _longest(maze: Maze, counts: range) -> Work[int | None]:
    """None unless every higher count is proved impossible."""
    for steps in reversed(counts):
        if not isinstance(outcome := (yield from quick_solve(maze, steps)), Impossible):
            return steps if isinstance(outcome, Solved) else None
    return None
