"""Mazes with a promised answer."""

from dataclasses import replace
from random import Random

from core.board import HEADINGS, RuleError, check_size
from core.maze.rules import DOOR, OPEN, START, WALL, Maze
from core.maze.searches.distance import UNREACHED, distances_to_door
from core.maze.solver.detours import bulge, shortest_walk
from core.search.events import Work, progress
from core.search.outcomes import Impossible, Search, Solved, Unknown
from core.search.strategy import Strategy
from core.words import plural
from puzzles.maze.build import (
    ALGORITHM,
    ANSWER,
    DIAGONAL,
    GATES,
    SIZE,
    STEPS,
    STYLE,
    TOLLS,
    build_maze,
)
from puzzles.maze.formats.hdu1010 import CLOSING_LINE, write_hdu1010
from puzzles.maze.generate.carving.algorithms import ALGORITHMS, carve
from puzzles.maze.generate.carving.view import CarveView
from puzzles.maze.generate.difficulty import maze_game
from puzzles.maze.generate.landscape import landscape, walled_off, with_gates
from puzzles.maze.generate.quick_solve import quick_solve
from puzzles.shared.display.timeline import Timeline
from puzzles.shared.generator import BoardGenerator, Preset, Request, Writer
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header

WALL_SHARE = 0.2
MOST_QUICK_SOLVES = 8
LARGE_MAZE = 4000
"""With more cells than this, even `quick_solve` takes too long."""
MOST_TRIES = 2000
CARVED_STYLES = "perfect", "braided"


def generate_maze(request: Request) -> Work[Maze]:
    if level := LEVEL.value_in(request.values):
        return (yield from maze_game(request, level))
    (height, width), style = SIZE.value_in(request.values), STYLE.value_in(request.values)
    check_size(height, width)
    if height * width < 2:
        raise RuleError("a maze needs room for a start and a door. Make it at least 1x2.")
    random, answer = request.random(), ANSWER.value_in(request.values).upper()
    solvable, algorithm = answer == "YES", ALGORITHM.value_in(request.values)
    is_named = style in CARVED_STYLES and algorithm != ALGORITHM.default
    kind = f"{style.title()} maze" + (f" by {algorithm.title()}" if is_named else "")
    header = request.header(kind, f"The answer is {answer}.")
    for _ in range(MOST_TRIES):
        maze = build_maze((yield from _layout(style, algorithm, height, width, random)), header)
        distances = yield from distances_to_door(maze)
        if (shortest := distances[maze.start]) == UNREACHED:
            continue
        if gates := GATES.value_in(request.values):
            maze = yield from with_gates(maze, gates, random)
        if maze.steps is None and (maze.has_costs or style == "terrain"):
            if solvable:
                return replace(maze, note="")
            if shortest > 1:
                return (yield from walled_off(maze, distances))
            continue
        if maze.steps is None:
            if solvable:
                return replace(maze, steps=(yield from _possible_steps(maze, distances, random)))
            return replace(maze, steps=(yield from _impossible_steps(maze, shortest)))
        if solvable and not 0 < maze.steps < height * width:
            break
        if (maze.steps - shortest) % 2 == 0:
            outcome = yield from quick_solve(maze, maze.steps)
            if isinstance(outcome, Solved if solvable else Impossible):
                return maze
    cause = f"no {style} maze of {height} × {width} turned up whose answer"
    if maze.steps is None:
        raise RuleError(f"{cause} is {answer}. Change the size.")
    cause = f"{cause} for {plural(maze.steps, 'move')} is {answer}."
    raise RuleError(f"{cause} Change the size, or leave out the steps.")


def warnings(values: Header) -> list[str]:
    if LEVEL.name in values:
        settled = SIZE, STYLE, ALGORITHM, GATES, ANSWER, STEPS, DIAGONAL, TOLLS
        given = (option.name for option in settled if option.name in values)
        return [f"--{name} is settled by --level, and is ignored." for name in given]
    if ALGORITHM.name in values and STYLE.value_in(values) not in CARVED_STYLES:
        return ["--algorithm applies only to --style perfect or braided, and is ignored."]
    return []


def _layout(
    style: str, algorithm: str, height: int, width: int, random: Random
) -> Work[list[list[str]]]:
    if style == "terrain":
        return (yield from landscape(height, width, random))
    if style in CARVED_STYLES:
        rows = yield from carve(algorithm, height, width, random)
        if style == "braided":
            yield from _braid(rows, random)
        return rows
    rows = []
    for _ in range(height):
        rows.append([WALL if random.random() < WALL_SHARE else OPEN for _ in range(width)])
        yield progress()
    for symbol, cell in zip((START, DOOR), random.sample(range(height * width), 2), strict=True):
        rows[cell // width][cell % width] = symbol
    return rows


def _braid(rows: list[list[str]], random: Random) -> Work[None]:
    """Knock through at each dead end, which makes loops."""
    height, width = len(rows), len(rows[0])
    for row in range(0, height, 2):
        for column in range(0, width, 2):
            passages = [
                (row + down, column + across)
                for down, across in HEADINGS
                if 0 <= row + 2 * down < height and 0 <= column + 2 * across < width
            ]
            shut = [(r, c) for r, c in passages if rows[r][c] == WALL]
            if shut and len(passages) - len(shut) == 1:
                r, c = random.choice(shut)
                rows[r][c] = OPEN
        yield progress()


def _possible_steps(maze: Maze, distances: list[int], random: Random) -> Work[int]:
    """A long walk if one is soon found, and at worst the shortest."""
    shortest = distances[maze.start]
    detours = round((sum(maze.floor) - shortest) / 2 * random.uniform(0.4, 0.8))
    if maze.height * maze.width > LARGE_MAZE:
        walk = yield from shortest_walk(maze, distances)
        longer = bulge(replace(maze, steps=shortest + 2 * detours), walk)
        return len((yield from longer)) - 1
    for _ in range(MOST_QUICK_SOLVES):
        if isinstance((yield from quick_solve(maze, shortest + 2 * detours)), Solved):
            return shortest + 2 * detours
        detours //= 2
    return shortest


def _impossible_steps(maze: Maze, shortest: int) -> Work[int]:
    """The smallest step count of the right parity that bisection quickly proves impossible."""
    possible, impossible = 0, (sum(maze.floor) - shortest + 1) // 2  # more steps than cells
    for _ in range(MOST_QUICK_SOLVES if maze.height * maze.width <= LARGE_MAZE else 0):
        if (detours := (possible + impossible) // 2) == possible:
            break
        if isinstance((yield from quick_solve(maze, shortest + 2 * detours)), Impossible):
            impossible = detours
        else:
            possible = detours
    return shortest + 2 * impossible


def carving_of(maze: Maze, request: Request) -> Timeline[Maze] | None:
    """The digging of a perfect maze, to watch. None where that would not end in this maze."""
    if STYLE.value_in(request.values) != "perfect" or request.values.get("steps"):
        return None

    name = ALGORITHM.value_in(request.values)

    def dig(_maze: Maze) -> Search:
        yield from carve(name, maze.height, maze.width, request.random())
        return Unknown("the maze is dug, with one way between any two cells")

    strategy = Strategy(name, ALGORITHMS[name].summary, dig, ALGORITHMS[name].code)
    return Timeline(CarveView(maze, strategy), dig(maze))


_PERFECT = {"style": "perfect", "size": "13x17"}
_TERRAIN = {"style": "terrain", "size": "13x17"}

GENERATOR = BoardGenerator(
    summary="a maze with a promised answer",
    options=(SIZE, STYLE, ALGORITHM, GATES, ANSWER, LEVEL),
    make=generate_maze,
    presets=(
        Preset("A maze of scattered walls", (SIZE, ANSWER)),
        Preset("A perfect maze, dug while you watch", (SIZE, ANSWER), _PERFECT),
        *(
            Preset(
                f"A perfect maze, by {name.title()}'s algorithm",
                (SIZE, ANSWER),
                _PERFECT | {"algorithm": name},
            )
            for name in ALGORITHM.choices[1:]
        ),
        Preset("A braided maze, with loops", (SIZE, ANSWER), _PERFECT | {"style": "braided"}),
        Preset("Terrain, with patches of cost", (SIZE, DIAGONAL, GATES, ANSWER), _TERRAIN),
    ),
    making_of=carving_of,
    warnings=warnings,
    writers={"hdu1010": Writer(write_hdu1010, closing=CLOSING_LINE)},
)
