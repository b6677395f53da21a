"""The traffic board's options and formats, gathered."""

from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL, WALL_SYMBOL
from puzzles.shared.text.formats import Format
from puzzles.traffic.build import EXIT, METRIC, TARGET, take_apart, traffic_from_grid
from puzzles.traffic.formats import published
from puzzles.traffic.formats.grids import GRID_FORMATS

_SYMBOLS = WALL_SYMBOL.name, EMPTY_SYMBOL.name

NOTATION = Notation(
    noun="traffic board",
    build=traffic_from_grid,
    take_apart=take_apart,
    options=(EXIT, TARGET, METRIC, WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(
        *GRID_FORMATS,
        Format("amsterdam", published.looks_like_amsterdam, published.read_amsterdam, _SYMBOLS),
        Format("fogleman", published.looks_like_fogleman, published.read_fogleman),
        Format("exit-marker", published.looks_like_exit_marker, published.read_exit_marker),
        Format("jams", published.looks_like_jams, published.read_jams, _SYMBOLS),
    ),
)
