"""What the generator of mazes offers. The `generate` command's parser needs only this."""

from typing import TYPE_CHECKING

from core.maze.rules import Maze
from core.search.events import Work
from puzzles.maze.build import ALGORITHM, ANSWER, DIAGONAL, GATES, SIZE, STEPS, STYLE, TOLLS
from puzzles.maze.formats.hdu1010 import CLOSING_LINE, write_hdu1010
from puzzles.maze.generate.carving import CARVED_STYLES
from puzzles.shared.generator import BoardGenerator, Preset, Request, Writer
from puzzles.shared.levels import LEVEL
from puzzles.shared.option import Header

if TYPE_CHECKING:
    from puzzles.shared.display.timeline import Timeline

_SET_BY_LEVEL = SIZE, STYLE, ALGORITHM, GATES, ANSWER, STEPS, DIAGONAL, TOLLS


def make(request: Request) -> Work[Maze]:
    from puzzles.maze.generate.make import generate_maze

    return generate_maze(request)


def making_of(maze: Maze, request: Request) -> "Timeline[Maze] | None":
    """Return the digging of a perfect maze, or None where that would not end in this maze."""
    from puzzles.maze.generate.carving.view import carving_timeline

    # For a given number of steps, many mazes may have been dug and dropped before this one.
    if STYLE.value_in(request.values) != "perfect" or request.values.get(STEPS.name):
        return None
    return carving_timeline(maze, ALGORITHM.value_in(request.values), request.random)


def warnings(values: Header) -> list[str]:
    """Return a sentence for each value that the others leave without effect."""
    if LEVEL.name in values:
        ignored = [option.name for option in _SET_BY_LEVEL if option.name in values]
        return [f"--{name} is settled by --level, and is ignored." for name in ignored]
    if ALGORITHM.name in values and STYLE.value_in(values) not in CARVED_STYLES:
        return ["--algorithm applies only to --style perfect or braided, and is ignored."]
    return []


_PERFECT = {"style": "perfect", "size": "13x17"}
_BRAIDED = {"style": "braided", "size": "13x17"}
_TERRAIN = {"style": "terrain", "size": "13x17"}


def _dug_by(algorithm: str) -> Preset:
    title = f"A perfect maze, by {algorithm.title()}'s algorithm"
    return Preset(title, (SIZE, ANSWER), _PERFECT | {"algorithm": algorithm})


GENERATOR = BoardGenerator(
    summary="a maze with a promised answer",
    options=(SIZE, STYLE, ALGORITHM, GATES, ANSWER, LEVEL),
    make=make,
    presets=(
        Preset("A maze of scattered walls", (SIZE, ANSWER)),
        Preset("A perfect maze, dug while you watch", (SIZE, ANSWER), _PERFECT),
        *(_dug_by(name) for name in ALGORITHM.choices if name != ALGORITHM.default),
        Preset("A braided maze, with loops", (SIZE, ANSWER), _BRAIDED),
        Preset("Terrain, with patches of cost", (SIZE, DIAGONAL, GATES, ANSWER), _TERRAIN),
    ),
    making_of=making_of,
    warnings=warnings,
    writers={"hdu1010": Writer(write_hdu1010, closing=CLOSING_LINE)},
)
