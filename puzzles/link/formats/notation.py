"""The link board's options and formats, gathered."""

from puzzles.link.build import BORDER, CONNECT, GRAVITY, STONE, link_from_grid, take_apart
from puzzles.link.formats import judges
from puzzles.link.formats.grids import GRID_FORMATS, has_even_counts
from puzzles.shared.notation import Notation
from puzzles.shared.option import EMPTY_SYMBOL
from puzzles.shared.text.formats import Format

_ALL_OPTIONS = "border", "gravity", "stone", "connect", "empty"

NOTATION = Notation(
    noun="link board",
    build=link_from_grid,
    take_apart=take_apart,
    options=(BORDER, GRAVITY, STONE, CONNECT, EMPTY_SYMBOL),
    formats=(
        *GRID_FORMATS,
        Format("poj1101", judges.looks_like_poj1101, judges.refuse_poj1101, _ALL_OPTIONS),
        Format("hdu1175", judges.looks_like_hdu1175, judges.read_hdu1175, ("empty", "stone")),
    ),
    is_complete=has_even_counts,
    spaced=True,
)
