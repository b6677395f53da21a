"""The traffic puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.record import OwnHeuristic, Puzzle, lazy
from puzzles.text.cells import split_symbols
from puzzles.text.formats import Format, GridFormat
from puzzles.traffic import build, formats

_DISPLAY, _GENERATOR = "core.traffic.display", "puzzles.traffic.generator"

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
    options=(build.EXIT, build.TARGET, build.METRIC),
    formats=(
        GridFormat("letters", formats.match_letters, lambda grid: split_symbols(grid.lines)),
        Format("amsterdam", formats.looks_like_amsterdam, formats.read_amsterdam),
        Format("fogleman", formats.looks_like_fogleman, formats.read_fogleman),
        Format("exit-marker", formats.looks_like_exit_marker, formats.read_exit_marker),
        Format("jams", formats.looks_like_jams, formats.read_jams),
    ),
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.traffic.game", "TrafficGame"),
    editor=lazy("puzzles.traffic.editor", "TrafficEditor"),
    generator=BoardGenerator(
        "a jam that needs at least N moves",
        (build.SIZE, build.MOVES, build.WALLS),
        lazy(_GENERATOR, "generate_traffic"),
        (Preset("A traffic jam", (build.SIZE, build.MOVES, build.WALLS)),),
        heading="Climbing: {done} of {total} moves",
        out_of_time=lazy(_GENERATOR, "out_of_time"),
    ),
    own_heuristic=OwnHeuristic(
        lazy("puzzles.traffic.heuristic.strategy", "own_strategy"),
        lazy("puzzles.traffic.heuristic.check", "check_heuristic"),
    ),
)
