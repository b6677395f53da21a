"""The traffic puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.record import OwnHeuristic, Puzzle, lazy
from puzzles.text.cells import split_symbols
from puzzles.text.formats import Format, GridFormat
from puzzles.traffic.build import (
    EXIT,
    METRIC,
    MOVES,
    SIZE,
    TARGET,
    WALLS,
    take_apart,
    traffic_from_grid,
)
from puzzles.traffic.formats import car_lists, exit_marker, fogleman, letters

_DISPLAY, _GENERATOR = "core.traffic.display", "puzzles.traffic.generator"

TRAFFIC = Puzzle(
    name="traffic",
    about="Rush Hour. Slide cars along their own length until the red target touches the exit. "
    "A* expands the state with the lowest f = g + h, where g is the moves made so far and h "
    "an estimate of those still needed. If h is never too high, the solution is the shortest.",
    build=traffic_from_grid,
    take_apart=take_apart,
    questions=lazy("core.traffic.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "TrafficView"),
    playback=lazy("core.traffic.game", "TrafficPlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(EXIT, TARGET, METRIC),
    formats=(
        GridFormat("letters", letters.judge_letters, lambda grid: split_symbols(grid.lines)),
        Format("amsterdam", car_lists.looks_like_amsterdam, car_lists.read_amsterdam),
        Format("fogleman", fogleman.looks_like_fogleman, fogleman.read_fogleman),
        Format("exit-marker", exit_marker.looks_like_exit_marker, exit_marker.read_exit_marker),
        Format("jams", car_lists.looks_like_jams, car_lists.read_jams),
    ),
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.traffic.game", "TrafficGame"),
    editor=lazy("puzzles.traffic.editor", "TrafficEditor"),
    generator=BoardGenerator(
        "a jam that needs at least N moves",
        (SIZE, MOVES, WALLS),
        lazy(_GENERATOR, "generate_traffic"),
        (Preset("A traffic jam", (SIZE, MOVES, WALLS)),),
        heading="Climbing: {done} of {total} moves",
        out_of_time=lazy(_GENERATOR, "out_of_time"),
    ),
    own_heuristic=OwnHeuristic(
        lazy("puzzles.traffic.heuristic.strategy", "own_strategy"),
        lazy("puzzles.traffic.heuristic.check", "check_heuristic"),
    ),
)
