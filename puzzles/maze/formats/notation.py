"""The maze's options and formats, gathered."""

from puzzles.maze.build import DIAGONAL, ENDS, STEPS, TOLLS, build_maze, take_apart
from puzzles.maze.formats.grids import GRID_FORMATS
from puzzles.maze.formats.hdu1010 import looks_like_hdu1010, read_hdu1010
from puzzles.maze.formats.moving_ai import (
    looks_like_map,
    looks_like_scenarios,
    read_map,
    read_scenarios,
)
from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL
from puzzles.shared.text.formats import Format

_SYMBOLS = WALL_SYMBOL.name, EMPTY_SYMBOL.name

NOTATION = Notation(
    noun="maze",
    build=build_maze,
    take_apart=take_apart,
    options=(STEPS, DIAGONAL, TOLLS, *ENDS.values(), WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(
        *GRID_FORMATS,
        Format("hdu1010", looks_like_hdu1010, read_hdu1010, _SYMBOLS),
        Format("map", looks_like_map, read_map, _SYMBOLS),
        Format("scen", looks_like_scenarios, read_scenarios, _SYMBOLS),
    ),
)
