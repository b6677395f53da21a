"""The maze puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.maze import formats
from puzzles.maze.build import ANSWER, SIZE, STEPS, STYLE, build_maze, take_apart
from puzzles.record import Judge, Puzzle, lazy
from puzzles.text.formats import Format, GridFormat, Match

_DISPLAY, _GENERATOR = "core.maze.display", "puzzles.maze.generator"
_PERFECT = {"style": "perfect", "size": "13x17"}

MAZE = Puzzle(
    name="maze",
    about="Walk from S to D in exactly the steps given, entering no cell twice. Each step changes "
    "colour on the checkerboard, so half of all step counts can be refused without a search. "
    "A maze with no step count asks for its shortest walk.",
    build=build_maze,
    take_apart=take_apart,
    questions=lazy("core.maze.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "MazeView"),
    playback=lazy("core.maze.game", "MazePlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(STEPS,),
    formats=(
        GridFormat("maze", formats.match_maze, lambda grid: formats.symbol_rows(grid.lines)),
        GridFormat("walls", formats.match_walls, formats.split_walls, formats.redraw),
        GridFormat("spaced-walls", lambda _grid: Match.NO, formats.split_spaced, formats.redraw),
        GridFormat("lay", formats.match_lay, formats.split_lay, formats.redraw),
        Format("hdu1010", formats.looks_like_hdu1010, formats.read_hdu1010),
    ),
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.maze.game", "MazeGame"),
    editor=lazy("puzzles.maze.editor", "MazeEditor"),
    generator=BoardGenerator(
        "a maze with a promised answer",
        (SIZE, STYLE, ANSWER),
        lazy(_GENERATOR, "generate_maze"),
        (
            Preset("A maze of scattered walls", (SIZE, ANSWER)),
            Preset("A perfect maze, dug while you watch", (SIZE, ANSWER), _PERFECT),
            Preset("A braided maze, with loops", (SIZE, ANSWER), _PERFECT | {"style": "braided"}),
        ),
        making_of=lazy(_GENERATOR, "carving_of"),
    ),
    judges=(Judge("hdu1010", formats.read_hdu1010, lazy("puzzles.maze.cases", "Hdu1010")),),
)
