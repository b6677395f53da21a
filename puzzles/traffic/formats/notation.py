"""This module gathers the traffic board's options and formats."""

from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL
from puzzles.traffic.build import EXIT, METRIC, TARGET, take_apart, traffic_from_grid
from puzzles.traffic.formats.car_lists import AMSTERDAM, JAMS
from puzzles.traffic.formats.exit_marker import EXIT_MARKER
from puzzles.traffic.formats.fogleman import FOGLEMAN
from puzzles.traffic.formats.grids import LETTERS, NUMBERS

NOTATION = Notation(
    noun="traffic board",
    build=traffic_from_grid,
    take_apart=take_apart,
    options=(EXIT, TARGET, METRIC, WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(LETTERS, NUMBERS, AMSTERDAM, FOGLEMAN, EXIT_MARKER, JAMS),
)
