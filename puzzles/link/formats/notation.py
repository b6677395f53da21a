"""This module gathers the link board's options and formats."""

from puzzles.link.build import BORDER, CONNECT, GRAVITY, STONE, link_from_grid, take_apart
from puzzles.link.formats.grids import MATRIX, PACKED, TILES, find_doubt, has_even_counts
from puzzles.link.formats.judges import HDU1175, POJ1101
from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL

NOTATION = Notation(
    noun="link board",
    build=link_from_grid,
    take_apart=take_apart,
    options=(BORDER, GRAVITY, STONE, CONNECT, EMPTY_SYMBOL),
    formats=(TILES, MATRIX, PACKED, POJ1101, HDU1175),
    is_complete=has_even_counts,
    find_doubt=find_doubt,
    spaced=True,
)
