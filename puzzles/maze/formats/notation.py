"""This module gathers the maze's options and formats."""

from puzzles.maze.build import (
    DIAGONAL,
    ENDS,
    ESTIMATES,
    GOALS,
    STEPS,
    TOLLS,
    build_maze,
    take_apart,
)
from puzzles.maze.formats.binary import BINARY
from puzzles.maze.formats.hdu1010 import HDU1010
from puzzles.maze.formats.moving_ai import MAP, SCENARIOS
from puzzles.maze.formats.plain import COSTS, PLAIN
from puzzles.maze.formats.posts import POSTS
from puzzles.maze.formats.walls import LAY, SPACED_WALLS, WALLS
from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL

NOTATION = Notation(
    noun="maze",
    build=build_maze,
    take_apart=take_apart,
    options=(STEPS, DIAGONAL, TOLLS, GOALS, ESTIMATES, *ENDS.values(), WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(PLAIN, WALLS, LAY, SPACED_WALLS, BINARY, COSTS, POSTS, HDU1010, MAP, SCENARIOS),
    end_options=tuple(option.name for option in ENDS.values()),
)
