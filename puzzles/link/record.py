"""The link puzzle."""

from dataclasses import replace
from pathlib import Path

from puzzles.generating import BoardGenerator, Preset
from puzzles.levels import LEVEL
from puzzles.link import build, formats, judges
from puzzles.options import EMPTY_SYMBOL
from puzzles.record import Judge, Listing, Puzzle, Survey, lazy
from puzzles.text.formats import Format

_DISPLAY, _PAIRS, _CASES = "core.link.display", "puzzles.link.pairs", "puzzles.link.cases"
_GENERATOR, _RULES = "puzzles.link.generator", (build.BORDER, build.GRAVITY)
_pairs_as_json, _pairs_report = lazy(_PAIRS, "as_json"), lazy(_PAIRS, "report")

_ALL_OPTIONS = "border", "gravity", "stone", "connect", "empty"

LINK = Puzzle(
    name="link",
    about="Lianliankan. Two equal tiles join if a path of empty cells with at most two corners "
    "runs between them; with an open border it may go round the outside. A board asks about "
    "one pair, or for an order of moves that clears it. A board with tiles but no pair is dead. "
    "Under gravity, tiles fall after each move. A stone never moves or matches.",
    build=build.link_from_grid,
    take_apart=build.take_apart,
    questions=lazy("core.link.strategies", "questions"),
    view=lazy(f"{_DISPLAY}.view", "LinkView"),
    playback=lazy("core.link.game", "LinkPlayback"),
    boards=Path(__file__).with_name("boards.txt"),
    options=(*_RULES, build.STONE, build.CONNECT, EMPTY_SYMBOL),
    formats=(
        *formats.GRID_FORMATS,
        Format("poj1101", judges.looks_like_poj1101, judges.refuse_poj1101, _ALL_OPTIONS),
        Format("hdu1175", judges.looks_like_hdu1175, judges.read_hdu1175, ("empty", "stone")),
    ),
    is_complete=formats.has_even_counts,
    spaced=True,
    legend=lazy(f"{_DISPLAY}.scenes", "legend"),
    game=lazy("core.link.game", "LinkGame"),
    editor=lazy("puzzles.link.editor", "LinkEditor"),
    generator=BoardGenerator(
        "a deal that can be cleared",
        (build.SIZE, build.KINDS, build.STONES, build.LAYOUT, LEVEL),
        lazy(_GENERATOR, "generate_link"),
        (Preset("A deal that can be cleared", (build.SIZE, build.KINDS, *_RULES, build.STONES)),),
        warnings=lazy(_GENERATOR, "warnings"),
    ),
    judges=(
        Judge("hdu1175", judges.read_hdu1175, lazy(_CASES, "Hdu1175")),
        Judge("poj1101", judges.answer_poj1101, lazy(_CASES, "Poj1101")),
    ),
    listings=(Listing("pairs", "show every pair that joins now", _pairs_as_json, _pairs_report),),
    survey=Survey("pairs", lazy(_PAIRS, "count_pairs"), lazy(_PAIRS, "remark_on_pairs")),
    shuffle=lazy(_GENERATOR, "shuffle_turn"),
    levels={
        "easy": "4 × 6",
        "medium": "6 × 12, at times with stones or falling tiles",
        "hard": "8 × 18, with stones or tiles that fall any way",
        "expert": "8 × 18, where taking the first pair usually loses",
    },
    between=lambda board, a, b: replace(board, connect=(a, b), note=""),
)
