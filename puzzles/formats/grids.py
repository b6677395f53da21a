"""Bare grids: telling which kind one is, and reading it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from core.board import RuleError
from puzzles.build import NO_TILE, AnyBoard, Grid, Settings, build, traffic_from_grid
from puzzles.errors import AmbiguityError
from puzzles.formats.cells import is_mostly_numeric, is_numeric, split_cells, split_symbols, words
from puzzles.formats.links import numbered
from puzzles.formats.mazes import drawn_rows, has_gaps_between_cells, redraw, symbol_rows
from puzzles.formats.text import Line, Lines

GRID_FORMATS = {
    "maze": "maze",
    "walls": "maze",
    "spaced-walls": "maze",
    "lay": "maze",
    "matrix": "link",
    "tiles": "link",
    "letters": "traffic",
}
"""Each kind of grid, and its puzzle."""


def guess_format(grid: Sequence[Line], puzzle: str | None, settings: Settings) -> str:
    if puzzle == "traffic":
        return "letters"
    # A file that states its format is read to the letter, so 01 and 1 are two kinds of tile.
    is_literal = puzzle == "link" and "format" in settings
    if puzzle != "maze" and not is_literal and all(is_numeric(line.text) for line in grid):
        return "matrix"
    if puzzle == "link":
        return "tiles"
    found = [word for line in grid for word in words(line.text)]
    if not puzzle and is_mostly_numeric(found) and not _is_traffic(grid, settings):
        return "matrix"  # with a slip in it, which that reader will point out
    if not puzzle and _are_words(found, grid):
        return "tiles"
    symbols = Counter("".join(found).upper())
    letters = {symbol: count for symbol, count in symbols.items() if symbol.isalpha()}
    if "%" in symbols:
        return "lay"
    drawn = "#" in symbols or (
        "X" not in letters and not {"S", "D"} <= letters.keys() and len(letters) == 2
    )
    maze = "walls" if drawn else "maze"
    if puzzle == "maze":
        return maze
    ends = "SEGDAB" if drawn else "SDX"
    if sum(count for symbol, count in letters.items() if symbol in ends) < 0.6 * sum(
        letters.values()
    ):
        return "letters" if all(map(str.isascii, symbols)) else "tiles"
    if not letters and not all(map(str.isascii, symbols)):
        return "tiles"
    # A start or a door is one cell and a car is more, so no grid is valid as both.
    lone_ends = [symbol for symbol in ends.replace("X", "") if letters.get(symbol) == 1]
    if letters.get("A", 0) > 1 and len(lone_ends) < 2 and symbols["#"] < symbols["."]:
        return "letters"
    return "letters" if not lone_ends and _is_traffic(grid, settings) else maze


def _are_words(found: Sequence[str], grid: Sequence[Line]) -> bool:
    """Whether there are several to a line, and none is short enough to be a target or a start."""
    is_spaced = all(len(words(line.text)) != 1 for line in grid)
    return is_spaced and all(
        word in NO_TILE or (len(word) > 2 and word.isalpha()) for word in found
    )


def _is_traffic(grid: Sequence[Line], settings: Settings) -> bool:
    try:
        traffic_from_grid(split_symbols(grid)[1], settings)
    except RuleError:
        return False
    return True


def read_grid(
    lines: Lines,
    grid: Sequence[Line],
    format_name: str,
    settings: Settings,
    key_lines: Mapping[str, int],
    guessed: bool,
) -> AnyBoard:
    rows: Grid
    wall = "%" if format_name == "lay" else "#"
    if format_name == "maze":
        kept, rows = symbol_rows(grid)
    elif format_name == "letters":
        kept, rows = split_symbols(grid)
    elif GRID_FORMATS[format_name] == "link":
        kept, rows = split_cells(grid)
    else:
        kept, texts = drawn_rows(grid, wall)
        if format_name == "spaced-walls" or (
            guessed and _is_spaced(lines, kept, texts, format_name)
        ):
            texts = [text[::2] for text in texts]
            wall = "%" if "%" in "".join(texts) else "#"
    with lines.blaming(kept[0].number, kept, key_lines):
        if format_name == "matrix":
            rows = numbered(rows)
        elif format_name in ("walls", "spaced-walls", "lay"):
            rows = redraw(texts, wall)
        return build(GRID_FORMATS[format_name], rows, settings)


def _is_spaced(lines: Lines, kept: Sequence[Line], texts: Sequence[str], format_name: str) -> bool:
    """Whether the blank columns of a drawn maze are only gaps, asking if they could be cells."""
    if not has_gaps_between_cells(texts):
        return False
    cells = "".join(text[::2] for text in texts)
    if format_name == "walls" and "." in cells and " " not in cells:
        return True
    readings = {
        format_name: "a maze whose every space is an open cell",
        "spaced-walls": "one with a gap between its cells",
    }
    raise AmbiguityError(lines.source, kept[0].number, readings)
