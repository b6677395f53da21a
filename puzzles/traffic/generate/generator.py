"""What the generator of traffic boards offers."""

from puzzles.shared.generator import BoardGenerator, Preset
from puzzles.shared.levels import LEVEL
from puzzles.traffic.build import MOVES, SIZE, WALLS
from puzzles.traffic.generate.pack import one_board, out_of_time, pack_for, warnings

GENERATOR = BoardGenerator(
    summary="a jam that needs at least N moves, or a pack of A to B moves",
    options=(SIZE, MOVES, WALLS, LEVEL),
    make=one_board,
    presets=(Preset("A traffic jam", (SIZE, MOVES, WALLS)),),
    heading="Climbing: {done} of {total} moves",
    out_of_time=out_of_time,
    warnings=warnings,
    pack=pack_for,
)
