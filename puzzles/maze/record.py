"""The maze puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset, Writer
from puzzles.levels import LEVEL
from puzzles.maze import moving_ai
from puzzles.maze.build import (
    ALGORITHM,
    ANSWER,
    DIAGONAL,
    ENDS,
    GATES,
    SIZE,
    STEPS,
    STYLE,
    TOLLS,
    build_maze,
    take_apart,
)
from puzzles.maze.formats import GRID_FORMATS
from puzzles.maze.hdu1010 import CLOSING_LINE, looks_like_hdu1010, read_hdu1010, write_hdu1010
from puzzles.options import EMPTY_SYMBOL, WALL_SYMBOL
from puzzles.record import Judge, Puzzle, lazy
from puzzles.text.formats import Format

_DISPLAY, _GENERATOR = "core.maze.display", "puzzles.maze.generator"
_SYMBOLS = WALL_SYMBOL.name, EMPTY_SYMBOL.name
_PERFECT = {"style": "perfect", "size": "13x17"}
_TERRAIN = {"style": "terrain", "size": "13x17"}

MAZE = Puzzle(
    name="maze",
    about="Walk from S to D in exactly the moves given, entering no cell twice. Each move changes "
    "colour on the checkerboard, so half of all move counts can be refused without a search. "
    "A maze that gives no count asks for its cheapest walk: a digit is the cost of entering a "
    "cell, a diagonal move costs √2 times as much, and a gate adds its toll.",
    build=build_maze,
    take_apart=take_apart,
    questions=lazy("core.maze.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "MazeView"),
    playback=lazy("core.maze.game", "MazePlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(STEPS, DIAGONAL, TOLLS, *ENDS.values(), WALL_SYMBOL, EMPTY_SYMBOL),
    formats=(
        *GRID_FORMATS,
        Format("hdu1010", looks_like_hdu1010, read_hdu1010, _SYMBOLS),
        Format("map", moving_ai.looks_like_map, moving_ai.read_map, _SYMBOLS),
        Format("scen", moving_ai.looks_like_scenarios, moving_ai.read_scenarios, _SYMBOLS),
    ),
    called="maze",
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.maze.game", "MazeGame"),
    editor=lazy("puzzles.maze.editor", "MazeEditor"),
    generator=BoardGenerator(
        "a maze with a promised answer",
        (SIZE, STYLE, ALGORITHM, GATES, ANSWER, LEVEL),
        lazy(_GENERATOR, "generate_maze"),
        (
            Preset("A maze of scattered walls", (SIZE, ANSWER)),
            Preset("A perfect maze, dug while you watch", (SIZE, ANSWER), _PERFECT),
            *(
                Preset(
                    f"A perfect maze, by {name.title()}'s algorithm",
                    (SIZE, ANSWER),
                    _PERFECT | {"algorithm": name},
                )
                for name in ALGORITHM.choices[1:]
            ),
            Preset("A braided maze, with loops", (SIZE, ANSWER), _PERFECT | {"style": "braided"}),
            Preset("Terrain, with patches of cost", (SIZE, DIAGONAL, GATES, ANSWER), _TERRAIN),
        ),
        making_of=lazy(_GENERATOR, "carving_of"),
        warnings=lazy(_GENERATOR, "warnings"),
        writers={"hdu1010": Writer(write_hdu1010, closing=CLOSING_LINE)},
    ),
    world=lazy("puzzles.maze.world", "world_of"),
    state_space=lazy("puzzles.maze.heuristic.space", "state_space"),
    search_boards=lazy("puzzles.maze.search_boards", "SearchMazes"),
    own_estimate=lazy("puzzles.maze.heuristic.estimate", "own_estimate"),
    levels={
        "easy": "5 × 5, a few moves more than the shortest walk",
        "medium": "6 × 6, through over half of the open cells",
        "hard": "7 × 7, close to the longest walk",
        "expert": "9 × 9, the longest walk there is",
    },
    between=lazy("core.maze.game", "with_new_ends"),
    picks_ends=True,
    judges=(Judge("hdu1010", read_hdu1010, lazy("puzzles.maze.cases", "Hdu1010")),),
)
