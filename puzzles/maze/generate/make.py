"""Mazes with a promised answer: lay out a maze, and then fit a question to it."""

from dataclasses import replace
from random import Random

from core.board import RuleError, check_size
from core.maze.rules import Maze
from core.maze.searches.distance import UNREACHED
from core.search.events import Work
from core.search.outcomes import Impossible, Solved
from core.words import plural
from puzzles.maze.build import ALGORITHM, ANSWER, GATES, SIZE, STYLE, build_maze
from puzzles.maze.generate.carving import CARVED_STYLES
from puzzles.maze.generate.difficulty import maze_of_level
from puzzles.maze.generate.layouts import lay_out, moves_to_door, walled_off, with_gates
from puzzles.maze.generate.step_counts import impossible_steps, possible_steps, quick_solve
from puzzles.shared.generator import Request
from puzzles.shared.levels import LEVEL

MOST_TRIES = 2000


def generate_maze(request: Request) -> Work[Maze]:
    level = LEVEL.value_in(request.values)
    if level:
        return (yield from maze_of_level(level, request))
    return (yield from _maze_with_answer(request))


def _maze_with_answer(request: Request) -> Work[Maze]:
    """Lay out one maze after another, until one can be given the answer that was asked for."""
    height, width = SIZE.value_in(request.values)
    style = STYLE.value_in(request.values)
    check_size(height, width)
    if height * width < 2:
        raise RuleError("a maze needs room for a start and a door.", "Make it at least 1x2.")
    answer = ANSWER.value_in(request.values).upper()
    is_solvable = answer == "YES"
    algorithm = ALGORITHM.value_in(request.values)
    header = request.header(_title(style, algorithm), f"The answer is {answer}.")
    random = request.random()

    for _ in range(MOST_TRIES):
        rows = yield from lay_out(style, algorithm, height, width, random)
        maze = build_maze(rows, header)
        distances = yield from moves_to_door(maze)
        shortest = distances[maze.start]
        if shortest == UNREACHED:
            continue
        gates = GATES.value_in(request.values)
        if gates:
            maze = yield from with_gates(maze, gates, random)

        if maze.steps is not None:
            if is_solvable and not 0 < maze.steps < height * width:
                break  # No maze of this size has such a walk.
            if (yield from _has_answer(maze, maze.steps, shortest, is_solvable)):
                return maze
        elif maze.has_costs or style == "terrain":
            if is_solvable:
                return replace(maze, note="")
            if shortest > 1:  # or else there is no room for a wall between the ends
                return (yield from walled_off(maze, distances))
        else:
            return (yield from _with_step_count(maze, distances, is_solvable, random))
    raise _none_turned_up(maze, style, answer)


def _title(style: str, algorithm: str) -> str:
    if style in CARVED_STYLES and algorithm != ALGORITHM.default:
        return f"{style.title()} maze by {algorithm.title()}"
    return f"{style.title()} maze"


def _has_answer(maze: Maze, steps: int, shortest: int, is_solvable: bool) -> Work[bool]:
    """Return whether a quick search proves the answer. A NO that parity gives away is no good."""
    if (steps - shortest) % 2:
        return False
    outcome = yield from quick_solve(maze, steps)
    return isinstance(outcome, Solved if is_solvable else Impossible)


def _with_step_count(
    maze: Maze, distances: list[int], is_solvable: bool, random: Random
) -> Work[Maze]:
    if is_solvable:
        steps = yield from possible_steps(maze, distances, random)
    else:
        steps = yield from impossible_steps(maze, distances[maze.start])
    return replace(maze, steps=steps)


def _none_turned_up(last_try: Maze, style: str, answer: str) -> RuleError:
    no_maze = f"no {style} maze of {last_try.height} × {last_try.width} turned up"
    if last_try.steps is None:
        return RuleError(f"{no_maze} whose answer is {answer}.", "Change the size.")
    cause = f"{no_maze} whose answer for {plural(last_try.steps, 'move')} is {answer}."
    return RuleError(cause, "Change the size, or leave out the steps.")
