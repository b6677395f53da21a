"""The traffic puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.levels import LEVEL
from puzzles.options import EMPTY_SYMBOL, WALL_SYMBOL
from puzzles.record import Puzzle, lazy
from puzzles.text.formats import Format
from puzzles.traffic import build, formats
from puzzles.traffic.grids import GRID_FORMATS

_DISPLAY, _GENERATOR = "core.traffic.display", "puzzles.traffic.pack"

_SYMBOLS = WALL_SYMBOL.name, EMPTY_SYMBOL.name

TRAFFIC = Puzzle(
    name="traffic",
    about="Rush Hour. Slide cars along their own length until the red target touches the exit. "
    "A* expands the state with the lowest f = g + h, where g is the moves made so far and h "
    "an estimate of those still needed. If h is never too high, the solution is the shortest.",
    build=build.traffic_from_grid,
    take_apart=build.take_apart,
    questions=lazy("core.traffic.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "TrafficView"),
    playback=lazy("core.traffic.game", "TrafficPlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(build.EXIT, build.TARGET, build.METRIC, WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(
        *GRID_FORMATS,
        Format("amsterdam", formats.looks_like_amsterdam, formats.read_amsterdam, _SYMBOLS),
        Format("fogleman", formats.looks_like_fogleman, formats.read_fogleman),
        Format("exit-marker", formats.looks_like_exit_marker, formats.read_exit_marker),
        Format("jams", formats.looks_like_jams, formats.read_jams, _SYMBOLS),
    ),
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.traffic.game", "TrafficGame"),
    editor=lazy("puzzles.traffic.editor", "TrafficEditor"),
    generator=BoardGenerator(
        "a jam that needs at least N moves, or a pack of A to B moves",
        (build.SIZE, build.MOVES, build.WALLS, LEVEL),
        lazy(_GENERATOR, "one_board"),
        (Preset("A traffic jam", (build.SIZE, build.MOVES, build.WALLS)),),
        heading="Climbing: {done} of {total} moves",
        out_of_time=lazy(_GENERATOR, "out_of_time"),
        warnings=lazy(_GENERATOR, "warnings"),
        pack=lazy(_GENERATOR, "pack_for"),
    ),
    levels={
        level: f"{least} to {most} moves" for level, (least, most) in build.LEVEL_MOVES.items()
    },
    world=lazy("puzzles.traffic.world", "TrafficWorld"),
    state_space=lazy("puzzles.traffic.heuristic.space", "state_space"),
    own_heuristic=lazy("puzzles.traffic.heuristic.strategy", "own_strategy"),
)
