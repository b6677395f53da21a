"""The link puzzle."""

from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.link import formats
from puzzles.link.build import (
    BORDER,
    CONNECT,
    GRAVITY,
    KINDS,
    LAYOUT,
    SIZE,
    between,
    link_from_grid,
    take_apart,
)
from puzzles.record import Judge, Listing, Puzzle, Survey, lazy
from puzzles.text.cells import split_cells
from puzzles.text.formats import Format, GridFormat

_DISPLAY, _PAIRS, _CASES = "core.link.display", "puzzles.link.pairs", "puzzles.link.cases"

LINK = Puzzle(
    name="link",
    about="Lianliankan. Two equal tiles join if a path of empty cells with at most two corners "
    "runs between them; with an open border it may go round the outside. A board asks about "
    "one pair, or for an order of moves that clears it. A board with tiles but no pair is dead.",
    build=link_from_grid,
    take_apart=take_apart,
    questions=lazy("core.link.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "LinkView"),
    playback=lazy("core.link.game", "LinkPlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(BORDER, GRAVITY, CONNECT),
    formats=(
        GridFormat("tiles", formats.judge_tiles, lambda grid: split_cells(grid.lines)),
        GridFormat(
            "matrix", formats.judge_matrix, lambda grid: split_cells(grid.lines), formats.numbered
        ),
        Format("poj1101", formats.looks_like_poj1101, formats.refuse_poj1101),
        Format("hdu1175", formats.looks_like_hdu1175, formats.read_hdu1175),
    ),
    spaced=True,
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.link.game", "LinkGame"),
    editor=lazy("puzzles.link.editor", "LinkEditor"),
    generator=BoardGenerator(
        "a deal that can be cleared",
        (SIZE, KINDS, LAYOUT),
        lazy("puzzles.link.generator", "generate_link"),
        (Preset("A deal that can be cleared", (SIZE, KINDS, BORDER, GRAVITY)),),
    ),
    judges=(
        Judge("hdu1175", formats.read_hdu1175, lazy(_CASES, "Hdu1175")),
        Judge("poj1101", formats.answer_poj1101, lazy(_CASES, "Poj1101")),
    ),
    listings=(
        Listing(
            "pairs",
            "show every pair that joins now",
            lazy(_PAIRS, "pairs_as_json"),
            lazy(_PAIRS, "pairs_report"),
        ),
    ),
    survey=Survey("pairs", lazy(_PAIRS, "count_pairs"), lazy(_PAIRS, "remark_on_pairs")),
    shuffle=lazy("puzzles.link.generator", "shuffle_turn"),
    between=between,
)
